format: 1
name: Open Wide
idea: The cave has teeth above and below, and its two balloons must be moved along as the bridge grows.
theme: coast
bounds: [-12.5, -6, 12.5, 8]
physics: {drag: 1.5}  # heavy sea air, so that a long bridge bobs gently

terrain:
  # The lower jaw, with one blunt tooth to rest on.
  - polygon: [[-12.5, -6], [12.5, -6], [12.5, 2.2], [11.5, 0.2], [10.2, -0.5], [5.9, -0.5], [6.1, -1.9], [4, -2.8],
              [1.3, -3], [1, -2.4], [0.9, -1.7], [-1.5, -1.7], [-1.7, -2.1], [-1.8, -2.8], [-4, -2.5],
              [-6, -1.5], [-6.4, -0.6], [-6.2, 0], [-12.5, 0]]
  # The upper jaw.
  - polygon: [[12.5, 8], [-1, 8], [-2.8, 7], [-5.2, 6.6], [-6.9, 5.7], [-7.3, 4.5], [-6.4, 3.7], [-3.8, 3.9],
              [-1.4, 3.2], [-0.3, 2.3], [0.6, 3.4], [2.8, 4.9], [6, 5.1], [7.4, 5.9], [9.2, 6.1], [11, 5.3],
              [12.5, 3.8]]

spikes:
  - {from: [-6, -1.5], to: [-4, -2.5]}
  - {from: [-4, -2.5], to: [-1.8, -2.8]}
  - {from: [1.3, -3], to: [4, -2.8]}
  - {from: [4, -2.8], to: [6.1, -1.9]}
  - {from: [-3.8, 3.9], to: [-6.4, 3.7]}
  - {from: [-1.4, 3.2], to: [-3.8, 3.9]}
  - {from: [2.8, 4.9], to: [0.6, 3.4]}
  - {from: [6, 5.1], to: [2.8, 4.9]}

balls:
  - {id: a, at: [-7.65, 0.15], pinned: true}
  - {id: b, at: [-6.5, 0.15], pinned: true}
  - {id: c, at: [-7.075, 1.15]}
  - {id: d, at: [-5.925, 1.15]}
  - {at: [-8.8, 0.15], count: 18}
  - {at: [-7.075, 0.45], kind: balloon, count: 2}
  - {at: [0, -1.55], count: 12, asleep: true}
  - {at: [8.5, -0.35], count: 12, asleep: true}

strands: [[a, b], [a, c], [b, c], [b, d], [c, d]]

goal: {pipe: [7.2, 0.8], collect: 8, leads: right}
medals: {balls: 17, moves: 27, time: 80}

signs:
  - {at: [-10, 0], text: "Say aah. And take your balloons with you as you go."}

decorations:
  - {kind: crystal, at: [10.6, -0.3], size: 1.2}
  - {kind: crystal, at: [11.6, 0.35], size: 0.7, angle: 30}
  - {kind: crystal, at: [9, 6.1], size: 1.3, angle: 180}
  - {kind: bush, at: [-5, 6.6], size: 0.9}
  - {kind: post, at: [-12, 0], size: 0.7}
