format: 1
name: Jelly on a Plate
idea: In a blowhole jellies fall upward, so steer them with a sloping ceiling. For the twins, spin the knife, toss the trifle, and roof the pit.
teaser: Table four has been waiting since the Jurassic.
theme:
  like: coast
  hour: 0
  palette: {zenith: "#58c4c8", middle: "#c4f0d8", horizon: "#ffe4d0", mist: "#f4f0dc", cloud: "#fff4f4", cloud_shade: "#e8b4cc",
            dusk: "#e8dce4", cave: "#f4e0e0", shallows: "#68e0d0"}
  sun: [0.2, 0.85, 30, 0.2]
  sun_size: 0.04
  weather: [petals]
  surfaces: {rock: {color: "#f0b4a4", deep: "#b06c80", outline: "#74405c", rim: "#fff0d8", turf: "#fff0b8", turf_shade: "#e0b878",
                    blades: 0, litter: [coral, rock], hanging: none}}
  layers:
    - {base: 0.5, height: 0.5, drift: -0.008, motifs: [{motif: cloud, count: 7, heights: [0.6, 0.85], size: [0.16, 0.3]}]}
  foreground: none
bounds: [-38.6, -4.4, 11, 12.4]
camera: {view: [-12, -3.8, 11, 11.8]}
tour: [{view: [-38.6, -4.2, -11.4, 11], pause: 2.5, travel: 2.5}]
physics: {springk: 6000, drag: 0.6}

kinds:
  pudding: {like: jelly, radius: 0.7, mass: 5, softness: 0.3, color: "#f0386c",
            about: "Too wobbly to pick up. It rolls along strands."}
  lime: {like: pudding, color: "#7cd030"}
  trifle: {like: pudding, radius: 1.1, mass: 10, color: "#ff9828"}
  tittle: {like: cargo, look: painter, color: "#27b3a8", radius: 0.13, voice: 1.7, climbs: false}

terrain:
  - polygon: [[-38.6, -4.4], [11, -4.4], [11, 6.6], [9.8, 7.2], [8, 7.1], [6.6, 6.4], [5.9, 5.2], [5.6, 3.6], [5.2, 2.6], [5.2, -2.8],
              [0.9, -2.8], [0.9, 1.1], [0.1, 1.9], [-0.5, 1], [-1.4, 0], [-1.7, -1.6], [-2.4, -2.3], [-3.1, -2.2], [-3.6, -1.4],
              [-3.7, 0.6], [-3.7, 2.6], [-4, 3], [-18.4, 3], [-19.1, 2.4], [-19.2, -2.8], [-22.3, -2.8], [-22.3, 1.1], [-22.6, 1.4],
              [-24, 1.6], [-24.9, 0.6], [-25.6, -0.6], [-25.8, -1.9], [-26.5, -2.5], [-27.5, -2.5], [-28.2, -1.9], [-28.4, -0.6],
              [-29.1, 0.6], [-30, 1.6], [-31.4, 1.4], [-31.7, 1.1], [-31.7, -2.8], [-34.8, -2.8], [-34.9, 2.4], [-35.6, 3.3],
              [-37.2, 3.6], [-38.6, 3.2]]
  # The overhang keeps the jellies from straying inland.
  - polygon: [[-15, 12.4], [-13.8, 10.4], [-12, 9.4], [-8.4, 9.2], [-6.4, 8.4], [-5.3, 7], [-4.9, 5.7], [-4.3, 5.2], [-3.9, 6], [-3.8, 8.4], [-3.2, 10], [-2.8, 12.4]]

bodies:
  - id: plate
    polygon: [[1, 1], [1.5, 0.2], [4.6, 0.2], [5.1, 1], [4.9, 1], [4.4, 0.45], [1.7, 0.45], [1.2, 1]]
    mass: 4
    material: metal
  - id: left-plate
    polygon: [[-34.7, 0.9], [-34.3, 0.2], [-32.2, 0.2], [-31.8, 0.9], [-31.98, 0.9], [-32.35, 0.42], [-34.15, 0.42], [-34.52, 0.9]]
    mass: 4
    material: metal
  - id: right-plate
    polygon: [[-22.2, 0.9], [-21.8, 0.2], [-19.7, 0.2], [-19.3, 0.9], [-19.48, 0.9], [-19.85, 0.42], [-21.65, 0.42], [-22.02, 0.9]]
    mass: 4
    material: metal

sliders:
  - {body: plate, from: [3.05, -1.9], to: [3.05, 0.6]}
  - {body: left-plate, from: [-33.25, -1.9], to: [-33.25, 0.5]}
  - {body: right-plate, from: [-20.75, -1.9], to: [-20.75, 0.5]}
springs:
  - {body: plate, from: [2, -2.8], to: [2, 0.2], length: 3.67, stiffness: 30, damping: 10}
  - {body: plate, from: [4.1, -2.8], to: [4.1, 0.2], length: 3.67, stiffness: 30, damping: 10}
  - {body: left-plate, from: [-34, -2.8], to: [-34, 0.2], length: 3.8, stiffness: 25, damping: 10}
  - {body: left-plate, from: [-32.5, -2.8], to: [-32.5, 0.2], length: 3.8, stiffness: 25, damping: 10}
  - {body: right-plate, from: [-21.5, -2.8], to: [-21.5, 0.2], length: 3.8, stiffness: 25, damping: 10}
  - {body: right-plate, from: [-20, -2.8], to: [-20, 0.2], length: 3.8, stiffness: 25, damping: 10}

saws: [{at: [-27, 7.9], radius: 0.6, when: knife}]

triggers:
  - {id: blow, plate: [-8.4, 3], width: 1.6, load: 12}
  - {id: tasted, zone: [2, -3, 4, -0.1], body: plate, delay: 5, invisible: true}
  - {id: unserved, not: served}
  - {id: long, any: [blow], delay: 25}
  - {id: stuck, all: [long, unserved]}
  - {id: half, all: [tasted, unserved]}
  - {id: served, zone: [0.9, -3, 5.2, 1.6], kinds: [pudding, lime], count: 2, delay: 1, latch: true, invisible: true}
  # The twins' table. There is one block for two switches, so the knife runs on for a while.
  - {id: next-table, goal: tip, latch: true, delay: 2, view: [-38.6, -4.2, -6.6, 11]}
  - {id: first-table, not: next-table}
  - {id: knife, plate: [-16.8, 3], width: 1.6, load: 12, linger: 6}
  - {id: toss, plate: [-13.2, 3], width: 1.6, load: 12}
  - {id: left-fed, zone: [-34.8, -3, -31.7, 1.2], kinds: [trifle], delay: 1, invisible: true}
  - {id: right-fed, zone: [-22.3, -3, -19.2, 1.2], kinds: [trifle], delay: 1, invisible: true}
  - {id: shared, all: [left-fed, right-fed], latch: true}
  - {id: halved, zone: [-35, -3, -19, 12], kinds: [trifle], count: 2, latch: true, invisible: true}
  - {id: whole, not: halved}
  - {id: blunt, all: [toss, whole], delay: 4}
  - {id: left-greedy, zone: [-34, -3, -32, -1.3], body: left-plate, delay: 1, invisible: true}
  - {id: right-greedy, zone: [-22, -3, -20, -1.3], body: right-plate, delay: 1, invisible: true}
  - {id: unfair, any: [left-greedy, right-greedy]}
  - {id: spanned, zone: [-27.7, 0.5, -26.3, 6.5], nodes: true, invisible: true}
  - {id: gap, not: spanned}
  - {id: apart, all: [shared, gap], delay: 6}
  - {id: calm, not: blow}
  - {id: drooping, all: [shared, next-table, calm], delay: 9}

fields:
  - {push: [0, 19], area: [-3.8, -2.4, 0.7, 7], damping: 0.8, when: blow}
  - {push: [0, 19], area: [-29.9, -2.6, -24.1, 7.2], damping: 0.8, when: toss}
  # Still air, so that the halves hover over the pit and do not drift to the plates by themselves.
  - {area: [-29.9, 6.6, -24.1, 12], damping: 2.2, invisible: true}

balls:
  - {id: a, at: [-4.9, 3.15], pinned: true}
  - {id: b, at: [-3.7, 2.85], pinned: true}
  - {id: c, at: [-4.1, 4]}
  - {at: [-5.6, 3.15], count: 24}
  - {id: weight, at: [-10.3, 3.3], kind: block}
  - {at: [-2.65, -1.45], kind: pudding}
  - {at: [-2.6, 0], kind: lime}
  - {id: d, at: [-31, 1.6], pinned: true}
  - {id: e, at: [-29.9, 1.65], pinned: true}
  - {id: f, at: [-30.05, 2.55]}
  - {id: g, at: [-23, 1.6], pinned: true}
  - {id: h, at: [-24.1, 1.65], pinned: true}
  - {id: i, at: [-23.95, 2.55]}
  - {at: [-30.45, 1.8], count: 12}
  - {at: [-23.55, 1.8], count: 12}
  - {at: [-27, -1.3], kind: trifle}
  - {id: tittle, at: [-11.3, 3.13], kind: tittle, pinned: true}

strands: [[a, b], [a, c], [b, c], [d, e], [d, f], [e, f], [g, h], [g, i], [h, i]]

goal:
  - {id: tip, pipe: [1, 8.45], collect: 6, when: served}
  - {pipe: [-27, 0], leads: down, collect: 5, when: shared}
medals: {balls: 22, moves: 26, time: 105, master: {moves: 24}}

signs:
  - {at: [-7, 3], text: "The switch works the blowhole. In there, a ceiling is a floor.", when: first-table}
  - {at: [-8.4, 3], text: "Return block after use.", when: next-table}
  - {at: [8.3, -2], text: "Table four: no pipe until BOTH puddings are on the plate. T."}
  - {at: [-16.8, 3], text: "Knife switch. Slow to stop."}
  - {at: [-13.2, 3], text: "Table five's blowhole."}
  - {at: [-16.5, -3.2], text: "Table five: one trifle, two plates. Cut first, THEN lay the table. T."}

faces:
  - {id: diner, at: [8.2, 3.9], size: 2, color: "#e0a09c", mouth: 1.6, watches_body: plate, mood: bored,
     moods: [{when: blow, mood: hungry}, {when: served, mood: delighted}]}
  - {id: left-twin, at: [-36.7, 1.5], size: 1.15, color: "#e0a09c", voice: 1.5, watches_body: right-plate, mood: asleep,
     moods: [{when: next-table, mood: cross}, {when: halved, mood: hungry}, {when: right-greedy, mood: furious},
             {when: left-fed, mood: delighted}]}
  - {id: right-twin, at: [-17.4, 0.9], size: 1.15, color: "#e0a09c", voice: 1.3, watches_body: left-plate, mood: asleep,
     moods: [{when: next-table, mood: cross}, {when: halved, mood: hungry}, {when: left-greedy, mood: furious},
             {when: right-fed, mood: delighted}]}
  - {id: tittle, ball: tittle}

speech:
  - {face: diner, text: "Waiter? I ordered in the Jurassic.", after: 1.5}
  - {face: diner, text: "Is that mine? It's going the wrong way.", when: blow, after: 1}
  - {face: diner, text: "And the other one?", when: half, mood: cross}
  - {face: tittle, text: "They need a slope: over them as they rise, or under them as they fall.", when: stuck, repeats: true}
  - {face: diner, text: "Wibble wobble! The pipe is your tip.", when: served}
  - {face: left-twin, text: "Waiter! OUR table next. Mum said HALF each.", when: next-table, after: 1.5}
  - {face: right-twin, text: "You have to start the knife FIRST.", when: blunt, repeats: true}
  - {face: left-twin, text: "Now don't let it fall back in!", when: halved, after: 1}
  - {face: tittle, text: "That is not sharing. Undo, before there are tears.", when: unfair, repeats: true}
  - {face: right-twin, text: "His half's bigger.", when: shared, mood: cross}
  - {face: left-twin, text: "Your tip was under the trifle.", when: shared, after: 2.5}
  - {face: left-twin, text: "Join the two sides, so all the goo can get to it.", when: apart}
  - {face: tittle, text: "Block back on yellow, or the first pipe gets no leftovers.", when: drooping}
  - {face: tittle, text: "In Somewhere Nice the jellies are as big as barns.", won: true, mood: smug}

scenery:
  - {motif: palm, at: [-10.9, 2.9], size: 0.9, sway: 3}
  - {motif: palm, at: [10.4, 6.8], size: 0.6, sway: 3, mirror: true}
  - {motif: bunting, at: [8.2, 1.6], size: 0.9, layer: terrain}
  - {motif: ribs, at: [-7.6, -1.6], size: 0.8, layer: terrain, alpha: 0.6, angle: 8}
  - {motif: palm, at: [-37.4, 3.4], size: 0.7, sway: 3}
  - {motif: chain, at: [-27, 9.4], tile: up, copies: 14, spacing: 1.35, haze: 0}
  - {motif: bunting, at: [-36.7, 0], size: 0.55, layer: terrain}
  - {motif: bunting, at: [-17.4, -0.6], size: 0.55, layer: terrain}
  - {motif: kite, at: [4, 8], size: 0.7, sway: 10}
