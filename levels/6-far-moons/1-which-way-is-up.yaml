format: 1
name: Which Way Is Up?
idea: Down is wherever the nearest moon is, so a tower from one moon arrives at the next hanging by its feet.
teaser: The moons cannot agree, and each is sure.
theme: moons
bounds: [-11, -6, 11, 6.4]
physics: {gravity: 0}

terrain:
  - {circle: {at: [-6.6, -1.6], radius: 2.8}, gravity: 10}
  - {circle: {at: [3.8, 1], radius: 2}, gravity: 10}
  - {circle: {at: [8.9, 4.2], radius: 0.7}, gravity: 4}
  - {circle: {at: [-0.6, -4.6], radius: 0.5}, gravity: 4}

balls:
  - {id: a, at: [-3.83, -0.59], pinned: true}
  - {id: b, at: [-3.65, -1.72], pinned: true}
  - {id: c, at: [-2.76, -1]}
  - {at: [-4.2, 0.3], count: 5}
  - {at: [-5, 1], count: 5}
  - {at: [-3.7, -2.8], count: 5}
  - {at: [1.5, 1.1], count: 5, asleep: true}
  - {at: [1.6, 0.1], count: 5, asleep: true}
  - {at: [2.2, -0.8], count: 5, asleep: true}
  - {at: [5.1, -1], count: 4, asleep: true}
  - {at: [5.9, -0.2], count: 4, asleep: true}

strands: [[a, b], [a, c], [b, c]]

goal: {pipe: [7.6, 0.6], collect: 8, leads: right}
medals: {balls: 17, moves: 21, time: 52, master: {moves: 18}}

signs:
  - {at: [-7.1, 1.1], text: "Out here, down is wherever the nearest moon is."}
  - {at: [3.8, 2.95], text: "No, THIS way is down. Yours, the other moon."}

decorations:
  - {kind: crystal, at: [-9.2, -0.65], angle: 70, size: 1.2}
  - {kind: tree, at: [-8.7, -3.4], angle: 131, size: 0.6}
  - {kind: mushroom, at: [-5.65, -4.2], angle: 200}
  - {kind: lamp, at: [9.05, 4.85], angle: -14, size: 0.5}
  - {kind: flower, at: [-0.8, -4.17], angle: 25}
