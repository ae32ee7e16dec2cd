format: 1
name: Sensible Shoes
idea: A bridge can stand in spikes if its feet are shell goo, and there are only a few to spread along it.
teaser: The management accepts no liability for the carpet.
theme:
  like: foundry
  hour: 0
  palette: {zenith: "#7c88a8", middle: "#c8ac9c", horizon: "#d8ac80", mist: "#b8987c", cloud: "#f8e8d8", cloud_shade: "#a898a8"}
  sun: [0.42, 0.5, 14, 0.3]
  weather: [soot]
  layers:
    - {base: 0.55, height: 0.45, drift: 0.005, motifs: [{motif: wisp, count: 7, heights: [0.62, 0.92], size: [0.2, 0.35]}]}
    - {base: 0.2, height: 0.4, parallax: 0.06, haze: [0.95, 0.65], ridge: {height: 0.1, relief: 0.02, lit: "#8c8078", shaded: "#585060"},
       motifs: [{motif: factory, count: 12, size: [0.05, 0.08]}]}
bounds: [-11.5, -4.5, 11, 8.1]

terrain:
  # The floor, with a gallery on the left and the pit in the middle.
  - polygon: [[-11.5, -4.5], [11, -4.5], [11, 0.7], [10.2, 0.5], [9.6, -0.5], [6.2, -0.5], [5.9, -0.7], [5.7, -1.5],
              [-4.9, -1.5], [-5.2, -0.4], [-5.5, 0], [-9.6, 0], [-10.3, 0.5], [-10.5, 1.6], [-9.8, 2.6], [-6.4, 3],
              [-6.4, 3.4], [-11.5, 3.4]]
  # The press, which leaves no room to aim high.
  - polygon: [[-1.4, 8.1], [-1.4, 6.5], [-0.7, 6.2], [-0.7, 4.8], [-2.6, 4.4], [-3.6, 3.7], [-3.6, 2.9], [3.6, 2.9],
              [3.6, 3.7], [2.6, 4.4], [0.7, 4.8], [0.7, 6.2], [1.4, 6.5], [1.4, 8.1]]

spikes:
  - {from: [-4.9, -1.5], to: [5.7, -1.5]}
  - {from: [3.5, 2.9], to: [-3.5, 2.9]}

balls:
  - {id: a, at: [-6.8, 0.15], pinned: true}
  - {id: b, at: [-5.65, 0.15], pinned: true}
  - {id: c, at: [-6.225, 1.15]}
  - {id: d, at: [-5.075, 1.15]}
  - {at: [-8.4, 0.15], count: 12}
  - {at: [-8.2, 3.55], count: 15}
  - {at: [-6.2, 1.4], kind: shell, count: 2}
  - {at: [-0.6, -1.35], kind: shell, count: 2, asleep: true}
  - {at: [7.6, -0.35], count: 14, asleep: true}

strands: [[a, b], [a, c], [b, c], [b, d], [c, d]]

goal: {pipe: [7, 1.2], collect: 10}
medals: {balls: 13, moves: 24, time: 65, master: {moves: 22}}

signs:
  - {at: [-9.2, 3.4], text: "Only the tradesmen's entrance. White goo laughs at spikes: wear it, and take long strides. T."}

decorations:
  - {kind: gear, at: [-1.9, 5.1], size: 1.3}
  - {kind: gear, at: [1.5, 5.3], size: 0.9}
  - {kind: lamp, at: [9.3, -0.5]}

scenery:
  - {motif: cooling_tower, at: [7.4, -1], size: 1.1, depth: 8, haze: 0.25, misty: true}
  - {motif: cooling_tower, at: [-4.6, -1.4], size: 0.9, depth: 14, haze: 0.45, misty: true, variant: 2}
  - {motif: fence, at: [6.9, -0.5], tile: across, copies: 2}
  - {picture: art/gauge.png, at: [0, 4], size: 1.7, layer: terrain}
  - {picture: art/needle.png, at: [0, 4], size: 1.25, layer: terrain, angle: 100, sway: 25, period: 3}
