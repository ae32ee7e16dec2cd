format: 1
name: Wishful Ticking
idea: Only the hopeful stepper swings the pendulum higher. Be careful again to stop the hand and build on it, at nine for the icicles, at three for the bell, and at twelve for the pipe.
teaser: The clock has never made a mistake, and look where that has got it.
theme:
  like: peaks
  hour: 0
  palette: {zenith: "#0c1040", middle: "#28307c", horizon: "#7c5ca8"}
  tint: "#ffffff"
  weather: [stars, {like: snow, count: 50}]
  layers:
    - {base: 0.58, height: 0.46, drift: 0.003, sharpness: 0.6, motifs: [{motif: aurora, at: [-0.5, 0.25, 1, -1.25], heights: [0.85, 0.9], size: [0.42, 0.5]}]}
    - base: 0.1
      height: 0.46
      parallax: 0.04
      haze: [0.95, 0.25]
      ridge: {height: 0.25, relief: 0.15, waves: 7, jagged: 1, snow: 0.2, lit: "#e4d4ec", shaded: "#7c94d0"}
bounds: [-17, -12, 17, 10.8]

# Long steps and thin air, so that what `forward` gains outruns what drag takes.
physics: {gravity: 4, substeps: 3, drag: 0.05, springk: 6000, springkf: 38, breakstrain: 0.5}
tuning: {stepper: [verlet, forward]}

kinds:
  common: {mass: 0.8}
  icicle: {like: drip, mass: 0.8, color: "#a8e4f8", climbs: false, about: "One slack strand each, for a chain that hangs."}
  tittle: {like: cargo, look: painter, color: "#27b3a8", radius: 0.13, voice: 1.7, climbs: false}

terrain:
  - polygon: [[-20, -13], [20, -13], [20, -3.4], [16, -4.6], [14.2, -6.9], [12.6, -7.6], [8.6, -7.6], [7.2, -8.2], [5.6, -9.7], [3, -10.2],
              [-3, -10.2], [-5.6, -9.7], [-7.2, -8.2], [-8.4, -7.6], [-14.6, -7.6], [-16, -6], [-20, -4.8]]

bodies:
  - id: hand
    polygon: [[-0.3, 0.5], [0, 0.8], [0.3, 0.5], [0.14, -1.1], [0.6, -1.9], [0, -1.75], [-0.6, -1.9], [-0.14, -1.1]]
    material: metal
    mass: 60
    hinge: {at: [0, 0], speed: -13, when: turning}
  - {id: bob, circle: {at: [0.55, -8.45], radius: 0.8}, mass: 400, solid: false, invisible: true,
     hinge: {at: [0, -5.5], limits: [-37.1, 15.9]}}

springs:
  - {body: bob, from: [-7.1, -8.4], to: [0.55, -8.45], length: 7.1, stiffness: 6200, damping: 0}
  - {body: bob, from: [7.1, -8.4], to: [0.55, -8.45], length: 7.1, stiffness: 6200, damping: 0}

fields:
  - {damping: 0.9, moves: goo, invisible: true}  # goo has its usual air
  # The last of the mainspring, so that there is always a little swing to grow from.
  - {push: [0.2, 0], area: [-3, -9, 3, -7.9], invisible: true, when: rightward}
  # Each hour holds its sleepers up.
  - {at: [2.15, 3.72], radius: 0.55, weightless: true, damping: 2, moves: goo, invisible: true}
  - {at: [3.72, 2.15], radius: 0.55, weightless: true, damping: 2, moves: goo, invisible: true}
  - {at: [4.3, 0], radius: 0.55, weightless: true, damping: 2, moves: goo, invisible: true}
  - {at: [3.72, -2.15], radius: 0.55, weightless: true, damping: 2, moves: goo, invisible: true}
  - {at: [2.15, -3.72], radius: 0.55, weightless: true, damping: 2, moves: goo, invisible: true}
  - {at: [-2.15, -3.72], radius: 0.55, weightless: true, damping: 2, moves: goo, invisible: true}
  - {at: [-3.72, -2.15], radius: 0.55, weightless: true, damping: 2, moves: goo, invisible: true}
  - {at: [-4.3, 0], radius: 0.55, weightless: true, damping: 2, moves: goo, invisible: true}
  - {at: [-3.72, 2.15], radius: 0.55, weightless: true, damping: 2, moves: goo, invisible: true}
  - {at: [-2.15, 3.72], radius: 0.55, weightless: true, damping: 2, moves: goo, invisible: true}
  - {at: [0, 4.3], radius: 0.55, weightless: true, damping: 2, moves: goo, invisible: true}
  - {at: [-8.7, 0.3], radius: 1, weightless: true, damping: 4, moves: goo, invisible: true}  # and so does the cloud

triggers:
  - {id: tick, zone: [-3, -9, -1.27, -7], body: bob, invisible: true}
  - {id: tock, zone: [1.27, -9, 3, -7], body: bob, invisible: true}
  - {id: rightward, zone: [-3, -9, 0, -7], body: bob, invisible: true, delay: 0.27, linger: 0.27}
  - {id: stirring, zone: [0.85, -9, 3, -7], body: bob, invisible: true, linger: 1.3}
  - {id: going, any: [tick, tock], linger: 0.6}
  - {id: poked, zone: [-9.9, -1.2, -6.85, 2.1], nodes: true, latch: true}
  - {id: rung, zone: [6.3, -7.3, 8.5, -5.5], nodes: true, latch: true}
  - {id: unpoked, not: poked}
  - {id: unrung, not: rung}
  # Wherever there is work to do, the hand waits while the clock strikes, which leaves time to say when.
  - {id: left, zone: [-1, 0, -0.3, 0.3], body: hand, invisible: true, linger: 1}
  - {id: right, zone: [0.3, -0.3, 1, 0], body: hand, invisible: true, linger: 1}
  - {id: top, zone: [0, 0.3, 0.3, 1], body: hand, invisible: true, linger: 1}
  - {id: nine, all: [left, unpoked]}
  - {id: three, all: [right, unrung]}
  - {id: twelve, all: [top, rung]}
  - {id: due, any: [nine, three, twelve]}
  - {id: struck, any: [due], delay: 7}
  - {id: elsewhere, not: due}
  - {id: free, any: [struck, elsewhere]}
  - {id: turning, all: [going, free]}
  - {id: wound, any: [going], latch: true}
  - {id: resting, not: going}
  - {id: stopped, all: [wound, resting], delay: 1}
  - {id: done, all: [stopped, poked, unrung]}
  - {id: unwound, not: wound}
  - {id: silent, all: [wound, unrung]}

balls:
  - {id: a, at: [-0.55, -1.95], body: hand}
  - {id: b, at: [0.55, -1.95], body: hand}
  - {id: c, at: [0, -2.8]}
  - {at: [-1, -10.05], count: 6}
  - {at: [2.15, 3.6], count: 3, asleep: true}
  - {at: [3.72, 2.03], count: 3, asleep: true}
  - {at: [4.3, -0.12], count: 3, asleep: true}
  - {at: [3.72, -2.27], count: 3, asleep: true}
  - {at: [2.15, -3.84], count: 3, asleep: true}
  - {at: [-2.15, -3.84], count: 3, asleep: true}
  - {at: [-3.72, -2.27], count: 3, asleep: true}
  - {at: [-4.3, -0.12], count: 3, asleep: true}
  - {at: [-3.72, 2.03], count: 3, asleep: true}
  - {at: [-2.15, 3.6], count: 3, asleep: true}
  - {at: [0, 4.18], count: 3, asleep: true}
  - {at: [-8.7, 0], count: 7, kind: icicle, when: poked}
  - {id: tittle, at: [-8.9, -7.47], kind: tittle, pinned: true}

strands: [[a, b], [a, c], [b, c]]

goal: {pipe: [0, 9.1], collect: 16, kinds: [common], when: rung}
medals: {balls: 26, moves: 17, time: 180, master: {balls: 29}}

signs:
  - {at: [-11.8, -7.6], text: "It does every sum right, and each swing is a little less. Has it tried getting its hopes up? T.", when: unwound}
  - {at: [-11.8, -7.6], text: "Careful takes a few swings to stop the hand, so ask early. If you miss, it comes round again. T.", when: wound}
  - {at: [11.8, -7.6], text: "Ring this bell for the pipe. A longer hand would sweep up the hours on its way.", when: silent}
  - {at: [11.8, -7.6], text: "Thank you for ringing. Your pipe is waiting at twelve o'clock.", when: rung}

faces:
  - {id: clock, at: [0, 0.3], size: 2.9, apart: 1.25, behind: true, color: "#f0dcb4", voice: 0.4, watches: goo, mood: sad,
     moods: [{when: stirring, mood: startled}, {when: wound, mood: content}, {when: going, mood: delighted}]}
  - {id: tittle, ball: tittle, watches_body: bob}

speech:
  - {face: clock, text: "Tick... and so on.", after: 1.5}
  - {face: clock, text: "That swing was BIGGER. That can't be right.", when: stirring}
  - {face: tittle, text: "It isn't. Keep going.", when: stirring, after: 3.5, mood: smug}
  - {face: clock, text: "TICK! Oh, I say. TOCK!", when: wound}
  - {face: clock, text: "NINE! Make me careful, quick, and build my hand out to those icicles.", when: nine, repeats: true, lasts: 5}
  - {face: clock, text: "THREE! Careful, now, and let something down to that bell.", when: three, repeats: true, lasts: 5}
  - {face: clock, text: "BONG!", when: twelve, repeats: true, lasts: 1.5}
  - {face: tittle, text: "That's twelve. Careful, quick!", when: twelve, after: 1, repeats: true}
  - {face: tittle, text: "Got them. Now get its hopes up again.", when: done}
  - {at: [7.5, -5.6], text: "DING", when: rung}
  - {face: tittle, text: "There's the pipe, right at the top. Hopes up, and round we go.", when: rung, after: 1.5}
  - {face: clock, text: "I have never been so wrong in my life. Thank you!", won: true}

scenery:
  - {motif: cog, at: [-5.6, -2.8], size: 1.3, haze: 0.25}
  - {motif: cog, at: [5.4, -3.6], size: 1.1, haze: 0.25, variant: 2}
  - {motif: cog, at: [-4.6, 3.6], size: 0.8, spin: 50, when: going}
  - {motif: cog, at: [5, 3], size: 0.9, spin: -45, when: going}
  - {picture: clock/tower.png, at: [0, -2], size: [13, 19.5]}
  - {picture: clock/dial.png, at: [0, 0], size: 11.9}
  - {picture: clock/pendulum.png, at: [0.36, -7.42], size: [1.9, 4], angle: 10.56, body: bob}
  - {picture: clock/bell.png, at: [-2.9, -6.9], size: 1.2}
  - {picture: clock/bell.png, at: [2.9, -6.9], size: 1.2}
  - {motif: glow, at: [-2.9, -6.9], tint: "#ffe090", when: tick}
  - {motif: glow, at: [2.9, -6.9], tint: "#ffe090", when: tock}
  - {motif: fir, at: [15.2, -5.8], size: 1.2}
  - {motif: fir, at: [-15.6, -6.6], size: 1.4, variant: 2}
  - {motif: cloud, at: [-8.6, -0.3], size: 0.7}
  - {motif: lamp, at: [8.1, -7.9], mirror: true}
  - {picture: clock/bell.png, at: [7.55, -6.3], size: 1.3, sway: 4}
  - {motif: glow, at: [7.55, -6.3], tint: "#ffe090", when: rung}
