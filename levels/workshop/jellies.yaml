format: 1
name: Two for One
idea: A jelly rolls downhill and keeps its area. Each saw makes two of it.
theme: moons
bounds: [-9, -4.5, 9, 6]

terrain:
  - polygon: [[-9, -4.5], [9, -4.5], [9, -1], [8, -2.8], [6.4, -3.5], [1, -3.5], [-0.4, -2.8], [-1.2, -0.6], [-0.6, 1.2],
              [-3, 1.7], [-6, 2.6], [-9, 3.9]]

saws:
  - {at: [1.5, -0.4], radius: 0.55}

balls:
  - {at: [-7.4, 4.6], kind: jelly, radius: 1.1, mass: 16}
  - {at: [5.6, -2.7], kind: jelly}
  - {at: [5.6, -1], kind: block}

signs:
  - {at: [7.3, -3.1], text: "Divide and wobble."}
