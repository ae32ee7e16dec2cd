format: 1
name: Give and Take
idea: A sprung table, a lamp on a rope that starts slack, a wrecking ball, and a seesaw that only goes so far.
theme: meadow
bounds: [-8, -1.5, 8, 7.5]

terrain:
  - polygon: [[-8, -1.5], [8, -1.5], [8, 0], [-8, 0]]

bodies:
  - {id: table, box: {at: [-5.5, 2], size: [2.6, 0.3]}, material: metal, mass: 6}
  - {box: {at: [-5.5, 5.5], size: 0.9}, mass: 8}
  - {id: lamp, box: {at: [-1.6, 6], size: 0.7}, mass: 4}
  - {id: wrecker, circle: {at: [3.6, 5.4], radius: 0.45}, material: stone, mass: 12}
  - {box: {at: [5.3, 1.4], size: [4, 0.25]}, hinge: {limits: [-20, 20]}}
  - id: mallet
    parts:
      - box: {at: [6.4, 3.2], size: [1.3, 0.18]}
      - {box: {at: [6.9, 3.2], size: [0.5, 0.8]}, spiky: true}
      - circle: {at: [5.7, 3.2], radius: 0.17}

sliders:
  - {body: table, from: [-5.5, 0.6], to: [-5.5, 2.8]}

springs:
  - {body: table, from: [-6.5, 0.1], to: [-6.5, 2], stiffness: 220}
  - {body: table, from: [-4.5, 0.1], to: [-4.5, 2], stiffness: 220, damping: 12}
  - {body: lamp, from: [-3, 6.8], to: [-1.8, 6.2], length: 2.2, stiffness: 25}

ropes:
  - {body: lamp, from: [-0.2, 6.8], to: [-1.4, 6.2], length: 3.2}
  - {body: wrecker, from: [1, 6.8], to: [3.25, 5.59]}

balls:
  - {at: [-6.4, 2.3], kind: marble}
  - {at: [3.7, 1.7], kind: marble}
