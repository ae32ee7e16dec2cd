format: 1
name: Bless You
idea: Flying goo grabs any strand that it meets, and a launcher swallows whoever walks in. Pass the climbers on, and cure the snowman.
teaser: The snowman has a cold, and the night shift is sound asleep.
theme:
  like: peaks
  hour: 0
  palette: {zenith: "#3d8fdc", middle: "#a4d4f0", horizon: "#fff4e0"}
  sun: [0.5, 0.86, 26, 0.3]
  sun_size: 0.035
  weather: [{like: snow, count: 120, radius: 0.003}]
  surfaces:
    ice: {pattern: granite, color: "#ffffff", deep: "#c4d6f6", outline: "#6a84bc", darkens: 0.5, depth: 0, drips: 0}
  layers:
    - {base: 0.6, height: 0.4, drift: 0.004, motifs: [{motif: cloud, count: 5, heights: [0.68, 0.85], size: [0.14, 0.24]}]}
    - base: 0.16
      height: 0.5
      parallax: 0.04
      haze: [0.95, 0.35]
      ridge: {height: 0.27, relief: 0.15, waves: 7, jagged: 1, snow: 0.2, lit: "#c8dcf4", shaded: "#6c94d0"}
    - base: 0.04
      height: 0.36
      parallax: 0.2
      haze: [0.7, 0.4]
      ridge: {height: 0.17, relief: 0.05, waves: 4, lit: "#ffffff", shaded: "#a4bce8"}
      motifs: [{motif: fir, count: 40, size: [0.05, 0.11]}, {motif: chalet, count: 9, size: [0.04, 0.055]}]
bounds: [-17, -2.2, 16, 16.4]
camera: {limits: [-17, -2.2, 16, 16.4]}

physics: {springk: 5000, breakstrain: 0.4}

kinds:
  climber: {like: cargo, mass: 0.5, color: "#ff7a48", about: No hand can pick it up. It travels by launcher.}
  sleepyhead: {climbs: false, about: "The night shift. It builds, but is far too tired to climb."}
  tittle: {like: cargo, look: painter, color: "#27b3a8", radius: 0.13, voice: 1.7, climbs: false}

terrain:
  - polygon: [[-17, -2.2], [16, -2.2], [16, 12.4], [14.4, 11.5], [9.5, 11.4], [9.6, 10.9], [11.4, 10.6], [13.4, 10.5], [14.6, 9.6],
              [14.4, 8.4], [13.6, 8], [6.5, 8], [6.4, 7.3], [7.6, 6.5], [8.9, 5.9], [9.5, 4.2], [9.1, 2.6], [8.2, 1.5], [7.4, 0.1],
              [7.4, -0.5], [-9.8, -0.5], [-9.8, 0.5], [-10.3, 1.5], [-10.6, 1.7], [-15.4, 1.9], [-16.2, 3.6], [-15.6, 6],
              [-13.4, 7.4], [-10, 7.8], [-7.4, 8], [-7.2, 8.3], [-12, 9.1], [-16, 9.2], [-16.4, 10.8], [-15.4, 11.8], [-12.3, 11.3],
              [-12.7, 13.4], [-11.6, 15], [-9, 15.2],
              [-7.9, 13.8], [-7.6, 11.3], [-7.2, 11.1], [-6.7, 13.4], [-6.2, 15.2], [-5, 16.4], [-17, 16.4]]
  - {box: {at: [-1.2, -0.25], size: [17.2, 0.5]}, belt: -4.5}  # brings every miss home
  # The snowman, and a steep skin over him on which nothing can rest.
  - {circle: {at: [-1.8, 2.2], radius: 1.55}, surface: ice, friction: 0, bare: true}
  - {circle: {at: [-1.8, 4.3], radius: 1.05}, surface: ice, friction: 0, bare: true}
  - {polygon: [[-3.3, 2.6], [-0.3, 2.6], [-0.82, 4.75], [-1.7, 6.2], [-2.78, 4.75]], friction: 0, invisible: true}
  # The hot-water bottle, which sheds whatever has stopped bouncing.
  - {polygon: [[-12.2, 9], [-7.2, 8.2], [-7.1, 8.9], [-12.2, 9.8]], friction: 0, bounce: 1, belt: 4, invisible: true}
  - {box: {at: [-12.4, 10.3], size: [0.3, 2.4]}, invisible: true, friction: 0, bounce: 0.6}
  # The sides of the cup.
  - {polygon: [[0.5, 11], [0.7, 11], [0.2, 12.5], [0.05, 12.3]], surface: ice, bounce: 0, bare: true}
  - {polygon: [[2.3, 11], [2.5, 11], [2.95, 12.3], [2.8, 12.5]], surface: ice, bounce: 0, bare: true}

doors:
  - {from: [0.55, 11], to: [2.45, 11], thickness: 0.2, when: cured}
  - {from: [-12.3, 11.3], to: [-7.5, 11.3], thickness: 0.25, when: cured}

launchers:
  - {at: [-9.45, 0.6], angle: 50, sweep: 35, speed: 16.3, count: 10, kind: climber}
  - {at: [10, 12], angle: 140, sweep: 40, speed: 15.6, count: 0, kind: climber}

liquid_kinds: [{name: lemon, color: "#ffd020"}]
taps: [{at: [-1.7, 10.7], kind: lemon, rate: 0.35, amount: 0.9, when: sweet}]
drains: [{at: [-1.7, 5.9], radius: 0.75, invisible: true}]

triggers:
  - {id: tickled, zone: [-4.2, 3.5, -2.9, 4.5], kinds: [climber], linger: 1}
  - {id: sneeze, all: [tickled, poorly], delay: 0.9, linger: 3.5}
  - {id: awake, any: [sneeze], latch: true}
  - {id: caught, zone: [5, 7.6, 12, 12], kinds: [climber], delay: 1, latch: true, invisible: true}
  - {id: swallowed, zone: [8.8, 11.4, 10, 12.4], kinds: [climber], latch: true, invisible: true}
  - {id: lumps, zone: [0.55, 11.1, 2.45, 12.2], kinds: [climber], count: 3, delay: 0.5}
  - {id: sweet, any: [lumps], latch: true}
  - {id: cured, any: [sweet], delay: 3.5}
  - {id: poorly, not: cured}
  - {id: banked, zone: [-12.5, 11.6, -7.8, 15], kinds: [climber], latch: true, invisible: true}

wind: {force: [4, 2], area: [-2.5, 6.3, 6, 10.8], when: sneeze}

balls:
  - {id: a, at: [6.35, 7.25], pinned: true}
  - {id: b, at: [6.5, 8.2], pinned: true}
  - {id: c, at: [7.6, 8.15], pinned: true}
  - {id: d, at: [7.05, 9.1]}
  - {id: e, at: [5.5, 7.8]}
  - {id: step, at: [8.7, 11.7], pinned: true}
  - {id: drum, at: [9.65, 11.9], pinned: true}
  - {id: w1, at: [-12.2, 11.9], pinned: true}
  - {id: w2, at: [-10.7, 11.75]}
  - {id: w3, at: [-9.2, 11.75]}
  - {id: w4, at: [-7.8, 11.9], pinned: true}
  - {id: w5, at: [-9.95, 12.7]}
  - {at: [10.4, 8.15], count: 18, kind: sleepyhead, when: awake}
  - {id: tittle, at: [-10.7, 1.85], kind: tittle, pinned: true}

strands: [[a, b], [b, c], [b, d], [c, d], [a, e], [b, e], [step, drum],
          [w1, w2], [w2, w3], [w3, w4], [w2, w5], [w3, w5], [w1, w5], [w4, w5]]

goal: {pipe: [-9.95, 13.1], collect: 9, kinds: [climber]}
medals: {balls: 10, moves: 38, time: 124, master: {moves: 31}}

signs:
  - {at: [-6.2, 0], text: "Drag from the drum, and let go. Do NOT tickle his nose. T."}
  - {at: [-14.2, 9.15], text: "Quarantine, until he has had his hot lemon."}
  - {at: [12.9, 11.47], text: "Spare launcher. Walk in, or be whistled in."}

faces:
  - id: snowman
    at: [-1.7, 4.3]
    size: 0.85
    color: "#e8f0ff"
    watches: goo
    mood: bored
    moods: [{when: tickled, mood: startled}, {when: sneeze, mood: furious}, {when: sweet, mood: hungry}, {when: cured, mood: content}]
  - {id: tittle, ball: tittle}

speech:
  - {face: snowman, text: "I hab a code.", after: 3}
  - {face: snowman, text: "Ah... ah...", when: tickled, lasts: 0.9}
  - {face: snowman, text: "ATCHOO!", when: sneeze, lasts: 2, repeats: true}
  - {face: tittle, text: "Bless you. Well, they are up now.", when: awake, after: 2.5}
  - {face: tittle, text: "Falling short? Meet them half way.", when: awake, after: 6.5, lasts: 6}
  - {face: tittle, text: "Oh, well caught!", when: caught, mood: delighted}
  - {face: snowman, text: "Hot lebon, please. Three lubs in the cub.", when: swallowed, lasts: 7}
  - {face: snowman, text: "Mmm. Nnn. November! Marmalade!", when: cured, mood: delighted}
  - {face: snowman, text: "Do use my hot-water bottle. Very springy.", when: cured, after: 4, lasts: 6}
  - {face: tittle, text: "In off the red!", when: banked, mood: delighted}
  - {face: snowman, text: "Is it me, or am I dripping?", won: true, mood: worried}

scenery:
  - {motif: chalet, at: [11.2, 8], size: 0.7, haze: 0.25}
  - {motif: fir, at: [-15.3, 1.8], size: 0.9}
  - {motif: fir, at: [-13.9, 1.8], size: 0.6, variant: 2}
  - {motif: chain, at: [-1.7, 16.4], size: 1.1}
  - {motif: chain, at: [0.15, 13.45], tile: up, copies: 4, spacing: 1.02}
  - {motif: chain, at: [2.85, 13.45], tile: up, copies: 4, spacing: 1.02}
  - {picture: urn.png, at: [-1.7, 13.4], size: 3.6}
  - {picture: bottle.png, at: [-9.55, 8.95], size: 5.4, angle: -10, layer: terrain}
  - {picture: nose.png, at: [-2.3, 5.1], size: 3.6, layer: terrain}
  - {motif: cog, at: [-2.6, 0.5], size: 0.26, spin: 200}
  - {motif: cog, at: [-1, 0.5], size: 0.26, spin: 200}
  - {motif: dead_tree, at: [-0.6, 2.8], size: 0.45, angle: -55, sway: 5}
  - {motif: dead_tree, at: [-3, 2.6], size: 0.4, angle: 80, sway: 5, variant: 2}
  - {motif: bunting, at: [-1.8, 3.5], size: 0.5, layer: terrain}
  - {motif: cog, at: [-1.9, 2.5], size: 0.11, layer: terrain, spin: 30}
  - {motif: cog, at: [-1.9, 1.8], size: 0.11, layer: terrain, spin: -30}
  - {motif: cog, at: [9.6, 3.2], size: 0.9, spin: 12}
