format: 1
name: Mushroom Service
idea: Dip a hose in the sump and move the nozzle from mushroom to mushroom. One grows into a pier, one wants a fountain, and the last is a lift.
teaser: Three old fungi have been ringing for a drink since spring.
bounds: [-12, -2.6, 14, 12]
theme: {like: drains, hour: 0.1, sun: [0.62, 1.05, 5, 0.45], palette: {horizon: "#bfd8a8", middle: "#5f8580"}}
ambience: drips

terrain:
  - polygon: [[-16, -6], [18, -6], [18, 14], [14.2, 14], [13.5, 9], [13.9, 5], [13.3, 2], [13.2, 0.4], [9.6, 0.2],
              [9.3, 0.9], [9, 0.9], [8.5, -0.7], [6.2, -0.7], [5.7, 0.4], [5.5, 2.4], [5.3, 3.3], [4.7, 3.2], [4.5, 1.8],
              [4.2, 0.2], [3.4, -0.7],
              [1.4, -0.7], [0.7, 0], [-3.2, -0.1], [-4, 0.4], [-4.5, 1.6], [-4.2, 2.5], [-7.8, 2.5], [-7.75, 2],
              [-7.7, 1.2], [-7.8, -0.6], [-8.3, -1.7], [-10.2, -1.7], [-11.2, -0.4], [-11.6, 2.5], [-10.8, 4.4],
              [-8.7, 5.2], [-8.5, 5.8], [-11.8, 5.8], [-12.4, 9], [-16, 10]]

water: {area: [-11.6, -1.8, -6.7, -0.15]}

bodies:
  - id: morel
    polygon: [[-3, 0], [0.4, 0], [0.25, 0.55], [-0.3, 0.9], [-2.3, 0.9], [-2.85, 0.55]]
    invisible: true
  - id: maud
    polygon: [[9.7, 0.45], [13.1, 0.45], [12.95, 1], [12.4, 1.35], [10.4, 1.35], [9.85, 1]]
    invisible: true
  - id: mother
    polygon: [[-3.8, 9.9], [-3.65, 9.35], [-3.1, 9], [-1.1, 9], [-0.55, 9.35], [-0.4, 9.9]]
    invisible: true

platforms:
  - {body: mother, path: [[-2.1, 9.5], [-2.1, 8.4]], speed: 0.6, mode: once, when: sprinkled}
  - {body: morel, path: [[-1.3, 0.4], [-1.3, 2]], speed: 0.7, mode: once, when: watered}
  - {body: maud, path: [[11.4, 0.85], [11.4, 6.2]], speed: 1.1, mode: once, when: served}

triggers:
  - {id: watered, liquid: [0.7, -0.7, 4.2, 0], amount: 0.7, latch: true}
  - {id: drenched, liquid: [5.7, -0.7, 8.8, 0], amount: 0.9, latch: true}
  - {id: grown, all: [watered], delay: 2.5}
  - {id: splashed, liquid: [-4.2, 8.3, 0, 9.9], amount: 0.02, linger: 1}
  - {id: sprinkled, all: [splashed], delay: 2, latch: true}
  - {id: parched, not: sprinkled}
  - {id: manners, all: [drenched, parched]}
  - {id: served, all: [drenched, sprinkled]}
  - {id: towering, all: [served], delay: 5}
  - {id: thirsty, not: towering}
  - {id: small, not: grown}
  - {id: busy, all: [grown, thirsty]}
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
  - {at: [-1.3, 1.06], kind: hose, count: 11, when: grown}
  - {id: left, at: [10.8, 1.5], body: maud}
  - {id: right, at: [12, 1.5], body: maud}
  - {id: top, at: [11.4, 2.5]}
  - {at: [11.4, 1.52], count: 12, when: towering}

strands: [[a, b], [b, c], [c, d], [left, right], [left, top], [right, top]]

faces:
  - {id: morel, at: [-1.3, 0.42], size: 0.6, body: morel, color: "#ffc860", apart: 1.4, watches: goo, mood: sad,
     moods: [{when: dipped, mood: hungry}, {when: watered, mood: smug}]}
  - {id: maud, at: [11.4, 0.87], size: 0.6, body: maud, color: "#ff8fb8", apart: 1.4, mood: bored,
     moods: [{when: watered, mood: cross}, {when: drenched, mood: smug}, {when: served, mood: delighted}], won: winking}
  - {id: mother, at: [-2.1, 9.48], size: 0.6, angle: 180, body: mother, color: "#c08cb8", apart: 1.4, voice: 0.7, mood: asleep,
     moods: [{when: drenched, mood: cross}, {when: splashed, mood: startled}, {when: sprinkled, mood: delighted}]}

speech:
  - {face: morel, text: "Waiter! My bowl is empty.", after: 1.5}
  - {face: morel, text: "Ahh. Do lean on me.", when: watered, after: 1}
  - {face: maud, text: "I ordered FIRST. Mine is the bowl behind the rock.", when: grown, after: 3, lasts: 7}
  - {face: maud, text: "I cannot possibly start before Mother. She is on the ceiling.", when: manners}
  - {face: mother, text: "No bowl for me, dear. It never stays in.", when: manners, after: 4.5}
  - {face: mother, text: "At last, rain that falls the right way.", when: sprinkled}
  - {face: maud, text: "Going up. Mind my spots.", when: served, after: 2.5}

signs:
  - {at: [-9.9, 5.8], text: "hose goo drinks at one end. the red one spits, away from its strands.", when: small}
  - {at: [-9.9, 5.8], text: "nothing builds on the red one. pull it off and use it again.", when: busy}
  - {at: [-9.9, 5.8], text: "see? that one was true. sorry. t.", when: towering}
  - {at: [3, -0.7], text: "bowl one", when: small}
  - {at: [7.1, -0.7], text: "bowl two", when: busy}
  - {at: [5, 3.25], text: "build up, and spray mother.", when: manners}

scenery:
  - {motif: culvert, at: [-9.5, -0.1], size: 1.1, haze: 0.2}
  - {motif: toadstool, at: [1, -0.5], size: 2.7, depth: 14, haze: 0.85, variant: 2}
  - {motif: toadstool, at: [6, -0.5], size: 2.2, depth: 8, haze: 0.75, variant: 3, mirror: true}
  - {picture: art/stalk.png, at: [-1.3, -1.9], size: [1.3, 4], body: morel, layer: back}
  - {picture: art/stalk.png, at: [11.4, -3.4], size: [1.6, 8], body: maud, layer: back}
  - {picture: art/stalk.png, at: [-2.1, 12.3], size: [1.3, 5], angle: 180, body: mother, layer: back}
  - {picture: art/pink-cap.png, at: [-2.1, 9.58], size: 3.6, angle: 180, tint: "#b8f0ff", body: mother}
  - {picture: art/gold-cap.png, at: [-1.3, 0.32], size: 3.6, body: morel}
  - {picture: art/pink-cap.png, at: [11.4, 0.77], size: 3.6, body: maud}

emitters:
  - {weather: fireflies, area: [8.5, 3, 13, 10], count: 14, color: accent}

goal: {pipe: [10.2, 10.4], collect: 6}
medals: {balls: 18, moves: 24, time: 100, master: {moves: 17}}
