format: 1
name: The Back Way
theme: {like: foundry, hour: 0.3}
ambience: machinery
bounds: [-14, -8, 14, 12]

tour:
  - {view: [-8.5, -0.53, -1.5, 2.66], pause: 5.1, travel: 1}
  - {view: [-6.8, -0.7, 5.6, 4.94], pause: 11.7, travel: 1.5}
  - {view: [-7, -0.45, -1, 2.28], pause: 2.3, travel: 2}
  - {view: [-6.15, -0.41, -0.65, 2.09], pause: 1.9, travel: 0}

kinds:
  blot: {like: common, radius: 0.27, voice: 0.7, climbs: false}
  sprig: {like: vine, radius: 0.21, voice: 1.05, climbs: false}
  dribble: {like: drip, radius: 0.19, voice: 1.35, climbs: false}
  tittle: {like: cargo, look: painter, color: "#27b3a8", radius: 0.13, voice: 1.7, climbs: false}

terrain:
  - {polygon: [[-30, -6], [-30, 0.8], [-13, 0.4], [-11, 0], [11, 0], [13, 0.4], [30, 0.8], [30, -6]]}

bodies:
  - {id: head, polygon: [[1.4, 1.5], [1.7, 1.5], [1.95, 1.1], [2.2, 1.5], [2.45, 1.1], [2.7, 1.5], [2.95, 1.1],
     [3.2, 1.5], [3.45, 1.1], [3.7, 1.5], [3.95, 1.1], [4.2, 1.5], [4.5, 1.5], [4.6, 3.6], [4.1, 4.1], [1.8, 4.1],
     [1.3, 3.6]], material: metal, mass: 60}

balls:
  - {id: blot, at: [-5.6, 0.27], kind: blot}
  - {id: sprig, at: [-4.7, 0.21], kind: sprig}
  - {id: dribble, at: [-3.9, 0.19], kind: dribble}
  - {id: tittle, at: [-2.7, 0.13], kind: tittle}

triggers:
  - {id: gulp, after: 23.9}

pistons:
  - {body: head, from: [2.95, 2.7], to: [2.95, 1.62], speed: 3, force: 20000, pause: 1.1}

scenery:
  - {motif: chimney, at: [8, 0], size: 1.1, depth: 3}
  - {motif: tank, at: [-8, 0], size: 0.6, depth: 3}
  - {motif: lamp, at: [-6.6, 0], size: 0.8}
  - {motif: gear, at: [5.2, 3.6], size: 1.6, spin: 25}
  - {motif: gear, at: [0.9, 4.4], size: 1.1, spin: -36}
  - {motif: chain, at: [2, 4], size: 1.2, tile: up, copies: 4}
  - {motif: chain, at: [3.9, 4], size: 1.2, tile: up, copies: 4}

faces:
  - {id: foreman, at: [2.95, 2.8], size: 1.3, body: head, color: "#7d8796", mood: cross, watches_ball: tittle,
     mouth: 1.3, voice: 0.35}
  - {id: blot, ball: blot, mood: worried}
  - {id: sprig, ball: sprig, mood: worried}
  - {id: dribble, ball: dribble, mood: worried}
  - {id: tittle, ball: tittle, mood: worried, moods: [{when: gulp, mood: sad}]}

speech:
  - {face: blot, text: "Is this Somewhere Nice?", mood: curious, after: 0.6}
  - {face: tittle, text: "It's the… back of it.", mood: worried, after: 3.2}
  - {face: foreman, text: "NO SIGNS. NO SINGING. NOTHING SOFT.", mood: furious, after: 6.1}
  - {face: dribble, text: "That'll be the cake machine.", mood: delighted, after: 9.3}
  - {face: sprig, text: "It has teeth.", mood: bored, after: 12.2}
  - {face: tittle, text: "For the nuts.", mood: worried, after: 14.2}
  - {face: foreman, text: "NEXT.", mood: furious, after: 16.1}
  - {face: blot, text: "Don't fret. Tittle wouldn't steer us wrong.", mood: content, after: 17.8}
  - {face: tittle, text: "No. Ha ha. Imagine.", mood: worried, after: 21.6}
