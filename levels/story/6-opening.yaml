format: 1
name: The End of the Pipe
theme: {like: moons, backdrop: false, hour: 0, palette: {zenith: "#0d0b2c", middle: "#1f1a54", horizon: "#46357e"},
     weather: [stars, meteors], surfaces: {rock: {litter: none}}}
bounds: [-14, -8, 14, 12]

tour:
  - {view: [-4.2, -0.7, 5.2, 3.57], pause: 6.8, travel: 1.4}
  - {view: [-4.5, 2.9, 4.5, 6.99], pause: 4.2, travel: 1.2}
  - {view: [-7.1, -0.5, 7.9, 6.32], pause: 8, travel: 1}
  - {view: [-3.4, -0.43, 2.4, 2.2], pause: 4.1, travel: 0}

physics: {drag: 0.05}

kinds:
  blot: {like: common, radius: 0.27, voice: 0.7, climbs: false}
  sprig: {like: vine, radius: 0.21, voice: 1.05, climbs: false}
  dribble: {like: drip, radius: 0.19, voice: 1.35, climbs: false}
  tittle: {like: cargo, look: painter, color: "#27b3a8", radius: 0.13, voice: 1.7, climbs: false}
  star: {like: common, color: "#ffd95a", look: burr, radius: 0.2, voice: 1.25, climbs: false}

terrain:
  - {polygon: [[-16, -6], [-16, -5], [-11, -1.6], [-7, -0.3], [-4.5, 0], [4.5, 0], [7, -0.3], [11, -1.6], [16, -5],
     [16, -6]]}

bodies:
  - {id: sky, circle: {at: [0, 30], radius: 0.1}, invisible: true, solid: false}

balls:
  - {id: blot, at: [-2.3, 0.27], kind: blot}
  - {id: sprig, at: [-1.4, 0.21], kind: sprig}
  - {id: dribble, at: [-0.6, 0.19], kind: dribble}
  - {id: tittle, at: [0.7, 0.13], kind: tittle}
  - {id: star1, at: [-1.8, 4.7], kind: star, body: sky}
  - {id: star2, at: [1.2, 5], kind: star, body: sky}
  - {id: star3, at: [-4, 4.3], kind: star, body: sky}
  - {id: star4, at: [3.6, 4.6], kind: star, body: sky}
  - {id: star5, at: [-0.2, 5.6], kind: star, body: sky}
  - {id: star6, at: [5.2, 5.4], kind: star, body: sky}
  - {id: star7, at: [-3, 5.7], kind: star, body: sky}
  - {id: star8, at: [2.6, 5.9], kind: star, body: sky}

triggers:
  - {id: hail, after: 7.2}
  - {id: joy, after: 21.6}
  - {id: poise, after: 23.3}

fields:
  - {push: [0, 70], area: [-2.6, -0.03, -2, 0.31], invisible: true, when: joy}
  - {push: [0, 87], area: [-1.7, -0.09, -1.1, 0.25], invisible: true, when: joy}
  - {push: [0, 104], area: [-0.9, -0.11, -0.3, 0.23], invisible: true, when: joy}

platforms:
  - {body: sky}

scenery:
  - {motif: crystal, at: [-3.6, 0]}
  - {motif: ringed_planet, at: [-5.5, 2.6], size: 0.3, depth: 6}
  - {motif: nebula, at: [1, 4.5], depth: 8}
  - {motif: dish, at: [6, -0.4], size: 0.4, depth: 3}
  - {motif: glow, at: [-1.8, 4.7], size: 0.35, tint: "#ffd060", alpha: 0.6}
  - {motif: glow, at: [1.2, 5], size: 0.35, tint: "#ffd060", alpha: 0.6}
  - {motif: glow, at: [-4, 4.3], size: 0.35, tint: "#ffd060", alpha: 0.6}
  - {motif: glow, at: [3.6, 4.6], size: 0.35, tint: "#ffd060", alpha: 0.6}
  - {motif: glow, at: [-0.2, 5.6], size: 0.35, tint: "#ffd060", alpha: 0.6}
  - {motif: glow, at: [5.2, 5.4], size: 0.35, tint: "#ffd060", alpha: 0.6}
  - {motif: glow, at: [-3, 5.7], size: 0.35, tint: "#ffd060", alpha: 0.6}
  - {motif: glow, at: [2.6, 5.9], size: 0.35, tint: "#ffd060", alpha: 0.6}

faces:
  - {id: blot, ball: blot, mood: worried, moods: [{when: hail, mood: startled}, {when: joy, mood: delighted}]}
  - {id: sprig, ball: sprig, mood: worried, moods: [{when: hail, mood: startled}, {when: joy, mood: delighted}]}
  - {id: dribble, ball: dribble, mood: worried, moods: [{when: hail, mood: startled}, {when: joy, mood: delighted}]}
  - {id: tittle, ball: tittle, mood: worried, moods: [{when: hail, mood: startled}, {when: poise, mood: smug}]}
  - {id: star1, ball: star1, mood: content, watches_ball: tittle}
  - {id: star2, ball: star2, mood: content, watches_ball: tittle}
  - {id: star3, ball: star3, mood: delighted, watches_ball: tittle}
  - {id: star4, ball: star4, mood: content, watches_ball: tittle}
  - {id: star5, ball: star5, mood: content, watches_ball: tittle}
  - {id: star6, ball: star6, mood: delighted, watches_ball: tittle}
  - {id: star7, ball: star7, mood: content, watches_ball: tittle}
  - {id: star8, ball: star8, mood: content, watches_ball: tittle}

speech:
  - {face: dribble, text: "The pipe just… stops.", mood: worried, after: 0.6}
  - {face: tittle, text: "In the sky. I've pointed you all at nothing.", mood: sad, after: 3}
  - {face: star1, text: "Oi! Down there!", mood: delighted, after: 7.6}
  - {face: star2, text: "It's us! From the meadow!", mood: delighted, after: 9.7}
  - {face: sprig, text: "You never wrote!", mood: furious, after: 12.4}
  - {face: star1, text: "We twinkled. Every night.", mood: smug, after: 14.5}
  - {face: tittle, text: "What's it… like?", mood: worried, after: 17.2}
  - {face: star2, text: "Oh, you know. Nice.", mood: content, after: 19.3}
  - {face: tittle, text: "It IS?", mood: startled, after: 21.6}
  - {face: tittle, text: "I mean: it is. See sign.", mood: smug, after: 23.3}

goal:
  - {pipe: [3.2, 2.4], leads: down, collect: 4}
