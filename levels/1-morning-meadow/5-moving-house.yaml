format: 1
name: Moving House
idea: With too little goo to reach, walk the whole structure by moving its tail to its nose.
teaser: Nice place. Shame about the location.
theme:
  like: meadow
  hour: 0
  palette: {zenith: "#7890b0", middle: "#c4d0d8", horizon: "#f4ecc8", light: "#e4ecf0"}
  sun_size: 0
  weather: [{like: rain, count: 90}]
bounds: [-10, -2.5, 10, 7.5]

terrain:
  - polygon: [[-10, -2.5], [10, -2.5], [10, 3.4], [9, 2.9], [8.2, 1.7], [7.4, 1], [2.4, 1], [1, 0.85], [-1, 0.35],
              [-2.6, 0.05], [-3.6, 0], [-7.8, 0], [-9, 0.5], [-10, 1.5]]

balls:
  - {id: a, at: [-6.9, 0.15], kind: vine}
  - {id: b, at: [-6.325, 1.15], kind: vine}
  - {id: c, at: [-5.75, 0.15], kind: vine}
  - {id: d, at: [-5.175, 1.15], kind: vine}
  - {id: e, at: [-4.6, 0.15], kind: vine}
  - {at: [-7.6, 0.15], kind: vine, count: 3}
  - {at: [4, 1.15], count: 16, asleep: true}

strands: [[a, b], [a, c], [b, c], [b, d], [c, d], [c, e], [d, e]]

goal: {pipe: [4.5, 4.3], collect: 8}
medals: {balls: 11, moves: 27, time: 60, master: {moves: 23}}

signs:
  - {at: [-8.6, 0.33], text: "Green goo comes off again. Home is wherever you leave it."}

decorations:
  - {kind: tree, at: [9, 2.9], size: 1.1}
  - {kind: tree, at: [-1.6, 0.2], size: 1.4}
  - {kind: fence, at: [6.6, 1]}
  - {kind: flower, at: [0.6, 0.75]}
  - {kind: mushroom, at: [-0.7, 0.42], size: 0.7}

scenery:
  - {motif: cottage, at: [-3.5, -0.2], size: 1.1, angle: 5, haze: 0.15, tint: "#b8b4c0"}
  - {motif: dead_tree, at: [-8.4, 0.2], size: 1, haze: 0.3}
  - {motif: cloud, at: [-7, 5], size: 0.9, tint: "#8890a8", haze: 0, bob: [0.3, 0], period: 10}
  - {motif: sunbeams, at: [6, 7.5], size: 1.1, tint: "#fff0b0"}
  - {motif: cottage, at: [7, 0.95], size: 1.3, haze: 0.1}
  - {motif: sunflower, at: [2.2, 0.9], size: 0.8, sway: 3}
