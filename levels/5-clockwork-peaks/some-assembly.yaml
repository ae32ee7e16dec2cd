format: 1
name: Some Assembly
idea: A balloon that cannot lift a snowball can still roll it, if it is tied on at the back. Use the same balloons and twigs for every piece.
teaser: He has a good head on his shoulders. Or he will have.
theme:
  like: peaks
  hour: 0
  palette: {zenith: "#2c8c88", middle: "#84ccac", horizon: "#f4f4b8", mist: "#b4dcc0"}
  weather: [{like: snow, count: 70}]
  layers:
    - base: -0.02
      height: 0.62
      parallax: 0.08
      haze: [0.9, 0.6]
      ridge: {height: 0.24, relief: 0.06, waves: 4, lit: "#e8f8e0", shaded: "#88bcb0"}
      motifs: [{motif: fir, count: 44, size: [0.12, 0.3]}]
bounds: [-18, -6, 18, 22]
camera: {view: [-17.5, -2.4, 3, 12], limits: [-18, -3.5, 18, 16.5]}
tour:
  - {view: [-18, -3.5, 18, 16.5], pause: 2, travel: 2}

kinds:
  knob: {mass: 0.1, color: "#a8bcf0", about: "Something to tie things to."}
  balloon: {climbs: false}
  twig: {like: vine, mass: 0.25, color: "#8c5428", climbs: false, about: "Light, with up to three strands. Pluck it off and use it again."}
  carrot: {like: common, mass: 0.4, color: "#f87818", look: drop, about: "Nose, by the metre."}
  tittle: {like: cargo, look: painter, color: "#27b3a8", radius: 0.13, voice: 1.7, climbs: false}

terrain:
  - polygon: [[-20, -7], [20, -7], [20, 24], [18.2, 24], [17.6, 13], [17.5, 8.8], [15.3, 8.8], [15.1, 9.1], [14.95, 8.9], [15.9, 8.2], [17, 7.4],
              [17.3, 4.6], [16.4, 2.6], [14.6, 2.3], [13, 2.2], [11.4, 2.3], [10.3, 2.5], [10.2, 3.7], [9.9, 3.7], [9.6, 2.8], [6.8, 2.5], [6.6, 2.75],
              [6.3, 2.6], [6.7, 1.8], [6.4, 0.8], [4.6, 0.3], [1.2, 0.3], [0, 0], [-1.6, 0], [-12, -0.78], [-16.4, -0.5], [-17.3, 1], [-17, 3.6],
              [-15, 5.2], [-11, 5.7], [-8.6, 6.2], [-7.25, 6.85], [-7.55, 8.1], [-12.6, 8.1], [-13, 8.6], [-16.6, 8.8], [-17.6, 11], [-18.2, 24], [-20, 24]]

bodies:
  # It is notched, so that its knobs lie flush and it rolls smoothly.
  - id: bottom
    polygon: [[-12.471, 1.856], [-12.850, 1.956], [-13.061, 1.781], [-13.236, 1.570], [-13.136, 1.191], [-13.475, 0.993], [-13.500, 0.720], [-13.475, 0.447],
              [-13.136, 0.249], [-13.236, -0.130], [-13.061, -0.341], [-12.850, -0.516], [-12.471, -0.416], [-12.273, -0.755], [-12.000, -0.780], [-11.727, -0.755],
              [-11.529, -0.416], [-11.150, -0.516], [-10.939, -0.341], [-10.764, -0.130], [-10.864, 0.249], [-10.525, 0.447], [-10.500, 0.720], [-10.525, 0.993],
              [-10.864, 1.191], [-10.764, 1.570], [-10.939, 1.781], [-11.150, 1.956], [-11.529, 1.856], [-11.727, 2.195], [-12.000, 2.220], [-12.273, 2.195]]
    mass: 30
    invisible: true
  - {id: middle, circle: {at: [13, 3.3], radius: 1.08}, mass: 16, invisible: true}
  - {id: head, circle: {at: [-9.4, 9.26], radius: 0.85}, mass: 3, friction: 0, bounce: 0, invisible: true}
  - id: tray
    polygon: [[-7.8, 8.15], [-7.8, 8.48], [-9.4, 8.4], [-10.4, 8.6], [-12.2, 8.6], [-12.2, 8.15]]
    mass: 2
    hinge: {at: [-7.9, 8.3], limits: [-16, 0]}
  # The nose is delivered separately.
  - {id: courier, circle: {at: [0.3, 19], radius: 0.1}, solid: false, invisible: true}
  - {id: nose, box: {at: [1, 19], size: [1.4, 0.6]}, mass: 3, solid: false, invisible: true, hinge: {at: [0.3, 19], to: courier, limits: [-22, 32]}}

platforms:
  - {body: courier, path: [[0.3, 19], [0.3, 5.9]], speed: 7, acceleration: 8, mode: once, when: headed}

doors: [{from: [-8.2, 8.7], to: [-8.2, 10.4], when: stacked}]

fields:
  - {area: [-17, -1, 6, 2], damping: 0.8, invisible: true}  # deep snow
  # The breeze carries his middle to his bottom, and no higher.
  - {push: [-2.6, 0], area: [0.2, 4.9, 15, 6.6], damping: 0.8, when: breezy}
  - {push: [2.6, 0], area: [-6, 4.9, -0.2, 6.6], damping: 2.5, invisible: true, when: breezy}
  - {push: [0, -3], area: [-7, 5.8, 17, 16], damping: 0.6, invisible: true, when: breezy}
  # Snow sticks to snow.
  - {at: [0, 1.5], radius: 1.2, pull: 0, rim: 40, damping: 6, invisible: true}
  - {at: [0, 4.05], radius: 1.1, pull: 0, rim: 50, damping: 8, weightless: true, invisible: true, when: seated}
  - {at: [0, 6], radius: 1.7, pull: 0, rim: 120, damping: 12, weightless: true, invisible: true, when: slipping}

triggers:
  - {id: rolling, zone: [-10.8, -1, 0, 3], body: bottom, invisible: true, latch: true}
  - {id: seated, zone: [-0.5, 1, 0.5, 2], body: bottom, invisible: true, latch: true, delay: 0.5, view: [-5, -1.5, 18, 16.5]}
  - {id: poked, zone: [12.6, 8, 15, 9.8], kinds: [twig], nodes: true, latch: true}
  - {id: aloft, zone: [0, 4.9, 11, 8], body: middle, invisible: true, latch: true, view: [-15, -2, 12, 14]}
  - {id: hovering, zone: [-1, 5.2, 1, 7], body: middle, invisible: true, delay: 1.5}
  - {id: stacked, zone: [-0.4, 3.6, 0.4, 4.5], body: middle, invisible: true, latch: true, delay: 0.5, view: [-15, -1.5, 6, 13]}
  - {id: unstacked, not: stacked}
  - {id: breezy, all: [seated, unstacked]}
  - {id: straining, zone: [10, 4, 17, 7], kinds: [balloon], nodes: true, count: 3, invisible: true, delay: 1.5}
  - {id: slipping, zone: [-1.7, 5, 1.7, 8], body: head, invisible: true}
  - {id: sliding, zone: [-7.6, 6, -2, 11], body: head, invisible: true, latch: true}
  - {id: headed, zone: [-0.8, 5.4, 0.8, 6.9], body: head, invisible: true, latch: true, delay: 0.5, view: [-7, -1.5, 15, 14]}
  - {id: dropped, zone: [-18, -2, 18, 3], body: head, invisible: true, delay: 0.5}
  - {id: nosy, zone: [5.5, 0, 12, 16], kinds: [carrot], nodes: true, invisible: true, latch: true}
  - {id: unseated, not: seated}
  - {id: unheaded, not: headed}
  - {id: headless, all: [stacked, unheaded]}
  - {id: stuck, zone: [-7.6, 6, -1.7, 11], body: head, invisible: true, delay: 4}

balls:
  - {id: s1, at: [-12.52, 1.97], kind: knob, body: bottom}
  - {id: s2, at: [-13.25, 1.24], kind: knob, body: bottom}
  - {id: s3, at: [-13.25, 0.20], kind: knob, body: bottom}
  - {id: s4, at: [-12.52, -0.53], kind: knob, body: bottom}
  - {id: s5, at: [-11.48, -0.53], kind: knob, body: bottom}
  - {id: s6, at: [-10.75, 0.20], kind: knob, body: bottom}
  - {id: s7, at: [-10.75, 1.24], kind: knob, body: bottom}
  - {id: s8, at: [-11.48, 1.97], kind: knob, body: bottom}
  - {id: t1, at: [12.47, 4.22], kind: knob, body: middle}
  - {id: t2, at: [11.94, 3.30], kind: knob, body: middle}
  - {id: t3, at: [12.47, 2.38], kind: knob, body: middle}
  - {id: t4, at: [13.53, 2.38], kind: knob, body: middle}
  - {id: t5, at: [14.06, 3.30], kind: knob, body: middle}
  - {id: t6, at: [13.53, 4.22], kind: knob, body: middle}
  - {id: b1, at: [-14.8, -0.45], kind: balloon}
  - {id: b2, at: [-15.3, -0.42], kind: balloon}
  - {id: b3, at: [-15.8, -0.38], kind: balloon}
  - {id: b4, at: [15.6, 8.95], kind: balloon, when: poked}
  - {id: b5, at: [16.1, 8.95], kind: balloon, when: poked}
  - {at: [15.6, 2.65], count: 8, kind: twig, when: seated}
  - {at: [-13.6, 8.8], count: 4, kind: twig, when: aloft}
  - {id: lip, at: [-7.5, 8.15], kind: knob, pinned: true}
  - {id: chin, at: [-7.2, 7.1], kind: knob, pinned: true}
  - {id: h1, at: [-12.05, 8.65], kind: knob, body: tray}
  - {id: h2, at: [-11.4, 8.65], kind: knob, body: tray}
  - {id: n1, at: [1.65, 19.45], kind: carrot, body: nose}
  - {id: n2, at: [1.65, 18.55], kind: carrot, body: nose}
  - {at: [8.2, 2.85], count: 30, kind: carrot, when: headed}
  - {id: tittle, at: [2.7, 0.43], kind: tittle, pinned: true}

strands: [[s1, s2], [s2, s3], [s3, s4], [s4, s5], [s5, s6], [s6, s7], [s7, s8], [s8, s1],
          [t1, t2], [t2, t3], [t3, t4], [t4, t5], [t5, t6], [t6, t1], [lip, chin], [h1, h2], [n1, n2]]

goal:
  - {body: bottom, to: [0, 1.5], within: 0.6}
  - {body: middle, to: [0, 4.1], within: 0.6, when: seated}
  - {body: head, to: [0, 6], within: 0.8, when: stacked}
  - {pipe: [6, 11], collect: 12, kinds: [carrot], when: headed}
medals: {balls: 19, moves: 72, time: 205, master: {balls: 29}}

signs:
  - {at: [-5.5, -0.3], text: "Step 1. Too heavy to lift, so roll it. Keep moving the balloons to its back. T.", when: unseated}
  - {at: [-5.5, -0.3], text: "Step 2. His middle has to fly. It will take every balloon there is. T.", when: breezy}
  - {at: [-5.5, -0.3], text: "Step 3. Twigs from the ledge to his shoulders. Then balloons on the back of his tray. T.", when: headless}
  - {at: [-4.6, -0.25], text: "Step 4. Build his nose down to the carrots. All aboard, then balloons. T.", when: headed}
  - {at: [4.4, 0.3], text: "Snowman. Some assembly required."}

faces:
  - {id: him, at: [-9.4, 9.3], size: 0.8, body: head, color: "#e8ecfc", voice: 0.6, mood: bored,
     moods: [{when: seated, mood: curious}, {when: sliding, mood: startled}, {when: headed, mood: smug}, {when: dropped, mood: cross}]}
  - {id: tittle, ball: tittle}

speech:
  - {face: him, text: "You must excuse me. I'm not all here.", after: 1}
  - {face: him, text: "Careful! That's my bottom.", when: rolling}
  - {face: him, text: "Ooh, that's cold. Now fly my middle over.", when: seated}
  - {face: tittle, text: "He's a five-balloon waist. Build twigs up to the two on the ledge.", when: straining}
  - {face: tittle, text: "Left a bit. Stop. Now, less balloon.", when: hovering}
  - {face: him, text: "Nobody ties string to MY head. Build me a slide, then tip me.", when: stacked, after: 1}
  - {face: him, text: "Whee. I mean, mind the hat.", when: sliding}
  - {face: him, text: "I appear to be stuck. If that is a balloon, remove it.", when: stuck, repeats: true, mood: cross}
  - {face: him, text: "This is NOT where I go. Undo that at once.", when: dropped, repeats: true, lasts: 600}
  - {face: him, text: "And a nose. Something distinguished. Longer than that.", when: headed, after: 2}
  - {face: him, text: "Splendid. Now I should like to look down it at people.", when: nosy}
  - {face: him, text: "Can anyone else smell carrots?", won: true}

scenery:
  - {picture: clock/snowball.png, at: [-12, 0.72], size: 3.2, body: bottom}
  - {picture: clock/snowball.png, at: [13, 3.3], size: 2.4, body: middle}
  - {picture: clock/snowball.png, at: [-9.4, 9.26], size: 1.9, body: head}
  - {picture: clock/snowball.png, at: [0, 6], size: 1.9, alpha: 0.55, when: headless}  # where his head goes
  - {picture: clock/hat.png, at: [-9.55, 10.45], size: 1.6, angle: 8, body: head}
  - {picture: clock/scarf.png, at: [0, 4.65], size: 2, layer: bodies, when: headed}
  - {picture: clock/nose.png, at: [1, 19], size: 1.6, body: nose}
  - {motif: fir, at: [-15.4, 8.7], size: 1.2}
  - {motif: lanterns, at: [-13.4, 5.05], size: 1.2, angle: 10}
