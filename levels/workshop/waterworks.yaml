format: 1
name: Waterworks
idea: A bucket fills and tips, a level of liquid opens a sluice, and the flood lifts a raft. Slime takes its time.
theme: meadow
bounds: [-8, -2, 8, 8]

terrain:
  - polygon: [[-8, -2], [8, -2], [8, 2.6], [7.4, 2.6], [7.2, -1], [-0.6, -1], [-0.8, 0.6], [-6.8, 0.9], [-7.2, 3.2], [-8, 3.2]]
  - polygon: [[-1.6, 1.5], [-1, 1.5], [-1, 3.2], [-1.6, 3.2]]
  - polygon: [[3.6, 4.2], [6.4, 4.9], [6.4, 5.15], [3.6, 4.45]]

taps:
  - {at: [-4.25, 5.9], rate: 0.6, speed: 2, amount: 11}
  - {at: [5.9, 5.9], kind: slime, rate: 0.1, speed: 0.8, amount: 1.5}

triggers:
  - {id: full, liquid: [-7, 0.6, -1.6, 2.2], amount: 4.5, linger: 6}

doors:
  - {from: [-1.3, 0.55], to: [-1.3, 1.5], when: full}

drains:
  - {at: [7.2, 1], radius: 0.3}

bodies:
  - polygon: [[-4.75, 3.3], [-3.85, 3.3], [-3.4, 5.1], [-3.48, 5.1], [-3.88, 3.8], [-4.72, 3.8], [-5.12, 5.1], [-5.2, 5.1]]
    mass: 50
    material: metal
    hinge: [-4.3, 4.08]
  - {id: raft, box: {at: [2.5, -0.8], size: [2, 0.4]}, mass: 7}
  - {box: {at: [5.4, -0.7], size: 0.6}, mass: 30, material: stone}

balls:
  - {at: [2.2, -0.45], body: raft}
  - {at: [2.8, -0.45], body: raft}
