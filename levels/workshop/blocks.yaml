format: 1
name: Stepping Stones
idea: Blocks stack, bear a load and do not mind spikes. Fill the pit, and the cargo walks across.
theme: foundry
bounds: [-7, -2.5, 7, 5]

terrain:
  - polygon: [[-7, -2.5], [7, -2.5], [7, 0.6], [6, 0], [0.92, 0], [0.92, -1.2], [-0.92, -1.2], [-0.92, 0], [-6.2, 0],
              [-7, 0.8]]

spikes:
  - {from: [-0.92, -1.2], to: [0.92, -1.2]}

balls:
  - {id: one, at: [-5.4, 0.3], kind: block}
  - {id: two, at: [-4.75, 0.3], kind: block}
  - {id: three, at: [-4.1, 0.3], kind: block}
  - {id: four, at: [-5.07, 0.9], kind: block}
  - {id: five, at: [-4.42, 0.9], kind: block}
  - {id: six, at: [-4.75, 1.5], kind: block}
  - {at: [-2.6, 0.15], kind: cargo, count: 4}
  - {id: a, at: [3.6, 0.15]}
  - {id: b, at: [4.7, 0.15]}
  - {id: c, at: [4.15, 1.1]}

strands: [[a, b], [a, c], [b, c]]

goal: {pipe: [4.15, 1.65], collect: 4}
medals: {balls: 4, moves: 6, time: 30}

signs:
  - {at: [1.9, 0], text: "Be there and be square."}
