format: 1
name: Tall Tales
theme: {like: coast, hour: 1}
ambience: waves
bounds: [-14, -8, 14, 12]

tour:
  - {view: [-3.5, -0.53, 3.5, 2.66], pause: 3.5, travel: 2.5}
  - {view: [-3.9, -0.8, 7.1, 4.2], pause: 7.7, travel: 1.5}
  - {view: [-3.5, -0.49, 3.1, 2.5], pause: 5, travel: 2.5}
  - {view: [-1.15, -0.41, 4.35, 2.09], pause: 3.7, travel: 0}

kinds:
  blot: {like: common, radius: 0.27, voice: 0.7, climbs: false}
  sprig: {like: vine, radius: 0.21, voice: 1.05, climbs: false}
  dribble: {like: drip, radius: 0.19, voice: 1.35, climbs: false}
  tittle: {like: cargo, look: painter, color: "#27b3a8", radius: 0.13, voice: 1.7, climbs: false}

terrain:
  - {polygon: [[-30, -6], [-30, 0.6], [-12, 0], [2.4, 0], [2.9, -0.4], [3.3, -2], [30, -3], [30, -6]]}

bodies:
  - {id: blot-feet, circle: {at: [-2, 0.27], radius: 0.05}, invisible: true, solid: false}
  - {id: sprig-feet, circle: {at: [-1.1, 0.21], radius: 0.05}, invisible: true, solid: false}
  - {id: dribble-feet, circle: {at: [-0.3, 0.19], radius: 0.05}, invisible: true, solid: false}

balls:
  - {id: blot, at: [-2, 0.27], kind: blot, body: blot-feet}
  - {id: sprig, at: [-1.1, 0.21], kind: sprig, body: sprig-feet}
  - {id: dribble, at: [-0.3, 0.19], kind: dribble, body: dribble-feet}
  - {id: tittle, at: [1.4, 0.13], kind: tittle}

triggers:
  - {id: cake, after: 4}
  - {id: wheel, after: 6.9}
  - {id: whale, after: 8.2}
  - {id: doubt, after: 13.7}
  - {id: believed, not: doubt}
  - {id: see-cake, all: [cake, believed]}
  - {id: see-wheel, all: [wheel, believed]}
  - {id: see-whale, all: [whale, believed]}
  - {id: bedtime, after: 20.2}
  - {id: alone, after: 21.2}

water:
  - {area: [2, -6, 30, -0.7]}

platforms:
  - {body: blot-feet, path: [[-2, 0.27], [-9, 0.27]], speed: 1.6, acceleration: 6, mode: once, when: bedtime}
  - {body: sprig-feet, path: [[-1.1, 0.21], [-8, 0.21]], speed: 1.6, acceleration: 6, mode: once, when: bedtime}
  - {body: dribble-feet, path: [[-0.3, 0.19], [-7, 0.19]], speed: 1.6, acceleration: 6, mode: once, when: bedtime}

scenery:
  - {motif: palm, at: [-4.2, 0], size: 0.8}
  - {motif: lamp, at: [-3, 0], size: 0.8}
  - {picture: cake.png, at: [3.3, 2.2], size: 2.6, alpha: 0.85, bob: [0, 0.1], when: see-cake}
  - {motif: ferris_wheel, at: [5.8, 0.5], size: 0.45, alpha: 0.85, haze: 0, bob: [0, 0.1], phase: 0.3, when: see-wheel}
  - {motif: whale, at: [-1.6, 2.9], size: 0.7, alpha: 0.85, haze: 0, sway: 8, when: see-whale}

faces:
  - {id: blot, ball: blot, watches_ball: tittle, moods: [{when: cake, mood: delighted}, {when: doubt, mood: content}]}
  - {id: sprig, ball: sprig, watches_ball: tittle}
  - {id: dribble, ball: dribble, watches_ball: tittle, moods: [{when: cake, mood: delighted}, {when: doubt,
     mood: content}]}
  - {id: tittle, ball: tittle, watches: player, moods: [{when: doubt, mood: worried}, {when: alone, mood: sad}]}

speech:
  - {face: dribble, text: "Tell us about the cake again.", mood: hungry, after: 0.6}
  - {face: tittle, text: "Nine floors high. With hammocks.", mood: smug, after: 3.5}
  - {face: tittle, text: "And a big wheel. And a whale who does requests.", mood: delighted, after: 6.6}
  - {face: sprig, text: "Funny that nobody's written back.", mood: curious, after: 10.6}
  - {face: tittle, text: "They'll be busy. With the hammocks.", mood: worried, after: 13.7}
  - {face: blot, text: "We're so lucky to have you, Tittle.", mood: delighted, after: 17}
  - {face: tittle, text: "…It is a very good S.", mood: sad, after: 22.8}
