format: 1
name: Just Add Water
idea: Build it small and dry, then run the shower. Sponge floats on slime, swells in water, and shrinks again to be built on.
teaser: Too little goo, too much bath, and somebody is already in it.
bounds: [-7, -2.2, 16, 10.7]
theme:
  like: drains
  hour: 0
  sun: [0.1, 1.1, 4, 0.2]
  palette: {zenith: "#3c2858", middle: "#84689c", horizon: "#e0b8c8", mist: "#a890b8", glow: "#f8d8e8", stone: "#b0a0b8"}
  weather: [{like: bubbles, count: 24}]
  surfaces: {rock: {color: "#4c7c94", rim: "#b8e0e8", litter: [glowcaps, tuft]}}
ambience: drips

kinds:
  sponge: {like: sponge, mass: 0.6, drying: 3, about: "It swells while it is wet, and shrinks as it dries."}
  wick: {like: sponge, swell: 1.01, drying: 3}
  cargo: {like: cargo, mass: 0.4}

terrain:
  - polygon: [[-11, -6], [20, -6], [20, 12], [16.2, 12], [15.6, 7], [16, 3], [15.5, 1.3], [12.6, 1.3], [12.3, 0.2],
              [10.8, 0.15], [9.6, -0.35], [8.2, -0.7], [0.7, -0.7], [0.1, -0.4], [-0.2, 0.05], [-0.5, 0.1], [-0.8, -0.4],
              [-1.3, -0.7], [-1.9, -0.4], [-2.2, 1], [-6.6, 1], [-7, 3.6], [-6.2, 4.4], [-3.2, 4.9], [-3, 5.5],
              [-7.2, 5.5], [-7.6, 8], [-11, 9]]

liquids:
  - {area: [0, -0.7, 10.1, -0.15], kind: slime}

taps:
  - {at: [-1.3, 1.9], rate: 0.1, speed: 1, when: shower}

drains:
  - {at: [-1.3, -0.45], radius: 0.5}

triggers:
  - {id: shower, plate: [-3.6, 1], load: 20}
  - {id: over, zone: [8.8, -0.5, 12.3, 3], nodes: true, latch: true, invisible: true}
  - {id: under_way, zone: [2.8, -0.7, 9, 1], nodes: true, latch: true, invisible: true}
  - {id: short, not: over}
  - {id: dry, not: shower}
  - {id: shrunk, all: [over, dry], delay: 3, latch: true}

balls:
  - {id: wick, at: [-1.3, 0.45], kind: wick, pinned: true}
  - {id: pin, at: [0.15, 0.1], kind: wick, pinned: true}
  - {id: a, at: [1.3, -0.05], kind: sponge}
  - {id: b, at: [0.85, 1.02], kind: sponge}
  - {at: [2.4, 0.05], kind: sponge, count: 9}
  - {id: soap, at: [-5.2, 1.3], kind: block}
  - {at: [11.7, 1.1], kind: sponge, count: 10, when: over}
  - {at: [11.3, 0.35], kind: cargo, count: 8, when: over}

strands: [[wick, pin], [pin, a], [pin, b], [a, b]]

faces:
  - {id: slug, at: [13.25, 2.5], size: 0.62, color: "#f0a878", watches: goo, mood: smug,
     moods: [{when: shower, mood: curious}, {when: over, mood: startled}, {when: shrunk, mood: smug}], won: winking}

speech:
  - {face: slug, text: "Slime is not WET, dear. It is merely thick.", when: under_way}
  - {face: slug, text: "Does nobody KNOCK?", when: over}
  - {face: slug, text: "It happens to us all.", when: shrunk}

signs:
  - {at: [-5, 5.5], text: "sponge is bigger after a shower. it wears off. like my stories.", when: short}
  - {at: [-5, 5.5], text: "big things are easier to make while they are small. t.", when: over}

scenery:
  - {motif: ruin, at: [5.5, -1.2], size: 3, depth: 6, haze: 0.6}
  - {picture: art/slug.png, at: [14.2, 2.9], size: 4.4}
  - {motif: stalactites, at: [13.6, 11], size: 1.6, haze: 0.3}

emitters:
  - {weather: bubbles, area: [12.4, 1.4, 15.4, 2.4], count: 14}

goal: {pipe: [8.2, 6.8], collect: 6}
medals: {balls: 12, moves: 17, time: 76, master: {moves: 16}}
