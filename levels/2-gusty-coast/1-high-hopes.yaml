format: 1
name: High Hopes
idea: The bridge is far too long to carry itself, so hang it from balloons.
teaser: The other side is a long way off. Keep your spirits up.
theme:
  like: coast
  hour: 0
  palette: {zenith: "#6c8cd8", middle: "#f4c4c8", horizon: "#ffe8a8",
            mist: "#ffe0c4", cloud: "#fff0e0", cloud_shade: "#d4a4c0", dusk: "#d8d0e4"}
  sun: [0.05, 0.3, 18, 0.4]
  weather: [gusts]
  surfaces: {rock: {color: "#f0e8dc", deep: "#9890ac", outline: "#585070"}}  # chalk
  layers:
    - {base: 0.55, height: 0.45, drift: -0.008, motifs: [{motif: cloud, count: 5, heights: [0.66, 0.86], size: [0.14, 0.26]}]}
bounds: [-12.5, -6.5, 12.5, 7.5]
physics: {drag: 1}  # heavy sea air, so that a long bridge bobs gently

terrain:
  # The near cliff, with a shelf for the crowd.
  - polygon: [[-12.5, -6.5], [-5.4, -6.5], [-6.2, -4.4], [-6.6, -2.8], [-6.1, -1.3], [-5.3, -0.5], [-5.2, 0], [-8.4, 0],
              [-8.8, 0.6], [-8.5, 1.5], [-7.7, 2.1], [-7.6, 2.5], [-12.5, 2.5]]
  - polygon: [[12.5, -6.5], [12.5, 1.6], [10.4, 1], [9.2, -0.2], [8.2, -0.6], [3.9, -0.6], [4.2, -1.2],
              [5.8, -1.9],
              [6.5, -3], [5.9, -4.6], [5.2, -6.5]]
  # The reef.
  - polygon: [[-6, -6.5], [6, -6.5], [4.6, -5.8], [4.1, -4.7], [4.3, -3.7], [2.7, -3.9], [2.6, -4.9], [2, -5.7],
              [1.1, -5], [0.8, -3.9], [1.1, -3.1], [-0.9, -2.9], [-0.8, -4], [-1.3, -5.3], [-2.1, -5.8], [-2.7, -4.8],
              [-2.6, -3.7], [-4.3, -3.9], [-4.3, -4.9], [-4.9, -5.8]]

water: {area: [-12.5, -6.5, 12.5, -4.4]}

spikes:
  - {from: [-4.3, -3.9], to: [-2.6, -3.7]}
  - {from: [-0.9, -2.9], to: [1.1, -3.1]}
  - {from: [2.7, -3.9], to: [4.3, -3.7]}

balls:
  - {id: a, at: [-6.65, 0.15], pinned: true}
  - {id: b, at: [-5.5, 0.15], pinned: true}
  - {id: c, at: [-6.075, 1.15]}
  - {id: d, at: [-4.925, 1.15]}
  - {id: first, at: [-4.925, 2.35], kind: balloon}
  - {at: [-7.5, 0.15], count: 14}
  - {at: [-6.075, 0.45], kind: balloon, count: 6}
  - {at: [-9.6, 2.65], count: 12}
  - {at: [6.6, -0.45], count: 12, asleep: true}

strands: [[a, b], [a, c], [b, c], [b, d], [c, d], [d, first]]

goal: {pipe: [5.3, 0.6], collect: 8}
medals: {balls: 13, moves: 24, time: 62, master: {moves: 22}}

signs:
  - {at: [-10, 2.5], text: "Feeling low? Tie on a balloon. One lifts four friends. T."}
  - {at: [9.6, 0.2], text: "The rocks below have a point. Several."}

decorations:
  - {kind: tree, at: [11.8, 1.35], size: 1.1}
  - {kind: post, at: [-7.9, 2.5], size: 0.7}
  - {kind: rock, at: [-8.2, 0], size: 0.7}

scenery:
  - {motif: headland, at: [-2, -4.45], size: 0.9, haze: 0.6}
  - {motif: hot_air_balloon, at: [7.4, 4.6], size: 1.15, depth: 4, haze: 0.15, bob: [0, 0.3], period: 9}
  - {motif: hot_air_balloon, at: [1.5, 5.6], size: 0.55, depth: 8, variant: 2, bob: [0, 0.2], period: 7}
  - {motif: hot_air_balloon, at: [-3.4, 5], size: 0.35, depth: 14, variant: 3, bob: [0, 0.2], period: 8}
  - {motif: hot_air_balloon, at: [3.8, 3], size: 0.25, depth: 20, variant: 4}
