format: 1
name: Tick
theme: peaks
bounds: [-14, -8, 14, 12]

tour:
  - {view: [0.4, 1, 8.4, 4.64], pause: 2.6, travel: 1.6}
  - {view: [-4.9, -0.6, 8.1, 5.31], pause: 18.2, travel: 1.5}
  - {view: [-4.7, -0.46, 1.5, 2.35], pause: 2.8, travel: 0}

kinds:
  blot: {like: common, radius: 0.27, voice: 0.7, climbs: false}
  sprig: {like: vine, radius: 0.21, voice: 1.05, climbs: false}
  dribble: {like: drip, radius: 0.19, voice: 1.35, climbs: false}
  tittle: {like: cargo, look: painter, color: "#27b3a8", radius: 0.13, voice: 1.7, climbs: false}

terrain:
  - {polygon: [[-30, -6], [-30, 1.5], [-10, 0.6], [-7, 0], [1, 0], [2, 0.4], [8, 0.5], [30, 1.5], [30, -6]]}

balls:
  - {id: blot, at: [-3.2, 0.27], kind: blot}
  - {id: sprig, at: [-2.3, 0.21], kind: sprig}
  - {id: dribble, at: [-1.5, 0.19], kind: dribble}
  - {id: tittle, at: [-0.4, 0.13], kind: tittle}

triggers:
  - {id: woken, after: 6}
  - {id: news, after: 15}
  - {id: doze, after: 22.4}

scenery:
  - {motif: pine, at: [-5.6, 0], size: 0.6}
  - {motif: pine, at: [-7, 0], size: 0.8, variant: 2}
  - {motif: lamp, at: [-4.3, 0], size: 0.7}
  - {motif: gear, at: [1.9, 4.6], size: 1.7, spin: 2, tint: "#ffd9a0"}
  - {motif: gear, at: [7.2, 1.2], size: 2.2, spin: -1.4, tint: "#ffd9a0"}
  - {motif: gear, at: [1.5, 0.9], size: 1.1, spin: -3, tint: "#ffd9a0"}
  - {picture: clock.png, at: [4.4, 2.8], size: 5.6, layer: terrain}

faces:
  - {id: clock, at: [4.4, 2.95], size: 1.75, color: "#e3cfa4", mood: asleep, watches_ball: tittle, voice: 0.4,
     moods: [{when: woken, mood: bored}, {when: doze, mood: asleep}]}
  - {id: blot, ball: blot, moods: [{when: news, mood: worried}]}
  - {id: sprig, ball: sprig, moods: [{when: news, mood: worried}]}
  - {id: dribble, ball: dribble, moods: [{when: news, mood: worried}]}
  - {id: tittle, ball: tittle, moods: [{when: news, mood: worried}]}

speech:
  - {face: clock, text: "Tick.", mood: bored, after: 1}
  - {face: dribble, text: "…Tock?", mood: curious, after: 4.3}
  - {face: clock, text: "I was getting to it.", mood: cross, after: 6}
  - {face: clock, text: "I step the world along. I push the pipes.", after: 8.4}
  - {face: clock, text: "But each step loses a little. I'm running down.", mood: sad, after: 12}
  - {face: sprig, text: "Can't you be more careful?", mood: cross, after: 16}
  - {face: clock, text: "I'm perfectly careful. That's the trouble.", mood: sad, after: 18.7}
  - {face: tittle, text: "Careless, you say? I may be able to help.", mood: smug, after: 22.4}
