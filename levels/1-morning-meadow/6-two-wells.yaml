format: 1
name: Two Wells
idea: One chain must serve twice, first to fish for sleepers and then to reach the pipe.
teaser: Two holes in the ground. One of them is snoring.
theme:
  like: meadow
  hour: 0
  palette: {zenith: "#5858a8", middle: "#e8a0a8", horizon: "#ffc880", light: "#ffd8c0", mist: "#e8b4b0"}
  weather: [fireflies]
bounds: [-11, -9.5, 11, 4]

terrain:
  - polygon: [[-11, -9.5], [11, -9.5], [11, 1.4], [9, 0.9], [7, 0.2], [5, 0], [2.3, 0], [2.15, -0.4], [2.25, -2.6],
              [2.15, -4.6], [3.4, -5.2], [5, -6.2], [5.4, -7.6], [4.2, -8.6], [0.4, -8.6], [-0.9, -7.6], [-0.5, -6.1],
              [0.5, -5.2], [1.3, -4.6], [1.4, -2.6], [1.3, -0.4], [1.2, 0], [-1.2, 0], [-1.3, -0.4], [-1.4, -1.8],
              [-1.3, -2.9], [-0.7, -3.5], [-0.8, -4.2], [-1.4, -4.6], [-4.6, -4.6], [-5.5, -4], [-5.2, -3.2],
              [-3.6, -2.8], [-2.2, -2.6], [-2.25, -1.4], [-2.15, -0.4], [-2.3, 0], [-5, 0], [-7.4, 0.4], [-9.4, 1.3],
              [-11, 1.5]]

balls:
  - {id: a, at: [-0.575, 0.15], pinned: true}
  - {id: b, at: [0.575, 0.15], pinned: true}
  - {id: c, at: [0, 1.15]}
  - {id: left, at: [-1.15, 1.15]}
  - {id: right, at: [1.15, 1.15]}
  - {id: west, at: [-1.75, 0.3]}
  - {id: east, at: [1.75, 0.3]}
  - {at: [0, 1.35], kind: drip, count: 7}
  - {at: [-2.8, -4.45], count: 14, asleep: true}

strands: [[a, b], [a, c], [b, c], [a, left], [c, left], [b, right], [c, right], [a, west], [left, west], [b, east],
          [right, east]]

goal: {pipe: [1.8, -7.1], collect: 10, leads: down}
medals: {balls: 12, moves: 11, time: 40, master: {moves: 10}}

signs:
  - {at: [-4.4, 0], text: "Blue goo hangs by a thread, and comes off again."}
  - {at: [4.4, 0], text: "One well has the goo. The other has the pipe. Well, well."}

decorations:
  - {kind: tree, at: [-8.6, 0.9], size: 1.1}
  - {kind: tree, at: [8.4, 0.7]}
  - {kind: bush, at: [6.6, 0.15], size: 0.8}
  - {kind: crystal, at: [4, -8.6]}
  - {kind: mushroom, at: [0.6, -8.6]}
  - {kind: mushroom, at: [-4.5, -4.6], size: 0.7}

scenery:
  - {motif: standing_stones, at: [-6.6, 0.1], size: 0.7, haze: 0.2}
  - {motif: windmill, at: [7, 0], size: 0.55, haze: 0.2}
  - {motif: ribs, at: [-6.6, -7.8], size: 0.6, angle: -8, layer: terrain, alpha: 0.6}
  - {motif: glowcaps, at: [-5, -4.3], layer: terrain}
  - {motif: toadstool, at: [3.3, -8.6], size: 0.5, layer: terrain}
  - {motif: crystal, at: [8, -4], angle: 25, layer: terrain}
