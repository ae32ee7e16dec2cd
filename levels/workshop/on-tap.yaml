format: 1
name: On Tap
idea: Water, slime, oil and lava, each poured into a basin that a drain keeps from overflowing.
theme: meadow
bounds: [-8, -1.5, 8, 7.5]

terrain:
  - polygon: [[-8, -1.5], [8, -1.5], [8, 2], [7.2, 2], [7, 0], [4, 0], [3.8, 2], [3.4, 2], [3.2, 0], [0.4, 0], [0.2, 2],
              [-0.2, 2], [-0.4, 0], [-3.2, 0], [-3.4, 2], [-3.8, 2], [-4, 0], [-7, 0], [-7.2, 2], [-8, 2]]

liquids:
  - {area: [-7.2, 0, -3.8, 1]}
  - {area: [-3.4, 0, -0.2, 0.6], kind: slime}
  - {area: [0.2, 0, 3.4, 0.6]}
  - {area: [3.8, 0, 7.2, 0.8], kind: lava}

taps:
  - {at: [-6.2, 4.6]}
  - {at: [-2.2, 4.2], kind: slime, rate: 0.25, speed: 1.3}
  - {at: [1.2, 4.6], kind: oil, rate: 0.2, speed: 2}
  - {at: [6.9, 4], kind: lava, angle: -150, rate: 0.3, speed: 2}

drains:
  - {at: [-3.95, 1.7]}
  - {at: [-0.35, 1.7]}
  - {at: [3.25, 1.7]}
  - {at: [3.95, 1.7]}

bodies:
  - {box: {at: [-5, 1.3], size: [1.1, 0.35]}, mass: 5}
  - {box: {at: [-4.7, 0.3], size: [0.5, 0.5]}, mass: 20, material: stone}

balls:
  - {at: [-6.6, 0.3], kind: steel}
  - {at: [-1.2, 0.3], kind: vine}

signs:
  - {at: [3.6, 2.2], text: "Three of these are not drinking water."}
