format: 1
name: Field Trip
idea: An updraught that holds sleepers, a weightless room, and a well of gravity with no planet in it.
theme: moons
bounds: [-9, -2.2, 9, 8]
physics: {drag: 0}

terrain:
  - polygon: [[-9, -2.2], [9, -2.2], [9, 0.6], [7.4, 0], [-7.6, 0], [-9, 0.7]]

fields:
  - {push: [0, 14], area: [-7.4, 0, -4.8, 4.2], damping: 2, moves: goo}
  - {area: [-3.4, 2.8, 0.2, 6.4], weightless: true}
  - {at: [4.8, 4.2], radius: 3, pull: 12, rim: 6, weightless: true, gravity: true}

bodies:
  - {box: {at: [-1.8, 4.4], size: 0.9}, spin: 25}
  - {box: {at: [-6.8, 5.8], size: 0.6}}

balls:
  - {at: [-5.7, 0.15], count: 6, asleep: true}
  - {at: [-2.8, 5.7], kind: vine, velocity: [0.12, 0]}
  - {at: [-0.6, 3.4], kind: drip, velocity: [0, 0.1]}
  - {at: [4.8, 6.2], velocity: [4, 0], kind: vine}
  - {at: [4.8, 3.2], velocity: [-3.2, 0], kind: drip}

signs:
  - {at: [1.2, 0], text: "Down is a matter of opinion."}

decorations:
  - {kind: crystal, at: [-3.4, 0]}
  - {kind: crystal, at: [7, 0], size: 0.7}
