format: 1
name: Toad in the Hole
idea: Shoot water and then slime into the toad from beyond his tongue, tip lava in after them, and he is a hot-air balloon.
teaser: Somebody is sitting on the way out, and he has not had his dinner.
theme:
  like: drains
  palette: {zenith: "#3c4458", middle: "#808c88", horizon: "#e4dcac", mist: "#a0a894"}
  hour: 0
  layers:
    - {base: 0, height: 0.62, parallax: 0.12, haze: [0.85, 0.6],
       ridge: {height: 0.2, relief: 0.03, waves: 6, lit: "#6c7c74", shaded: "#404c54"},
       motifs: [{motif: toadstool, count: 9, size: [0.12, 0.36]}, {motif: reeds, count: 16, size: [0.05, 0.12]}]}
ambience: drips
bounds: [-28, -8, 26, 31]
camera: {view: [-21, -4.5, 8, 11], widest: 32}
tour:
  - {view: [6, 8, 26, 22], pause: 1.5, travel: 2.5}
  - {view: [-4, -3, 14, 9], pause: 1.5, travel: 2}

kinds:
  balloon: {like: balloon, lift: 65}
  hose: {like: hose, mass: 0.6}
  tittle: {like: cargo, look: beret, color: "#27b3a8", radius: 0.13, voice: 1.7, climbs: false}
  nozzle: {like: nozzle, spray: 10}
  tadpole: {like: cargo, look: drop, color: "#c8d860", mass: 0.3, voice: 1.5, about: No hand can pick it up. It will climb a line.}
  drip: {like: drip, strength: 2}

terrain:
  - polygon: [[-28, -8], [-6.4, -8], [-5.6, -5], [-6, -2.4], [-5.3, -0.6], [-5.4, 0], [-13, 0], [-13.2, -2], [-14.2, -3],
              [-16.6, -3], [-17.4, -2], [-17.6, 0], [-19.6, 0], [-20, -0.9], [-21.8, -0.9], [-22.2, 0.2], [-25, 0.4], [-26.4, 2],
              [-26, 5], [-23, 6.4], [-20, 7], [-18, 9.5], [-15, 11.4], [-11, 12], [-8, 13.4], [-4.6, 12.6], [-2.6, 13.6],
              [-2.4, 17], [-1, 23], [2, 28], [8, 30.4], [17, 30.6], [23, 28], [25, 22], [24.4, 15], [25.2, 8], [24, 2.4],
              [21, 0.4], [16, -0.6], [13, -1], [10.2, -1], [10.6, -3], [9.6, -4.3], [7, -4.6], [4.4, -4.3], [3.2, -3], [3.6, -1],
              [0.8, -1.5], [0.7, -2.6], [1.6, -5], [1, -8], [27, -8], [27, 32], [-29, 32], [-29, -8.5]]
  - polygon: [[-13.6, 6.4], [-10.4, 6.4], [-10.7, 5.9], [-12, 5.5], [-13.3, 5.9]]
  - polygon: [[-17, 4.6], [-16.6, 4.4], [-13.8, 4.4], [-13.4, 4.6], [-13.9, 3.9], [-15.4, 3.6], [-16.6, 4]]

water: {area: [-17.6, -3, -13, -1.1]}
liquids:
  - {area: [-22.2, -0.9, -19.6, -0.3], kind: slime}
taps:
  - {at: [-21.4, 3.2], kind: slime, rate: 0.3, speed: 2, when: topping-up}
  - {at: [-2.5, 11.4], kind: lava, rate: 0.15, speed: 1.5, when: sauce}
drains:
  - {at: [1.5, 1], radius: 1.6, invisible: true, when: gulp}
  - {at: [7, -4.55], radius: 0.3}

bodies:
  - id: toad
    invisible: true
    polygon: [[-0.95, 1.8], [-0.7, 0.4], [0.6, -0.6], [3, -0.98], [11, -0.98], [12, 1.4], [11.2, 4], [9.6, 6.2], [6.6, 7.2],
              [4.2, 7.7], [1.8, 7.5], [0.5, 4.9], [0.7, 4.15], [2, 3.8], [3, 2.9], [3.1, 1.5], [2.3, 0.62], [0.7, 0.62],
              [-0.25, 1.25], [-0.55, 1.8]]
  - {id: tongue, circle: {at: [4, 1.7], radius: 0.8}, invisible: true, solid: false, deadly: true}
  - id: gutter
    material: metal
    mass: 2.5
    parts:
      - box: {at: [-1.9, 8.5], size: [2.8, 0.22], angle: 12}
      - box: {at: [-5.4, 7.76], size: [1.1, 0.16], angle: 12}
    hinge: {at: [-1.9, 8.5], limits: [-35, 0]}
platforms:
  - {body: toad, path: [[6, 3], [8, 9.5], [10.6, 15.4], [14, 20]], speed: 1.3, pause: 3600, when: rising}
  - {body: tongue, path: [[4, 1.7], [-3.6, 1.7]], speed: 14, acceleration: 90, mode: once, when: lash}

balls:
  - {id: mount, at: [-7, 0.15], kind: hose, pinned: true}
  - {id: heel, at: [-8.1, 0.15], kind: hose, pinned: true}
  - {id: rim, at: [-13.05, 0.15], kind: hose, pinned: true}
  - {id: stay, at: [-12, 0.15], kind: hose, pinned: true}
  - {at: [-10.6, 0.15], kind: hose, count: 24}
  - {at: [-6.4, 0.15], kind: nozzle, count: 2}
  - {at: [-15.2, 4.55], count: 15, when: fed}
  - {id: handle, at: [-5.85, 7.85], body: gutter}
  - {id: eyelet, at: [-5.05, 8], body: gutter}
  - {at: [-11.1, 6.55], kind: balloon, count: 3, asleep: true}
  - {id: toe, at: [6, -1.15], body: toad}
  - {id: hock, at: [7.1, -1.15], body: toad}
  - {id: hip, at: [12.15, 1.4], body: toad}
  - {id: knee, at: [11.7, 0.3], body: toad}
  - {at: [7.4, -4.4], kind: tadpole, count: 36, when: aloft}
  - {at: [15, -0.55], kind: drip, count: 11, when: aloft}
  - {at: [19, 0.2], count: 16, when: aloft}
  - {id: tittle, at: [-22.9, 0.4], kind: tittle}
strands: [[mount, heel], [rim, stay], [handle, eyelet], [toe, hock], [hock, knee], [hip, knee]]

triggers:
  - {id: sump-full, liquid: [-22.2, -0.9, -19.6, 0], kind: slime, amount: 1}
  - {id: sump-low, not: sump-full}
  - {id: water, liquid: [-0.5, 0.6, 3.1, 2], kind: water, amount: 1.5, linger: 0.6}
  - {id: slime, liquid: [-0.5, 0.6, 3.1, 2], kind: slime, amount: 1.2, linger: 0.6}
  - {id: lava, liquid: [-0.5, 0.6, 3.1, 2], kind: lava, amount: 0.35, linger: 2.5}
  - {id: gulp, any: [water, slime, lava], delay: 0.3}
  - {id: watered, all: [water], latch: true, view: [-27, -4, 4, 10]}
  - {id: slimed, all: [slime], latch: true}
  - {id: fed, all: [watered, slimed], latch: true, view: [-16, -2, 9, 13]}
  - {id: peckish, not: fed}
  - {id: topping-up, all: [sump-low, peckish]}
  - {id: hot, all: [lava], latch: true, view: [-8, -8, 26, 22]}
  - {id: cool, not: hot}
  - {id: sauce, all: [fed, cool]}
  - {id: steaming, all: [hot], delay: 2.5}
  - {id: tempted, zone: [-4.2, 0.9, 0, 2.5], nodes: true, invisible: true, linger: 0.6}
  - {id: lash, all: [tempted, cool]}
  - {id: tongue-out, all: [lash], linger: 0.6}
  - {id: aloft, all: [hot], delay: 8}
  - {id: low, not: aloft}
  - {id: lifting, all: [steaming, low]}
  - {id: climbing, zone: [2, -1.5, 16, 9], kinds: [tadpole], count: 12, invisible: true}
  - {id: aboard, all: [climbing], delay: 3, latch: true, view: [0, -4.5, 26, 26]}
  - {id: rising, any: [lifting, aboard]}
  - {id: plump, all: [watered, peckish]}

  # He says what he is waiting for, and when it can no longer be had.
  - {id: now-and-then, every: 24}
  - {id: no-slime, not: slimed}
  - {id: no-water, not: watered}
  - {id: after-water, all: [watered, no-slime], delay: 8}
  - {id: wants-slime, all: [after-water, now-and-then, served]}
  - {id: after-slime, all: [slimed, no-water], delay: 6}
  - {id: wants-water, all: [after-slime, now-and-then, served]}
  - {id: after-dinner, all: [sauce], delay: 14}
  - {id: tied, zone: [-7, 9.4, -3, 13], kinds: [balloon], count: 2, invisible: true, linger: 2}
  - {id: untied, not: tied}
  - {id: wants-sauce, all: [after-dinner, now-and-then, dry-mouth, untied]}
  - {id: wet-mouth, liquid: [-0.5, 0.6, 3.1, 2], kind: water, amount: 0.5, linger: 6}
  - {id: dry-mouth, not: wet-mouth}
  - {id: diluted, all: [after-dinner, now-and-then, wet-mouth]}
  - {id: nozzles, zone: [-28, -8, 26, 31], kinds: [nozzle], invisible: true, linger: 8}
  - {id: hoses, zone: [-28, -8, 26, 31], kinds: [hose], count: 13, invisible: true, linger: 8}
  - {id: served, all: [nozzles, hoses]}
  - {id: unserved, not: served, delay: 1}
  - {id: starving, all: [unserved, peckish]}
  - {id: balloons-woken, zone: [-28, -8, 26, 31], kinds: [balloon], invisible: true, latch: true}
  - {id: balloons, zone: [-28, -8, 26, 31], kinds: [balloon], count: 2, invisible: true, linger: 8}
  - {id: popped, not: balloons}
  - {id: sauceless, all: [balloons-woken, popped, cool], delay: 4}
  - {id: drips, zone: [-28, -8, 26, 31], kinds: [drip, common, hose], count: 14, invisible: true, linger: 8}
  - {id: no-line, not: drips}
  - {id: marooned, all: [aloft, no-line], delay: 2}
  - {id: not-aboard, not: aboard}
  - {id: after-lift, all: [aloft, not-aboard], delay: 15}
  - {id: wants-line, all: [after-lift, now-and-then, drips]}
  - {id: hopeless, any: [starving, sauceless, marooned]}
  - {id: hopeful, not: hopeless}
  - {id: dining, all: [hopeful, peckish]}
  - {id: complaining, all: [hopeless, now-and-then]}

signs:
  - {at: [-9.6, 0], text: "Serve from a distance. He eats waiters. T.", when: dining}
  - {at: [-23.8, 0.3], text: "Pudding. Dig deep, and add no water."}
  - {at: [-9.6, 0], text: "Too much goo has gone. Undo, or retry. T.", when: hopeless}
  - {at: [17.2, -0.35], text: "Mind the toad. (Written in mud.) T.", when: hot}

scenery:
  - {motif: chain, at: [-13.7, 5.6], tile: up, copies: 7}
  - {motif: lanterns, at: [-7.6, 12.9], size: 1.6}
  - {motif: chain, at: [-13.2, 7.5], tile: up, copies: 5}
  - {motif: chain, at: [-10.8, 7.5], tile: up, copies: 6}
  - {motif: chain, at: [-16.7, 5.6], tile: up, copies: 6}
  - {motif: chain, at: [-1.9, 9.2], tile: up, copies: 11}
  - {motif: toadstool, at: [22.4, 1.1], size: 2}
  - {motif: post, at: [-2.6, 8.35], angle: 102, size: [0.8, 2.2], body: gutter, layer: back}
  - {picture: art/toad-back.png, at: [7.6, 4.2], size: 8, body: toad, layer: back, when: plump}
  - {picture: art/toad-back.png, at: [7.6, 4.9], size: 9.4, body: toad, layer: back, when: sauce}
  - {picture: art/toad-back.png, at: [7, 6.2], size: 12.4, body: toad, layer: back, tint: "#fff0c0", when: hot}
  - {picture: art/tongue.png, at: [7.4, 1.7], size: 8.4, body: tongue, layer: terrain, when: tongue-out}
  - {picture: art/toad.png, at: [5.5, 3.5], size: 14, body: toad, layer: terrain}

faces:
  - id: toad
    at: [3.1, 6.5]
    size: 2
    body: toad
    color: "#86a040"
    apart: 1.5
    mouth: 0
    watches: goo
    mood: bored
    moods: [{when: watered, mood: hungry}, {when: fed, mood: smug}, {when: lash, mood: furious}, {when: hot, mood: startled},
            {when: aboard, mood: delighted}]
    won: winking
  - {id: tittle, ball: tittle, watches_body: toad, mood: sad, moods: [{when: hot, mood: startled}]}

speech:
  - {face: toad, text: "I am not moving till I have dined. Water, and then something green.", after: 1}
  - {face: toad, text: "Ooh. Nibbles.", when: lash, repeats: true}
  - {face: toad, text: "Damp. With notes of brick. And the green course?", when: watered, after: 0.5}
  - {face: toad, text: "Just like mother used to ooze.", when: slimed, lasts: 3}
  - {face: toad, text: "Now the hot sauce. I can take it.", when: fed, after: 3.5}
  - {face: toad, text: "The green stuff is across the pond. Keep the hose out of the water.", when: wants-slime, repeats: true}
  - {face: toad, text: "Could I trouble you for some water?", when: wants-water, repeats: true}
  - {face: toad, text: "That gutter wants lifting. Wake the balloons and tie them to its handle.", when: wants-sauce, repeats: true}
  - {face: toad, text: "No more water. It turns the sauce to gravel.", when: diluted, repeats: true}
  - {face: toad, text: "A line, from my toes to the children. Quickly.", when: wants-line, repeats: true}
  - {face: toad, text: "You have run out of waiters. Undo, or start again.", when: complaining, repeats: true, mood: cross}
  - {face: toad, text: "Oh. Oh dear. I appear to be a kettle.", when: hot, after: 0.5}
  - {face: toad, text: "So THAT is where I left the children. Let down a line!", when: aloft, mood: worried}
  - {face: toad, text: "Going up. Somebody reach for that pipe.", when: aboard}
  - {face: tittle, text: "I could never have made THAT up.", when: aloft, after: 6}
  - {face: toad, text: "Pardon me.", won: true}

goal: {pipe: [23, 17.7], bends: [[23, 24]], leads: up, collect: 8, kinds: [tadpole]}
medals: {balls: 22, moves: 50, time: 190, master: {moves: 43}}
