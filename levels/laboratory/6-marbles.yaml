format: 1
name: Bouncing Marbles
idea: A marble comes back to its height times the square of the bounce.
theme: lab
bounds: [-8, -1.3, 8, 6.4]
physics: {bounce: 0.9, drag: 0, friction: 0}

terrain:
  - polygon: [[-8, -1.3], [8, -1.3], [8, 6.4], [7.6, 6.4], [7.6, 1.8], [4.6, 0], [-7.6, 0], [-7.6, 6.4], [-8, 6.4]]
  - circle: {at: [0.4, 1.7], radius: 0.45}
  - circle: {at: [3, 2.5], radius: 0.45}

balls:
  - {id: big, at: [-1.9, 4.5], kind: marble, radius: 0.3, mass: 4}
  - {at: [0.55, 4.6], kind: marble}
  - {at: [1.6, 4], kind: marble, velocity: [2, 1]}
  - {at: [3.1, 5], kind: marble}
  - {at: [5.4, 4.4], kind: marble}
  - {at: [6.6, 3.4], kind: marble, velocity: [-3, 3]}

signs:
  - {at: [-5, 0], text: "Pour in more. At bounce 1 they never tire; at 0 they never try."}
