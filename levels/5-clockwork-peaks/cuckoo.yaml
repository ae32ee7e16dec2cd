format: 1
name: Cuckoo
idea: Weigh the sprung cage down and unload it again, pave the gap and ring both bells. One worm makes the cuckoo shove her egg, and a line of them fetches last year's chicks.
teaser: She has dropped something in the works, and she is watching you.
theme:
  like: peaks
  backdrop: false
  hour: 0
  palette: {zenith: "#6c4440", middle: "#b87c50", horizon: "#e8b878", mist: "#c08c5c", cave: "#a87450"}
  tint: "#fff0dc"
  weather: [{like: pollen, count: 40, color: lamp}]
  surfaces:
    rock: {pattern: wood, color: "#7c4830", deep: "#341c20", rim: "#e8b070", outline: "#28141c", turf: "#f0c868", turf_shade: "#a86a24",
           depth: 0.09, drips: 0, blades: 0, rough: 0, litter: none, hanging: none, caves: false}
ambience: machinery
bounds: [-5, -2.5, 52, 22]
camera: {view: [-4.6, -2.2, 19, 11]}
tour:
  - {view: [21, 9, 37, 18.5], pause: 1.6, travel: 3}

physics: {springk: 5000, breakstrain: 0.45}

kinds:
  egg: {like: roller, contains: 50, filling: chick, picture: clock/egg.png, eyes: false, color: "#bce8e4", about: "It rolls. Something inside is fidgeting."}
  chick: {like: common, mass: 0.5, stiffness: 2, color: "#ffd428", voice: 1.6, about: "Newly hatched. Lighter and stiffer than common goo."}
  worm: {like: drip, color: "#f0609c", climbs: false, about: "One slack strand each. Very appetising."}
  weight: {like: block, mass: 10, color: "#8890a8", about: "A clock weight. Pick it up, and set it down."}
  tittle: {like: cargo, look: painter, color: "#27b3a8", radius: 0.13, voice: 1.7, climbs: false}

terrain:
  - polygon: [[-8, -5], [55, -5], [55, 25], [-8, 25], [-8, 12.2], [-3, 12.2], [1, 13.6], [6, 14.2], [10, 15.8], [15, 16.6], [20, 16.6], [22, 17.6],
              [27, 19], [31, 19.2], [32, 18.6], [33.4, 18.6], [34.4, 19.6], [40, 21], [47, 20.6], [50, 18.6], [51, 15], [51, 10], [50.2, 8.3],
              [47.6, 8], [47.5, 6], [47.7, 3.8], [50.4, 3.4], [51.2, 2.2], [51, 0.9], [46.5, 0.6], [43.6, 0.9], [43.4, 2.4], [45.2, 3.6],
              [45.4, 6], [45.1, 7.6], [43.4, 7.6], [43, 8], [41.4, 8], [41.4, 7.5], [35.8, 7.5], [35.8, 8], [35.4, 8.5], [34.6, 9.8], [30.9, 10.75], [30.9, 3.9], [28.1, 3.9], [28.1, 4.5],
              [21.6, 4.5], [21.6, 4.38], [19.5, 4.38], [19.5, 4.5], [14, 4.5], [14, 5], [12.85, 5.1], [12.85, -1.2], [10.15, -1.2], [10.15, -0.5], [4, -0.5], [4, 0], [-2.6, 0], [-3.8, 1], [-4.2, 3.6],
              [-3.4, 5.4], [-0.6, 6], [-0.6, 6.4], [-4, 6.4], [-4.4, 9], [-3.2, 12], [-8, 12]]
  - {box: {at: [-5.6, 12.1], size: [5.2, 0.6]}}
  - {box: {at: [7.075, -0.25], size: [6.15, 0.5]}, belt: 2}
  - {box: {at: [16.75, 4.75], size: [5.5, 0.5]}, belt: 4}
  - {box: {at: [24.85, 4.75], size: [6.5, 0.5]}, belt: 3.2}
  - {box: {at: [38.6, 7.75], size: [5.6, 0.5]}, belt: 1.2}
  - {box: {at: [12.95, 2], size: [0.22, 6.1]}, surface: ice, friction: 0, bare: true}  # or the egg would wedge the cage
  # The cuckoo's perch, and her larder.
  - polygon: [[34.4, 15.62], [35, 15.2], [37.4, 15.2], [38, 15.62], [37.2, 15.5], [35.2, 15.5]]
  - polygon: [[23, 10.7], [28, 10.7], [28, 10.3], [25.5, 9.7], [23, 10.3]]

bodies:
  - id: cage
    parts:
      - polygon: [[10.25, 5.55], [12.75, 5.25], [12.75, 5.05], [10.25, 5.05]]
      - box: {at: [11.5, 7.4], size: [2.5, 0.16]}
      - box: {at: [10.3, 7.55], size: [0.1, 0.4]}
      - box: {at: [12.7, 7.55], size: [0.1, 0.4]}
    material: metal
    mass: 20
  - id: rod
    polygon: [[16.2, 8.75], [16.4, 8.05], [19.6, 8.05], [19.8, 8.75], [19.6, 8.75], [19.5, 8.35], [16.5, 8.35], [16.4, 8.75]]
    material: metal
    mass: 80
  - {id: lift, polygon: [[28.2, 4.95], [29.5, 4.7], [30.8, 4.95], [30.8, 4.4], [28.2, 4.4]], material: metal, mass: 30}
  - {id: cuckoo, box: {at: [26.3, 11.85], size: [2.6, 1.5]}, mass: 30, invisible: true, friction: 0}

sliders: [{body: cage, from: [11.45, 0.42], to: [11.45, 6.01]}]
springs: [{body: cage, from: [11.5, 15.9], to: [11.5, 7.4], length: 0.2, stiffness: 38, damping: 55}]

pistons:
  - {body: rod, from: [18, 8.24], to: [20.5, 8.24], speed: 0.5, pause: 2}
  - {body: lift, from: [29.5, 4.62], to: [29.5, 10.62], speed: 2.4, mode: once, when: aboard}
  - {body: cuckoo, from: [26.3, 11.85], to: [30.3, 11.85], speed: 4, force: 1500, mode: once, when: lunge}

doors:
  - {from: [9.95, 0.05], to: [9.95, 1.9], when: down}
  - {from: [16, 5.05], to: [16, 6.9], when: rung}

fields: [{push: [3, 0], area: [19.2, 5.3, 21.9, 6], invisible: true, when: rung}]  # sees the egg over the joints

grinders: [{at: [38, 8.9], radius: 1, angle: 90}]

triggers:
  - {id: down, zone: [10, -1, 13, 0.55], body: cage, invisible: true}
  - {id: caged, zone: [10.8, -1, 13, 2], kinds: [egg], invisible: true, latch: true, delay: 1}
  - {id: upstairs, zone: [13, 5, 16, 7], kinds: [egg], invisible: true, latch: true, view: [-4.6, -2.2, 31, 18.4]}
  - {id: ding, zone: [14.3, 10.6, 15.7, 12], nodes: true, latch: true}
  - {id: dong, zone: [21.3, 13.4, 22.7, 14.8], nodes: true, latch: true}
  - {id: paved, zone: [19.5, 4.3, 21.6, 4.95], kinds: [weight], count: 3, delay: 0.5}
  - {id: rung, all: [ding, dong, paved], latch: true}
  - {id: pealed, all: [ding, dong]}
  - {id: holed, not: paved}
  - {id: waiting, all: [pealed, holed], delay: 2}
  - {id: stuck, zone: [19.5, 4.3, 21.6, 5.3], kinds: [egg], invisible: true, delay: 3}
  - {id: aboard, zone: [28.6, 4.5, 30.8, 6.4], kinds: [egg], invisible: true, latch: true, delay: 1.2, view: [22, 7.5, 41, 20]}
  - {id: home, zone: [28, 11, 31, 13], kinds: [egg], invisible: true, latch: true, delay: 0.6}
  - {id: worm, zone: [31.6, 12.4, 33.8, 13.9], kinds: [worm], nodes: true, linger: 0.5}
  - {id: beat, every: 3}
  - {id: tempted, all: [worm, home], delay: 1}
  - {id: lunge, all: [tempted, beat]}
  - {id: hatched, zone: [33, 7, 44, 13], kinds: [chick], count: 12, invisible: true, latch: true, view: [28, -1.5, 52, 18.5]}
  - {id: unhatched, not: hatched}
  - {id: calling, all: [lunge, unhatched]}  # or her call would cut her other lines short
  - {id: fishing, zone: [45, 3, 48, 7], kinds: [worm], nodes: true, invisible: true, latch: true, view: [28, -1.5, 52, 18.5]}
  - {id: breakfast, zone: [45.4, 0.6, 47.6, 1.7], kinds: [worm], nodes: true, latch: true}
  - {id: nosy, zone: [-4.4, 6.4, -0.6, 9], kinds: [weight], count: 2, invisible: true}
  - {id: late, after: 25}
  - {id: dawdling, all: [late, nosy]}

balls:
  - {id: egg, at: [5, 0.65], kind: egg}
  - {id: w1, at: [1.9, 0.3], kind: weight}
  - {id: w2, at: [2.8, 0.3], kind: weight}
  - {id: w3, at: [-1.2, 6.7], kind: weight}
  - {id: w4, at: [-2, 6.7], kind: weight}
  - {id: a, at: [16.9, 8.5], body: rod}
  - {id: b, at: [18, 8.5], body: rod}
  - {id: c, at: [19.1, 8.5], body: rod}
  - {id: d, at: [17.45, 9.45]}
  - {id: e, at: [18.55, 9.45]}
  - {at: [17.3, 8.55], count: 10}
  - {at: [18.7, 8.55], count: 10}
  - {id: hook, at: [32.7, 18.45], pinned: true, kind: worm}
  - {id: bait, at: [32.7, 17.4], kind: worm}
  - {at: [36.2, 15.65], count: 9, kind: worm}
  - {at: [49.5, 1], count: 42, kind: chick, when: breakfast}
  - {at: [44.5, 1], count: 18, kind: chick, when: breakfast}
  - {id: p, at: [41.7, 8.15], pinned: true, kind: chick}
  - {id: q, at: [42.8, 8.15], pinned: true, kind: chick}
  - {id: r, at: [42.25, 9.1], kind: chick}
  - {id: tittle, at: [-0.3, 0.13], kind: tittle, pinned: true}

strands: [[a, b], [b, c], [a, d], [b, d], [b, e], [c, e], [d, e], [hook, bait], [p, q], [p, r], [q, r]]

goal: {pipe: [46.5, 13.6], collect: 60, kinds: [chick], bends: [[46.5, 17], [49, 17]]}
medals: {balls: 95, moves: 48, time: 215, master: {balls: 101}}

signs:
  - {at: [-1.7, 0], text: "Egg going up. The lift is sulking upstairs, so put weights on its roof. T."}
  - {at: [25, 5], text: "Ring twice. And mind the gap: it is three weights wide."}
  - {at: [33.3, 10.05], text: "Do not tease the cuckoo. She stops at NOTHING for a worm."}
  - {at: [48.9, 8.15], text: "Last year's chicks are in the cellar. Only breakfast gets them up."}

faces:
  - id: cuckoo
    at: [26.95, 12.38]
    size: 0.6
    body: cuckoo
    color: "#5ca8e4"
    mouth: 0
    voice: 1.3
    watches: hand
    mood: worried
    moods: [{when: home, mood: cross}, {when: worm, mood: hungry}, {when: lunge, mood: furious}, {when: hatched, mood: delighted}]
  - {id: tittle, ball: tittle, watches_ball: egg}

speech:
  - {face: tittle, text: "That's the cuckoo's egg. She only put it down for a tick.", after: 3}
  - {face: tittle, text: "There are more weights on the top shelf.", when: dawdling}
  - {face: cuckoo, text: "My EGG! Ring both bells, and I'll get the door.", when: upstairs, after: 1.5}
  - {face: cuckoo, text: "Those are my GOOD weights.", when: paved}
  - {face: tittle, text: "All aboard. Now take the weights off again.", when: caged}
  - {at: [15, 11.9], text: "DING", when: ding}
  - {at: [22, 14.7], text: "DONG", when: dong}
  - {face: cuckoo, text: "Not over that hole, it doesn't. Fetch my weights.", when: waiting}
  - {face: cuckoo, text: "It is in the hole. UNDO something!", when: stuck, repeats: true, lasts: 30}
  - {face: cuckoo, text: "There. And nothing will make me budge. Nothing.", when: home, after: 0.3, lasts: 3}
  - {face: cuckoo, text: "CUCKOO!", when: calling, repeats: true, lasts: 1.2}
  - {face: cuckoo, text: "Fifty! And not one of them looks like me. How traditional.", when: hatched, after: 2}
  - {face: cuckoo, text: "And take the other sixty. They are thirty-four in cuckoo years.", when: hatched, after: 8}
  - {face: cuckoo, text: "Those are MY worms. Oh, pluck the dangling ones too.", when: fishing}
  - {at: [49.4, 2.4], text: "Is it noon ALREADY?", when: breakfast}
  - {face: cuckoo, text: "Write! Wear a scarf!", won: true}

scenery:
  - {motif: cog, at: [2, 6], size: 2.6, depth: 3, viewpoint: [7, 4], spin: 4, haze: 0.55}
  - {motif: cog, at: [7.4, 11], size: 1.5, depth: 3, viewpoint: [7, 4], spin: -7, haze: 0.5, variant: 2}
  - {motif: cog, at: [19, 13], size: 2.2, depth: 3, viewpoint: [20, 10], spin: -5, haze: 0.55, variant: 3}
  - {motif: cog, at: [27, 6], size: 1.4, depth: 3, viewpoint: [20, 10], spin: 8, haze: 0.55}
  - {picture: clock/dial.png, at: [43.5, 14], size: 11.5, haze: 0.35}
  - {motif: sunbeams, at: [41, 12], size: 1.2, angle: -25, glows: true, alpha: 0.35}
  - {motif: chalet, at: [25.2, 10.7], size: 1}
  - {motif: chain, at: [15, 13.4], size: [0.6, 1], tile: up, copies: 4}
  - {motif: chain, at: [22, 16.1], size: [0.6, 1], tile: up, copies: 2}
  - {motif: chain, at: [35, 16.6], size: [0.6, 1], tile: up, copies: 4}
  - {motif: chain, at: [37.4, 16.6], size: [0.6, 1], tile: up, copies: 4}
  - {picture: clock/bell.png, at: [15, 11.3], size: 1.3, sway: 4}
  - {picture: clock/bell.png, at: [22, 14.1], size: 1.3, sway: 4}
  - {motif: glow, at: [15, 11.3], tint: "#fff0b0", when: ding}
  - {motif: glow, at: [22, 14.1], tint: "#fff0b0", when: dong}
  - {motif: lanterns, at: [49.2, 3], size: 0.6, angle: -6}
  - {motif: lanterns, at: [3.5, 12.6], size: 1.2, angle: 8}
  - {motif: cog, at: [17.5, 1.2], size: 1.1, spin: 14, layer: terrain, tint: "#a07860"}
  - {motif: cog, at: [21.6, 0.8], size: 0.75, spin: -20, layer: terrain, tint: "#a07860", variant: 2}
  - {motif: cog, at: [35, 4.4], size: 1.2, spin: -10, layer: terrain, tint: "#a07860", variant: 3}
  - {picture: clock/cuckoo.png, at: [26.3, 12], size: [3.6, 2.6], body: cuckoo}
