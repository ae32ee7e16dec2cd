format: 1
name: Last Light
idea: Float over the sound, fly over the reef, and cling to the lighthouse all the way up through the gale.
teaser: One lamp, one gale, and all the sea between.
theme:
  like: coast
  hour: 0
  palette: {zenith: "#1c2450", middle: "#5c5c9c", horizon: "#e89878",
            mist: "#8c7ca8", cloud: "#8c84b4", cloud_shade: "#3c3c6c", glow: "#ffb080"}
  sun: [-0.4, 0.22, 16, 0.2]
  halo: 0.6
  weather: [downpour, gusts]
  surfaces: {rock: {color: "#8480a4"}}
  layers:
    - {base: 0.55, height: 0.45, drift: -0.05, motifs: [{motif: cloud, count: 9, heights: [0.66, 0.86], size: [0.26, 0.4]}]}
bounds: [-16, -3.4, 13.5, 13.2]
physics: {drag: 1.5}  # heavy sea air, so that a long bridge bobs gently

terrain:
  - polygon: [[-16, -3.4], [13.5, -3.4], [13.5, -2], [12, -1.3], [11.2, 0.2], [10.2, 0.8], [5.2, 0.8], [3.4, 0.4],
              [0.9, 0.3], [0.8, -0.55], [-0.7, -0.25], [-2, -0.5], [-2.6, -1.6], [-4.4, -2.6], [-7, -2.8],
              [-8.8, -2], [-9.4, -0.8],
              [-9.2, 0.2], [-12.6, 0.2], [-13.8, 0.6], [-16, 0.8]]

bodies:
  - id: lighthouse
    polygon: [[5.6, 0.8], [9.2, 0.8], [8.4, 8.2], [8.8, 8.6], [8.8, 8.8], [8.25, 8.8], [8.25, 10.1], [8.5, 10.1],
              [7.4, 11.2], [6.3, 10.1], [6.55, 10.1], [6.55, 8.8], [6, 8.8], [6, 8.6], [6.4, 8.2]]
    mass: 3000
    material: stone
    picture: lighthouse.png

water: {area: [-16, -3.4, 13.5, 0], density: 60}
wind:  # the gale, and the gusts on top of it
  - {force: [-9, 0], area: [-16, 4.6, 13.5, 13.2]}
  - {force: [-5, 0], area: [-16, 4.6, 13.5, 13.2], period: 5}

spikes:  # awash, so that what floats runs on to them
  - {from: [-2, -0.5], to: [-0.7, -0.25]}
  - {from: [-0.7, -0.25], to: [0.8, -0.55]}

balls:
  - {id: a, at: [-10.65, 0.35], pinned: true}
  - {id: b, at: [-9.5, 0.35], pinned: true}
  - {id: c, at: [-10.075, 1.35]}
  - {id: d, at: [-8.925, 1.35]}
  - {at: [-11.8, 0.35], count: 29}
  - {at: [-10.075, 0.65], kind: balloon, count: 3}
  - {at: [4.6, 0.9], count: 22, asleep: true}
  - {at: [4.7, 2.1], kind: sticky, count: 7, asleep: true}

strands: [[a, b], [a, c], [b, c], [b, d], [c, d]]

goal: {pipe: [5.2, 8.1], collect: 10}
medals: {balls: 22, moves: 41, time: 105, master: {moves: 34}}

signs:
  - {at: [-13.6, 0.55], text: "Shipping forecast: wet, then pointy, then gales. Hold on tight. Hammocks later. T."}

decorations:
  - {kind: post, at: [1.3, 0.3], size: 0.5}
  - {kind: tree, at: [10.3, 0.7], size: 0.8, angle: 16}
  - {kind: rock, at: [-6, -2.75]}

scenery:
  - {motif: shipwreck, at: [-4.6, -0.5], size: 0.7, haze: 0.5, sway: 2}
  - {motif: sunbeams, at: [7.4, 9.45], size: [0.6, 1.8], angle: -90, tint: "#ffe8a0", sway: 5, period: 8}
  - {motif: glow, at: [7.4, 9.45], size: 1.6, tint: "#ffd880", layer: bodies, alpha: 0.7}
