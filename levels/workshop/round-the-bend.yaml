format: 1
name: Round the Bend
idea: A pipe with elbows, and a porous level, in which a strand may be built straight through rock.
theme: foundry
bounds: [-8, -2.2, 8, 7]
porous: true

terrain:
  - polygon: [[-8, -2.2], [8, -2.2], [8, 0.5], [6.6, 0], [-6.6, 0], [-8, 0.8]]
  - {box: {at: [-2.9, 0.85], size: [0.5, 1.7]}, surface: ice}

balls:
  - {id: a, at: [-4.6, 0.15], pinned: true}
  - {id: b, at: [-3.45, 0.15], pinned: true}
  - {id: c, at: [-3.7, 1.15]}
  - {at: [-5.4, 0.15], count: 14}

strands: [[a, b], [a, c], [b, c]]

signs:
  - {at: [4.2, 0], text: "The plumber was paid by the metre."}

goal:
  pipe: [-1.9, 1.2]
  bends: [[0.6, 1.2], [0.6, 3.4], [-3, 3.4], [-3, 5.4], [3, 5.4], [4.6, 3.8], [6.6, 3.8]]
  collect: 10
medals: {balls: 10, moves: 1, time: 15}
