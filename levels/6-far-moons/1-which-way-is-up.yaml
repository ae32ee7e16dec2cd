format: 1
name: Which Way Is Up?
idea: Down is wherever the nearest moon is, so a tower from one moon arrives at the next hanging by its feet.
teaser: The moons cannot agree, and each is sure.
theme:
  like: moons
  hour: 0
  palette: {zenith: "#14205c", middle: "#28449c", horizon: "#4c70c4", glow: "#90b8ff"}
  weather: [stars, meteors]
  layers: none
  foreground: none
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
  - {at: [-7.1, 1.1], text: "Out here, down is wherever the nearest moon is. I have had to repaint all my arrows. T."}
  - {at: [3.8, 2.95], text: "No, THIS way is down. Yours, the other moon."}

decorations:
  - {kind: crystal, at: [-9.2, -0.65], angle: 70, size: 1.2}
  - {kind: tree, at: [-8.7, -3.4], angle: 131, size: 0.6}
  - {kind: mushroom, at: [-5.65, -4.2], angle: 200}
  - {kind: lamp, at: [9.05, 4.85], angle: -14, size: 0.5}
  - {kind: flower, at: [-0.8, -4.17], angle: 25}

faces:
  - {id: west, at: [-6.7, -1.6], size: 1.6, color: "#d8806c", mood: smug, watches: goo}
  - {id: east, at: [3.8, 1], size: 1.2, angle: 180, color: "#70b890", mood: cross, watches: goo}

speech:
  - {face: west, text: "You are upside down, dear.", after: 2}
  - {face: east, text: "I was about to say the same.", after: 5.5}
  - {face: east, text: "They came DOWN to see me.", won: true}

scenery:
  - {motif: nebula, at: [-1, 3.4], size: 1.1, angle: 20}
  - {motif: cottage, at: [-9.33, -1.84], size: 0.45, angle: 95}
  - {motif: windmill, at: [-7.17, -4.28], size: 0.3, angle: 168}
  - {motif: cottage, at: [3.53, -0.92], size: 0.4, angle: 172}
  - {motif: poplar, at: [2.61, -0.53], size: 0.4, angle: 142}
  - {motif: observatory, at: [-0.38, -4.22], size: 0.25, angle: -30}
