# Written by scripts/lab_scenes.py.
format: 1
name: Euler's Tower
idea: A tower that is too stiff for Euler's step, and nothing special to Verlet.
theme: lab
bounds: [-7, -1.6, 7, 8]
physics: {springk: 200000}

terrain:
  - box: {at: [0, -0.8], size: [14, 1.6]}

signs:
  - {at: [-3, 0], text: "Too stiff for Euler. Slide stiffness (springk) out of the red, and back."}

balls: [
  {id: a0, at: [-0.6, 0.15]}, {id: a1, at: [0.6, 0.15]}, {id: b0, at: [-0.6, 1.25]}, {id: b1, at: [0.6, 1.25]},
  {id: c0, at: [-0.6, 2.35]}, {id: c1, at: [0.6, 2.35]}, {id: d0, at: [-0.6, 3.45]}, {id: d1, at: [0.6, 3.45]},
  {id: e0, at: [-0.6, 4.55]}, {id: e1, at: [0.6, 4.55]}, {id: f0, at: [-0.6, 5.65]}, {id: f1, at: [0.6, 5.65]},
  {at: [1.6, 0.2], count: 7, kind: vine},
  ]

strands: [
  [a0, a1], [a0, b0], [a0, b1], [a1, b0], [a1, b1], [b0, b1], [b0, c0], [b0, c1], [b1, c0], [b1, c1], [c0, c1],
  [c0, d0], [c0, d1], [c1, d0], [c1, d1], [d0, d1], [d0, e0], [d0, e1], [d1, e0], [d1, e1], [e0, e1], [e0, f0],
  [e0, f1], [e1, f0], [e1, f1], [f0, f1],
  ]
