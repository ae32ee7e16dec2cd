format: 1
name: Say Cheese
idea: "Make the Man in the Moon wink: a moon that is blown up pulls no more, and lets go of his supper."
teaser: The biggest moon has been watching you all along.
theme:
  like: moons
  hour: 0
  palette: {zenith: "#0c0c30", middle: "#1c1c50", horizon: "#302868", glow: "#302868"}
  weather: [stars, meteors]
  layers: none
  foreground: none
bounds: [-17, -8.4, 17, 11]
physics: {gravity: 4, drag: 0.8, springk: 5000}

terrain:
  # The smile.
  - polygon: [[-11, 0.2], [-10, -0.8], [-9, -1.7], [-7.5, -2.7], [-6, -3.4], [-4, -4.1], [-2, -4.3], [0, -4.4],
              [2, -4.3], [4, -4.1], [6, -3.4], [7.5, -2.7], [9, -1.7], [10, -0.8], [11, 0.2], [11.7, 0.6],
              [11.8, -0.2], [11.3, -1.4], [10.3, -2.8], [9.3, -3.9], [7.7, -5.3], [6.2, -6.3], [4.1, -7.2],
              [2.1, -7.5], [0, -7.6], [-2.1, -7.5], [-4.1, -7.2], [-6.2, -6.3], [-7.7, -5.3], [-9.3, -3.9],
              [-10.3, -2.8], [-11.3, -1.4], [-11.8, -0.2], [-11.7, 0.6]]
  # The nose.
  - polygon: [[0, 3], [-0.4, 2.7], [-0.7, 1.7], [-1.3, 1], [-1.3, 0.4], [-0.9, 0.2], [-0.5, 0.7], [0, 0.85], [0.5, 0.7],
              [0.9, 0.2], [1.3, 0.4], [1.3, 1], [0.7, 1.7], [0.4, 2.7]]
  # The wink: a row of little moons, hidden in the second eye.
  - {circle: {at: [3.6, 5.2], radius: 0.3}, gravity: 0.1}
  - {circle: {at: [4.25, 4.75], radius: 0.42}, gravity: 0.1}
  - {circle: {at: [5.2, 4.55], radius: 0.52}, gravity: 0.1}
  - {circle: {at: [6.15, 4.75], radius: 0.42}, gravity: 0.1}
  - {circle: {at: [6.8, 5.2], radius: 0.3}, gravity: 0.1}
  # The eyes.
  - {circle: {at: [-5.2, 5.2], radius: 2.2}, gravity: 12}
  - {circle: {at: [5.2, 5.2], radius: 2.2}, gravity: 12, breakable: true}

bodies:
  - {id: cheese, circle: {at: [4.85, 2.32], radius: 0.7}, mass: 60, picture: cheese.png}

fires: [{at: [0, 0.3], radius: 0.5}]

balls:
  - {id: a, at: [-5.2, -3.5], pinned: true}
  - {id: b, at: [-4.05, -3.92], pinned: true}
  - {id: c, at: [-4.3, -2.75]}
  - {at: [-6.6, -3], count: 20}
  - {at: [-2.6, -4.05], kind: sticky, count: 3}
  # Round the first eye.
  - {at: [-2.9, 4], kind: fuse, count: 4, asleep: true}
  - {at: [-3.5, 3.2], kind: fuse, count: 4, asleep: true}
  - {at: [-4.6, 2.6], kind: fuse, count: 4, asleep: true}
  - {at: [-5.9, 2.6], kind: fuse, count: 4, asleep: true}
  - {at: [-6.9, 3.2], kind: fuse, count: 4, asleep: true}
  - {at: [-7.5, 4], kind: balloon, count: 4, asleep: true}
  - {at: [-7.6, 5.8], count: 6, asleep: true}
  - {at: [-7.1, 6.8], count: 6, asleep: true}
  - {at: [-6, 7.5], count: 6, asleep: true}
  - {at: [-4.6, 7.5], count: 6, asleep: true}
  - {at: [-3.4, 6.9], count: 6, asleep: true}
  # The second eye's lashes.
  - {id: lash1, at: [2.75, 5.11], kind: bomb, pinned: true}
  - {id: lash2, at: [3.04, 4.05], kind: bomb, pinned: true}
  - {id: lash3, at: [3.76, 3.22], kind: bomb, pinned: true}

strands: [[a, b], [a, c], [b, c], {ends: [lash1, lash2], kind: fuse}, {ends: [lash2, lash3], kind: fuse}]

goal:
  - {body: cheese, to: [0, -3.7], within: 2}
  - {height: 9.4}
  - {pipe: [-10.8, 4.4], collect: 16, leads: left}
medals: {balls: 32, moves: 45, time: 118, master: {moves: 36}}

signs:
  - {at: [13.6, -5.4], text: "He would love that cheese. Hang a fuse from his lashes to his nose."}
  - {at: [-13.6, -5.4], text: "Nearly there. One more pipe after this, and I shall see you all into it. T."}

decorations:
  - {kind: crystal, at: [6.6, -3.2], angle: 20, size: 1.2}
  - {kind: mushroom, at: [-8.2, -2.3], angle: -30}
  - {kind: lamp, at: [7.9, -2.5], size: 0.7, angle: 20}

speech:
  - {at: [0, -4.4], text: "Is that cheese? I cannot see it. It is too close to my eye.", after: 3}
  - {at: [0, -4.4], text: "Mmf. Mind how you go.", won: true}

scenery:
  - {motif: moon, at: [0, 1.4], size: 14.5, tint: "#a898a8", haze: 0}
  - {motif: cloud, at: [-13.6, -6.1], size: [1.1, 0.8], haze: 0}
  - {motif: cloud, at: [13.6, -6.1], size: [1.1, 0.8], haze: 0, variant: 2}
