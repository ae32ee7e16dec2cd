format: 1
name: The Dot on the I
theme: {like: meadow, hour: 1, tint: "#ffd8b8", sun: [0.45, 0.42, 14, 1], later: {zenith: "#5a62b0", middle: "#e8a0a0",
     horizon: "#ffd08a", glow: "#ffb070", light: "#ffd0a8"}}
bounds: [-14, -8, 14, 12]

tour:
  - {view: [-4.5, -0.82, 6.5, 4.17], pause: 3.5, travel: 2}
  - {view: [-3.3, -0.46, 2.9, 2.35], pause: 15.3, travel: 1.5}
  - {view: [-3.8, -0.7, 5.6, 3.57], pause: 6, travel: 0}

kinds:
  tittle: {like: cargo, look: painter, color: "#27b3a8", radius: 0.13, voice: 1.7, climbs: false}
  blot: {like: common, radius: 0.27, voice: 0.7, climbs: false}
  sprig: {like: vine, radius: 0.21, voice: 1.05, climbs: false}
  dribble: {like: drip, radius: 0.19, voice: 1.35, climbs: false}

terrain:
  - {polygon: [[-30, -6], [-30, 0.8], [-13, 0.4], [-11, 0], [11, 0], [13, 0.4], [30, 0.8], [30, -6]]}

bodies:
  - {id: tittle-feet, circle: {at: [-1.5, 0.13], radius: 0.05}, invisible: true, solid: false}

balls:
  - {id: n0, at: [3.7, 0.15], pinned: true}
  - {id: n1, at: [4.7, 0.15], pinned: true}
  - {id: n2, at: [3.7, 1]}
  - {id: n3, at: [4.7, 1.55]}
  - {id: n4, at: [3.7, 2.1]}
  - {id: n5, at: [4.7, 2.65]}
  - {at: [5.6, 0.15], count: 5}
  - {at: [9.5, 0.15], count: 4}
  - {id: tittle, at: [-1.5, 0.13], kind: tittle, body: tittle-feet}
  - {id: blot, at: [-0.2, 0.27], kind: blot}
  - {id: sprig, at: [0.8, 0.21], kind: sprig}
  - {id: dribble, at: [1.6, 0.19], kind: dribble}

strands: [[n0, n1], [n1, n2], [n0, n2], [n2, n3], [n1, n3], [n3, n4], [n2, n4], [n4, n5], [n3, n5]]

triggers:
  - {id: exit, after: 20.8}

platforms:
  - {body: tittle-feet, path: [[-1.5, 0.13], [-5.5, 0.13], [-5.5, 0.14], [-2.4, 0.13]], speed: 2.6, acceleration: 6,
     pause: 0.7, mode: once, when: exit}

scenery:
  - {motif: willow, at: [-4.6, 0], size: 0.8}
  - {motif: barn, at: [9, 0], size: 0.9, depth: 5}

faces:
  - {id: tittle, ball: tittle, won: content}
  - {id: blot, ball: blot, watches_ball: tittle, won: content}
  - {id: sprig, ball: sprig, watches_ball: tittle, won: content}
  - {id: dribble, ball: dribble, watches_ball: tittle, won: content}

speech:
  - {face: blot, text: "Coming up, Tittle?", after: 1.2}
  - {face: tittle, text: "Oh, I can't hold a strand.", mood: worried, after: 3.5}
  - {face: dribble, text: "Not even a small one?", mood: sad, after: 6.2}
  - {face: tittle, text: "I'm the dot on an i. We don't hold things up.", mood: bored, after: 8.6}
  - {face: sprig, text: "What DO you do?", mood: curious, after: 12.5}
  - {face: tittle, text: "We go on top, and then it all makes sense.", mood: smug, after: 14.6}
  - {face: tittle, text: "Now. Those signs won't paint themselves.", after: 18.2}
  - {face: sprig, text: "The coast's the other way.", mood: bored, after: 22.3}
  - {face: tittle, text: "Well. It wasn't signposted.", mood: cross, after: 25.1}

goal:
  - {pipe: [4.7, 3.1], collect: 9, leads: up}
