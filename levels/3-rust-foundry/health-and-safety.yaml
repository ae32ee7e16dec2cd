format: 1
name: Health and Safety
idea: A press stalls on whatever is stacked under its arm. Prop each one with blocks before you put a block on its pedal.
teaser: Three presses, four blocks, and no accidents since Tuesday.
theme:
  like: foundry
  backdrop: false
  palette: {zenith: "#6c7c78", middle: "#a8b094", horizon: "#d8cc9c", mist: "#b8b898"}
  weather: [dust]
  surfaces: {rock: {color: "#4c6468", deep: "#182428", rim: "#f0e0a0", turf: "#f0c030", turf_shade: "#8c6418", drips: 0, litter: none, hanging: none, caves: false}}
ambience: machinery
bounds: [-16, -2.5, 15, 11]
physics: {springk: 6000, breakstrain: 0.5}

kinds:
  parcel: {like: cargo, mass: 0.4}

terrain:
  - polygon: [[-16, -2.5], [15, -2.5], [15, 11], [14.2, 11], [14.4, 5], [14.6, 2.4], [12.6, 2.4], [12.6, 2.1], [13.2, 1.7], [13.2, -0.8], [-14.2, -0.8], [-14.2, 1.2], [-13.6, 1.9],
              [-9.5, 1.9], [-9.5, 2.4], [-15, 2.4], [-15.5, 3.2], [-16, 3.3]]
  - {box: {at: [-0.5, -0.35], size: [27.4, 0.7]}, belt: 1.1, friction: 0.35}
  - polygon: [[-16, 14], [-16, 9], [-14.6, 10.2], [-12, 11], [12.4, 11], [15, 10], [15, 14]]
  # A shelf beside each press, and the next one's pedal.
  - polygon: [[-6.4, 2.2], [-6, 1.9], [-2.5, 1.9], [-2.5, 2.4], [-4.2, 2.4], [-4.6, 2.8], [-6.4, 2.8]]
  - polygon: [[0.6, 1.9], [4.5, 1.9], [4.5, 2.4], [2.9, 2.4], [2.7, 2.2], [0.6, 2.2]]
  - {box: {at: [8.6, 2.95], size: [2.1, 0.5]}, belt: 0.8, friction: 0.25}
  - {polygon: [[9.55, 2.7], [9.9, 2.7], [9.9, 4.3], [9.55, 4.3]], friction: 0}

doors:
  - {from: [-10, 1.9], to: [-10, 0.05], when: pedal1}
  - {from: [-3, 1.9], to: [-3, 0.05], when: pedal2}
  - {from: [4, 1.9], to: [4, 0.05], when: pedal3}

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

pistons:
  - {body: tom, from: [-7.695, 3.78], to: [-7.695, 1.63], speed: 3, force: 300, mode: once, when: stamp1}
  - {body: dick, from: [-0.731, 4.02], to: [-0.731, 1.87], speed: 3, force: 300, mode: once, when: stamp2}
  - {body: harry, from: [6.189, 3.652], to: [6.189, 1.5], speed: 3, force: 300, mode: once, when: stamp3}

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
  - {at: [13.6, 2.55], count: 15, when: arrived}

strands: [[a, b], [b, c], [a, d], [b, d], [b, e], [c, e], [d, e]]

triggers:
  - {id: pedal1, plate: [-10.2, 2.4], load: 20}
  - {id: pedal2, plate: [-3.2, 2.4], load: 20}
  - {id: pedal3, plate: [3.8, 2.4], load: 20}
  - {id: beat, every: 2}
  - {id: warm, after: 4.2}
  - {id: warming, not: warm}
  - {id: held1, all: [pedal1], linger: 6}
  - {id: held2, all: [pedal2], linger: 6}
  - {id: held3, all: [pedal3], linger: 6}
  - {id: run1, any: [held1, warming]}
  - {id: run2, any: [held2, warming]}
  - {id: run3, any: [held3, warming]}
  - {id: stamp1, all: [run1, beat]}
  - {id: stamp2, all: [run2, beat]}
  - {id: stamp3, all: [run3, beat]}
  - {id: past1, zone: [-6.4, 0, 13, 1.8], nodes: true, count: 5, latch: true, invisible: true}
  - {id: past2, zone: [0.6, 0, 13, 1.8], nodes: true, count: 5, latch: true, invisible: true}
  - {id: arrived, zone: [12, 0, 13.2, 1.8], nodes: true, latch: true, invisible: true}

goal: {pipe: [11.2, 7], collect: 7, kinds: [parcel]}
medals: {balls: 10, moves: 20, time: 120, master: {moves: 20, time: 70}}

signs:
  - {at: [-14.2, 2.4], text: "A pedal opens a gate. It also wakes what is behind the gate."}

faces:
  - {id: tom, at: [-7.9, 3.8], size: 1.05, body: tom, color: "#e08460", watches: goo, mood: asleep, moods: [{when: run1, mood: hungry}], won: sad}
  - {id: dick, at: [-0.9, 4.1], size: 1.05, body: dick, color: "#68a4bc", watches: goo, mood: asleep, moods: [{when: run2, mood: cross}], won: sad}
  - {id: harry, at: [6.1, 3.7], size: 1.05, body: harry, color: "#b090cc", watches: goo, mood: asleep, moods: [{when: run3, mood: smug}], won: sad}

speech:
  - {face: tom, text: "Just warming up. Mind my elbow.", after: 1}
  - {face: tom, text: "Ow. My ELBOW.", when: past1}
  - {face: dick, text: "This has never happened before.", when: past2}
  - {face: harry, text: "Nobody tell the Foreman.", when: arrived}

scenery:
  - {picture: art/window.png, at: [-11.4, 7.3], size: 2.6, tile: across, spacing: 7, copies: 4, tint: "#f0ffe0", alpha: 0.7}
  - {picture: art/girder.png, at: [-16, 10.4], size: 2.4, tile: across}
  - {motif: bunting, at: [-8, 9.6], size: 1.2}
  - {picture: art/tube.png, at: [-7.75, 7.5], size: [0.32, 2], tile: up, copies: 3}
  - {picture: art/tom.png, at: [-7.15, 4.2], size: 4.5, body: tom}
  - {picture: art/tube.png, at: [-0.75, 8], size: [0.32, 2], tile: up, copies: 3}
  - {picture: art/dick.png, at: [-0.15, 4.2], size: 4.5, body: dick}
  - {picture: art/tube.png, at: [6.25, 7.3], size: [0.32, 2], tile: up, copies: 3}
  - {picture: art/harry.png, at: [6.85, 4.2], size: 4.5, body: harry}
  - {motif: chain, at: [-4.4, 2.5], tile: up, copies: 7, alpha: 0.5}
  - {motif: chain, at: [2.8, 2.3], tile: up, copies: 7, alpha: 0.5}
  - {motif: chain, at: [9.72, 4.2], tile: up, copies: 6, alpha: 0.5}
