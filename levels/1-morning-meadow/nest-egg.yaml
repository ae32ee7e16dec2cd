format: 1
name: Nest Egg
idea: Eggs roll on strands, so build a slope from the nest to where they fall, and then ring. Tie on enough chicks, and the nest flies.
teaser: She has laid them all in the wrong place.
theme:
  like: meadow
  hour: 0
  palette: {zenith: "#68a8e8", middle: "#b8dcf4", horizon: "#ffe4e0", mist: "#f4e0ec", leaf: "#f8a0c0", leaf_light: "#ffe8f0"}
  sun: [0.12, 0.86, 30, 0.28]
  weather: [{like: petals, count: 50, color: "#ffc0d8"}]
  surfaces:
    rock: {pattern: wood, color: "#8c5c44", deep: "#50302c", darkens: 0.6, depth: 0.07, drips: 0.04, blades: 0, litter: none,
           hanging: none, caves: false}
  layers:
    - {base: 0.4, height: 0.5, parallax: 0.03, drift: 0.004, haze: [0.25, 0],
       motifs: [{motif: cloud, count: 5, heights: [0.45, 0.7], size: [0.15, 0.26]}]}
    - base: -0.05
      height: 0.36
      parallax: 0.15
      haze: [0.7, 0.45]
      ridge: {height: 0.2, relief: 0.04, waves: 6, lit: "#b9dd7c", shaded: "#4fa08e"}
      motifs:
        - {motif: tree, count: 30, size: [0.012, 0.024]}
        - {motif: barn, at: [-0.3], size: [0.03, 0.03]}
  foreground: none
bounds: [-13, -2.8, 13, 11.9]

physics: {springk: 5000, breakstrain: 0.6}

kinds:
  vine: {mass: 0.4, radius: 0.125}
  straw: {like: common, mass: 0.1, radius: 0.12, color: "#38242c"}
  # Setting a block down is a move, so undo takes back a bell that was rung too soon.
  crouton: {like: block, radius: 0.24, mass: 1, color: "#f0b858", about: "Just the thing to set on a doorbell."}
  egg: {like: roller, radius: 0.4, mass: 0.5, contains: 4, filling: chick, color: "#fff0d8", about: "It rolls on strands, and toward a whistle."}
  whopper: {like: egg, radius: 0.65, mass: 2, contains: 6, color: "#a8e0e0", about: "A much heavier egg."}
  chick: {like: balloon, radius: 0.18, mass: 0.3, lift: 28, color: "#ffe040", look: round, picture: chick.png, picture_size: 1.5, voice: 2,
          about: "Tie her on, and she flaps as hard as she can."}
  tittle: {like: cargo, look: painter, color: "#27b3a8", radius: 0.13, voice: 1.7, climbs: false}

terrain:
  # Two trunks, each with a bough for eggs and a lower one with a hollow for the doorbell.
  - polygon: [[-13, -4], [-11.6, -4], [-11.9, -2.4], [-11, -1.5], [-8.8, -1.2], [-7.6, -0.7], [-7.3, 0.4], [-7.7, 0.4], [-7.9, -0.2],
              [-9.1, -0.2], [-9.3, 0.3], [-12, 0], [-12.5, 0.6], [-12.5, 3.2], [-11.6, 4], [-9, 4.2], [-6.7, 4.15], [-6.4, 4.5],
              [-10.2, 5.3], [-11.8, 5.4], [-12.3, 6.4], [-12.2, 11], [-12.5, 15], [-13, 15]]
  - polygon: [[13, -4], [11.4, -4], [11.8, -2.6], [11, -1.6], [8.8, -1.2], [7.6, -0.7], [7.3, 0.4], [7.7, 0.4], [7.9, -0.2],
              [9.1, -0.2], [9.3, 0.3], [12, 0], [12.5, 0.6], [12.5, 3.2], [11.6, 4], [9, 4.3], [6.9, 4.25], [6.6, 4.6],
              [9, 5.3], [12, 5.4], [12.5, 6.4], [12.3, 11], [12.6, 15], [13, 15]]
  - polygon: [[-1.6, -4], [-0.2, -4], [0.3, -2.6], [1.6, -1.5], [2.3, -0.5], [1.9, -0.4], [1.2, -0.65], [0, -0.75], [-1.2, -0.65], [-1.9, -0.4],
              [-2.3, -0.5], [-1.6, -1.5], [-0.9, -2.5]]

bodies:
  - id: nest
    parts:
      - polygon: [[-1.9, 1.05], [-1.95, 0.3], [-1.2, -0.4], [1.2, -0.4], [1.95, 0.3], [1.9, 1.05], [1.3, 0], [0, -0.2], [-1.3, 0]]
      - box: {at: [-40, 0.03], size: [0.01, 0.1]}  # for the slider to hold, out of sight
    mass: 7
    invisible: true
  - {id: hen, box: {at: [10.5, 5.9], size: [3.2, 1.2]}, solid: false, grinds: true, invisible: true}  # what she sits on hatches
sliders:
  - {body: nest, from: [-40, 0.02], to: [-40, 8.1]}  # it keeps the nest level, however the chicks are tied
platforms:
  - {body: hen, path: [[10.5, 5.9], [8.6, 6.6], [6.6, 6.7], [4.6, 6.2], [2.8, 5.1], [1.3, 3.7], [0.4, 2.2], [0, 0.7]], speed: 5,
     acceleration: 5, mode: once, when: sitting}
doors:
  - {from: [-7.3, 4.7], to: [-7.3, 5.9], thickness: 0.2, when: left-bell}
  - {from: [7.2, 4.78], to: [7.2, 6.2], thickness: 0.2, when: right-bell}
fields:
  - {area: [-1.9, -0.5, 1.9, 2.4], damping: 3, invisible: true}  # the nest is soft
  - {area: [-8, 2.4, 8, 15], damping: 0.5, invisible: true}
  # A nudge toward the nest, or an egg could lodge behind a node on a good slope.
  - {area: [-7, 0.8, -1.9, 3.9], push: [3, 0], invisible: true, when: rolling-left}
  - {area: [1.9, 0.8, 7, 4.1], push: [-3, 0], invisible: true, when: rolling-right}

triggers:
  - {id: left-bell, plate: [-8.5, -0.2], width: 1.15, load: 2, latch: true}
  - {id: right-bell, plate: [8.5, -0.2], width: 1.15, load: 2, latch: true}
  - {id: three-home, zone: [-1.9, -0.5, 1.9, 1.9], kinds: [egg], count: 3, delay: 0.7, latch: true, invisible: true}
  - {id: whopper-home, zone: [-1.9, -0.5, 1.9, 2.2], kinds: [whopper], delay: 0.7, latch: true, invisible: true}
  - {id: three-out, not: three-home}
  - {id: whopper-out, not: whopper-home}
  - {id: rolling-left, all: [left-bell, three-out]}
  - {id: rolling-right, all: [right-bell, whopper-out]}
  - {id: clutch, all: [three-home, whopper-home]}
  - {id: hatched, zone: [-13, -4, 13, 15], kinds: [chick], count: 15, delay: 2.5, latch: true, invisible: true}
  - {id: unhatched, not: hatched}
  - {id: sitting, all: [clutch, unhatched]}
  - {id: airborne, zone: [-1, 1.2, 1, 15], body: nest, latch: true, invisible: true}
  # For the hen to remark on.
  - {id: fell, zone: [-13, -4, 13, -0.3], kinds: [egg, whopper], invisible: true}
  - {id: fell-left, zone: [-13, -4, -7, 2], kinds: [egg, whopper], invisible: true}
  - {id: fell-right, zone: [7, -4, 13, 2], kinds: [egg, whopper], invisible: true}
  - {id: dropped, any: [fell, fell-left, fell-right], latch: true}
  - {id: whole, not: dropped}
  - {id: stuck-left, all: [rolling-left, whole], delay: 12}
  - {id: stuck-right, all: [rolling-right, whole], delay: 12}
  - {id: stuck, any: [stuck-left, stuck-right]}
  - {id: halfway, all: [three-home, whopper-out, whole]}
  - {id: other-half, all: [whopper-home, three-out, whole]}
  - {id: tied, zone: [-13, -4, 13, 15], kinds: [chick], nodes: true, count: 2, latch: true, invisible: true}
  - {id: all-flapping, zone: [-13, -4, 13, 15], kinds: [chick], nodes: true, count: 11, delay: 6, invisible: true}
  - {id: untied, not: tied}
  - {id: grounded, all: [hatched, untied], delay: 10}
  - {id: perched, not: airborne}
  - {id: straining, all: [tied, perched], delay: 5}
  - {id: low, zone: [-1, -1, 1, 7.5], body: nest, invisible: true}
  - {id: labouring, all: [tied, low], delay: 25}

balls:
  - {id: left, at: [-2, 1.2], kind: straw, body: nest}
  - {id: left-foot, at: [-2.2, 0.15], kind: straw, body: nest}
  - {id: n1, at: [-1.2, 0.15], kind: straw, body: nest}
  - {id: n2, at: [0, -0.05], kind: straw, body: nest}
  - {id: n3, at: [1.2, 0.15], kind: straw, body: nest}
  - {id: right-foot, at: [2.2, 0.15], kind: straw, body: nest}
  - {id: right, at: [2, 1.2], kind: straw, body: nest}
  - {at: [0, 0.3], kind: vine, count: 11}
  - {id: left-crouton, at: [-9.9, 0.52], kind: crouton}
  - {id: right-crouton, at: [9.9, 0.52], kind: crouton}
  - {at: [-7.85, 5.25], kind: egg}
  - {at: [-8.7, 5.42], kind: egg}
  - {at: [-9.55, 5.6], kind: egg}
  - {at: [8, 5.72], kind: whopper}
  - {id: tittle, at: [-11.2, 5.5], kind: tittle, pinned: true}

strands: [[left-foot, left], [left, n1], [n1, n2], [n2, n3], [n3, right], [right, right-foot]]

goal: {pipe: [-2.4, 9.4], bends: [[-4.6, 9.4]], collect: 8, kinds: [chick]}
medals: {balls: 12, moves: 24, time: 100, master: {balls: 12, moves: 22}}

signs:
  - {at: [-10.9, 0.12], text: "Eggs roll. FIRST build a slope from nest to gate. T."}
  - {at: [10.9, 0.12], text: "THEN ring. Put a crouton on the bell, and stand back."}

faces:
  - {id: hen, at: [9.65, 7.55], size: 0.42, body: hen, color: "#f8dca0", mouth: 0, watches: goo, mood: worried, voice: 1.3,
     moods: [{when: halfway, mood: curious}, {when: other-half, mood: curious}, {when: clutch, mood: content},
             {when: airborne, mood: startled}, {when: dropped, mood: furious}]}
  - {id: tittle, ball: tittle}

speech:
  - {face: hen, text: "Eggs up here, nest down there. Well, it was dark.", after: 3, lasts: 6}
  - {face: hen, text: "MY EGG! Undo! UNDO!", when: dropped, lasts: 600}
  - {face: hen, text: "It has stopped. Whistle to it, or move a vine.", when: stuck, repeats: true, lasts: 7}
  - {face: hen, text: "Now the big one. Pluck those vines, dear, tip first.", when: halfway, lasts: 6}
  - {face: hen, text: "Now the triplets. Pluck those vines, dear, tip first.", when: other-half, lasts: 6}
  - {face: hen, text: "Budge up.", when: clutch}
  - {face: hen, text: "Eighteen! Well, it is high time you all left the nest.", when: hatched, after: 1, lasts: 6}
  - {face: tittle, text: "They do flap, if you tie them on to something.", when: grounded, lasts: 7}
  - {face: tittle, text: "I think it twitched. Tie on a few more!", when: straining, lasts: 5}
  - {face: tittle, text: "More chicks, or fewer vines. And mind the boughs.", when: labouring, lasts: 7}
  - {face: tittle, text: "The pipe wants eight passengers. Untie a few pilots.", when: all-flapping, repeats: true, lasts: 7}
  - {face: hen, text: "I said LEAVE the nest!", when: airborne}
  - {face: hen, text: "They never write.", won: true, mood: sad}

scenery:
  - {motif: oak, at: [-13.4, 4.5], size: [2, 1.7], haze: 0.25}
  - {motif: oak, at: [13.4, 4.6], size: [1.9, 1.8], haze: 0.25, variant: 2}
  - {picture: nest.png, at: [0, 0.35], size: [5.2, 2.5], body: nest, layer: back}
  - {picture: hen.png, at: [10.5, 6.95], size: [4.08, 3.4], body: hen}
