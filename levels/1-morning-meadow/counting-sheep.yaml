format: 1
name: Counting Sheep
idea: The gate is open only while the plate is pressed, so stand the bridge on the plate and let the sheep walk over it.
teaser: They will not be carried, and somebody has shut the gate.
theme:
  like: meadow
  hour: 1
  weather: [pollen]
  surfaces: {rock: {turf: "#b8d048", litter: [tuft, tuft, flower]}}
bounds: [-10, -3.5, 8, 6.5]

physics: {springk: 4000, breakstrain: 0.45}

kinds:
  sheep: {like: cargo, mass: 0.4, look: fleece, color: "#fff4e0", voice: 1.4, about: "It walks and climbs, but will not be picked up."}
  tittle: {like: cargo, look: painter, color: "#27b3a8", radius: 0.13, voice: 1.7, climbs: false}

terrain:
  - polygon: [[-10, -3.5], [8, -3.5], [8, 1.2], [7, 0.9], [5.6, 0.8], [5.1, 0.2], [4.7, -0.6], [4.1, -1], [0.2, -1], [-0.9, -0.95],
              [-1.4, -0.6], [-1.55, 0], [-4.8, 0], [-7.4, 0.2], [-7.8, 0.8], [-8.2, 1], [-10, 1.2]]

triggers:
  - {id: pressed, plate: [2.2, -1], width: 3.4, load: 15, linger: 8}
  - {id: opened, any: [pressed], latch: true}
doors:
  - {from: [-4.7, 0], to: [-4.7, 1.6], when: pressed}

balls:
  - {id: a, at: [-2.85, 0.15], pinned: true}
  - {id: b, at: [-1.7, 0.15], pinned: true}
  - {id: c, at: [-2.275, 1.15]}
  - {at: [-3.5, 0.15], count: 18}
  - {at: [-6.2, 0.3], count: 8, kind: sheep}
  - {id: tittle, at: [5.8, 0.95], kind: tittle, pinned: true}

strands: [[a, b], [a, c], [b, c]]

goal: {pipe: [2.2, 3], collect: 6, kinds: [sheep]}
medals: {balls: 8, moves: 12, time: 26, master: {moves: 9}}

signs:
  - {at: [-8.8, 1.07], text: "Sheep are cargo. They walk, they climb, they will NOT be picked up."}
  - {at: [6.9, 0.9], text: "A plate works a gate. Sometimes you must put your foot down. T."}

faces:
  - {id: tittle, ball: tittle}

speech:
  - {face: tittle, text: "One, two, three, f... zzz.", when: opened, after: 4, mood: asleep}

scenery:
  - {motif: barn, at: [-6.4, 0], size: 0.7, haze: 0.15}
  - {motif: fence, at: [-6.9, 0.05], tile: across, copies: 2}
  - {motif: poplar, at: [4.4, -1], size: 0.9, haze: 0.3}
  - {motif: sunflower, at: [-0.9, -1], size: 0.7, haze: 0.2, sway: 3}
