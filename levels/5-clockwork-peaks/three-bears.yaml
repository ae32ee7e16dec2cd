format: 1
name: Three Bears
idea: In thin air goo goes where it is thrown, and in thick air it goes where it is blown. Each bear needs a different drag, and Goldilocks has the rest of the porridge.
teaser: Three bears, three breakfasts, and three opinions about the air.
theme:
  like: peaks
  hour: 0
  palette: {zenith: "#e87890", middle: "#ffb890", horizon: "#fff0b8", mist: "#ffd8c0"}
  tint: "#fff0e8"
  sun: [0.05, 0.3, 14, 0.5]
  sun_size: 0.09
  weather: [{like: snow, count: 40}]
  layers:
    - {base: 0.55, height: 0.45, drift: 0.004, motifs: [{motif: wisp, count: 6, heights: [0.62, 0.9], size: [0.16, 0.3]}]}
    - base: 0
      height: 0.4
      parallax: 0.05
      haze: [0.95, 0.45]
      ridge: {height: 0.2, relief: 0.12, waves: 9, jagged: 1, snow: 0.16, lit: "#f0b0b0", shaded: "#a878b0"}
bounds: [-17, -2, 16, 17]

physics: {drag: 2.4}
tuning: {drag: [0.1, 2.4]}

kinds:
  porridge: {like: cargo, color: "#b8682c", radius: 0.18, mass: 0.5, about: "Breakfast. Too hot to hold, so it has to be fired."}
  honey: {like: drip, color: "#f0a818", climbs: false, about: "One slack strand each, for a chain that hangs."}
  tittle: {like: cargo, look: painter, color: "#27b3a8", radius: 0.13, voice: 1.7, climbs: false}

terrain:
  - polygon: [[-18, -3], [18, -3], [18, 40], [15.8, 40], [15.5, 13], [15.7, 9.5], [15.2, 8], [10.4, 8], [10.2, 8.5], [9.9, 8.4], [10, 7.2],
              [11.2, 6.6], [14.4, 6.5], [15.3, 5.4], [15.2, 3.5], [13.4, 3.3], [9.2, 3.1], [8.7, 3.3], [8.7, 2.8], [10.4, 2.1], [11, 1.1],
              [10.5, 0], [10.5, -0.5], [-13.3, -0.5], [-13.3, 0.5], [-13.6, 1.6], [-13.9, 1.8], [-18, 2.2]]
  - {box: {at: [-1.4, -0.25], size: [23.8, 0.5]}, belt: -6}  # brings every miss home
  # Father's den, which faces away from the launcher.
  - polygon: [[-6.4, 0.6], [-9.2, 0.7], [-9.8, 1.4], [-9.7, 2.5], [-9, 3.4], [-8.2, 3.9], [-6.5, 3.1], [-6.6, 2.85], [-8.1, 3.1], [-8.9, 2.6],
              [-9.1, 1.8], [-8.8, 1.15], [-6.5, 0.8]]
    surface: ice
    friction: 0
  - {polygon: [[-9.8, 2.55], [-9.1, 3.55], [-8.2, 3.98], [-6.45, 3.17], [-6.5, 3.05], [-8.2, 3.6], [-9, 3.2]], belt: -3}
  # Baby's bubble, likewise.
  - polygon: [[3.45, 7.61], [3.50, 8.08], [3.40, 8.54], [3.17, 8.94], [2.82, 9.26], [2.39, 9.45], [1.92, 9.50],
              [1.46, 9.40], [1.06, 9.17], [0.74, 8.82], [0.55, 8.39], [0.50, 7.92], [0.60, 7.46], [0.83, 7.06],
              [1.18, 6.74], [1.61, 6.55], [1.68, 6.79], [1.32, 6.95], [1.03, 7.21], [0.83, 7.55], [0.75, 7.93],
              [0.79, 8.32], [0.95, 8.68], [1.21, 8.97], [1.55, 9.17], [1.93, 9.25], [2.32, 9.21], [2.68, 9.05],
              [2.97, 8.79], [3.17, 8.45], [3.25, 8.07], [3.21, 7.68]]
    surface: rubber
    friction: 0
    bounce: 1
    bare: true

fields:
  - {push: [-16, 4], area: [-7.5, 0.9, -4, 3], moves: goo, when: growling}
  - {at: [2, 8], radius: 4.2, pull: 30, moves: goo, when: grizzling}
  # Mother is served last, or she could take the others' share.
  - {push: [-20, 0], area: [6.9, 2.6, 8.6, 40], damping: 10, moves: goo, when: early}
  # The sneeze: out of the cave, up the cliff and over the lip.
  - {push: [-22, 8], area: [9.5, 3, 13.2, 6.6], damping: 2, moves: goo, invisible: true, when: sneeze}
  - {push: [0, 36], area: [6.5, 2, 9.5, 9.6], damping: 2, moves: goo, invisible: true, when: sneeze}
  - {push: [20, 4], area: [6.5, 9.2, 11, 13], damping: 2, moves: goo, invisible: true, when: sneeze}

launchers:
  - {at: [-12.95, 0.6], angle: 57, sweep: 21, speed: 25, count: 15, kind: porridge}

balls:
  - {id: f1, at: [-7.3, 1.1], pinned: true}
  - {id: f2, at: [-7.5, 1.95], pinned: true}
  - {id: f3, at: [-7.3, 2.8], pinned: true}
  - {id: b1, at: [1.5, 7.3], pinned: true}
  - {id: b2, at: [2.7, 7.8], pinned: true}
  - {id: m1, at: [10.8, 8.15], pinned: true}
  - {id: m2, at: [11.9, 8.15], pinned: true}
  - {id: m3, at: [11.35, 9.1]}
  - {at: [14.3, 8.15], count: 13, when: mother}
  - {at: [12.75, 8.15], count: 7, kind: honey, when: mother}
  - {at: [11.1, 3.4], count: 9, kind: porridge, when: found}
  - {id: tittle, at: [-13.95, 1.95], kind: tittle, pinned: true}

strands: [[f1, f2], [f2, f3], [b1, b2], [m1, m2], [m1, m3], [m2, m3]]

triggers:
  - {id: mother, zone: [10.3, 8, 15.6, 11], kinds: [porridge], latch: true, invisible: true}
  - {id: thick, goal: father}
  - {id: middling, goal: baby}
  - {id: thin, goal: hers}
  # A bear who has had enough takes no more, which leaves enough for the others.
  - {id: growling, not: thick}
  - {id: grizzling, not: middling}
  - {id: early, any: [growling, grizzling]}
  - {id: served, all: [thick, middling]}
  - {id: knock, zone: [6.9, 2.6, 8.6, 40], kinds: [porridge], invisible: true}
  - {id: rude, all: [knock, early]}
  - {id: roof, zone: [-9.6, 3.2, -6.5, 4.4], kinds: [porridge], invisible: true, delay: 0.3}
  - {id: drumming, all: [roof, growling]}
  - {id: next, all: [thick, grizzling], delay: 5}
  - {id: reached, zone: [8.4, 3, 15, 4.4], nodes: true, invisible: true, latch: true}
  # Only thin air gets a shot this far, and only thick air lets it fall this slowly.
  - {id: whiff, zone: [5, 2.5, 8.5, 7], kinds: [porridge], invisible: true, delay: 0.75}
  - {id: sniff, all: [whiff, served], latch: true}
  - {id: over, any: [sniff], delay: 7}
  - {id: tickling, not: over}
  - {id: sneeze, all: [sniff, tickling], delay: 1}
  - {id: found, any: [reached, sneeze], latch: true}

goal:
  - {id: father, pipe: [-8, 2], collect: 4, kinds: [porridge], bends: [[-8.9, 2]], leads: down}
  - {id: baby, pipe: [1.8, 7.8], collect: 4, kinds: [porridge]}
  - {id: hers, pipe: [12.1, 12.7], collect: 12, kinds: [porridge]}
medals: {balls: 24, moves: 25, time: 120, master: {moves: 19}}

signs:
  - {at: [-15, 1.95], text: "Change the air's thickness (drag), and watch the dots as you aim. T."}
  - {at: [1.6, 0], text: "Lost porridge is returned to sender. It builds character.", when: early}
  - {at: [1.6, 0], text: "Goldilocks has the rest. Hang a chain of honey down to her. T.", when: mother}
  - {at: [6.6, 0], text: "P.S. She sneezes if porridge drifts SLOWLY past here.", when: mother}

faces:
  - {id: father, at: [-8.2, 5.98], size: 0.68, color: "#e8ecfc", voice: 0.45, watches: goo, mood: cross, moods: [{when: thick, mood: smug}]}
  - {id: baby, at: [3.1, 10.13], size: 0.36, color: "#e8ecfc", voice: 1.8, watches: goo, mood: hungry, moods: [{when: middling, mood: delighted}]}
  - {id: mother, at: [14.4, 9.72], size: 0.54, color: "#e8ecfc", watches: goo, mood: bored, moods: [{when: thin, mood: content}]}
  - {id: goldilocks, at: [14.3, 4.72], size: 0.46, color: "#ffe4cc", voice: 1.4, mood: asleep, moods: [{when: found, mood: startled}], won: winking}
  - {id: tittle, ball: tittle}

speech:
  - {face: father, text: "I like air you can stand a spoon in.", after: 1}
  - {face: mother, text: "Feed those two first. I can wait.", after: 5}
  - {face: baby, text: "You know what I'M going to say.", after: 9}
  - {face: father, text: "Who's been thickening MY air? Good.", when: thick}
  - {face: father, text: "That's my ROOF. Go over it, and into the draught.", when: drumming, repeats: true}
  - {face: baby, text: "Me next! Not thick, not thin. Drop it in my whirl. Bounces count!", when: next}
  - {face: mother, text: "Not yet, dear. Those two first.", when: rude, repeats: true}
  - {face: mother, text: "Now thin air for me. I live a long way off.", when: served, after: 2}
  - {face: mother, text: "Somebody's been at MY porridge. I ordered twelve.", when: mother}
  - {face: mother, text: "Build out, dears, and let the honey down to that cave.", when: mother, after: 5, lasts: 7}
  - {face: goldilocks, text: "Ah... ah... CHOO!", when: sniff}
  - {face: goldilocks, text: "I was only minding it.", when: reached}
  - {face: mother, text: "Up the pipe with it. We are not animals.", when: found, after: 6}
  - {face: baby, text: "JUST RIGHT!", when: middling}
  - {face: tittle, text: "Nobody sit on anything.", won: true}

scenery:
  - {picture: clock/bear.png, at: [-8.2, 5.3], size: [2.64, 3.3]}
  - {picture: clock/bear.png, at: [3.1, 9.77], size: [1.4, 1.75], layer: terrain}
  - {picture: clock/bear.png, at: [14.4, 9.18], size: [2.1, 2.6]}
  - {motif: cog, at: [-8.3, 0.4], size: 0.3, spin: 200}
  - {motif: cog, at: [-7, 0.3], size: 0.22, spin: 260}
  - {picture: clock/goldilocks.png, at: [13.8, 4.45], size: [2.8, 2.4]}
  - {motif: lanterns, at: [12.2, 6.2], size: 0.6}
  - {motif: chalet, at: [-2.2, 0], size: 0.8, haze: 0.45}
  - {motif: fir, at: [4.1, 0], size: 0.8, haze: 0.45, variant: 2}
  - {motif: birds, at: [-9, 12], depth: 10, drift: [0.3, 0]}
