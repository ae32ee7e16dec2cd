format: 1
name: A Small Mistake
theme: peaks
bounds: [-14, -8, 14, 12]

tour:
  - {view: [-4.9, -0.6, 8.1, 5.31], pause: 9.4, travel: 1.5}
  - {view: [-4.7, -0.46, 1.5, 2.35], pause: 4.9, travel: 1}
  - {view: [-4.9, -0.6, 8.1, 5.31], pause: 2.9, travel: 1.2}
  - {view: [-4.5, -0.43, 1.3, 2.2], pause: 6.4, travel: 0}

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
  - {id: moved, after: 22.7}

scenery:
  - {motif: pine, at: [-5.6, 0], size: 0.6}
  - {motif: pine, at: [-7, 0], size: 0.8, variant: 2}
  - {motif: lamp, at: [-4.3, 0], size: 0.7}
  - {motif: gear, at: [1.9, 4.6], size: 1.7, spin: 90, tint: "#ffd9a0"}
  - {motif: gear, at: [7.2, 1.2], size: 2.2, spin: -63, tint: "#ffd9a0"}
  - {motif: gear, at: [1.5, 0.9], size: 1.1, spin: -135, tint: "#ffd9a0"}
  - {picture: clock.png, at: [4.4, 2.8], size: 5.6, layer: terrain}

emitters:
  - {weather: confetti, area: [1, 3, 8, 6], count: 50}

faces:
  - {id: clock, at: [4.4, 2.95], size: 1.75, color: "#e3cfa4", mood: delighted, watches_ball: tittle, voice: 0.4}
  - {id: blot, ball: blot}
  - {id: sprig, ball: sprig}
  - {id: dribble, ball: dribble}
  - {id: tittle, ball: tittle, moods: [{when: moved, mood: sad}]}

speech:
  - {face: clock, text: "TICK! TOCK! What did you DO?", mood: delighted, after: 0.6}
  - {face: sprig, text: "Changed your stepper. It gets every sum a bit wrong.", mood: smug, after: 3.4}
  - {face: clock, text: "WRONG?", mood: startled, after: 7.7}
  - {face: blot, text: "It always says there's a bit more than there is.", after: 9.4}
  - {face: tittle, text: "That's just fibbing.", mood: sad, after: 13.4}
  - {face: clock, text: "It's a small mistake, in a hopeful direction.", mood: content, after: 15.8}
  - {face: blot, text: "We know somebody like that. Got us all this way.", mood: content, after: 19.7}
  - {face: tittle, text: "I've got snow in my eye.", mood: sad, after: 23.7}
