format: 1
name: Jelly on a Plate
idea: In the blowhole things fall upward, so build a sloping ceiling, and the jellies roll along its underside to the plate.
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
bounds: [-12, -3.4, 11, 10]
physics: {springk: 6000, drag: 0.6}

kinds:
  pudding: {like: jelly, radius: 0.7, mass: 5, softness: 0.3, color: "#f0386c",
            about: "Too wobbly to pick up. It rolls along strands."}
  lime: {like: pudding, color: "#7cd030"}
  tittle: {like: cargo, look: painter, color: "#27b3a8", radius: 0.13, voice: 1.7, climbs: false}

terrain:
  - polygon: [[-12, -3.4], [11, -3.4], [11, 6.6], [9.8, 7.2], [8, 7.1], [6.6, 6.4], [5.9, 5.2], [5.6, 3.6], [5.2, 2.6], [5.2, -2.8],
              [0.9, -2.8], [0.9, 1.1], [0.1, 1.9], [-0.5, 1], [-1.4, 0], [-1.7, -1.6], [-2.4, -2.3], [-3.1, -2.2], [-3.6, -1.4],
              [-3.7, 0.6], [-3.7, 2.6], [-4, 3], [-9.4, 3], [-10.2, 3.7], [-12, 3.9]]
  # The overhang keeps the jellies from straying inland.
  - polygon: [[-12, 10], [-12, 9.3], [-8.4, 9.2], [-6.4, 8.4], [-5.3, 7], [-4.9, 5.7], [-4.3, 5.2], [-3.9, 6], [-3.8, 8.4], [-3.2, 10]]

bodies:
  - id: plate
    polygon: [[1, 1], [1.5, 0.2], [4.6, 0.2], [5.1, 1], [4.9, 1], [4.4, 0.45], [1.7, 0.45], [1.2, 1]]
    mass: 4
    material: metal

sliders: [{body: plate, from: [3.05, -1.9], to: [3.05, 0.6]}]
springs:
  - {body: plate, from: [2, -2.8], to: [2, 0.2], length: 3.67, stiffness: 30, damping: 10}
  - {body: plate, from: [4.1, -2.8], to: [4.1, 0.2], length: 3.67, stiffness: 30, damping: 10}

triggers:
  - {id: blow, plate: [-8.4, 3], load: 25}
  - {id: tasted, zone: [2, -3, 4, -0.1], body: plate, delay: 5, invisible: true}
  - {id: unserved, not: served}
  - {id: long, any: [blow], delay: 14}
  - {id: stuck, all: [long, unserved]}
  - {id: half, all: [tasted, unserved]}
  - {id: served, zone: [2, -3, 4, -0.8], body: plate, delay: 1, latch: true, invisible: true}

fields:
  - {push: [0, 19], area: [-3.8, -2.4, 0.7, 7], damping: 0.8, when: blow}

balls:
  - {id: a, at: [-4.9, 3.15], pinned: true}
  - {id: b, at: [-3.7, 2.85], pinned: true}
  - {id: c, at: [-4.1, 4]}
  - {at: [-5.6, 3.15], count: 24}
  - {id: weight, at: [-10.5, 4.1], kind: block}
  - {at: [-2.65, -1.45], kind: pudding}
  - {at: [-2.6, 0], kind: lime}
  - {id: tittle, at: [-11.5, 4], kind: tittle, pinned: true}

strands: [[a, b], [a, c], [b, c]]

goal: {pipe: [1, 8.45], collect: 6, when: served}
medals: {balls: 12, moves: 13, time: 53, master: {moves: 10}}

signs:
  - {at: [-7, 3], text: "The switch works the blowhole. In there, a ceiling is a floor."}
  - {at: [8.8, 7.1], text: "No pipe until he has had BOTH puddings. T."}

faces:
  - {id: diner, at: [8.2, 3.9], size: 2, color: "#e0a09c", mouth: 1.6, watches_body: plate, mood: bored,
     moods: [{when: blow, mood: hungry}, {when: served, mood: delighted}]}
  - {id: tittle, ball: tittle}

speech:
  - {face: diner, text: "Waiter? I ordered in the Jurassic.", after: 1.5}
  - {face: diner, text: "Is that mine? It's going the wrong way.", when: blow, after: 1}
  - {face: diner, text: "And the other one?", when: half, mood: cross}
  - {face: tittle, text: "Switch off, let them drop, and build ABOVE them. Or undo.", when: stuck, repeats: true}
  - {face: diner, text: "Wibble wobble! The pipe is your tip.", when: served}
  - {face: tittle, text: "In Somewhere Nice the jellies are as big as barns.", won: true, mood: smug}

scenery:
  - {motif: palm, at: [-10.9, 3.7], size: 0.9, sway: 3}
  - {motif: palm, at: [10.4, 6.8], size: 0.6, sway: 3, mirror: true}
  - {motif: bunting, at: [8.2, 1.6], size: 0.9, layer: terrain}
  - {motif: ribs, at: [-8, -1], size: 0.8, layer: terrain, alpha: 0.6, angle: 8}
  - {motif: kite, at: [4, 8], size: 0.7, sway: 10}
