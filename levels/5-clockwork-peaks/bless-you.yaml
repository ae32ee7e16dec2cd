format: 1
name: Bless You
idea: The launcher falls short, but flying goo grabs any strand that it meets, so build a net out to where the shots go.
teaser: The snowman has a cold, and the night shift is sound asleep.
theme:
  like: peaks
  hour: 0
  palette: {zenith: "#3d8fdc", middle: "#a4d4f0", horizon: "#fff4e0"}
  sun: [-0.55, 0.8, 26, 0.3]
  sun_size: 0.035
  weather: [{like: snow, count: 120, radius: 0.003}]
  surfaces:
    ice: {pattern: granite, color: "#ffffff", deep: "#c4d6f6", outline: "#6a84bc", darkens: 0.5, depth: 0, drips: 0}
    rubber: {pattern: wood, color: "#ff8a3c", deep: "#d85028", rim: "#ffd8a8", outline: "#7c2c1c", depth: 0}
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
bounds: [-13, -1.8, 13, 14.6]

physics: {springk: 5000, breakstrain: 0.4}

kinds:
  cargo: {mass: 0.5}
  tittle: {like: cargo, look: painter, color: "#27b3a8", radius: 0.13, voice: 1.7, climbs: false}

terrain:
  - polygon: [[-13, -1.8], [13, -1.8], [13, 9.2], [12.4, 8.3], [11.6, 8], [6.5, 8], [6.4, 7.3], [7.6, 6.5], [8.9, 5.9], [9.5, 4.2],
              [9.1, 2.6], [8.2, 1.5], [7.4, 0.1], [7.4, -0.5], [-9.8, -0.5], [-9.8, 0.5], [-10.3, 1.5], [-10.6, 1.7], [-13, 1.9]]
  - {box: {at: [-1.2, -0.25], size: [17.2, 0.5]}, belt: -4.5}  # brings every miss home
  # The snowman, on whom nothing can rest.
  - {circle: {at: [-1.8, 2.2], radius: 1.55}, surface: ice, friction: 0, bare: true}
  - {circle: {at: [-1.8, 4.3], radius: 1.05}, surface: ice, friction: 0, bare: true}
  - {polygon: [[-2.65, 4.95], [-0.95, 4.95], [-1.7, 6.2]], surface: rubber, friction: 0, bounce: 0.3, bare: true}
  - {polygon: [[-2.3, 4.42], [-3.9, 3.85], [-2.4, 3.92]], surface: rubber, friction: 0, bounce: 0.3, bare: true}

launchers:
  - {at: [-9.45, 0.6], angle: 50, sweep: 35, speed: 16.3, count: 10, kind: cargo}

triggers:
  - {id: tickled, zone: [-4.2, 3.5, -2.9, 4.5], kinds: [cargo], linger: 1}
  - {id: sneeze, any: [tickled], delay: 0.9, linger: 3.5}
  - {id: awake, any: [sneeze], latch: true}
  - {id: caught, zone: [5, 7.6, 12, 12], kinds: [cargo], delay: 1, latch: true, invisible: true}

wind: {force: [4, 2], area: [-2.5, 6.3, 6, 11], when: sneeze}

balls:
  - {id: a, at: [6.35, 7.25], pinned: true}
  - {id: b, at: [6.5, 8.2], pinned: true}
  - {id: c, at: [7.6, 8.15], pinned: true}
  - {id: d, at: [7.05, 9.1]}
  - {id: e, at: [5.5, 7.8]}
  - {at: [9.8, 8.15], count: 20, when: awake}
  - {id: tittle, at: [-10.7, 1.85], kind: tittle, pinned: true}

strands: [[a, b], [b, c], [b, d], [c, d], [a, e], [b, e]]

goal: {pipe: [9.4, 12], collect: 6, kinds: [cargo]}
medals: {balls: 10, moves: 18, time: 85, master: {moves: 13}}

signs:
  - {at: [-11.4, 1.75], text: "Drag from the drum, and let go. Do NOT tickle his nose. T."}
  - {at: [11.3, 8], text: "Falling short? Meet them half way.", when: awake}

faces:
  - id: snowman
    at: [-1.7, 4.3]
    size: 0.85
    color: "#e8f0ff"
    watches: goo
    mood: bored
    moods: [{when: tickled, mood: startled}, {when: sneeze, mood: furious}]
  - {id: tittle, ball: tittle}

speech:
  - {face: snowman, text: "I hab a code.", after: 3}
  - {face: snowman, text: "Ah... ah...", when: tickled, lasts: 0.9, repeats: true}
  - {face: snowman, text: "ATCHOO!", when: sneeze, lasts: 2, repeats: true}
  - {face: tittle, text: "Bless you. Well, they are up now.", when: awake, after: 2.5}
  - {face: tittle, text: "Oh, well caught!", when: caught, mood: delighted}
  - {face: snowman, text: "Thag you for cubbing.", won: true}

scenery:
  - {motif: chalet, at: [9.4, 8], size: 0.9, haze: 0.25}
  - {motif: fir, at: [-12.3, 1.8], size: 1.3}
  - {motif: cog, at: [-2.6, 0.5], size: 0.26, spin: 200}
  - {motif: cog, at: [-1, 0.5], size: 0.26, spin: 200}
  - {motif: dead_tree, at: [-0.6, 2.8], size: 0.45, angle: -55, sway: 5}
  - {motif: dead_tree, at: [-3, 2.6], size: 0.4, angle: 80, sway: 5, variant: 2}
  - {motif: bunting, at: [-1.8, 3.5], size: 0.5, layer: terrain}
  - {motif: cog, at: [-1.9, 2.5], size: 0.11, layer: terrain, spin: 30}
  - {motif: cog, at: [-1.9, 1.8], size: 0.11, layer: terrain, spin: -30}
  - {motif: cog, at: [9.6, 3.2], size: 0.9, spin: 12}
