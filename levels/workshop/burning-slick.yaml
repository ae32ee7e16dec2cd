format: 1
name: Burning Slick
idea: Oil rises through water and carries a flame across it to a fuse. A sprinkler saves the second bomb.
theme: foundry
bounds: [-8, -2, 8, 7]

terrain:
  - polygon: [[-8, -2], [8, -2], [8, 1.6], [1.6, 1.6], [1.2, -0.6], [-5.8, -0.6], [-6.3, 1.6], [-8, 1.6]]
  - {box: {at: [2.6, 2.2], size: [0.8, 1.2]}, breakable: true}

liquids:
  - {area: [-5.8, -0.6, 1.2, -0.25], kind: oil}
  - {area: [-6.3, -0.6, 1.6, 1.05]}

triggers:
  - {id: strike, after: 6}
  - {id: alarm, after: 11}

fires:
  - {at: [-6, 1.2], radius: 0.4, when: strike}

taps:
  - {at: [5, 5.1], rate: 0.5, speed: 2, amount: 5, when: alarm}

drains:
  - {at: [4.4, 1.7], radius: 0.3}

balls:
  - {id: wick, at: [0.9, 1.36], kind: fuse, pinned: true}
  - {id: a, at: [1.3, 2.3], kind: fuse, pinned: true}
  - {id: b, at: [1.9, 3.2], kind: fuse, pinned: true}
  - {id: c, at: [2.8, 3.9], kind: fuse, pinned: true}
  - {id: d, at: [3.9, 4.2], kind: fuse, pinned: true}
  - {id: e, at: [5, 4.1], kind: fuse, pinned: true}
  - {id: f, at: [6, 3.5], kind: fuse, pinned: true}
  - {id: g, at: [6.7, 2.7], kind: fuse, pinned: true}
  - {at: [2.5, 3.02], kind: bomb, pinned: true}
  - {at: [6.9, 2.1], kind: bomb, pinned: true}

strands: [[wick, a], [a, b], [b, c], [c, d], [d, e], [e, f], [f, g]]

signs:
  - {at: [-7.2, 1.6], text: "The pond is not flammable. Its topping is."}
