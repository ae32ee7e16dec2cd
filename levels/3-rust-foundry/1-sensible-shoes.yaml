format: 1
name: Sensible Shoes
idea: A bridge can stand in spikes if its feet are shell goo, and there are only a few to spread along it.
teaser: The management accepts no liability for the carpet.
theme: foundry
bounds: [-11.5, -4.5, 11, 8.1]

terrain:
  # The floor, with a gallery on the left and the pit in the middle.
  - polygon: [[-11.5, -4.5], [11, -4.5], [11, 0.7], [10.2, 0.5], [9.6, -0.5], [6.2, -0.5], [5.9, -0.7], [5.7, -1.5],
              [-4.9, -1.5], [-5.2, -0.4], [-5.5, 0], [-9.6, 0], [-10.3, 0.5], [-10.5, 1.6], [-9.8, 2.6], [-6.4, 3],
              [-6.4, 3.4], [-11.5, 3.4]]
  # The press, which leaves no room to aim high.
  - polygon: [[-1.4, 8.1], [-1.4, 6.5], [-0.7, 6.2], [-0.7, 4.8], [-2.6, 4.4], [-3.6, 3.7], [-3.6, 2.9], [3.6, 2.9],
              [3.6, 3.7], [2.6, 4.4], [0.7, 4.8], [0.7, 6.2], [1.4, 6.5], [1.4, 8.1]]

spikes:
  - {from: [-4.9, -1.5], to: [5.7, -1.5]}
  - {from: [3.5, 2.9], to: [-3.5, 2.9]}

balls:
  - {id: a, at: [-6.8, 0.15], pinned: true}
  - {id: b, at: [-5.65, 0.15], pinned: true}
  - {id: c, at: [-6.225, 1.15]}
  - {id: d, at: [-5.075, 1.15]}
  - {at: [-8.4, 0.15], count: 12}
  - {at: [-8.2, 3.55], count: 15}
  - {at: [-6.2, 1.4], kind: shell, count: 2}
  - {at: [-0.6, -1.35], kind: shell, count: 2, asleep: true}
  - {at: [7.6, -0.35], count: 14, asleep: true}

strands: [[a, b], [a, c], [b, c], [b, d], [c, d]]

goal: {pipe: [7, 1.2], collect: 10}
medals: {balls: 13, moves: 24, time: 65, master: {moves: 22}}

signs:
  - {at: [-9.7, 3.4], text: "White goo laughs at spikes. Wear it on your feet, and take long strides."}

decorations:
  - {kind: gear, at: [-1.9, 5.1], size: 1.3}
  - {kind: gear, at: [1.5, 5.3], size: 0.9}
  - {kind: lamp, at: [9.3, -0.5]}
