format: 1
name: Open Sesame
idea: A level in stages. A plate opens a door, a zone wakes the night shift, and only then does the pipe turn up.
theme: foundry
bounds: [-8, -2.2, 8, 7]

terrain:
  - polygon: [[-8, -2.2], [8, -2.2], [8, 1.2], [6.4, 1.2], [5.8, 0], [-6.2, 0], [-6.8, 0.9], [-8, 0.9]]
  - polygon: [[-1.1, 2.6], [0.1, 2.6], [0.3, 4.4], [0.9, 5.4], [0.9, 7], [-1.9, 7], [-1.9, 5.4], [-1.3, 4.4]]

triggers:
  - {id: step, plate: [-2.3, 0], width: 1.5, load: 8, latch: true}
  - {id: inside, zone: [0.6, 0.5, 2.6, 2.2], nodes: true, count: 2, latch: true}
  - {id: ready, all: [step, inside], delay: 1}
  - {id: idle, not: ready}

doors:
  - {from: [-0.5, 0], to: [-0.5, 2.6], when: step}

bodies:
  - {circle: {at: [6.4, 3.9], radius: 0.8}, material: metal, hinge: {speed: 70, when: ready}}

fires:
  - {at: [7.2, 1.9], radius: 0.5, when: inside}

balls:
  - {id: a, at: [-4.6, 0.15], pinned: true}
  - {id: b, at: [-3.45, 0.15], pinned: true}
  - {id: c, at: [-4.025, 1.15]}
  - {at: [-5.3, 0.15], count: 14}
  - {at: [3.9, 0.15], count: 8, when: inside}

strands: [[a, b], [a, c], [b, c]]

signs:
  - {at: [-6.9, 0.9], text: "No magic words. Just lean on it."}
  - {at: [4.1, 0], text: "Pipe back in five minutes.", when: idle}

goal: {pipe: [2.4, 1.7], bends: [[2.4, 5.6]], leads: right, collect: 8, when: ready}
medals: {balls: 8, moves: 10, time: 30}

decorations:
  - {kind: gear, at: [-1.9, 5.6], size: 1.1}
  - {kind: lamp, at: [5.3, 0], size: 0.8}
