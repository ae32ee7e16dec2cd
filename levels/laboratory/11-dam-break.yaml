format: 1
name: Dam Break
idea: A column of 2,000 drops, let go all at once. It runs along the floor, climbs the far wall and comes back as a wave.
theme: lab
bounds: [-8.5, -1.6, 12.5, 9]

terrain:
  - polygon: [[-8.5, -1.6], [12.5, -1.6], [12.5, 4.6], [8, 4.6], [8, 0], [-8, 0], [-8, 9], [-8.5, 9]]
  - polygon: [[2.6, 0], [4.6, 0], [4.2, 1], [3.6, 1]]

liquids:
  - {area: [-8, 0, -4, 5]}

bodies:
  - {box: {at: [0, 0.35], size: [0.7, 0.7]}, mass: 6}
  - {box: {at: [0, 1.05], size: [0.7, 0.7]}, mass: 6}

signs:
  - {at: [10.3, 4.6], text: "Turn up viscosity and start again. Or pour in oil, or lava."}
