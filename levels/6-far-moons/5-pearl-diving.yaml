format: 1
name: Pearl Diving
idea: Glue a bridge from moon to moon, out of reach of the heavy, spiny Urchin, and let down a line for its pearls.
teaser: Something is glinting, a long way in.
theme:
  like: moons
  hour: 0
  palette: {zenith: "#0c4c4c", middle: "#083440", horizon: "#04182c", glow: "#38a088"}
  weather: [stars, bubbles]
  layers: none
  foreground: none
bounds: [-16, -8.6, 16, 9.4]
physics: {gravity: 0, drag: 1, springk: 8000}

terrain:
  - {circle: {at: [-11.4, -4.6], radius: 3}, gravity: 10}
  - {circle: {at: [-7, 4], radius: 1.5}, gravity: 12}
  - {circle: {at: [1, -2.5], radius: 2.6}, gravity: 30}   # the Urchin
  - {circle: {at: [0.6, 6.3], radius: 1.3}, gravity: 14}
  - {circle: {at: [8.9, 4.7], radius: 1.6}, gravity: 12}
  - {circle: {at: [11.6, -6.2], radius: 1.8}, gravity: 6, surface: ice}
  - {circle: {at: [-13.4, 4.4], radius: 0.9}, gravity: 4}

spikes:
  - {from: [3.51, -1.83], to: [3.51, -3.17]}
  - {from: [3.51, -3.17], to: [2.84, -4.34]}
  - {from: [2.84, -4.34], to: [1.67, -5.01]}
  - {from: [1.67, -5.01], to: [0.33, -5.01]}
  - {from: [0.33, -5.01], to: [-0.84, -4.34]}
  - {from: [-0.84, -4.34], to: [-1.51, -3.17]}
  - {from: [-1.51, -3.17], to: [-1.51, -1.83]}
  - {from: [-1.51, -1.83], to: [-0.84, -0.66]}
  - {from: [-0.84, -0.66], to: [0.33, 0.01]}
  - {from: [0.33, 0.01], to: [1.67, 0.01]}
  - {from: [1.67, 0.01], to: [2.84, -0.66]}
  - {from: [2.84, -0.66], to: [3.51, -1.83]}

saws:
  - {at: [-4.6, -7.2], to: [6.6, -7.2], period: 12}

balls:
  - {id: a, at: [-10.91, -1.49], pinned: true}
  - {id: b, at: [-9.82, -1.87], pinned: true}
  - {id: c, at: [-10.03, -0.74]}
  # Home.
  - {at: [-11.7, -1.45], count: 15}
  - {at: [-8.9, -2.5], kind: sticky, count: 4}
  # The first stop.
  - {at: [-7.9, 2.3], count: 5, asleep: true}
  - {at: [-8.6, 3], count: 5, asleep: true}
  - {at: [-8.8, 3.9], count: 5, asleep: true}
  - {at: [-8.6, 4.8], kind: balloon, count: 4, asleep: true}
  # The second.
  - {at: [-0.7, 5.2], count: 4, asleep: true}
  - {at: [-1, 6.2], count: 4, asleep: true}
  - {at: [-0.7, 7.1], count: 4, asleep: true}
  - {at: [-0, 7.7], count: 4, asleep: true}
  - {at: [1, 7.7], kind: drip, count: 4, asleep: true}
  # The third.
  - {at: [7.18, 4.4], count: 12, asleep: true}
  # The pearls.
  - {at: [1, 0.25], kind: shell, count: 12, asleep: true}

strands: [[a, b], [a, c], [b, c]]

goal: {pipe: [8.2, 1.6], collect: 8, kinds: [shell], leads: right}
medals: {balls: 12, moves: 43, time: 115, master: {moves: 41}}

signs:
  - {at: [-13.4, 5.25], text: "Glue on at every stop. Balloons flee the strongest pull."}
  - {at: [11.6, -4.45], text: "This pipe takes only pearls. The Urchin has them all, and will not discuss it. T."}

decorations:
  - {kind: tree, at: [-13.95, -3.12], angle: 60, size: 0.5}
  - {kind: crystal, at: [-8.55, -5.36], angle: -105, size: 1.4}
  - {kind: lamp, at: [9.9, 5.89], angle: -40, size: 0.7}

faces:
  - {id: urchin, at: [1, -2.5], size: 1.7, color: "#d8b060", mood: cross, watches: goo, won: sad}

speech:
  - {face: urchin, text: "Come closer. Everything does.", after: 3, mood: smug}
  - {face: urchin, text: "Those were my good ones.", won: true}

scenery:
  - {motif: sunbeams, at: [4, 4], size: 1.8, alpha: 0.4, tint: "#90ffd8"}
  - {motif: whale, at: [-5, -0.6], size: 0.8, depth: 6, haze: 0.2, alpha: 0.3, drift: [0.15, 0]}
  - {motif: jellyfish, at: [13.6, 6.6], size: 1.6, bob: [0, 0.4], period: 6}
  - {motif: jellyfish, at: [-14.4, 0.4], size: 1.1, bob: [0, 0.3], period: 5, variant: 2}
  - {motif: fish, at: [7, -2], size: 1.2, alpha: 0.6, drift: [0.3, 0]}
  - {motif: shipwreck, at: [-4, 7.4], size: 0.45, angle: 25, alpha: 0.6, sway: 4, period: 9}
  - {motif: kelp, at: [-14.33, -4.34], size: 0.7, angle: 85}
  - {motif: coral, at: [-13.81, -6.29], size: 1, angle: 125}
  - {motif: coral, at: [-9.71, -7.01], size: 0.9, angle: 215}
  - {motif: coral, at: [9.89, -5.90], size: 0.8, angle: 80}
  - {motif: kelp, at: [13.24, -5.60], size: 0.6, angle: -70}
