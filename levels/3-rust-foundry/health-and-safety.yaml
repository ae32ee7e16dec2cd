format: 1
name: Health and Safety
idea: A press stalls on whatever is stacked under its arm. Prop each one with blocks before you put a block on its pedal. The last one goes up, and calls at two floors.
teaser: Five presses, four blocks, and no accidents since Tuesday.
theme:
  like: foundry
  backdrop: false
  palette: {zenith: "#6c7c78", middle: "#a8b094", horizon: "#d8cc9c", mist: "#b8b898"}
  weather: [dust]
  surfaces: {rock: {color: "#4c6468", deep: "#182428", rim: "#f0e0a0", turf: "#f0c030", turf_shade: "#8c6418", drips: 0, litter: none, hanging: none, caves: false}}
ambience: machinery
bounds: [-17, -3.6, 31, 11]
camera: {view: [-17, -2.5, 10, 11], limits: [-17, -3.6, 35, 11]}
tour:
  - {view: [9, -3, 35, 11], pause: 1.2, travel: 2.5}
physics: {springk: 6000, breakstrain: 0.5}

kinds:
  parcel: {like: cargo, mass: 0.4}
  plank: {like: block, radius: 0.15, aspect: 8.6, color: "#c89050", about: Lay it across a gap. It bears a load.}

terrain:
  # The floor, and the lift shaft with its two landings.
  - polygon: [[-17, -3.6], [31, -3.6], [31, 11], [30.3, 11], [30.4, 5.6], [24.4, 5.6], [24.4, 4.4], [27.4, 4.4], [28.2, 3.8], [28.2, 2.2], [24.4, 2.2], [24.4, -0.8],
              [-14.2, -0.8], [-14.2, 1.2], [-13.6, 1.9], [-9.5, 1.9], [-9.5, 2.4], [-16.2, 2.4], [-16.6, 3.2], [-17, 3.3]]
  - {parts: [{box: {at: [24.4, 1.05], size: [0.1, 2.2]}}, {box: {at: [24.4, 5], size: [0.1, 1.1]}}], friction: 0, invisible: true}
  - {box: {at: [26.3, 2.4], size: [3.8, 0.4]}, belt: -3, when: returned}
  - {box: {at: [5.1, -0.35], size: [38.6, 0.7]}, belt: 1.2, friction: 0.35}
  - polygon: [[-17, 14], [-17, 9], [-15, 10.2], [-12, 11], [18.2, 11], [18.9, 10.1], [21.1, 10.1], [21.1, 8.6], [21.3, 8.1], [24, 8.1], [24.2, 8.6], [24.6, 11], [29, 11], [31, 10], [31, 14]]
  - {box: {at: [22.65, 7.95], size: [2.7, 0.3]}, deadly: true}
  # A shelf beside each press, and the next one's pedal.
  - polygon: [[-6.4, 2.2], [-6, 1.9], [-2.5, 1.9], [-2.5, 2.4], [-4.2, 2.4], [-4.6, 2.8], [-6.4, 2.8]]
  - polygon: [[0.6, 1.9], [4.5, 1.9], [4.5, 2.4], [2.9, 2.4], [2.7, 2.2], [0.6, 2.2]]
  - {box: {at: [8.6, 2.95], size: [2.1, 0.5]}, belt: 0.4, friction: 0.25}
  - {polygon: [[9.55, 2.7], [9.9, 2.7], [9.9, 4.3], [9.55, 4.3]], friction: 0}
  - polygon: [[9.9, 1.9], [11.5, 1.9], [11.5, 2.4], [9.9, 2.4]]
  - polygon: [[9.55, 4.3], [9.9, 4.3], [9.9, 5.6], [11.6, 6], [11.6, 6.3], [8.6, 6.3], [8.6, 6], [9.55, 5.6]]
  - polygon: [[14.6, 2.2], [14.8, 1.9], [15.3, 2.2], [15.3, 2.5], [14.6, 2.5]]
  - polygon: [[16.9, 2.2], [17.3, 1.9], [19.2, 1.9], [19.2, 2.5], [16.9, 2.5]]

doors:
  - {from: [-10, 1.9], to: [-10, 0.05], when: pedal1}
  - {from: [-3, 1.9], to: [-3, 0.05], when: pedal2}
  - {from: [4, 1.9], to: [4, 0.05], when: pedal3}
  - {from: [11, 1.9], to: [11, 0.05], when: pedal4}

bodies:
  - id: tom
    parts:
      - {box: {at: [-7.9, 2.45], size: [2.6, 0.3]}, deadly: true}
      - polygon: [[-9.2, 2.6], [-6.6, 2.6], [-6.6, 4.35], [-5.1, 4.35], [-5.1, 4.7], [-6.8, 5.1], [-8.8, 5.1], [-9.2, 4.7]]
    mass: 10
    material: metal
  - id: dick
    parts:
      - {box: {at: [-0.9, 2.45], size: [2.6, 0.3]}, deadly: true}
      - polygon: [[-2.2, 2.6], [0.4, 2.6], [0.4, 4.35], [1.9, 4.35], [1.9, 4.7], [0.2, 5.1], [-0.1, 5.8], [-1.7, 5.8], [-2.2, 4.7]]
    mass: 10
    material: metal
  - id: harry
    parts:
      - {box: {at: [6.1, 2.45], size: [2.6, 0.3]}, deadly: true}
      - polygon: [[4.8, 2.6], [7.4, 2.6], [7.4, 4.35], [8.25, 4.35], [8.25, 4.7], [7.3, 4.9], [4.8, 4.9]]
    mass: 10
    material: metal
  - id: gladys
    parts:
      - {box: {at: [13.1, 2.45], size: [2.6, 0.3]}, deadly: true}
      - polygon: [[11.8, 2.6], [14.4, 2.6], [14.4, 5.7], [15.7, 5.7], [15.7, 4.35], [16.5, 4.35], [16.5, 5.8], [16.1, 6.2], [12.6, 6.2], [11.8, 5.2]]
    mass: 10
    material: metal
  - id: doris
    parts:
      - box: {at: [22.7, -0.35], size: [3.2, 0.5]}
      - box: {at: [20.1, 2.45], size: [1.4, 0.3]}
    mass: 10
    solid: goo
    invisible: true

pistons:
  - {body: tom, from: [-7.695, 3.78], to: [-7.695, 1.63], speed: 3, force: 300, mode: once, when: stamp1}
  - {body: dick, from: [-0.731, 4.02], to: [-0.731, 1.87], speed: 3, force: 300, mode: once, when: stamp2}
  - {body: harry, from: [6.189, 3.652], to: [6.189, 1.5], speed: 3, force: 300, mode: once, when: stamp3}
  - {body: gladys, from: [13.597, 4.405], to: [13.597, 2.255], speed: 3, force: 300, mode: once, when: stamp4}
  - {body: doris, from: [22.159, 0.232], to: [22.159, 7.6], speed: 1.5, force: 500, mode: once, when: lifting}

balls:
  - {id: a, at: [-12.7, 0.15]}
  - {id: b, at: [-11.55, 0.15]}
  - {id: c, at: [-10.4, 0.15]}
  - {id: d, at: [-12.125, 1.25]}
  - {id: e, at: [-10.975, 1.25]}
  - {at: [-11.55, 0.45], kind: parcel, count: 10}
  - {id: one, at: [-13.1, 2.7], kind: block}
  - {id: two, at: [-12.47, 2.7], kind: block}
  - {id: three, at: [-11.21, 2.7], kind: block}
  - {id: four, at: [-11.84, 2.7], kind: block}
  - {id: plank, at: [10.1, 6.45], kind: plank, when: past3}
  - {at: [27.2, 2.75], kind: parcel, count: 5, when: passing}
  - {at: [29.2, 5.75], count: 10, when: upstairs}

strands: [[a, b], [b, c], [a, d], [b, d], [b, e], [c, e], [d, e]]

triggers:
  - {id: pedal1, plate: [-10.2, 2.4], load: 20}
  - {id: pedal2, plate: [-3.2, 2.4], load: 20}
  - {id: pedal3, plate: [3.8, 2.4], load: 20}
  - {id: pedal4, plate: [10.8, 2.4], load: 20}
  - {id: pedal5, plate: [18.5, 2.5], load: 20}
  - {id: beat, every: 2}
  - {id: warm, after: 4.2}
  - {id: warming, not: warm}
  - {id: held1, all: [pedal1], linger: 6}
  - {id: held2, all: [pedal2], linger: 6}
  - {id: held3, all: [pedal3], linger: 6}
  - {id: held4, all: [pedal4], linger: 6}
  - {id: run1, any: [held1, warming]}
  - {id: run2, any: [held2, warming]}
  - {id: run3, any: [held3, warming]}
  - {id: run4, any: [held4, warming]}
  - {id: stamp1, all: [run1, beat]}
  - {id: stamp2, all: [run2, beat]}
  - {id: stamp3, all: [run3, beat]}
  - {id: stamp4, all: [run4, beat]}
  - {id: past1, zone: [-6.4, 0, 25, 1.8], nodes: true, count: 5, latch: true, invisible: true}
  - {id: past2, zone: [0.6, 0, 25, 1.8], nodes: true, count: 5, latch: true, invisible: true, view: [-4, -2.5, 19, 11]}
  - {id: past3, zone: [8.8, 0, 25, 1.8], nodes: true, count: 3, latch: true, invisible: true}
  - {id: past4, zone: [15.8, 0, 25, 1.8], nodes: true, count: 3, latch: true, invisible: true, view: [8, -3, 35, 11]}
  - {id: arrived, zone: [24, 0, 24.4, 0.6], nodes: true, latch: true, invisible: true}
  - {id: lifting, all: [pedal5, arrived]}
  - {id: passing, zone: [21, 5.4, 24.4, 8], nodes: true, latch: true, invisible: true}
  - {id: upstairs, zone: [21, 5.2, 24.4, 8], nodes: true, count: 3, latch: true, invisible: true, view: [12, -3, 35, 11]}
  - {id: downstairs, zone: [21, 0, 24.4, 2.4], nodes: true, count: 5, invisible: true}
  - {id: returned, all: [passing, downstairs]}
  - {id: waiting, zone: [24.5, 2.6, 28.2, 4.4], kinds: [parcel], count: 3, delay: 2.5, invisible: true}
  # The cart is the only structure, and has five nodes.
  - {id: cart, zone: [-17, -1, 31, 11], nodes: true, count: 5, invisible: true}
  - {id: dented, not: cart, delay: 0.5}

goal: {pipe: [26.05, 8.55], collect: 7, kinds: [parcel]}
medals: {balls: 15, moves: 25, time: 135, master: {balls: 15, moves: 23}}

signs:
  - {at: [-14.6, 2.4], text: "A pedal opens a gate. It also wakes what is behind the gate."}

faces:
  - {id: tom, at: [-7.9, 3.8], size: 1.05, body: tom, color: "#e08460", watches: goo, mood: asleep, moods: [{when: run1, mood: hungry}], won: sad}
  - {id: dick, at: [-0.9, 4.1], size: 1.05, body: dick, color: "#68a4bc", watches: goo, mood: asleep, moods: [{when: run2, mood: cross}], won: sad}
  - {id: harry, at: [6.1, 3.7], size: 1.05, body: harry, color: "#b090cc", watches: goo, mood: asleep, moods: [{when: run3, mood: smug}], won: sad}
  - {id: gladys, at: [13.1, 4.1], size: 1.05, body: gladys, color: "#88b868", watches: goo, mood: asleep, moods: [{when: run4, mood: furious}], won: sad}
  - {id: doris, at: [22.7, -1.65], size: 0.95, body: doris, color: "#e890b0", watches: goo, mood: asleep, moods: [{when: past4, mood: curious}, {when: lifting, mood: delighted}]}

speech:
  - {face: tom, text: "Just warming up. Mind my elbow.", after: 1}
  - {face: tom, text: "Ow. My ELBOW.", when: past1}
  - {face: dick, text: "This has never happened before.", when: past2}
  - {face: harry, text: "Nobody tell the Foreman.", when: past3}
  - {face: gladys, text: "Amateurs. I had my shelf taken out.", when: past3, after: 3}
  - {face: gladys, text: "Who left that plank there?", when: past4}
  - {face: doris, text: "I go UP, dear. All the way up, unless my elbow catches.", when: past4, after: 3, lasts: 6}
  - {at: [25.4, 3.3], text: "Hold the lift! Oh. Could you come back down?", when: waiting}
  - {face: tom, text: "CRUNCH. It was a nice cart, too. You could undo that.", when: dented, repeats: true}

scenery:
  - {picture: art/window.png, at: [-11.4, 7.3], size: 2.6, tile: across, spacing: 7, copies: 5, tint: "#f0ffe0", alpha: 0.7}
  - {picture: art/girder.png, at: [-17, 10.4], size: 2.4, tile: across}
  - {motif: bunting, at: [-8, 9.6], size: 1.2}
  - {picture: art/tube.png, at: [-7.7, 7], size: [0.32, 2], tile: up, copies: 3}
  - {picture: art/tom.png, at: [-7.15, 4.2], size: 4.5, body: tom}
  - {picture: art/tube.png, at: [-0.73, 7.6], size: [0.32, 2], tile: up, copies: 3}
  - {picture: art/dick.png, at: [-0.15, 4.2], size: 4.5, body: dick}
  - {picture: art/tube.png, at: [6.19, 6.9], size: [0.32, 2], tile: up, copies: 3}
  - {picture: art/harry.png, at: [6.85, 4.2], size: 4.5, body: harry}
  - {picture: art/tube.png, at: [13.60, 7.6], size: [0.32, 2], tile: up, copies: 3}
  - {picture: art/gladys.png, at: [14.15, 4.4], size: 5.1, body: gladys}
  - {picture: art/doris.png, at: [21.85, -0.1], size: 5.3, body: doris}
  - {motif: chain, at: [18.9, 2.4], tile: up, copies: 7, alpha: 0.5}
  - {motif: chain, at: [-4.4, 2.5], tile: up, copies: 7, alpha: 0.5}
  - {motif: chain, at: [2.8, 2.3], tile: up, copies: 7, alpha: 0.5}
  - {motif: chain, at: [9.72, 6.2], tile: up, copies: 4, alpha: 0.5}
