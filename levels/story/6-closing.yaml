format: 1
name: Somewhere Nice
theme: {like: moons, backdrop: false, hour: 0, palette: {zenith: "#0d0b2c", middle: "#1f1a54", horizon: "#46357e"},
     weather: [stars, meteors], surfaces: {rock: {litter: none}}}
bounds: [-14, -8, 14, 12]

tour:
  - {view: [-7.8, -0.9, -1.4, 2.01], pause: 2.9, travel: 2}
  - {view: [-7, -1.4, 6, 4.51], pause: 10.3, travel: 3}
  - {view: [-3.1, -0.4, 6.3, 3.87], pause: 4.2, travel: 1.5}
  - {view: [-7, -1.4, 6, 4.51], pause: 5.7, travel: 0}

kinds:
  star: {like: common, color: "#ffd95a", look: burr, radius: 0.13, voice: 1.25, climbs: false}
  blot: {like: common, radius: 0.27, voice: 0.7, climbs: false, color: "#ffd95a"}
  sprig: {like: vine, radius: 0.21, voice: 1.05, climbs: false, color: "#ffd95a"}
  dribble: {like: drip, radius: 0.19, voice: 1.35, climbs: false, color: "#ffd95a"}
  tittle: {like: cargo, look: painter, color: "#27b3a8", radius: 0.13, voice: 1.7, climbs: false}

bodies:
  - {id: sky, circle: {at: [0, 30], radius: 0.1}, invisible: true, solid: false}
  - {id: tittle-feet, circle: {at: [-3.3, 0.25], radius: 0.05}, invisible: true, solid: false}

balls:
  - {id: blot, at: [-6.2, 0.3], kind: blot, body: sky}
  - {id: sprig, at: [-5.3, 0.3], kind: sprig, body: sky}
  - {id: dribble, at: [-4.5, 0.28], kind: dribble, body: sky}
  - {id: tittle, at: [-3.3, 0.25], kind: tittle, body: tittle-feet}
  - {id: s1, at: [-1.6, 0], kind: star, body: sky}
  - {id: s2, at: [-1.6, 0.9], kind: star, body: sky}
  - {id: s3, at: [-1.6, 1.8], kind: star, body: sky}
  - {id: s4, at: [-1.6, 2.7], kind: star, body: sky}
  - {id: s5, at: [-1.05, 1.8], kind: star, body: sky}
  - {id: s6, at: [-0.5, 0.9], kind: star, body: sky}
  - {id: s7, at: [0.05, 0], kind: star, body: sky}
  - {id: s8, at: [0.05, 0.9], kind: star, body: sky}
  - {id: s9, at: [0.05, 1.8], kind: star, body: sky}
  - {id: s10, at: [0.05, 2.7], kind: star, body: sky}
  - {id: s11, at: [1.1, 0], kind: star, body: sky}
  - {id: s12, at: [1.1, 0.8], kind: star, body: sky}
  - {id: s13, at: [1.1, 1.6], kind: star, body: sky}
  - {id: s14, at: [3.18, 1.46], kind: star, body: sky}
  - {id: s15, at: [2.54, 1.63], kind: star, body: sky}
  - {id: s16, at: [2.03, 1.2], kind: star, body: sky}
  - {id: s17, at: [2.03, 0.5], kind: star, body: sky}
  - {id: s18, at: [2.54, 0.07], kind: star, body: sky}
  - {id: s19, at: [3.18, 0.24], kind: star, body: sky}
  - {id: s20, at: [4, 0.85], kind: star, body: sky}
  - {id: s21, at: [5.5, 0.85], kind: star, body: sky}
  - {id: s22, at: [5.28, 1.42], kind: star, body: sky}
  - {id: s23, at: [4.75, 1.65], kind: star, body: sky}
  - {id: s24, at: [4.22, 1.42], kind: star, body: sky}
  - {id: s25, at: [4.19, 0.31], kind: star, body: sky}
  - {id: s26, at: [4.65, 0.06], kind: star, body: sky}
  - {id: s27, at: [5.15, 0.17], kind: star, body: sky}

strands: [[s1, s2], [s2, s3], [s3, s4], [s4, s5], [s5, s6], [s6, s7], [s7, s8], [s8, s9], [s9, s10], [s11, s12],
     [s12, s13], [s14, s15], [s15, s16], [s16, s17], [s17, s18], [s18, s19], [s20, s21], [s21, s22], [s22, s23],
     [s23, s24], [s25, s26], [s26, s27], [s24, s20], [s20, s25]]

triggers:
  - {id: rise, after: 15.2}
  - {id: home, after: 18.6}
  - {id: cake, after: 26.5}

platforms:
  - {body: sky}
  - {body: tittle-feet, path: [[-3.3, 0.25], [-3.1, 1.6], [-2.7, 2.6], [-2.1, 3.25], [-1.3, 3.6], [-0.4, 3.6],
     [0.3, 3.35], [0.8, 2.9], [1.1, 2.4]], speed: 2.4, acceleration: 3, mode: once, when: rise}

scenery:
  - {motif: cloud, at: [-4.5, -0.5], size: [1.5, 0.5], haze: 0}
  - {motif: cloud, at: [-3.4, -0.25], size: [0.5, 0.3], haze: 0, variant: 2}
  - {motif: ringed_planet, at: [4.8, 3.4], size: 0.3, depth: 6}
  - {motif: comet, at: [-4.6, 3.4], size: 0.4, depth: 6}
  - {motif: nebula, at: [1, 1.5], depth: 8}
  - {motif: glow, at: [-6.2, 0.3], size: 0.35, tint: "#ffd060", alpha: 0.6}
  - {motif: glow, at: [-5.3, 0.3], size: 0.35, tint: "#ffd060", alpha: 0.6}
  - {motif: glow, at: [-4.5, 0.28], size: 0.35, tint: "#ffd060", alpha: 0.6}
  - {motif: glow, at: [-0.8, 1.1], size: 1.1, tint: "#ffd060", alpha: 0.22}
  - {motif: glow, at: [1.1, 1.1], size: 1.1, tint: "#ffd060", alpha: 0.22}
  - {motif: glow, at: [2.7, 1.1], size: 1.1, tint: "#ffd060", alpha: 0.22}
  - {motif: glow, at: [4.7, 1.1], size: 1.1, tint: "#ffd060", alpha: 0.22}
  - {motif: glow, at: [1.1, 2.4], size: 0.45, tint: "#b0fff0", when: home}
  - {picture: cake.png, at: [-3.3, 0.75], size: 1.4, when: cake}

faces:
  - {id: blot, ball: blot, watches_ball: tittle, moods: [{when: home, mood: delighted}]}
  - {id: sprig, ball: sprig, watches_ball: tittle, moods: [{when: home, mood: delighted}]}
  - {id: dribble, ball: dribble, watches_ball: tittle, moods: [{when: home, mood: delighted}, {when: cake,
     mood: hungry}]}
  - {id: tittle, ball: tittle, moods: [{when: home, mood: delighted}], watches: player}

speech:
  - {face: dribble, text: "We made you a sign.", mood: delighted, after: 0.6}
  - {face: tittle, text: "You've spelt it right!", mood: startled, after: 4.5}
  - {face: sprig, text: "Ninth go.", mood: smug, after: 7}
  - {face: tittle, text: "Only there's something missing on the i.", mood: curious, after: 8.7}
  - {face: blot, text: "We know. We've been saving it.", after: 12.3}
  - {face: tittle, text: "Oh. Now it all makes sense.", mood: delighted, after: 19.2}
  - {face: dribble, text: "There's no cake, though.", mood: sad, after: 22.4}
  - {face: tittle, text: "Give me a moment. I'll paint one.", mood: winking, after: 25.1}
