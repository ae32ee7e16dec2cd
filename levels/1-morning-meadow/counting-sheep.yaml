format: 1
name: Counting Sheep
idea: A gate is open while its plate is pressed. Stand the bridge on one plate, and heap loose goo on the one that it cannot reach.
teaser: They will not be carried, and somebody has shut the gate.
theme:
  like: meadow
  hour: 0
  backdrop: false
  tint: "#c8ccf4"
  halo: 0.5
  palette: {zenith: "#2c4088", middle: "#90b0e8", horizon: "#f8d8c0", mist: "#a8b8e8"}
  weather: [stars, {like: fireflies, count: 14, color: lamp}]
  surfaces: {rock: {litter: [tuft, tuft, flower]}}
  layers:
    - {base: 0.05, height: 0.5, parallax: 0.06, haze: [0.8, 0.6],
       ridge: {height: 0.36, relief: 0.05, waves: 5, lit: "#a8d0c0", shaded: "#5888b0"}}
    - base: -0.02
      height: 0.5
      parallax: 0.15
      haze: [0.7, 0.4]
      ridge: {height: 0.32, relief: 0.04, waves: 7, lit: "#a8d8a8", shaded: "#4f90a0"}
      motifs:
        - {motif: poplar, count: 12, size: [0.04, 0.07]}
        - {motif: bush, count: 20, size: [0.02, 0.04]}
ambience: crickets
bounds: [-12.5, -3.5, 11, 8]

physics: {springk: 4000, breakstrain: 0.45}

kinds:
  sheep: {like: cargo, mass: 0.4, look: fleece, color: "#fff4e0", voice: 1.4, about: "It walks and climbs, but will not be picked up."}
  lamb: {like: sheep, mass: 0.25, radius: 0.12, color: "#ffd8d8", voice: 2, about: "A sheep, only less so."}
  tittle: {like: cargo, look: painter, color: "#27b3a8", radius: 0.13, voice: 1.7, climbs: false}

terrain:
  - polygon: [[-12.5, -3.5], [11, -3.5], [11, 1.6], [10, 1.2], [9.6, 0.75], [6.9, 0.4], [5.8, 0], [4.8, -0.6], [4.1, -1], [0.2, -1],
              [-0.9, -0.95], [-1.4, -0.6], [-1.55, 0], [-4.8, 0], [-7.4, 0.2], [-7.8, 0.8], [-8.2, 1], [-10, 1.15], [-12.5, 1.6]]
  # The manger, where no bridge will go.
  - polygon: [[-6.6, 5.6], [-6.5, 4.9], [-6.1, 4.2], [-5.3, 3.9], [-4.3, 4.2], [-3.7, 4.9], [-3.6, 5.6], [-4.1, 5.6], [-4.3, 4.9],
              [-5.9, 4.9], [-6.1, 5.6]]

triggers:
  - {id: pressed, plate: [2.2, -1], width: 3.4, load: 15, linger: 8}
  - {id: fed, plate: [-5.1, 4.9], width: 1.55, load: 36, linger: 4}
  - {id: opened, any: [pressed], latch: true}
  - {id: freed, any: [fed], latch: true}
  - {id: penned, not: freed}
  - {id: counted, all: [opened, penned], delay: 4}
  - {id: all-out, all: [opened, freed], delay: 4}
doors:
  - {from: [-4.7, 0], to: [-4.7, 1.6], when: pressed}
  - {from: [7, 0.4], to: [7, 2], when: fed}

balls:
  - {id: a, at: [-2.85, 0.15], pinned: true}
  - {id: b, at: [-1.7, 0.15], pinned: true}
  - {id: c, at: [-2.275, 1.15]}
  - {at: [-3.5, 0.15], count: 22}
  - {at: [-6.2, 0.3], count: 8, kind: sheep}
  - {at: [8.3, 0.8], count: 6, kind: lamb}
  - {id: tittle, at: [-3.85, 5.73], kind: tittle, pinned: true}

strands: [[a, b], [a, c], [b, c]]

goal: {pipe: [2.2, 3.4], collect: 12, kinds: [sheep, lamb]}
medals: {balls: 14, moves: 10, time: 42, master: {moves: 8}}

signs:
  - {at: [-10.7, 1.27], text: "Sheep are cargo. They walk, they climb, they will NOT be picked up."}
  - {at: [9.35, 0.72], text: "Plates open gates of their colour. Step on it. T."}

faces:
  - {id: tittle, ball: tittle}

speech:
  - {face: tittle, text: "...seven, eight. We are six lambs short.", when: counted, mood: worried}
  - {face: tittle, text: "That top plate only wants weight. Loose goo weighs.", when: counted, after: 12, lasts: 7}
  - {face: tittle, text: "Nine, ten, elev... zzz.", when: all-out, mood: asleep}

scenery:
  - {motif: moon, at: [6.4, 5.9], size: 1.2, depth: 30, haze: 0}
  - {motif: barn, at: [-6.2, 0], size: 0.7, haze: 0.15}
  - {motif: fence, at: [-6.9, 0.05], tile: across, copies: 2}
  - {motif: glow, at: [-6.2, 1.3], size: 0.45, tint: "#ffc870"}
  - {motif: poplar, at: [5.4, -0.4], size: 0.9, haze: 0.3}
  - {motif: sunflower, at: [-0.9, -1], size: 0.7, haze: 0.2, sway: 3}
