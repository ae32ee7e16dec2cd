format: 1
name: Stack of Crates
idea: Rigid bodies at rest on one another, and a wrecking ball to end it.
theme: lab
bounds: [-8.5, -1.6, 8.5, 9]
physics: {springk: 50000, springkf: 150, drag: 0.05, breakstrain: 0}

terrain:
  - polygon: [[-8.5, -1.6], [8.5, -1.6], [8.5, 2.5], [8.1, 2.5], [8.1, 0], [-8.1, 0], [-8.1, 2.5], [-8.5, 2.5]]

bodies:
  - {box: {at: [2, 0.4], size: [0.8, 0.8]}, mass: 3}
  - {box: {at: [2.05, 1.2], size: [0.8, 0.8]}, mass: 3}
  - {box: {at: [1.96, 2], size: [0.8, 0.8]}, mass: 3}
  - {box: {at: [2.03, 2.8], size: [0.8, 0.8]}, mass: 3}
  - {box: {at: [1.95, 3.6], size: [0.8, 0.8]}, mass: 3}
  - {box: {at: [2.04, 4.4], size: [0.8, 0.8]}, mass: 3}
  - {box: {at: [2, 5.2], size: [0.8, 0.8]}, mass: 3}
  - {box: {at: [1.97, 6], size: [0.8, 0.8]}, mass: 3}

balls:
  - {id: pivot, at: [0.6, 7.4], pinned: true}
  - {id: wrecker, at: [-4.4, 5.6], kind: steel, radius: 0.45, mass: 30}
  - {id: hook, at: [-5.2, 7.2], pinned: true}

strands:
  - {ends: [pivot, wrecker], kind: common}
  - {ends: [hook, wrecker], kind: vine}

signs:
  - {at: [-5.4, 0], text: "Switch on Forces to see who carries whom. Then cut the green strand."}
