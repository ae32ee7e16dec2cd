format: 1
name: Mushroom Service
idea: Dip a hose in the sump and water the mushrooms. The first grows into a pier for the hose, and the second into a lift.
teaser: Two old fungi have been ringing for a drink since spring.
bounds: [-12, -2.6, 14, 12]
theme: {like: drains, hour: 0.1, sun: [0.62, 1.05, 5, 0.45], palette: {horizon: "#bfd8a8", middle: "#5f8580"}}
ambience: drips

terrain:
  - polygon: [[-16, -6], [18, -6], [18, 14], [14.2, 14], [13.5, 9], [13.9, 5], [13.3, 2], [13.2, 0.4], [9.6, 0.2],
              [9.3, 0.9], [9, 0.9], [8.5, -0.7], [6.2, -0.7], [5.7, 0.4], [5.5, 2.4], [5.3, 3.3], [4.7, 3.2], [4.5, 1.8],
              [4.2, 0.2], [3.4, -0.7],
              [1.4, -0.7], [0.7, 0], [-3.2, -0.1], [-4, 0.4], [-4.5, 1.6], [-4.2, 2.5], [-7.8, 2.5], [-7.7, 2],
              [-7, 1.2], [-6.9, -0.6], [-7.8, -1.7], [-10.2, -1.7], [-11.2, -0.4], [-11.6, 2.5], [-10.8, 4.4],
              [-8.7, 5.2], [-8.5, 5.8], [-11.8, 5.8], [-12.4, 9], [-16, 10]]

water: {area: [-11.6, -1.8, -6.7, -0.15]}

bodies:
  - id: morel
    polygon: [[-3, 0], [0.4, 0], [0.25, 0.55], [-0.3, 0.9], [-2.3, 0.9], [-2.85, 0.55]]
    invisible: true
  - id: maud
    polygon: [[9.7, 0.45], [13.1, 0.45], [12.95, 1], [12.4, 1.35], [10.4, 1.35], [9.85, 1]]
    invisible: true

platforms:
  - {body: morel, path: [[-1.3, 0.4], [-1.3, 2]], speed: 0.7, mode: once, when: watered}
  - {body: maud, path: [[11.4, 0.85], [11.4, 6.2]], speed: 1.1, mode: once, when: drenched}

triggers:
  - {id: watered, liquid: [0.7, -0.7, 4.2, 0], amount: 0.7, latch: true}
  - {id: drenched, liquid: [5.7, -0.7, 8.8, 0], amount: 0.9, latch: true}
  - {id: grown, all: [watered], delay: 2.5}
  - {id: towering, all: [drenched], delay: 5}
  - {id: thirsty, not: towering}
  - {id: dipped, zone: [-11.6, -1.8, -6.7, 0], nodes: true, kinds: [hose], invisible: true, latch: true}

drains:
  - {at: [2.3, -0.7], when: watered}
  - {at: [8.2, -0.7], when: drenched}

balls:
  - {id: a, at: [-7.85, 2.65], kind: hose, pinned: true}
  - {id: b, at: [-6.7, 2.65], kind: hose}
  - {id: c, at: [-5.5, 2.65], kind: hose, pinned: true}
  - {id: d, at: [-4.35, 2.65], kind: hose, pinned: true}
  - {at: [-6.4, 3], kind: hose, count: 5}
  - {at: [-5, 2.65], kind: nozzle}
  - {at: [-1.3, 1.06], kind: hose, count: 7, when: grown}
  - {id: left, at: [10.8, 1.5], body: maud}
  - {id: right, at: [12, 1.5], body: maud}
  - {id: top, at: [11.4, 2.5]}
  - {at: [11.4, 1.52], count: 12, when: towering}

strands: [[a, b], [b, c], [c, d], [left, right], [left, top], [right, top]]

faces:
  - {id: morel, at: [-1.3, 0.42], size: 0.6, body: morel, color: "#ffc860", apart: 1.4, watches: goo, mood: sad,
     moods: [{when: dipped, mood: hungry}, {when: watered, mood: smug}]}
  - {id: maud, at: [11.4, 0.87], size: 0.6, body: maud, color: "#ff8fb8", apart: 1.4, mood: bored,
     moods: [{when: watered, mood: cross}, {when: drenched, mood: delighted}], won: winking}

speech:
  - {face: morel, text: "Waiter! My bowl is empty.", after: 1.5}
  - {face: morel, text: "Ahh. Do lean on me.", when: watered, after: 1}
  - {face: maud, text: "I ordered FIRST.", when: grown, after: 3}
  - {face: maud, text: "Going up. Mind my spots.", when: drenched}

signs:
  - {at: [-9.9, 5.8], text: "hose goo drinks at one end. the red one spits, away from its strands.", when: thirsty}
  - {at: [-9.9, 5.8], text: "see? that one was true. sorry. t.", when: towering}

scenery:
  - {motif: culvert, at: [-9.5, -0.1], size: 1.1, haze: 0.2}
  - {motif: toadstool, at: [-1, -0.5], size: 3.4, depth: 14, haze: 0.82, variant: 2}
  - {motif: toadstool, at: [6, -0.5], size: 2.2, depth: 8, haze: 0.75, variant: 3, mirror: true}
  - {picture: art/stalk.png, at: [-1.3, -1.9], size: [1.3, 4], body: morel, layer: back}
  - {picture: art/stalk.png, at: [11.4, -3.4], size: [1.6, 8], body: maud, layer: back}
  - {picture: art/gold-cap.png, at: [-1.3, 0.32], size: 3.6, body: morel}
  - {picture: art/pink-cap.png, at: [11.4, 0.77], size: 3.6, body: maud}

emitters:
  - {weather: fireflies, area: [8.5, 3, 13, 10], count: 14, color: accent}

goal: {pipe: [10.2, 10.4], collect: 6}
medals: {balls: 14, moves: 19, time: 75, master: {moves: 14}}
