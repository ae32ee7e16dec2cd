format: 1
name: Air Mail
idea: No hand can carry cargo, so fire it over the wall to the structure under the pipe.
theme: coast
bounds: [-9, -3, 9, 7]

terrain:
  - polygon: [[-9, -3], [-3.4, -3], [-3.8, -1.2], [-4.4, 0], [-9, 0]]
  - polygon: [[-1.2, -3], [1.2, -3], [0.7, 0.4], [0.5, 2.6], [-0.1, 3], [-0.5, 2.2], [-0.7, 0]]
  - polygon: [[3.4, -3], [9, -3], [9, 3], [8.3, 2.4], [8, 0.4], [7.4, 0], [4.4, 0], [3.9, 0.4], [3.6, -0.6]]

water:
  - {area: [-9, -3, 9, -1.6]}

launchers:
  - {at: [-5.4, 0.78], angle: 55, sweep: 45, speed: 16, count: 6, kind: cargo}

balls:
  - {id: a, at: [5.4, 0.15], pinned: true}
  - {id: b, at: [6.5, 0.15], pinned: true}
  - {id: c, at: [5.95, 1.1]}
  - {id: d, at: [7.05, 1.1]}
  - {id: e, at: [6.5, 2.05]}

strands: [[a, b], [a, c], [b, c], [b, d], [c, d], [c, e], [d, e]]

goal: {pipe: [6.5, 2.6], collect: 4, kinds: cargo}
medals: {balls: 4, moves: 4, time: 20}

signs:
  - {at: [-7.7, 0], text: "Fragile. Drag to aim."}
