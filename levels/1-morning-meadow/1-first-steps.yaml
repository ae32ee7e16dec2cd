format: 1
name: First Steps
idea: Stack triangles into a tower that reaches the pipe.
teaser: There is a pipe in the sky, and it sounds hungry.
theme: meadow
bounds: [-8, -2, 8, 7.5]

terrain:
  - polygon: [[-8, -2], [8, -2], [8, 1.7], [7, 1.4], [5.8, 0.7], [4.6, 0.2], [3.4, 0], [-3.6, 0], [-5, 0.15],
              [-6.4, 0.6], [-8, 0.9]]

balls:
  - {id: a, at: [-1.15, 0.15]}
  - {id: b, at: [0, 0.15]}
  - {id: c, at: [1.15, 0.15]}
  - {id: d, at: [-0.575, 1.15]}
  - {id: e, at: [0.575, 1.15]}
  - {at: [-3.2, 0.15], count: 10}
  - {at: [3.2, 0.15], count: 8}

strands: [[a, b], [b, c], [d, e], [a, d], [b, d], [b, e], [c, e]]

goal: {pipe: [0, 5.4], collect: 6}
medals: {balls: 11, moves: 7, time: 20, master: {moves: 5}}

signs:
  - {at: [-4.9, 0.14], text: "Drag goo next to goo. Let go. Repeat until tall."}
  - {at: [4.9, 0.32], text: "The pipes lead Somewhere Nice. T."}

decorations:
  - {kind: tree, at: [6.7, 1.2], size: 1.2}
  - {kind: bush, at: [-7.1, 0.7]}
  - {kind: flower, at: [4.4, 0.15]}
  - {kind: flower, at: [-2.6, 0], size: 0.8}
  - {kind: mushroom, at: [5.4, 0.5], size: 0.8}

scenery:
  - {motif: sunflower, at: [-7.5, 0.7], size: 1.3, sway: 2}
  - {motif: sunflower, at: [-6.7, 0.6], variant: 2, sway: 3, phase: 0.4}
  - {motif: hot_air_balloon, at: [-4.6, 4.6], size: 0.45, depth: 8, haze: 0.15, bob: [0.1, 0.2], period: 9}
