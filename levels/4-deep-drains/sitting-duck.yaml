format: 1
name: Sitting Duck
idea: A nozzle pushes the duck away from what it sprays, so it takes a second one, pointing back, to stay and fight the fire.
teaser: Everything that goes down a plughole ends up somewhere.
theme:
  like: drains
  palette: {zenith: "#1c3c5c", middle: "#4c8ca4", horizon: "#bce4dc", mist: "#78acb8"}
  hour: 0
  weather: [bubbles]
  surfaces: {rock: {color: "#b8d0cc", deep: "#1c3040", rim: "#f0fffc"}}
  layers:
    - {base: 0.1, height: 0.5, parallax: 0.15, haze: [0.85, 0.65],
       ridge: {height: 0.14, relief: 0.01, lit: "#6c94a4", shaded: "#486478"},
       motifs: [{motif: pipework, count: 12, size: [0.1, 0.3]}, {motif: culvert, count: 3, size: [0.16, 0.2]}]}
ambience: drips
bounds: [-15, -4.5, 25, 10.5]
camera: {view: [-15, -3.5, 11, 10]}
tour:
  - {view: [11, -3, 25, 6], pause: 1.2, travel: 2.5}

kinds:
  nozzle: {like: nozzle, spray: 14}
  hose: {like: hose, mass: 1}
  duckling: {like: cargo, look: round, color: "#ffd23c", mass: 0.4, voice: 1.8, about: No hand can pick it up. It will walk a plank.}

terrain:
  - polygon: [[-15.5, -5], [25.5, -5], [25.5, 11], [-15.5, 11], [-15.5, 1.2], [-15, 1.2], [-15, 5], [-14, 8], [-11, 9.6], [-6, 10],
              [0, 9.6], [4, 8.6], [6, 7], [7.4, 5.6], [8.2, 4.7], [8.9, 4.7], [9.1, 5.4], [10, 5.4], [10.3, 4.4], [10, 3.6],
              [8.9, 3.6], [8.6, 3.85], [8.3, 3.6], [6.3, 3.6], [6, 4.15], [5.8, 4.15], [5.8, 3.2], [10.6, 3.2], [12, 5.4],
              [15, 7], [20, 7.2], [23.4, 5.8], [24.6, 3.4], [24.6, 1.5], [21.4, 0.9], [17.6, 0.7], [17.5, -1.6], [16, -2.8],
              [7, -2.4], [5, -2.4], [-10, -2.8], [-11.9, -1.6], [-12, 0.9], [-15.5, 1.1]]

water: {area: [-12.2, -3, 17.8, 0]}
fires:
  - {at: [9.55, 4], radius: 0.42}
drains:
  - {at: [10, 3.9], radius: 0.2, when: doused}
doors:
  - {from: [6, 3.2], to: [6, -2.4], when: doused}

bodies:
  - id: duck
    invisible: true
    mass: 55
    parts:
      - polygon: [[-11.5, 0.55], [-11.2, -0.45], [-5.6, -0.45], [-5.2, 0], [-5.2, 0.55]]
      - polygon: [[-6.2, 0.5], [-5.2, 0.5], [-4.9, 0.9], [-4.25, 1.1], [-4.9, 1.4], [-5.2, 1.85], [-5.9, 1.85], [-6.25, 1.3]]

balls:
  - {id: stern, at: [-10.9, 0.7], kind: hose, body: duck}
  - {id: aft, at: [-9.8, 0.7], kind: hose, body: duck}
  - {id: fore, at: [-8.7, 0.7], kind: hose, body: duck}
  - {id: bow, at: [-7.6, 0.7], kind: hose, body: duck}
  - {id: keel, at: [-8.3, -0.5], kind: hose, body: duck}
  - {at: [-9.2, 0.9], kind: hose, count: 6}
  - {at: [-10.3, 0.9], kind: nozzle}
  - {at: [-7, 0.75], kind: nozzle}
  - {at: [-8.1, 0.9], kind: hose, count: 5}
  - {at: [19.9, 1], kind: duckling, count: 12, asleep: true}
  - {at: [21.6, 1.2], count: 11, when: peeping}
strands: [[stern, aft], [aft, fore], [fore, bow], [keel, fore]]

triggers:
  - {id: doused, liquid: [8.8, 3.6, 10.3, 4.2], amount: 0.06, latch: true}
  - {id: burning, not: doused}
  - {id: at-gate, zone: [1, -1, 5, 2], body: duck, invisible: true, latch: true}
  - {id: smouldering, all: [at-gate, burning], delay: 22}
  - {id: outward, not: at-quay}
  - {id: stalled, all: [doused, outward], delay: 20}
  - {id: at-quay, zone: [12, -1, 17, 2], body: duck, invisible: true, latch: true, view: [5, -3.5, 25, 8]}
  - {id: peeping, zone: [17, 0, 24, 3], kinds: [duckling], invisible: true, latch: true}
  - {id: reunited, zone: [8, 0, 17, 5], kinds: [duckling], count: 6, invisible: true, latch: true}
  - {id: tall, zone: [9.6, 2.95, 11.4, 4.4], nodes: true, invisible: true, delay: 3}
  - {id: jammed, all: [tall, reunited]}
  - {id: moored, zone: [12, -1, 17, 2], body: duck, invisible: true}
  - {id: dawdling, all: [moored, reunited], delay: 25}
  - {id: apart, not: reunited}
  - {id: stranded, all: [peeping, apart], delay: 16}
  - {id: homeward, zone: [-4, 0, 8, 5], kinds: [duckling], count: 3, invisible: true, latch: true, view: [-15, -3.5, 11, 10]}

signs:
  - {at: [-13, 0.96], text: "a nozzle pushes back. most things do. t."}
  - {at: [22.8, 1.15], text: "no reverse, unless you make one."}

scenery:
  - {motif: glow, at: [9.5, 4.3], size: 2, tint: "#ff9040", when: burning}
  - {motif: shipwreck, at: [-3, -2.7], size: 0.6, angle: 8}
  - {motif: kelp, at: [10, -2.6], tile: across, copies: 3, spacing: 2.2}
  - {motif: fish, at: [1, -1.4], bob: [1.5, 0.1], period: 9}
  - {motif: lamp, at: [18.4, 0.7]}
  - {picture: art/rubber-duck.png, at: [-8, 0.75], size: 8, body: duck, layer: terrain}

faces:
  - {id: duck, at: [-5.4, 1.35], size: 0.6, body: duck, color: "#ffd23c", eyes: 1, mouth: 0, mood: worried,
     moods: [{when: reunited, mood: delighted}]}

speech:
  - {face: duck, text: "My ducklings went that way, and I have no legs.", after: 1}
  - {face: duck, text: "This gate stays shut while that fire burns.", when: at-gate}
  - {face: duck, text: "One nozzle to push, and one for the fire. Anywhere on that shelf will do.", when: smouldering}
  - {face: duck, text: "Am I going or coming? Take the front nozzle off.", when: stalled}
  - {face: duck, text: "Quack. I mean, thank you.", when: doused}
  - {face: duck, text: "Use my head. Everybody does.", when: at-quay}
  - {face: duck, text: "They can't jump. Let the plank right down to the ground.", when: stranded}
  - {face: duck, text: "All in a row. Now, home!", when: reunited}
  - {face: duck, text: "Try a nozzle on my forehead, facing the quay. I shan't be offended.", when: dawdling}
  - {face: duck, text: "DUCK! No, not me. Take something off the top.", when: jammed, mood: startled, repeats: true}

goal: {pipe: [-9.8, 5.5], bends: [[-9.8, 7.6]], leads: left, collect: 6, kinds: [duckling]}
medals: {balls: 10, moves: 24, time: 130, master: {moves: 17}}
