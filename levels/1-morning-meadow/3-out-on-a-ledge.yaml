format: 1
name: Out on a Ledge
idea: The way up is roofed over, so lean the tower out round the overhang and back in.
teaser: Whoever put the roof there did not ask the goo.
theme:
  like: meadow
  hour: 0
  palette: {zenith: "#6c8cd0", middle: "#f0d0b8", horizon: "#ffd488", leaf: "#b4502c", leaf_light: "#f4ac3c"}
  weather: [leaves]
  surfaces: {rock: {turf: "#d4b444", turf_shade: "#94702c"}}
bounds: [-9, -3, 10, 9.5]

terrain:
  - polygon: [[-9, -3], [-3.6, -3], [-2.9, -2.1], [-1.6, -1.5], [0.2, -0.7], [0.5, 0], [-5.2, 0], [-5.9, 0.6],
              [-6.1, 1.8], [-5.5, 2.9], [-3.6, 3.3], [-1.4, 3.4], [-0.1, 3.7], [0.2, 4.3], [-0.4, 5], [-3.6, 5],
              [-5.4, 5.5], [-7, 6.6], [-9, 7]]

balls:
  - {id: a, at: [-2.1, 0.15], pinned: true}
  - {id: b, at: [-0.95, 0.15]}
  - {id: c, at: [0.2, 0.15], pinned: true}
  - {id: d, at: [-1.525, 1.15]}
  - {id: e, at: [-0.375, 1.15]}
  - {at: [-3.8, 0.15], count: 22}
  - {at: [-1, 5.15], count: 9, asleep: true}

strands: [[a, b], [b, c], [d, e], [a, d], [b, d], [b, e], [c, e]]

goal: {pipe: [-0.9, 7.6], collect: 8}
medals: {balls: 15, moves: 15, time: 42, master: {moves: 12}}

signs:
  - {at: [-4.3, 5.2], text: "The shortest way up is sideways. Drop a ball between two nodes to brace them."}

decorations:
  - {kind: tree, at: [-7.4, 6.65], size: 1.2}
  - {kind: mushroom, at: [-5.1, 0]}
  - {kind: mushroom, at: [-4.6, 0], size: 0.6}
  - {kind: flower, at: [-2.8, 5]}
  - {kind: bush, at: [-5.8, 5.75], size: 0.8}

scenery:
  - {motif: castle, at: [6.5, -0.6], size: 0.7, depth: 6, haze: 0.3}
  - {motif: floating_island, at: [6.5, -0.6], size: 1, depth: 5.9, haze: 0.3}
  - {motif: oak, at: [-6, 5.6], size: 0.7, haze: 0.1}
  - {motif: lanterns, at: [-3.4, 3.3], size: 0.7}
  - {motif: kite, at: [4.6, 7], sway: 8, bob: [0.3, 0.2], period: 6}
