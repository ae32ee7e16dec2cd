format: 1
name: The Dials
theme: {like: coast, hour: 0.1}
bounds: [-14, -8, 14, 12]

tour:
  - {view: [-6.5, -1.2, 6.5, 4.71], pause: 0.6, travel: 2}
  - {view: [-4.3, -0.9, 4.7, 3.19], pause: 17.5, travel: 1.5}
  - {view: [-4.2, -0.45, 1.8, 2.28], pause: 6.3, travel: 0}

physics: {breakstrain: 0, springk: 6000, gravity: 4, drag: 0.05}
tuning: {springk: [100, 6000], springkf: [0, 60]}

kinds:
  tittle: {like: cargo, look: painter, color: "#27b3a8", radius: 0.13, voice: 1.7, climbs: false}
  blot: {like: common, radius: 0.27, voice: 0.7, climbs: false}
  sprig: {like: vine, radius: 0.21, voice: 1.05, climbs: false}
  dribble: {like: drip, radius: 0.19, voice: 1.35, climbs: false}

terrain:
  - {polygon: [[-30, -6], [-30, 3], [-9, 3.4], [-5.2, 2.9], [-3.9, 2.5], [-3.2, 1.7], [-3, 0.5], [-2.7, 0], [1.2, 0],
     [1.5, -0.3], [1.7, -2], [4, -3], [30, -3], [30, -6]]}

bodies:
  - {id: stiffness, circle: {at: [-3.7, 1.45], radius: 0.05}, invisible: true, solid: false}
  - {id: damping, circle: {at: [-3.45, 0.5], radius: 0.05}, invisible: true, solid: false}

balls:
  - {id: n0, at: [0.9, 1.9], pinned: true}
  - {id: n1, at: [0.9, 0.9], pinned: true}
  - {id: n2, at: [1.8, 1.4]}
  - {id: n3, at: [2.3, 2.2]}
  - {id: n4, at: [2.8, 1.4]}
  - {id: n5, at: [3.3, 2.2]}
  - {id: n6, at: [3.9, 1.6], radius: 0.2}
  - {id: tittle, at: [-2.2, 0.13], kind: tittle}
  - {id: blot, at: [0.2, 0.27], kind: blot}
  - {id: sprig, at: [-0.55, 0.21], kind: sprig}
  - {id: dribble, at: [-1.2, 0.19], kind: dribble}

strands: [[n0, n2], [n1, n2], [n0, n3], [n2, n3], [n2, n4], [n3, n4], [n3, n5], [n4, n5], [n4, n6], [n5, n6]]

triggers:
  - {id: soft, after: 8.3}
  - {id: twang, after: 14.3}
  - {id: calm, after: 18.4}
  - {id: cake, after: 25.5}
  - {id: not-twang, not: twang}
  - {id: not-calm, not: calm}
  - {id: turn-1, all: [soft, not-twang]}
  - {id: turn-2, all: [twang, not-calm]}

water:
  - {area: [1, -6, 30, -0.9]}

fields:
  - {push: [0, 70], area: [-1.5, -0.11, -0.9, 0.23], invisible: true, when: cake}

platforms:
  - {body: stiffness, spin: 70, when: turn-1}
  - {body: damping, spin: 70, when: turn-2}

scenery:
  - {motif: lighthouse, at: [7, -0.6], size: 0.7, depth: 12}
  - {motif: palm, at: [-6, 3], size: 0.7}
  - {motif: post, at: [0.9, 0], size: [1.3, 2.6]}
  - {picture: dial.png, at: [-3.7, 1.45], size: 0.8, body: stiffness}
  - {picture: dial.png, at: [-3.45, 0.5], size: 0.8, body: damping}

faces:
  - {id: tip, ball: n6, watches_ball: tittle, moods: [{when: soft, mood: bored}, {when: twang, mood: startled},
     {when: calm, mood: cross}]}
  - {id: tittle, ball: tittle}
  - {id: blot, ball: blot, moods: [{when: soft, mood: startled}, {when: calm, mood: content}]}
  - {id: sprig, ball: sprig, moods: [{when: soft, mood: startled}, {when: calm, mood: content}]}
  - {id: dribble, ball: dribble, moods: [{when: soft, mood: startled}, {when: calm, mood: content}]}

speech:
  - {face: tittle, text: "Look! The world has dials round the back.", mood: delighted, after: 0.6}
  - {face: sprig, text: "Don't touch them.", mood: cross, after: 4.2}
  - {face: tittle, text: "This one's stiffness (springk).", mood: curious, after: 6.4}
  - {face: tip, text: "I've come over all relaxed.", mood: bored, after: 9.4}
  - {face: tittle, text: "Back it goes. And damping (springkf)…", mood: worried, after: 12.2}
  - {face: tip, text: "Wh-o-o-o d-i-i-id th-a-a-at?", mood: furious, after: 15.6}
  - {face: tittle, text: "Wind.", mood: smug, after: 18.4}
  - {face: dribble, text: "Has Somewhere Nice got dials?", mood: curious, after: 20.1}
  - {face: tittle, text: "No. It has, um. Cake.", mood: worried, after: 23.1}
  - {face: dribble, text: "CAKE.", mood: hungry, after: 25.5}
