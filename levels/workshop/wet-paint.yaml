format: 1
name: Wet Paint
idea: Surfaces that kill, detach and turn goo back, a net that only goo meets, and scenery that nothing does.
theme: meadow
bounds: [-9, -2.2, 9, 7.5]

terrain:
  - polygon: [[-9, -2.2], [9, -2.2], [9, 0.4], [7.6, 0], [-7.6, 0], [-9, 0.5]]
  - {polygon: [[2, -0.2], [6.5, -0.2], [5.6, 2.4], [4.6, 3.6], [3.4, 2.8]], solid: false}
  - {polygon: [[-8, -0.5], [-5, -0.5], [-5.2, 0.5], [-6.4, 0.9], [-7.7, 0.6]], deadly: true}
  - {box: {at: [-2.6, 0.2], size: [2.2, 0.8]}, detaches: true}
  - {box: {at: [1, 0.7], size: [0.5, 1.6]}, turnback: true}
  - {polygon: [[5.6, 2.9], [6.4, 2.2], [8, 2.2], [8.8, 2.9], [8, 2.7], [6.4, 2.7]], solid: goo}
  - {box: {at: [-6.5, 2], size: [2, 0.7]}, solid: false, turnback: true}
  - {box: {at: [8.95, 4], size: [0.1, 7]}, invisible: true}

bodies:
  - {box: {at: [6.9, 6], size: 0.8}}
  - {box: {at: [-1, 5.6], size: [2.4, 0.3]}, material: metal, spiky: true, hinge: {speed: 40}}

balls:
  - {at: [-6.5, 5.5], count: 5}
  - {id: a, at: [-3.2, 3.2]}
  - {id: b, at: [-2.1, 3.2]}
  - {id: c, at: [-2.65, 4.15]}
  - {id: d, at: [2.6, 0.15], pinned: true}
  - {id: e, at: [3.7, 0.15], pinned: true}
  - {id: f, at: [3.15, 1.1]}
  - {at: [7.2, 3.6], count: 4, kind: drip}

strands: [[a, b], [a, c], [b, c], [d, e], [d, f], [e, f]]

signs:
  - {at: [4.9, 0], text: "Red bites, pink slips, stripes say no."}
