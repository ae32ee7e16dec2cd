format: 1
name: Wash Day
idea: A tower of sponge grows up to the pipe once its foot is wet, while wool that is rained on shrinks and hoists a crate.
theme: coast
bounds: [-8, -1.8, 8, 7.2]

terrain:
  - polygon: [[-8, -1.8], [8, -1.8], [8, 0], [3.4, 0], [3.2, -0.5], [-1.2, -0.5], [-1.4, 0], [-8, 0]]

taps:
  - {at: [-0.7, 3], rate: 0.3, amount: 0.9, when: soon}
  - {at: [-5.05, 5.4], rate: 0.2, angle: -50, speed: 2, amount: 0.3, when: soon}

triggers:
  - {id: soon, after: 5}

bodies:
  - {id: crate, box: {at: [-4.5, 0.4], size: [0.8, 0.8]}, mass: 3}

balls:
  - {id: a, at: [0.6, -0.35], kind: sponge}
  - {id: b, at: [1.7, -0.35], kind: sponge}
  - {id: c, at: [1.15, 0.6], kind: sponge}
  - {at: [2.5, -0.35], kind: sponge, count: 3}
  - {at: [-0.6, -0.35], count: 4}
  - {id: peg, at: [-4.5, 4.5], kind: wool, pinned: true}
  - {id: w1, at: [-4.5, 3.3], kind: wool}
  - {id: w2, at: [-4.5, 2.1], kind: wool}
  - {id: w3, at: [-4.5, 0.9], kind: wool, body: crate}

strands: [[a, b], [a, c], [b, c], [peg, w1], [w1, w2], [w2, w3]]

signs:
  - {at: [6, 0], text: "Sponge grows in the wash. Wool does what wool does."}

goal: {pipe: [2.6, 3.3], collect: 3}
medals: {balls: 3, moves: 3, time: 15}
