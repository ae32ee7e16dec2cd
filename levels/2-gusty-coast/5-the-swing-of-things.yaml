format: 1
name: The Swing of Things
idea: Quicken the mast's sway to match the gusts, take the damping out of it, and it swings to the pipe.
teaser: The wind keeps changing its mind.
theme:
  like: coast
  hour: 0
  palette: {zenith: "#546c84", middle: "#a4bcc0", horizon: "#e8f0d8",
            mist: "#c4d4cc", cloud: "#e4ece8", cloud_shade: "#70849c", dusk: "#b8c4cc"}
  sun_size: 0
  weather: [gusts, leaves]
  surfaces: {rock: {color: "#8c9490", deep: "#384450", turf: "#a8d068"}}
  layers:
    - {base: 0.55, height: 0.45, drift: -0.04, motifs: [{motif: cloud, count: 9, heights: [0.66, 0.86], size: [0.24, 0.4]}]}
bounds: [-10.5, -2.6, 10.5, 9.4]
physics: {springk: 2000, springkf: 300, substeps: 16, drag: 0.05}  # Euler needs the substeps for so much friction
tuning: {springkf: [1, 300]}

kinds:
  tripper:
    about: Only here for the ride. It will not build.
    color: "#f7e9a0"
    voice: 1.9
    radius: 0.11
    mass: 0.05
    needs: 1
    strands: 1
    reach: 0.1
    shortest: 0.1

terrain:
  - polygon: [[-10.5, -2.6], [2.6, -2.6], [1.6, -1.4], [1.3, -0.4], [1.4, 0], [-2, 0], [-3.6, 0.2], [-5.4, 0.8],
              [-8, 1],
              [-10.5, 0.6]]
  - polygon: [[5.4, -2.6], [10.5, -2.6], [10.5, 3.2], [7.4, 3], [6.4, 2.7], [7, 1.6], [6.9, 0], [6.2, -1.4]]

water: {area: [-10.5, -2.6, 10.5, -1.2]}
wind: {force: [1.2, 0], area: [-10.5, 2, 10.5, 9.4], period: 2.85}

balls:
  - {id: a, at: [-0.5, 0.15], pinned: true}
  - {id: b, at: [0.5, 0.15], pinned: true}
  - {id: c, at: [-0.5, 1.15]}
  - {id: d, at: [0.5, 1.7]}
  - {id: e, at: [-0.5, 2.25]}
  - {id: f, at: [0.5, 2.8]}
  - {id: g, at: [-0.5, 3.35]}
  - {id: h, at: [0.5, 3.9]}
  - {id: i, at: [-0.5, 4.45]}
  - {id: j, at: [0.5, 5]}
  - {id: k, at: [-0.5, 5.55]}
  - {id: top, at: [0.2, 6.3]}
  - {at: [0, 0.3], kind: tripper, count: 14}
  - {at: [8.2, 3.2], kind: balloon, count: 3}

strands: [[a, b], [a, c], [b, c], [b, d], [c, d], [c, e], [d, e], [d, f], [e, f], [e, g], [f, g], [f, h], [g, h],
          [g, i],
          [h, i], [h, j], [i, j], [i, k], [j, k], [j, top], [k, top]]

goal: {pipe: [3.3, 5.4], collect: 8, kinds: [tripper], leads: right}
medals: {balls: 14, moves: 3, time: 30, master: {moves: 2, time: 20}}

signs:
  - {at: [-7.7, 0.95], text: "The world has dials! Turn damping (springkf) down, and every gust adds to the last. T."}
  - {at: [-3.6, 0.2], text: "Balloons on top quicken the beat."}

decorations:
  - {kind: tree, at: [9.7, 3.1], size: 0.8, angle: -14}
  - {kind: post, at: [1.1, 0], size: 0.6}
  - {kind: bush, at: [-10, 0.65], size: 0.8}

scenery:
  - {motif: hill, at: [-5, -1.3], size: [1.2, 1.2], haze: 0.5}
  - {motif: windmill, at: [-5.8, 0.6], size: 1.2, haze: 0.1}
  - {motif: kite, at: [6.2, 7.6], size: 0.8, sway: 18, bob: [0.4, 0.1], period: 2.85}
  - {motif: kite, at: [-2.8, 7.8], size: 0.5, sway: 18, bob: [0.3, 0.1], period: 2.85, variant: 2}
