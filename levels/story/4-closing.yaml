format: 1
name: Only a Pump
theme: {like: drains, surfaces: {rock: {litter: none}}}
ambience: drips
bounds: [-14, -8, 14, 22]

tour:
  - {view: [-3.5, -0.6, 4.5, 3.04], pause: 0.6, travel: 2}
  - {view: [-3.3, -0.45, 2.7, 2.28], pause: 6.6, travel: 1.5}
  - {view: [-4.4, -0.5, 5.2, 3.86], pause: 3.3, travel: 2}
  - {view: [-3, 7, 9, 12.45], pause: 0.4, travel: 1.2}
  - {view: [-2.9, -0.57, 4.7, 2.88], pause: 9, travel: 0}

physics: {drag: 0.05}

kinds:
  tittle: {like: cargo, look: beret, color: "#27b3a8", radius: 0.13, voice: 1.7, climbs: false}
  blot: {like: common, radius: 0.27, voice: 0.7, climbs: false}
  sprig: {like: vine, radius: 0.21, voice: 1.05, climbs: false}
  dribble: {like: drip, radius: 0.19, voice: 1.35, climbs: false}

terrain:
  - {polygon: [[-30, -6], [-30, 2], [-9, 1], [-7, 0], [5, 0], [5.6, 0.8], [6, 3], [7, 5], [30, 6], [30, -6]]}

bodies:
  - {id: brush, circle: {at: [-0.2, 0.3], radius: 0.05}, invisible: true, solid: false}

balls:
  - {id: blot, at: [-0.6, 0.27], kind: blot}
  - {id: sprig, at: [-1.5, 0.21], kind: sprig}
  - {id: dribble, at: [-2.3, 0.19], kind: dribble}
  - {id: tittle, at: [1.1, 0.13], kind: tittle}

triggers:
  - {id: gift, after: 4.3}
  - {id: touched, after: 6.1}
  - {id: painted, after: 22.4}
  - {id: glad, after: 24.6}

fields:
  - {push: [0, 70], area: [-0.9, -0.03, -0.3, 0.31], invisible: true, when: glad}
  - {push: [0, 87], area: [-1.8, -0.09, -1.2, 0.25], invisible: true, when: glad}
  - {push: [0, 104], area: [-2.6, -0.11, -2, 0.23], invisible: true, when: glad}

platforms:
  - {body: brush, path: [[-0.2, 0.3], [0.88, 0.23]], speed: 0.7, mode: once, when: gift}

signs:
  - {at: [3.2, 0], text: "Somewhere ↑", when: painted}

scenery:
  - {motif: toadstool, at: [-3.3, 0], size: 0.45}
  - {motif: glow, at: [1.1, 0.2], size: 0.3, tint: "#ffd9a0", alpha: 0.5}
  - {motif: crystal, at: [4.4, 0], size: 0.7}
  - {motif: sunbeams, at: [3.6, 11], alpha: 0.7}
  - {motif: glow, at: [4.2, 13], size: 1.2, tint: "#ffe0a0", alpha: 0.7}
  - {picture: brush.png, at: [-0.2, 0.3], size: 0.12, body: brush, angle: -10}

faces:
  - {id: blot, ball: blot, watches_ball: tittle, moods: [{when: glad, mood: delighted}]}
  - {id: sprig, ball: sprig, watches_ball: tittle, moods: [{when: glad, mood: delighted}]}
  - {id: dribble, ball: dribble, watches_ball: tittle, moods: [{when: glad, mood: delighted}]}
  - {id: tittle, ball: tittle, mood: sad, watches: player, moods: [{when: touched, mood: worried}, {when: glad,
     mood: delighted}]}

speech:
  - {face: tittle, text: "Go away. I'm not on any sign.", mood: sad, after: 0.6}
  - {face: blot, text: "You dropped this.", after: 3.5}
  - {face: tittle, text: "But there's nowhere to point to.", mood: sad, after: 6.1}
  - {face: sprig, text: "That factory was only a pump. The pipes go on.", mood: smug, after: 9.2}
  - {face: dribble, text: "They go UP!", mood: delighted, after: 13.1}
  - {face: tittle, text: "I don't know what's up there.", mood: worried, after: 17.4}
  - {face: blot, text: "Then put that.", after: 20.3}
  - {face: tittle, text: "…Probably nice.", mood: smug, after: 23.6}

goal:
  - {pipe: [-6.5, 1.2], bends: [[-6.5, 2.9], [4.2, 2.9]], leads: up, collect: 4}
