format: 1
name: Mind the Gap
idea: A bridge sags as it grows, so aim it high and let it settle on the far bank.
teaser: Someone is snoring on the far bank.
theme:
  like: meadow
  hour: 0
  palette: {zenith: "#4aa0d8", middle: "#b4e4e4", horizon: "#f4fadc"}
  weather: [pollen]
bounds: [-10, -5, 10, 6]

terrain:
  - polygon: [[-10, -5], [-4.6, -5], [-4, -3.2], [-4.2, -1.8], [-3.2, -0.7], [-3, 0], [-7, 0], [-8.4, 0.3], [-10, 1]]
  - polygon: [[3.2, -5], [10, -5], [10, 0.5], [8.6, -0.4], [7.2, -0.8], [1.9, -0.8], [1.8, -1.3], [2.7, -2.3], [2.5, -3.6]]

balls:
  - {id: a, at: [-5.45, 0.15], pinned: true}
  - {id: b, at: [-4.3, 0.15]}
  - {id: c, at: [-3.15, 0.15], pinned: true}
  - {id: d, at: [-4.875, 1.15]}
  - {id: e, at: [-3.725, 1.15]}
  - {at: [-7, 0.15], count: 20}
  - {at: [4.2, -0.65], count: 9, asleep: true}

strands: [[a, b], [b, c], [d, e], [a, d], [b, d], [b, e], [c, e]]

goal: {pipe: [5.4, 1.3], collect: 8}
medals: {balls: 14, moves: 15, time: 42, master: {balls: 15, moves: 14}}

signs:
  - {at: [-8.2, 0.26], text: "Goo sags. Aim high, and call the result a plan."}
  - {at: [7.9, -0.6], text: "Sleepers wake when a structure comes near."}

decorations:
  - {kind: tree, at: [9.3, 0], size: 1.3}
  - {kind: fence, at: [-6.3, 0]}
  - {kind: flower, at: [2.5, -0.8]}
  - {kind: bush, at: [6.5, -0.8], size: 0.8}
  - {kind: rock, at: [-9.4, 0.7]}

scenery:
  - {motif: rainbow, at: [-0.5, -1.5], size: 1.1, depth: 8, haze: 0, alpha: 0.5}
  - {motif: aqueduct, at: [-0.5, -5.2], size: 0.9, depth: 4, haze: 0.6}
  - {motif: willow, at: [-8.9, 0.3], size: 0.9, haze: 0.15}
  - {motif: mist, at: [-0.5, -4.4], size: 1.2, bob: [0.6, 0], period: 12}
  - {motif: birds, at: [3, 4], drift: [0.3, 0]}
