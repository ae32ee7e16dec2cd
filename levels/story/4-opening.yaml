format: 1
name: A Very Small Sign
theme: drains
ambience: drips
bounds: [-14, -8, 14, 12]

tour:
  - {view: [-5.5, -0.67, 3.5, 3.42], pause: 2, travel: 2}
  - {view: [-4.4, -0.45, 1.6, 2.28], pause: 10.9, travel: 1.5}
  - {view: [-3.3, -0.57, 4.3, 2.88], pause: 10.1, travel: 0}

kinds:
  blot: {like: common, radius: 0.27, voice: 0.7, climbs: false}
  sprig: {like: vine, radius: 0.21, voice: 1.05, climbs: false}
  dribble: {like: drip, radius: 0.19, voice: 1.35, climbs: false}

terrain:
  - {polygon: [[-30, -6], [-30, 2], [-8, 1.5], [-5.5, 0.3], [-4.5, 0], [5.5, 0], [6.2, -0.8], [12, -1], [30, 0],
     [30, -6]]}

bodies:
  - {id: dribble-feet, circle: {at: [-0.6, 0.19], radius: 0.05}, invisible: true, solid: false}

balls:
  - {id: blot, at: [-2.5, 4.5], kind: blot}
  - {id: sprig, at: [-1.5, 7], kind: sprig}
  - {id: dribble, at: [-0.6, 0.19], kind: dribble, body: dribble-feet}

triggers:
  - {id: spot, after: 14.9}
  - {id: soften, after: 21.2}
  - {id: go, after: 24.7}

water:
  - {area: [5.4, -3, 30, -0.2]}

platforms:
  - {body: dribble-feet, path: [[-0.6, 0.19], [0.6, 0.19]], speed: 1.3, acceleration: 6, mode: once, when: spot}

signs:
  - {at: [2.8, 0], text: "sorry.  t."}

scenery:
  - {motif: toadstool, at: [-3.9, 0], size: 0.55}
  - {motif: toadstool, at: [4.8, 0], size: 0.4, variant: 2, mirror: true}
  - {motif: sunbeams, at: [-1.6, 2.4], size: 0.6, alpha: 0.6}

faces:
  - {id: blot, ball: blot, mood: worried, moods: [{when: go, mood: delighted}]}
  - {id: sprig, ball: sprig, mood: worried, moods: [{when: soften, mood: sad}]}
  - {id: dribble, ball: dribble, mood: worried, moods: [{when: soften, mood: sad}, {when: go, mood: delighted}]}

speech:
  - {face: sprig, text: "She fibbed to us for three whole chapters.", mood: cross, after: 2}
  - {face: blot, text: "Yes.", mood: content, after: 5.7}
  - {face: sprig, text: "So why are we down a drain?", mood: cross, after: 7.4}
  - {face: blot, text: "We never went anywhere till she said there was somewhere.", mood: content, after: 10.2}
  - {face: dribble, text: "Look! A sign. With no capitals.", mood: curious, after: 14.9}
  - {face: sprig, text: "That's a dreadful S.", mood: bored, after: 18.4}
  - {face: sprig, text: "…She must feel awful.", mood: sad, after: 21.2}
  - {face: sprig, text: "Well? Come ON.", mood: cross, after: 23.6}
