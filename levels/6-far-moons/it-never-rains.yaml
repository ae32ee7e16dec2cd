format: 1
name: It Never Rains
idea: The hose cannot reach the jelly's crater, and need not. Spray past the plughole, and the water runs round her world to float her off the switch. Then spray the sunbeam for a rainbow.
teaser: One world has all the sea, and the other has run a bath.
theme:
  like: moons
  hour: 0
  palette: {zenith: "#2c1440", middle: "#4c2454", horizon: "#783858", glow: "#ffb070"}
  sun: [0.72, 0.86, 20, 0.4]
  sun_size: 0.05
  weather: [stars]
  layers: none
  foreground: none
  surfaces:
    rock: {pattern: strata, color: "#e8b070", deep: "#a05840", rim: "#fff0c8", outline: "#582820", depth: 0, drips: 0, rough: 0.02, litter: none,
           hanging: none, caves: false}
bounds: [-13.5, -6.6, 13, 8]
camera: {view: [-13.8, -6.2, 11, 7.8], limits: [-16, -8, 14, 9]}
physics: {gravity: 0, springk: 6000, breakstrain: 0.6, drag: 0.8}

kinds:
  bather: {like: jelly, about: "She floats, given anything to float on.", mass: 14}
  nozzle: {like: nozzle, spray: 6.5}
  seed: {like: vine, about: "It sleeps until it rains.", pluckable: false, strands: 2, mass: 0.6, reach: 1.7}

terrain:
  - {circle: {at: [-8.5, -1], radius: 2}, gravity: 8, bare: true}
  - {circle: {at: [0, -1.2], radius: 1.1}, gravity: 9, bare: true}
  - polygon: [[8.42, 1.4], [8.14, 1.8], [7.8, 2.14], [7.4, 2.42], [6.96, 2.63], [6.49, 2.76], [6.0, 2.8],
              [5.51, 2.76], [5.04, 2.63], [4.6, 2.42], [4.2, 2.14], [3.86, 1.8], [3.58, 1.4],
              [3.37, 0.96], [3.24, 0.49], [3.2, 0.0], [3.24, -0.49], [3.37, -0.96], [3.58, -1.4],
              [3.86, -1.8], [4.2, -2.14], [4.6, -2.42], [5.04, -2.63], [5.51, -2.76], [6.0, -2.8],
              [6.49, -2.76], [6.96, -2.63], [7.4, -2.42], [7.8, -2.14], [8.14, -1.8], [8.42, -1.4],
              [8.35, -1.08], [7.3, -0.95], [7.3, 0.95], [8.35, 1.08]]

# The dry world's heart is off centre, so all its ground runs down to the crater.
fields:
  - {at: [6.9, 0], radius: 8, pull: 12, rim: 1, gravity: true, invisible: true}

liquids:
  - {area: [-10.8, -2.2, -6.2, 0.2]}
  - {area: [-9.7, -3.3, -7.3, 1.3]}
  - {area: [-10.35, -2.85, -6.65, 0.85]}
drains:
  - {at: [0, -1.2], radius: 1.3}
  # The garden drinks whatever the bath does not need, so the seeds can walk.
  - {at: [7.4, 2.9], radius: 1.8, invisible: true, when: afloat}
  - {at: [7.4, -2.9], radius: 1.8, invisible: true, when: afloat}
taps:
  - {at: [-11.6, -1], angle: 0, rate: 0.3, speed: 1.5, when: refill}

balls:
  - {id: intake, at: [-6.35, -1], kind: hose, pinned: true}
  - {id: a, at: [-5.5, -0.4], kind: hose, pinned: true}
  - {id: b, at: [-5.5, -1.6], kind: hose, pinned: true}
  - {at: [-5.3, -1.1], kind: hose, count: 6}
  - {at: [-5.5, -0.7], kind: nozzle}
  - {id: bather, at: [8.07, 0], kind: bather}
  - {at: [2.9, 0.4], kind: seed, count: 5, when: afloat}
  - {at: [2.9, -0.5], kind: seed, count: 5, when: afloat}
  - {at: [3.3, -1.5], kind: seed, count: 5, when: afloat}
  - {at: [3.8, -2.2], kind: seed, count: 5, when: afloat}
  - {at: [4.6, -2.8], kind: seed, count: 5, when: afloat}
  - {at: [5.6, -3.1], kind: seed, count: 5, when: afloat}
  - {at: [6.5, -3.1], kind: seed, count: 5, when: afloat}
  - {at: [7.5, -2.7], kind: seed, count: 5, when: afloat}

strands: [[intake, a], [intake, b], [a, b]]

triggers:
  - {id: seated, plate: [7.3, 0], angle: -90, width: 1.8, load: 20}
  - {id: damp, liquid: [7.2, -1.2, 9, 1.2], amount: 0.3, latch: true}
  - {id: gulp, liquid: [-1.8, -2.4, -1, 0], amount: 0.03, linger: 2}
  - {id: lifted, not: seated}
  - {id: afloat, all: [damp, lifted], delay: 0.5, latch: true}
  - {id: sunlit, liquid: [-7, 2.2, -3.8, 5.6], amount: 0.06}
  - {id: rainbow, all: [afloat, sunlit], delay: 1, latch: true}
  - {id: dry, not: rainbow}
  - {id: sunny, all: [afloat, dry]}
  - {id: parched, not: afloat}
  - {id: spoken, after: 5}
  - {id: waiting, all: [parched, spoken]}
  - {id: full, liquid: [-11.2, -3.7, -5.8, 1.7], amount: 3.5}
  - {id: low, not: full}
  - {id: refill, all: [low, dry]}

goal: {pipe: [-0.2, 5.6], collect: 8, kinds: [seed], when: rainbow}
medals: {balls: 23, moves: 25, time: 90, master: {moves: 16}}

signs:
  - {at: [5.6, 2.75], text: "Her bath is round the back. On a round world, so is everything. T.", when: waiting}
  - {at: [5.6, 2.75], text: "No rainbow, no pipe. I have done the sunbeam. Move the nozzle, and you do the rain. T.", when: sunny}
  - {at: [5.6, 2.75], text: "Rainbows bear no weight. Build with seeds: hose to garden, then up to the pipe. T.", when: rainbow}

faces:
  - {id: sea, at: [-8.5, -1], size: 1.3, color: "#d09058", mood: smug, moods: [{when: low, mood: worried}], watches: goo}
  - {id: desert, at: [5.2, 0], size: 1.3, color: "#d09058", mood: sad, moods: [{when: damp, mood: startled}, {when: afloat, mood: delighted}]}
  - {id: hog, at: [0, -1.2], size: 0.8, color: "#606878", mood: hungry, moods: [{when: gulp, mood: delighted}]}
  - {id: bather, ball: bather, mood: cross, moods: [{when: damp, mood: curious}, {when: afloat, mood: delighted}]}

speech:
  - {face: bather, text: "I am not getting off this switch until I have had my bath.", after: 1}
  - {face: hog, text: "Glug. Keep it coming.", when: gulp}
  - {face: desert, text: "Something is trickling down my back.", when: damp}
  - {face: bather, text: "Ahh. Bit cold.", when: afloat}
  - {face: desert, text: "I had no idea I was a garden.", when: afloat, after: 3}
  - {face: hog, text: "All those colours, and not one for me.", when: rainbow, after: 1}
  - {face: sea, text: "I shall want that back.", won: true}

scenery:
  - {motif: nebula, at: [1, -4.6], size: 1.1}
  - {motif: palm, at: [-8.5, 0.9], size: 0.6}
  - {motif: lighthouse, at: [-9.3, -2.8], size: 0.5, angle: 156}
  - {motif: boat, at: [-10.1, 0.6], size: 0.25, angle: 45, sway: 6}
  - {motif: cactus, at: [7.6, 2.2], size: 0.6, angle: -35}
  - {motif: cactus, at: [5.3, -2.65], size: 0.5, angle: 165, variant: 2}
  - {motif: rainbow, at: [-1, -1.5], size: 1.1, alpha: 0.6, when: rainbow}
  - {motif: sunbeams, at: [-4.8, 6.2], size: 0.7, angle: -12, tint: "#ffff90", haze: 0, when: sunny}
  - {motif: glow, at: [-5.3, 4], size: [1.3, 1.5], tint: "#ffe070", when: sunny}
  - {motif: sunflower, at: [8.11, 1.77], size: 0.7, angle: -50, sway: 5, when: afloat}
  - {motif: flower, at: [7.03, 2.55], size: 1.5, angle: -22, sway: 5, when: afloat}
  - {motif: sunflower, at: [4.42, 2.25], size: 0.8, angle: 35, sway: 5, when: afloat}
  - {motif: fern, at: [4.06, -1.94], size: 0.7, angle: 135, sway: 5, when: afloat}
  - {motif: sunflower, at: [4.62, -2.38], size: 0.7, angle: 150, sway: 5, when: afloat}
  - {motif: tree, at: [6.48, -2.71], size: 0.6, angle: 190, sway: 5, when: afloat}
  - {motif: flower, at: [7.58, -2.25], size: 1.6, angle: 215, sway: 5, when: afloat}
  - {motif: sunflower, at: [8.11, -1.77], size: 0.6, angle: 230, sway: 5, when: afloat}
