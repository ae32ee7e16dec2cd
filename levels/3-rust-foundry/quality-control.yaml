format: 1
name: Quality Control
idea: No test can be passed honestly. Float a head up to the hat, build under his own thumb, dangle gum in the stopwatch, and give the eggs a slide.
teaser: Four tests, and nobody has revised.
theme:
  like: foundry
  backdrop: false
  paper: true
  halo: 0.5
  palette: {zenith: "#4c8cd8", middle: "#5c9ce0", horizon: "#6cace8", mist: "#88bcf0", dusk: "#a8b8e0", chalk: "#ffffff"}
  weather: none
  surfaces: {rock: {pattern: hatching, color: "#24509c", deep: "#1c3c80", rim: "#ffffff", outline: "#f0f8ff", depth: 0, drips: 0, rough: 0,
                    litter: none, hanging: none, caves: false}}
ambience: machinery
bounds: [-21, -2, 24, 19]
camera: {view: [-21, -2, 3, 17.5]}
tour:
  - {view: [-21, -2, 24, 19], pause: 2, travel: 1.5}
physics: {springk: 8000, breakstrain: 0.5}

kinds:
  putty: {like: vine, strands: 2, climbs: false, wanted: false, look: round, color: "#ffa838", about: Pluck it off and use it again.}
  balloon: {climbs: false, wanted: false}
  string: {like: drip, climbs: false, wanted: false, strength: 2, color: "#f8f0d8"}
  gum: {like: string, sticky: true, terminal: true, radius: 0.22, look: burr, color: "#ff7ab8", about: "Hangs by one strand, and sticks to whatever it touches."}
  egg: {like: roller, radius: 0.5, mass: 2.5, contains: 9, filling: chick, color: "#fff4dc"}
  chick: {like: cargo, mass: 0.2, look: round, color: "#ffe040", voice: 2}

terrain:
  # The floor, the roof with the fitting room's wall, and the two floors of the other rooms.
  - polygon: [[-21, -2], [24, -2], [24, 0], [-21, 0]]
  - polygon: [[-21, 0], [-20.2, 0], [-20.2, 4], [-18.2, 6], [-18.2, 11], [-16.4, 14.2], [-14, 15], [-11.6, 14.2], [-9.8, 11], [-9.8, 0], [-9.2, 0], [-9.2, 7], [-8.4, 8], [-5, 8], [-5, 8.8],
              [-9.2, 8.8], [-9.2, 16.5], [-7.5, 18], [22, 18], [23.2, 17], [23.2, 0], [24, 0], [24, 19], [-21, 19]]
  - polygon: [[2.4, 0], [3, 0], [3, 7.2], [3.8, 8], [22.4, 8], [23.2, 7.2], [23.2, 9.5], [18.6, 9.5], [13.5, 9.9], [13.2, 8.8], [7.6, 8.8], [7.4, 11.4], [8.2, 12.4],
              [8.2, 12.8], [3, 12.8], [3, 17.2], [3.8, 18], [0.7, 18], [2.4, 16.5], [2.4, 8.8], [-1.8, 8.8], [-1.8, 8], [1.6, 8], [2.4, 7]]
  - polygon: [[18.2, 15.5], [18.8, 14.8], [23.2, 14.8], [23.2, 15.5]]
  - {box: {at: [6, 15.3], size: [6, 0.4]}, belt: 2.2, when: laying}

spikes:
  - {from: [7.6, 8.8], to: [13.2, 8.8]}

bodies:
  - {id: thumb, box: {at: [-3.4, 5.9], size: [2.4, 1.6]}, mass: 5, invisible: true}
  - {id: hand, polygon: [[10.85, 2.3], [11.15, 2.3], [11.12, 4.4], [11, 4.7], [10.88, 4.4]], mass: 2, material: metal,
     hinge: {at: [11, 2.6], speed: -90, torque: 50, when: timing}}
  - {id: tortoise, box: {at: [15.4, 0.5], size: [1.6, 1]}, solid: false, invisible: true}
  - {id: stamp, box: {at: [20.95, 12.5], size: [4.2, 1]}, mass: 20, grinds: true, invisible: true}

pistons:
  - {body: thumb, from: [-3.4, 5.9], to: [-3.4, 4.2], speed: 1.6, force: 420, mode: once, when: drumming}
  - {body: stamp, from: [20.95, 12.5], to: [20.95, 10.7], speed: 5, force: 3000, mode: once, when: stamping}
platforms:
  - {body: tortoise, path: [[15.4, 0.5], [21.2, 0.5]], speed: 1.1, acceleration: 6, mode: once, when: plodding}

balls:
  - {id: a, at: [-14.6, 0.15], pinned: true}
  - {id: b, at: [-13.4, 0.15], pinned: true}
  - {at: [-11.8, 0.15], kind: putty, count: 9}
  - {at: [-11, 0.15], kind: balloon, count: 2}
  - {id: c, at: [-7, 0.15]}
  - {id: d, at: [-5.85, 0.15]}
  - {id: e, at: [-6.425, 1.15]}
  - {at: [-0.6, 0.15], kind: putty, count: 15, when: test2}
  - {id: f, at: [5.45, 7.8], pinned: true}
  - {id: g, at: [6.6, 7.8], pinned: true}
  - {at: [4.4, 0.15], kind: putty, count: 7, when: test3}
  - {at: [6, 0.15], kind: string, count: 4, when: test3}
  - {at: [7.2, 0.22], kind: gum, when: test3}
  - {id: h, at: [8.75, 13.8], pinned: true}
  - {id: i, at: [8, 12.95], pinned: true}
  - {at: [6.5, 12.95], count: 25, when: test4}
  - {id: brick, at: [4.85, 13.1], kind: block, when: test4}
  - {at: [3.7, 16], kind: egg}
  - {at: [5, 16], kind: egg}
  - {at: [6.3, 16], kind: egg}
  - {at: [7.6, 16], kind: egg}

strands: [[a, b], [c, d], [c, e], [d, e], [f, g], [h, i]]

triggers:
  - {id: feet, zone: [-15.4, 0, -12.6, 0.8], nodes: true, count: 2}
  - {id: head, zone: [-16.8, 9.8, -11.2, 14.2], nodes: true, kinds: [putty], count: 5}
  - {id: tall, all: [feet, head], delay: 0.6, latch: true}
  - {id: balloon, zone: [-18, 10.2, -10, 15], kinds: [balloon], delay: 5, invisible: true}
  - {id: short, not: tall}
  - {id: pinhead, all: [balloon, short]}
  - {id: test2, all: [tall], delay: 2, view: [-11, -2, 4, 16]}
  - {id: scales, plate: [-5.2, 0], width: 5.6, load: 260}
  - {id: heavy, all: [scales, test2], delay: 0.3, latch: true}
  - {id: light, not: heavy}
  - {id: beat, every: 3}
  # He keeps his thumb out of the way while the last goo goes on.
  - {id: near, zone: [-4.8, 2.7, -2, 5], nodes: true, invisible: true}
  - {id: clear, not: near}
  - {id: bored, all: [near], delay: 7}
  - {id: within, zone: [-4.6, 3.45, -2.2, 5.2], nodes: true, delay: 0.6, linger: 3, invisible: true}
  - {id: idle, any: [clear, bored, within]}
  - {id: drumming, all: [beat, light, idle]}
  - {id: test3, all: [heavy], delay: 2, view: [2, -2, 24, 9.5]}
  # Each time the hand passes LATE, the tortoise is sent back.
  - {id: six, zone: [10.2, 1, 11.4, 2], body: hand, invisible: true}
  - {id: stuck, all: [six], delay: 1.2}
  - {id: moving, not: stuck}
  - {id: late, all: [six, moving], linger: 1.5}
  - {id: early, not: late}
  - {id: fast, zone: [21, 0, 23, 2], body: tortoise, latch: true, invisible: true}
  - {id: slow, not: fast}
  - {id: timing, all: [test3, slow]}
  - {id: racing, all: [timing, early]}
  - {id: plodding, any: [racing, fast]}
  - {id: test4, all: [fast], delay: 2, view: [-7, 6, 24, 20]}
  - {id: pedal, plate: [3.8, 12.8], load: 20}
  - {id: laying, all: [pedal, test4]}
  - {id: landed, zone: [19, 9.5, 23.2, 11], kinds: [egg]}
  - {id: unbroken, all: [landed], delay: 1, latch: true}
  - {id: untested, not: unbroken}
  - {id: dropping, all: [test4, untested]}
  - {id: clutch, zone: [18, 9.5, 23.2, 11], kinds: [egg], count: 4, delay: 0.5, latch: true, invisible: true}
  - {id: overdue, all: [unbroken], delay: 6}
  - {id: approved, any: [clutch, overdue]}
  - {id: stamping, all: [approved, landed, beat]}
  - {id: hatched, zone: [18, 9.5, 23.2, 12], kinds: [chick], latch: true, invisible: true}
  - {id: splat, zone: [7.4, 8.8, 13.2, 10], kinds: [chick], invisible: true}

goal: {pipe: [15.2, 14.4], collect: 26, when: unbroken}
medals: {balls: 44, moves: 46, time: 185, master: {balls: 46, moves: 40}}

signs:
  - {at: [-17.9, 0], text: "He checks for feet and a head. He never looks in the coat."}
  - {at: [0.1, 0], text: "A thumb on the scales would be very wrong. T.", when: test2}
  - {at: [5.8, 0], text: "The tortoise is doing his best. It is the watch that is too quick.", when: test3}
  - {at: [5.9, 12.8], text: "He did not say that they must fall all the way.", when: dropping}
  - {at: [5.9, 12.8], text: "It is only a small fib. They never hurt anyone. Do they? T.", when: hatched}

faces:
  - {id: inspector, at: [-3.4, 13.7], size: 1.75, color: "#e4b47c", voice: 0.6, mood: bored,
     moods: [{when: tall, mood: curious}, {when: heavy, mood: content}, {when: fast, mood: delighted}, {when: hatched, mood: worried}], won: smug}
  - {id: tortoise, at: [16.45, 0.85], size: 0.4, body: tortoise, color: "#a0d070", eyes: 1, mouth: 0, mood: bored, moods: [{when: fast, mood: smug}]}

speech:
  - {face: inspector, text: "Test one. Feet on the floor, and five orange goo up under the hat.", after: 0.5, lasts: 7}
  - {face: inspector, text: "Balloons are not a head. I want five of the orange ones.", when: pinhead, repeats: true}
  - {face: inspector, text: "Feet. Head. What a tall gentleman.", when: tall, lasts: 2.6}
  - {face: inspector, text: "Test two. Twenty-six kilos, please. I shall just drum my thumb.", when: test2, after: 0.8, lasts: 7}
  - {face: inspector, text: "Heavy! And it tickles.", when: heavy, lasts: 2.6}
  - {at: [20.6, 4], text: "Test three. Your runner must finish before the watch says LATE.", when: test3, after: 0.8}
  - {at: [20.6, 4], text: "One second flat. I hardly saw him.", when: fast, lasts: 2.6}
  - {face: inspector, text: "Last, the eggs go down to the far corner, unbroken. Put the block on the pedal when you are ready.", when: test4, after: 0.8}
  - {face: inspector, text: "Tut. They don't bounce. Had you thought of a slide?", when: splat}
  - {face: inspector, text: "Not a crack! Hold still while I stamp them.", when: unbroken}
  - {face: inspector, text: "Ah.", when: hatched, after: 0.5}
  - {face: inspector, text: "Nothing gets past me.", won: true}

scenery:
  - {picture: art/overcoat.png, at: [-14, 5.6], size: 4.4, alpha: 0.85}
  - {picture: art/trilby.png, at: [-14, 15.6], size: 4.4, layer: terrain}
  - {picture: art/thumb.png, at: [-3.4, 8.6], size: 3.8, body: thumb}
  - {picture: art/inspector.png, at: [-3.4, 12.9], size: 10, layer: bodies}
  - {picture: art/spectacles.png, at: [-3.4, 14], size: 4.4, layer: front}
  - {picture: art/tick.png, at: [-7.5, 11.4], size: 0.6, layer: front, when: tall}
  - {picture: art/tick.png, at: [-7.5, 10.8], size: 0.6, layer: front, when: heavy}
  - {picture: art/tick.png, at: [-7.5, 10.2], size: 0.6, layer: front, when: fast}
  - {picture: art/tick.png, at: [-7.5, 9.6], size: 0.6, layer: front, when: unbroken}
  - {picture: art/tube.png, at: [-7.7, 1.9], size: [0.24, 3.8]}
  - {picture: art/gauge.png, at: [-7.7, 4.5], size: 2.2}
  - {picture: art/needle.png, at: [-7.7, 4.5], size: 1.6, angle: 70, sway: 4, when: light}
  - {picture: art/needle.png, at: [-7.7, 4.5], size: 1.6, angle: -70, when: heavy}
  - {picture: art/stopwatch.png, at: [11, 2.95], size: 5.2}
  - {picture: art/tortoise.png, at: [15.6, 0.75], size: 2.6, body: tortoise}
  - {picture: art/horn.png, at: [22.2, 4], size: 2}
  - {picture: art/finish.png, at: [21.9, 1.5], size: 1.6}
  - {picture: art/stamp.png, at: [20.95, 13.5], size: 4.4, body: stamp}
  - {picture: art/test-height.png, at: [-18.4, 15.6], size: 4, layer: terrain}
  - {picture: art/test-weight.png, at: [0.4, 6.4], size: 3.6}
  - {picture: art/test-speed.png, at: [16.4, 6.8], size: 4}
  - {picture: art/test-drop.png, at: [12, 17], size: 4}
  - {picture: art/passed.png, at: [-14, 7], size: 4.4, angle: 14, when: tall}
  - {picture: art/passed.png, at: [0.2, 4.6], size: 3.6, angle: -10, when: heavy}
  - {picture: art/passed.png, at: [16.4, 5.2], size: 4, angle: 8, when: fast}
  - {picture: art/passed.png, at: [12, 15.7], size: 3.6, angle: -8, when: unbroken}
