format: 1
name: New Land
idea: Lava runs down a slope, takes the goo in its way, and sets as stone where it meets the water.
theme: meadow
bounds: [-8, -2, 8, 7]

terrain:
  - polygon: [[-8, -2], [8, -2], [8, 1.6], [6.4, 1.6], [5.6, -0.8], [0.6, -0.8], [-1, 1.3], [-3.5, 1.9], [-6.6, 3.4], [-7.2, 4.2],
              [-8, 4.2]]

liquids:
  - {area: [-1, -0.8, 6.4, 0.9]}

taps:
  - {at: [-6.2, 4.8], kind: lava, rate: 0.5, speed: 2, amount: 6}

bodies:
  - {box: {at: [4, 1.1], size: [1.6, 0.35]}, mass: 6}

balls:
  - {at: [-2.2, 1.75], asleep: true}
  - {at: [4, 1.45], asleep: true}

signs:
  - {at: [6.8, 1.6], text: "Seafront plots. Still warm."}
