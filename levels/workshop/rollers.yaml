format: 1
name: The Daily Grind
idea: A roller is too big to lift. Take its chock away, and it crosses the bridge to the grinder which lets out the goo inside.
theme: meadow
bounds: [-9, -4, 9, 6]

terrain:
  - polygon: [[-9, -4], [-1.9, -4], [-1.5, -1.6], [-1.9, -0.4], [-1.6, 0.9], [-3, 1.2], [-4.6, 1.9], [-5.8, 2.3], [-7.8, 2.7],
              [-8.4, 3.3], [-9, 3.5]]
  - polygon: [[1.9, -4], [9, -4], [9, -1.2], [8.2, -2], [4.6, -2], [3, -1.5], [2.7, 0.3], [1.4, 0.5], [1.7, -1]]

spikes:
  - {from: [-1.9, -4], to: [1.9, -4]}

grinders:
  - {at: [3.9, -0.6], radius: 1}

balls:
  - {at: [-7.2, 3.25], kind: roller}
  - {id: chock, at: [-6.2, 2.72], kind: block, mass: 6}
  - {id: a, at: [-1.6, 0.8], pinned: true}
  - {id: b, at: [-0.6, 0.7]}
  - {id: c, at: [0.4, 0.6]}
  - {id: d, at: [1.4, 0.45], pinned: true}
  - {id: e, at: [-1.1, -0.1]}
  - {id: f, at: [-0.1, -0.25]}
  - {id: g, at: [0.9, -0.35]}
  - {id: h, at: [5, -1.85]}
  - {id: i, at: [6.1, -1.85]}
  - {id: j, at: [5.55, -0.9]}

strands: [[a, b], [b, c], [c, d], [a, e], [b, e], [b, f], [c, f], [c, g], [d, g], [e, f], [f, g], [h, i], [h, j], [i, j]]

goal: {pipe: [6.2, 0.5], collect: 4}
medals: {balls: 4, moves: 3, time: 30}

signs:
  - {at: [-3.4, 1.3], text: "Pull the chock. She has been holding it in all day."}
