format: 1
name: Express Service
idea: The snail follows a lettuce that he can never reach, so hang one wherever you want him to go, even backward or up a wall.
teaser: The 8.15 to Somewhere Nice has not had its breakfast.
theme:
  like: meadow
  hour: 0
  palette: {zenith: "#58b0c0", middle: "#c4e8c8", horizon: "#fff4b8", mist: "#d4ecc0"}
  weather: [pollen]
  surfaces:
    rubber: {pattern: bricks, color: "#c87858", deep: "#8c4c40", darkens: 0.4, rim: "#f0c098", outline: "#54302c",
             turf: "#88b848", turf_shade: "#487838"}
  layers:
    - {base: 0.56, height: 0.36, parallax: 0.03, drift: 0.004, haze: [0.25, 0],
       motifs: [{motif: cloud, count: 5, heights: [0.6, 0.74], size: [0.15, 0.26]}]}
    - base: -0.02
      height: 0.5
      parallax: 0.15
      haze: [0.75, 0.45]
      ridge: {height: 0.28, relief: 0.05, waves: 6, lit: "#b9dd7c", shaded: "#4fa08e"}
      motifs:
        - {motif: poplar, count: 14, size: [0.04, 0.07]}
        - {motif: bush, count: 24, size: [0.02, 0.04]}
        - {motif: windmill, at: [0.55], size: [0.12, 0.12]}
  foreground: none
bounds: [-9, -5, 55, 22]
camera: {view: [-9, -1.5, 9.5, 8.5]}
tour:
  - {view: [32, 9, 55, 22], pause: 1.2, travel: 2}
  - {view: [14, -1, 42, 15], pause: 0.8, travel: 2}
  - {view: [5, -5, 23, 5], pause: 0.8, travel: 1.5}

physics: {springk: 6000, breakstrain: 0.6}

kinds:
  lettuce: {like: drip, mass: 0.4, radius: 0.18, color: "#84d83c", climbs: false, about: "It hangs by one strand, and comes off again. Snails adore it."}
  apple: {like: roller, radius: 0.6, contains: 8, filling: pip, color: "#e84038", about: "It rolls. A grinder lets the pips out."}
  pip: {like: common, mass: 0.2, color: "#c87830", voice: 1.5, about: "Light goo from inside an apple."}
  ladybird: {like: cargo, mass: 0.1, color: "#f83028", picture: ladybird.png, picture_size: 1.1, voice: 1.8,
             about: "First class. She walks aboard, and will not be picked up."}
  tittle: {like: cargo, look: painter, color: "#27b3a8", radius: 0.13, voice: 1.7, climbs: false}

terrain:
  - polygon: [[-9, -5], [55, -5], [55, 1.6], [47, 1.6], [46.4, 0.7], [45.6, 0.2], [44.4, 0], [15.6, 0], [15.2, -0.3], [15.3, -0.9],
              [15.6, -1.3], [15.3, -1.8], [14.3, -2.3], [13.1, -2.3], [12.2, -1.8], [12, -1.3], [12.3, -0.9], [12.4, -0.3], [12, 0],
              [-4.2, 0], [-5, 0.5], [-5.6, 0.9], [-9, 1.2]]
  - polygon: [[23, 12.3], [22.8, 11.9], [20.6, 12], [18, 12.3], [17.4, 12.9], [17.6, 13.7], [18.1, 13.35]]  # the apples' bough
  - {polygon: [[47, 1], [55, 1], [55, 16.2], [47.5, 16.2], [47, 16.35]], surface: rubber, bounce: 0.1}  # the garden wall

bodies:
  # A platform cannot turn on cue, so the snail is hinged to one.
  - {id: foot, circle: {at: [0, 2.25], radius: 0.2}, invisible: true, solid: false}
  - id: snail
    polygon: [[-1.3, 4], [-1.7, 3], [-1.7, 1.5], [-1.3, 0.5], [1.3, 0.5], [1.7, 1.5], [1.7, 3], [1.3, 4]]
    invisible: true
    mass: 3000
    hinge: {to: foot, speed: 22, torque: 9000, limits: [0, 90], when: corner}
platforms:
  # Each kink of 1 cm is a halt: a platform brakes for a sharp corner.
  - body: foot
    path: [[0, 2.25], [10, 2.25], [10, 2.26], [29.5, 2.26], [24, 2.25], [41.55, 2.25], [42.38, 2.36], [43.15, 2.68], [43.81, 3.19],
           [44.32, 3.85], [44.64, 4.62], [44.75, 5.45], [44.75, 6.2], [44.76, 6.2], [44.76, 13.5]]
    speed: 1.7
    acceleration: 1.1
    pause: 0.1
    when: ambling
doors:
  - {from: [22.6, 12.38], to: [22.6, 13.9], when: harvest}
  - {from: [36.7, 12.7], to: [36.7, 14.9], when: first-class}  # or the pipe could take the goo that the arm needs
fields:
  # The pips hop with joy. A crowd that stood still could jam under the end of the line.
  - {push: [0, 19], area: [11.8, -2.4, 15.8, -1.4], invisible: true, when: hopping}
grinders:
  - {at: [24, 10.8], radius: 1.7}

triggers:
  # Zones stand still, so each leg of the journey has its own for "before the snail's nose".
  # To the burrow.
  - {id: bait-1, zone: [2.8, 0.4, 20, 4.6], kinds: [lettuce], nodes: true, delay: 0.3, linger: 1, invisible: true}
  - {id: short-of-burrow, zone: [-1, 0, 9.9, 4], body: foot, invisible: true}
  - {id: leg-1, all: [short-of-burrow, bait-1]}
  - {id: set-off, zone: [1, 0, 55, 4], body: foot, latch: true, invisible: true, view: [-1, -4.5, 22, 8.5]}
  - {id: at-burrow, zone: [9.9, 0, 55, 4], body: foot, latch: true, invisible: true}
  # The pips come aboard, and the line is reeled in.
  - {id: woken, zone: [11, -3, 16.5, 0], kinds: [pip], latch: true, delay: 1, invisible: true}
  - {id: aboard, zone: [0, 0.1, 20, 12], kinds: [pip], count: 24, latch: true, invisible: true}
  - {id: queue, not: aboard}
  - {id: line-down, zone: [11, -1.3, 16.5, 0.1], nodes: true, linger: 0.6, invisible: true}
  - {id: line-up, not: line-down}
  - {id: beat, every: 1.2}
  - {id: hopping, all: [woken, line-down, beat]}
  - {id: fishing, all: [aboard, line-down], delay: 3}
  - {id: reeled-in, all: [at-burrow, aboard, line-up], latch: true}
  # Past the orchard, and back to it.
  - {id: bait-2, zone: [12.4, 0.4, 40, 4.6], kinds: [lettuce], nodes: true, linger: 1, invisible: true}
  - {id: overshot, zone: [29.4, 0, 55, 4], body: foot, latch: true, invisible: true}
  - {id: not-overshot, not: overshot}
  - {id: leg-2, all: [reeled-in, not-overshot, bait-2]}
  - {id: left-burrow, zone: [13, 0, 55, 4], body: foot, latch: true, invisible: true, view: [11.5, -2.6, 44.5, 15.8]}
  - {id: rung, zone: [22.4, 7.4, 25.6, 9], nodes: true, latch: true}
  - {id: bait-astern, zone: [18, 0.6, 27.5, 5.6], kinds: [lettuce], nodes: true, delay: 0.6, linger: 1, invisible: true}
  - {id: bait-ahead, zone: [31.2, 0.6, 40, 4.6], kinds: [lettuce], nodes: true, linger: 0.5, invisible: true}
  - {id: none-ahead, not: bait-ahead}
  - {id: torn, all: [overshot, not-backed, bait-astern, bait-ahead], delay: 1}
  - {id: tempted, all: [bait-astern, none-ahead]}
  - {id: called-back, any: [tempted, rung]}
  - {id: leg-3, all: [overshot, not-backed, called-back]}
  - {id: under-bell, zone: [23, 0, 24.1, 4], body: foot, invisible: true}
  - {id: backed, all: [overshot, under-bell], latch: true}
  - {id: not-backed, not: backed}
  - {id: harvest, all: [backed, rung]}
  - {id: loaded, any: [harvest], delay: 5}
  # To the wall, and up it.
  - {id: bait-4, zone: [26.6, 0.4, 47, 4.6], kinds: [lettuce], nodes: true, delay: 0.3, linger: 1, invisible: true}
  - {id: lured-on, all: [loaded, bait-4]}
  - {id: left-orchard, zone: [31, 0, 55, 4], body: foot, latch: true, invisible: true, view: [28, -1.5, 52, 13]}
  - {id: corner, zone: [40.9, 0, 55, 22], body: foot, latch: true, invisible: true}
  - {id: willing, any: [lured-on, corner]}
  - {id: upright, zone: [44, 6.1, 55, 22], body: foot, latch: true, invisible: true, view: [33, 2.5, 55, 16]}
  - {id: not-upright, not: upright}
  - {id: leg-4, all: [willing, not-upright]}
  - {id: bait-5, zone: [44.3, 8.2, 47, 22], kinds: [lettuce], nodes: true, delay: 0.6, linger: 1, invisible: true}
  - {id: at-top, zone: [44, 13.4, 55, 22], body: foot, latch: true, invisible: true}
  - {id: not-at-top, not: at-top}
  - {id: leg-5, all: [upright, not-at-top, bait-5]}
  - {id: climbing, zone: [44, 8, 55, 22], body: foot, latch: true, invisible: true, view: [32, 7.6, 55, 22]}
  - {id: first-class, zone: [30, 8, 46.6, 22], kinds: [ladybird], count: 8, latch: true, invisible: true}
  - {id: ambling, any: [leg-1, leg-2, leg-3, leg-4, leg-5]}
  # For the snail to remark on.
  - {id: idle, not: ambling}
  - {id: unfed, all: [short-of-burrow, idle], delay: 30}
  - {id: spent, zone: [-9, -1, 9, 22], kinds: [common], nodes: true, count: 19, invisible: true}
  - {id: stranded, all: [short-of-burrow, idle, spent], delay: 4}
  - {id: slow-queue, all: [at-burrow, woken, queue], delay: 18}
  - {id: unfed-2, all: [reeled-in, not-overshot, idle], delay: 4}
  - {id: dawdling, all: [overshot, not-backed, idle], delay: 25}
  - {id: unfed-4, all: [loaded, not-upright, idle], delay: 2}
  - {id: unfed-5, all: [upright, not-at-top, idle], delay: 20}

balls:
  - {id: a, at: [-1.15, 4.15], body: snail}
  - {id: b, at: [0, 4.15], body: snail}
  - {id: c, at: [1.15, 4.15], body: snail}
  - {id: d, at: [-0.575, 5.15]}
  - {id: e, at: [0.575, 5.15]}
  - {at: [0, 4.35], count: 14}
  - {at: [-4.9, 0.9], kind: lettuce, count: 2}
  - {at: [16.8, 0.25], kind: lettuce, count: 5}
  - {at: [13.7, -1.85], kind: pip, count: 40, asleep: true}
  - {at: [21.7, 13.2], kind: apple}
  - {at: [20.4, 13.5], kind: apple}
  - {at: [19.1, 13.8], kind: apple}
  - {at: [49, 16.35], kind: ladybird, count: 36, asleep: true}
  - {id: tittle, at: [51.4, 16.33], kind: tittle, pinned: true}

strands: [[a, b], [b, c], [d, e], [a, d], [b, d], [b, e], [c, e]]

goal: {pipe: [36.4, 13.8], bends: [[34.4, 13.8]], collect: 50, kinds: [pip, ladybird]}
medals: {balls: 72, moves: 39, time: 156, master: {moves: 31}}

signs:
  - {at: [-7.1, 1.04], text: "This service runs on lettuce. Well, on the hope of lettuce. T."}
  - {at: [19.6, 0], text: "Passengers are downstairs. Drop them a line."}
  - {at: [36.4, 0], text: "The orchard was back THERE. Ring its bell for apples, and pips. T."}
  - {at: [53.2, 16.2], text: "First class only. Spots must be worn. T."}

faces:
  - {id: snail, at: [2.62, 1.95], size: 0.7, body: snail, color: "#e0c890", watches: goo, mood: bored,
     moods: [{when: ambling, mood: hungry}, {when: torn, mood: worried}, {when: at-top, mood: smug}]}
  - {id: tittle, ball: tittle}

speech:
  - {face: snail, text: "I see no reason to move.", after: 3}
  - {face: snail, text: "Now, if something green were to dangle in front of my nose...", when: unfed}
  - {face: snail, text: "No goo left, and no lettuce in sight. Undo a little.", when: stranded, repeats: true, lasts: 8}
  - {face: snail, text: "LETTUCE. Hold on to something.", when: ambling}
  - {face: snail, text: "Burrow Halt. I wait for passengers. It is the law.", when: at-burrow}
  - {face: snail, text: "Some are still down there. A longer line? A whistle?", when: slow-queue, repeats: true}
  - {face: snail, text: "Any more for any more? Then get my lettuce out of that hole.", when: fishing, mood: cross, lasts: 6}
  - {face: snail, text: "No lettuce, no service.", when: unfed-2, repeats: true}
  - {face: snail, text: "Next stop, the orchard. I am definitely gaining on it.", when: left-burrow}
  - {face: snail, text: "Was that the orchard? Pity. I only go where the lettuce is.", when: overshot, mood: smug, lasts: 7}
  - {face: snail, text: "I can go backward, you know. Given a reason. Hung well out, where I can see it.", when: dawdling}
  - {face: snail, text: "A lettuce at EACH end? I am torn.", when: torn, repeats: true, lasts: 6}
  - {face: snail, text: "Beep. Beep. This snail is reversing.", when: leg-3}
  - {face: snail, text: "Orchard Halt. One touch of that bell, and it rains pips.", when: backed}
  - {face: snail, text: "Ready when the lettuce is. In front, please.", when: unfed-4, repeats: true}
  - {face: snail, text: "Wall? What wall?", when: left-orchard, after: 3}
  - {face: snail, text: "My nose is up HERE now. Over by the bricks.", when: upright, lasts: 6}
  - {face: snail, text: "Over my head, please. Nearer the bricks.", when: unfed-5, repeats: true}
  - {face: snail, text: "Terminus. The pipe opens when first class is aboard.", when: at-top, lasts: 7}
  - {face: snail, text: "Mind the gap, ladies.", when: first-class}
  - {face: snail, text: "Same time tomorrow, lettuce.", won: true, mood: winking}

scenery:
  - {motif: oak, at: [19.6, -0.1], size: [2.1, 3.2], haze: 0.35}
  - {motif: hill, at: [13.8, -1.65], size: [0.5, 2], angle: 180, tint: "#582830"}  # the back of the burrow
  - {motif: sunflower, at: [6.2, -0.1], size: 2.6, haze: 0.25, sway: 2}
  - {motif: mushroom, at: [9, -0.1], size: 5, haze: 0.25}
  - {motif: flower, at: [-4.2, 0], size: 6, haze: 0.25, sway: 2}
  - {motif: sunflower, at: [40.5, -0.1], size: 2.4, haze: 0.3, sway: 2}
  - {motif: creeper, at: [49.4, 15.5], size: 2.6, layer: terrain}
  - {motif: creeper, at: [52, 15.3], size: 3.6, layer: terrain, variant: 2}
  - {picture: bell.png, at: [24, 8.95], size: [1.6, 2.8], sway: 10, period: 2}
  - {picture: snail.png, at: [0, 2.2], size: [8, 4.4], body: snail}
