format: 1
name: Tipping Point
idea: Nothing holds the structure down, so every step toward the pipe needs weight on the other side.
teaser: A lovely view, from a very small rock.
theme: meadow
bounds: [-10, -6, 10, 5.5]

terrain:
  - polygon: [[-2.6, -6], [2.4, -6], [1.4, -4.6], [0.8, -3], [0.9, -1.5], [1.4, -0.6], [1.55, 0], [-1.55, 0],
              [-1.4, -0.7], [-1, -1.4], [-0.8, -3.2], [-1.5, -4.8]]
  - polygon: [[-10, -6], [-6.6, -6], [-7, -4.4], [-6.6, -3.2], [-6.9, -2.6], [-10, -2.6]]

balls:
  - {id: a, at: [-1.15, 0.15]}
  - {id: b, at: [0, 0.15]}
  - {id: c, at: [1.15, 0.15]}
  - {id: d, at: [-0.575, 1.15]}
  - {id: e, at: [0.575, 1.15]}
  - {at: [0, 0.15], count: 27}

strands: [[a, b], [b, c], [d, e], [a, d], [b, d], [b, e], [c, e]]

goal: {pipe: [5.6, 1.1], collect: 6, leads: right}
medals: {balls: 12, moves: 14, time: 42, master: {moves: 10}}

signs:
  - {at: [-8.5, -2.6], text: "Whatever sticks out in front needs something sticking out behind."}

decorations:
  - {kind: flower, at: [-9.6, -2.6], size: 0.8}
  - {kind: bush, at: [-7.2, -2.6], size: 0.7}
