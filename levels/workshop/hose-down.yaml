format: 1
name: Hose Down
idea: Hose goo lifts water out of a well, and a nozzle throws it over the gap into a pipe that drinks.
theme: meadow
bounds: [-9.5, -2.6, 8, 6.4]

terrain:
  - polygon: [[-9.5, -2.6], [0.6, -2.6], [0.4, 0], [-4.4, 0], [-4.6, -1.2], [-7, -1.2], [-7.2, 0.2], [-9.5, 0.5]]
  - polygon: [[2.2, -2.6], [8, -2.6], [8, 3], [7.4, 2.8], [6.6, -0.6], [5.4, -1.2], [4.6, -1.2], [2.8, 0], [2.4, 0]]

liquids:
  - {area: [-7.2, -1.2, -4.4, -0.1]}

balls:
  - {id: well, at: [-5.4, -1.05], kind: hose, pinned: true}
  - {id: rim, at: [-4.9, 0.1], kind: hose}
  - {id: a, at: [-4, 0.15], kind: hose, pinned: true}
  - {id: b, at: [-0.9, 0.15], kind: hose, pinned: true}
  - {id: c, at: [-0.9, 1.25], kind: hose}
  - {id: d, at: [0.1, 0.15], pinned: true}
  - {id: e, at: [-1.9, 0.15], kind: hose, pinned: true}
  - {at: [-3.1, 0.15], kind: hose, count: 3}
  - {at: [-2.4, 0.15], kind: nozzle}

strands: [[well, rim], [rim, a], [b, c], [c, d], [c, e], [b, e]]

signs:
  - {at: [-7.5, 0.3], text: "Mend the hose. A nozzle sprays away from its strands."}

goal: {drinks: [5, -0.85], bends: [[5, 4.6]], leads: right, amount: 1.2, kind: water}
medals: {balls: 2, moves: 2, time: 15}
