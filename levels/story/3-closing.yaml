format: 1
name: The Truth
theme: {like: foundry, hour: 1, weather: [downpour], tint: "#9aa0c0"}
music: silence
ambience: rainfall
bounds: [-14, -8, 14, 12]

tour:
  - {view: [-5.5, -0.82, 5.5, 4.17], pause: 0.6, travel: 3}
  - {view: [-2.8, -0.45, 3.2, 2.28], pause: 10.9, travel: 3}
  - {view: [-2.35, -0.41, 3.15, 2.09], pause: 6.7, travel: 2}
  - {view: [-3.5, -0.53, 3.5, 2.66], pause: 1, travel: 0}

kinds:
  tittle: {like: cargo, look: beret, color: "#27b3a8", radius: 0.13, voice: 1.7, climbs: false}
  blot: {like: common, radius: 0.27, voice: 0.7, climbs: false}
  sprig: {like: vine, radius: 0.21, voice: 1.05, climbs: false}
  dribble: {like: drip, radius: 0.19, voice: 1.35, climbs: false}

terrain:
  - {polygon: [[-30, -6], [-30, 0.8], [-9, 0], [1.5, 0], [1.5, -6]]}
  - {polygon: [[2.3, -6], [2.3, 0], [9, 0], [30, 0.8], [30, -6]]}

bodies:
  - {id: brush, circle: {at: [1.35, 0.22], radius: 0.05}, invisible: true, solid: false}
  - {id: tittle-feet, circle: {at: [1.15, 0.13], radius: 0.05}, invisible: true, solid: false}

balls:
  - {id: blot, at: [-1.9, 0.27], kind: blot}
  - {id: sprig, at: [-1, 0.21], kind: sprig}
  - {id: dribble, at: [-0.2, 0.19], kind: dribble}
  - {id: tittle, at: [1.15, 0.13], kind: tittle, body: tittle-feet}

triggers:
  - {id: truth, after: 6.6}
  - {id: shock, after: 8.4}
  - {id: hurt, after: 12.4}
  - {id: drop, after: 18.5}
  - {id: follow, after: 22.4}
  - {id: gone, after: 24.2}

platforms:
  - {body: brush, path: [[1.35, 0.22], [1.55, 0.3], [1.75, 0.24], [1.88, 0.05], [1.92, -0.3], [1.92, -5]], speed: 2.5,
     acceleration: 4, mode: once, when: drop}
  - {body: tittle-feet, path: [[1.15, 0.13], [1.88, 0.13], [1.9, -5]], speed: 3, acceleration: 3, mode: once,
     when: follow}

scenery:
  - {motif: lamp, at: [2.9, 0], size: 0.9, mirror: true}
  - {motif: scrap, at: [-4, 0]}
  - {motif: pipework, at: [-5, 0], size: 1.2}
  - {motif: cooling_tower, at: [5, 0], size: 0.8, depth: 8}
  - {picture: shaft.png, at: [1.9, -1.5], size: [1.1, 3]}
  - {picture: brush.png, at: [1.35, 0.22], size: 0.12, body: brush, angle: -10}

faces:
  - {id: blot, ball: blot, mood: worried, watches_ball: tittle, moods: [{when: shock, mood: startled}, {when: hurt,
     mood: sad}]}
  - {id: sprig, ball: sprig, mood: worried, watches_ball: tittle, moods: [{when: shock, mood: startled}, {when: hurt,
     mood: cross}, {when: gone, mood: worried}]}
  - {id: dribble, ball: dribble, mood: worried, watches_ball: tittle, moods: [{when: shock, mood: startled},
     {when: hurt, mood: sad}]}
  - {id: tittle, ball: tittle, mood: worried, watches_body: brush, moods: [{when: truth, mood: sad}]}

speech:
  - {face: sprig, text: "That's the whole factory. No cake.", mood: cross, after: 0.6}
  - {face: blot, text: "Where next, Tittle?", mood: content, after: 3.8}
  - {face: tittle, text: "I don't know. I made it up.", mood: sad, after: 6.6}
  - {face: tittle, text: "I've never even been in a pipe.", mood: sad, after: 9.4}
  - {face: dribble, text: "…The hammocks?", mood: sad, after: 12.4}
  - {face: tittle, text: "You all build things. I only wanted to be useful.", mood: sad, after: 14.5}
  - {face: tittle, text: "Sorry about the cake.", mood: sad, after: 20}
  - {face: blot, text: "Tittle?", mood: worried, after: 24.2}
