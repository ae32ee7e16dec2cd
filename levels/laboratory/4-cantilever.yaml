# Written by scripts/lab_scenes.py.
format: 1
name: Cantilever
idea: A truss held at one end. Its top is in tension, its bottom in compression, and both most of all at the wall.
theme: lab
bounds: [-1.5, -1.5, 14.5, 7]
physics: {springk: 20000, springkf: 100, breakstrain: 0}

terrain:
  - polygon: [[-1.5, -1.5], [14.5, -1.5], [14.5, 0], [-0.3, 0], [-0.3, 7], [-1.5, 7]]

signs:
  - {at: [12, 0], text: "Double the stiffness (springk) to halve the sag. Can it spare a strand?"}

balls: [
  {id: b0, at: [0, 4.3], pinned: true}, {id: b1, at: [1, 4.3]}, {id: b2, at: [2, 4.3]}, {id: b3, at: [3, 4.3]},
  {id: b4, at: [4, 4.3]}, {id: b5, at: [5, 4.3]}, {id: b6, at: [6, 4.3]}, {id: b7, at: [7, 4.3]},
  {id: b8, at: [8, 4.3]}, {id: b9, at: [9, 4.3]}, {id: t0, at: [0.5, 5.166], pinned: true}, {id: t1, at: [1.5, 5.166]},
  {id: t2, at: [2.5, 5.166]}, {id: t3, at: [3.5, 5.166]}, {id: t4, at: [4.5, 5.166]}, {id: t5, at: [5.5, 5.166]},
  {id: t6, at: [6.5, 5.166]}, {id: t7, at: [7.5, 5.166]}, {id: t8, at: [8.5, 5.166]}, {id: t9, at: [9.5, 5.166]},
  ]

strands: [
  [b0, b1], [b0, t0], [b1, b2], [b1, t0], [b1, t1], [b2, b3], [b2, t1], [b2, t2], [b3, b4], [b3, t2], [b3, t3],
  [b4, b5], [b4, t3], [b4, t4], [b5, b6], [b5, t4], [b5, t5], [b6, b7], [b6, t5], [b6, t6], [b7, b8], [b7, t6],
  [b7, t7], [b8, b9], [b8, t7], [b8, t8], [b9, t8], [b9, t9], [t0, t1], [t1, t2], [t2, t3], [t3, t4], [t4, t5],
  [t5, t6], [t6, t7], [t7, t8], [t8, t9],
  ]
