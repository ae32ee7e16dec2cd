format: 1
name: The Last Pipe
theme: {like: moons, backdrop: false, hour: 0, palette: {zenith: "#0d0b2c", middle: "#1f1a54", horizon: "#46357e"},
     weather: [stars, meteors], surfaces: {rock: {litter: none}}}
bounds: [-14, -8, 14, 22]

tour:
  - {view: [-4.7, -0.7, 4.7, 3.57], pause: 13.6, travel: 2.5}
  - {view: [-1.3, -0.42, 4.3, 2.13], pause: 2.7, travel: 1.6}
  - {view: [2.6, 14.2, 9.2, 17.2], pause: 9, travel: 0}

kinds:
  blot: {like: common, radius: 0.27, voice: 0.7, climbs: false}
  sprig: {like: vine, radius: 0.21, voice: 1.05, climbs: false}
  dribble: {like: drip, radius: 0.19, voice: 1.35, climbs: false}
  tittle: {like: cargo, look: painter, color: "#27b3a8", radius: 0.13, voice: 1.7, climbs: false}
  blot-star: {like: blot, color: "#ffd95a", radius: 0.27}
  sprig-star: {like: sprig, color: "#ffd95a", radius: 0.21}
  dribble-star: {like: dribble, color: "#ffd95a", radius: 0.19}

terrain:
  - {polygon: [[-16, -6], [-16, -5], [-11, -1.6], [-7, -0.3], [-4.5, 0], [4.5, 0], [7, -0.3], [11, -1.6], [16, -5],
     [16, -6]]}

bodies:
  - {id: sky, circle: {at: [0, 30], radius: 0.1}, invisible: true, solid: false}
  - {id: dribble-feet, circle: {at: [-0.9, 0.19], radius: 0.05}, invisible: true, solid: false}
  - {id: sprig-feet, circle: {at: [-1.7, 0.21], radius: 0.05}, invisible: true, solid: false}
  - {id: blot-feet, circle: {at: [-2.5, 0.27], radius: 0.05}, invisible: true, solid: false}

balls:
  - {id: blot, at: [-2.5, 0.27], kind: blot, body: blot-feet}
  - {id: sprig, at: [-1.7, 0.21], kind: sprig, body: sprig-feet}
  - {id: dribble, at: [-0.9, 0.19], kind: dribble, body: dribble-feet}
  - {id: tittle, at: [1.1, 0.13], kind: tittle}
  - {id: blot-star, at: [4.4, 15.2], kind: blot-star, body: sky}
  - {id: sprig-star, at: [6, 15.6], kind: sprig-star, body: sky}
  - {id: dribble-star, at: [7.4, 15.1], kind: dribble-star, body: sky}

triggers:
  - {id: first, after: 6.3}
  - {id: second, after: 7.1}
  - {id: third, after: 7.9}
  - {id: shut, after: 12.5}
  - {id: open, not: shut}
  - {id: alone, after: 15.4}

doors:
  - {from: [-0.7, 2.95], to: [0.7, 2.95], when: open}

platforms:
  - {body: sky}
  - {body: dribble-feet, path: [[-0.9, 0.19], [0, 0.19], [0, 9]], speed: 3, acceleration: 6, mode: once, when: first}
  - {body: sprig-feet, path: [[-1.7, 0.21], [0, 0.21], [0, 9]], speed: 3, acceleration: 6, mode: once, when: second}
  - {body: blot-feet, path: [[-2.5, 0.27], [0, 0.27], [0, 9]], speed: 3, acceleration: 6, mode: once, when: third}

signs:
  - {at: [3.3, 0], text: "Last\npipe"}

scenery:
  - {motif: crystal, at: [-3.9, 0]}
  - {motif: ringed_planet, at: [-3, 4.6], size: 0.25, depth: 6}
  - {motif: nebula, at: [4, 15], size: 0.8}
  - {motif: glow, at: [4.4, 15.2], size: 0.35, tint: "#ffd060", alpha: 0.6}
  - {motif: glow, at: [6, 15.6], size: 0.35, tint: "#ffd060", alpha: 0.6}
  - {motif: glow, at: [7.4, 15.1], size: 0.35, tint: "#ffd060", alpha: 0.6}

faces:
  - {id: blot, ball: blot, moods: [{when: first, mood: delighted}]}
  - {id: sprig, ball: sprig, moods: [{when: first, mood: delighted}]}
  - {id: dribble, ball: dribble, moods: [{when: first, mood: delighted}]}
  - {id: tittle, ball: tittle, moods: [{when: shut, mood: startled}, {when: alone, mood: sad}]}
  - {id: blot-star, ball: blot-star, mood: worried}
  - {id: sprig-star, ball: sprig-star, mood: worried}
  - {id: dribble-star, ball: dribble-star, mood: worried}

speech:
  - {face: blot, text: "After you, Tittle.", after: 0.6}
  - {face: tittle, text: "Signs go last. It's a rule. Up you go.", mood: smug, after: 2.9}
  - {face: tittle, text: "There. That's everybody.", mood: delighted, after: 9.9}
  - {face: tittle, text: "Oh.", mood: worried, after: 13.6}
  - {face: tittle, text: "Well. It's a nice view of it.", mood: sad, after: 15.4}
  - {face: dribble-star, text: "Where's Tittle?", mood: worried, after: 20.3}
  - {face: blot-star, text: "Can you build a tower downwards?", mood: cross, after: 22.4}
  - {face: sprig-star, text: "We'll need signs. Can anyone spell?", mood: curious, after: 25.5}

goal:
  - {pipe: [0, 3.15], leads: up, collect: 4}
