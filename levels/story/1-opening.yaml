format: 1
name: The First Sign
theme: {like: meadow, hour: 0}
bounds: [-14, -8, 14, 12]

tour:
  - {view: [-7.5, -1, 7.5, 5.82], pause: 0.6, travel: 2.4}
  - {view: [-4.9, -0.48, 1.5, 2.43], pause: 1.5, travel: 1.5}
  - {view: [-4.4, -0.5, 5, 3.77], pause: 6.1, travel: 1.5}
  - {view: [-3.9, -0.45, 4.5, 3.37], pause: 14.1, travel: 0}

physics: {drag: 0.05}

kinds:
  blot: {like: common, radius: 0.27, voice: 0.7, climbs: false}
  sprig: {like: vine, radius: 0.21, voice: 1.05, climbs: false}
  dribble: {like: drip, radius: 0.19, voice: 1.35, climbs: false}
  tittle: {like: cargo, look: painter, color: "#27b3a8", radius: 0.13, voice: 1.7, climbs: false}

terrain:
  - {polygon: [[-30, -6], [-30, 1.2], [-12, 0.8], [-8, 0.15], [-6, 0], [7, 0], [10, 0.1], [14, 0.7], [30, 1], [30, -6]]}

bodies:
  - {id: tittle-feet, circle: {at: [6.5, 0.13], radius: 0.05}, invisible: true, solid: false}

balls:
  - {id: blot, at: [-2.6, 0.27], kind: blot}
  - {id: sprig, at: [-1.7, 0.21], kind: sprig}
  - {id: dribble, at: [-0.9, 0.19], kind: dribble}
  - {id: tittle, at: [6.5, 0.13], kind: tittle, body: tittle-feet}

triggers:
  - {id: morning, after: 2.2}
  - {id: awake, after: 4.5}
  - {id: enter, after: 8.5}
  - {id: painted, after: 12.1}
  - {id: off, after: 23.8}

fields:
  - {push: [0, 70], area: [-2.9, -0.03, -2.3, 0.31], invisible: true, when: off}
  - {push: [0, 87], area: [-2, -0.09, -1.4, 0.25], invisible: true, when: off}
  - {push: [0, 104], area: [-1.2, -0.11, -0.6, 0.23], invisible: true, when: off}

platforms:
  - {body: tittle-feet, path: [[6.5, 0.13], [0.5, 0.13]], speed: 5, acceleration: 12, mode: once, when: enter}

signs:
  - {at: [2.4, 0], text: "Somewhere\nNice ↑", when: painted}

scenery:
  - {motif: oak, at: [-4, 0], size: 0.8}
  - {motif: sunflower, at: [4.6, 0], size: 0.7}
  - {motif: fence, at: [-6.4, 0]}
  - {motif: windmill, at: [7, -0.3], size: 0.8, depth: 8}

faces:
  - {id: blot, ball: blot, mood: asleep, watches: player, moods: [{when: morning, mood: bored}, {when: awake,
     mood: curious}, {when: off, mood: delighted}]}
  - {id: sprig, ball: sprig, mood: asleep, watches: player, moods: [{when: awake, mood: curious}, {when: off,
     mood: delighted}]}
  - {id: dribble, ball: dribble, mood: asleep, watches: player, moods: [{when: awake, mood: curious}, {when: off,
     mood: delighted}]}
  - {id: tittle, ball: tittle}

speech:
  - {face: blot, text: "Mmf. Is it morning?", mood: bored, after: 2.2}
  - {face: sprig, text: "There's a pipe in our sky.", mood: cross, after: 4.5}
  - {face: dribble, text: "Where does it go?", mood: curious, after: 7.2}
  - {face: tittle, text: "Ooh! I know! It goes, er…", mood: worried, after: 9.4}
  - {face: tittle, text: "Somewhere Nice. It says so on the sign.", mood: smug, after: 12.9}
  - {face: sprig, text: "You just painted that.", mood: bored, after: 16.4}
  - {face: tittle, text: "And look at that S.", mood: delighted, after: 18.9}
  - {face: blot, text: "Well. If it's on a sign.", mood: content, after: 21.2}
  - {face: tittle, text: "I'm Tittle. You build, I'll point.", mood: winking, after: 23.8}

goal:
  - {pipe: [2.4, 2.9], collect: 4, leads: up}
