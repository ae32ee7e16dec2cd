format: 1
name: Somewhere Nice
idea: Stars pull up and all other goo pulls down. Build a tower downward, let a thread stream out on the wind and sink it with anchors, mix stars with plain goo for a bridge that weighs nothing, and lift her gate with stars.
teaser: Somebody is missing.
theme:
  like: moons
  hour: 0
  palette: {zenith: "#10143c", middle: "#282868", horizon: "#5c4490", glow: "#c07898", cloud: "#fff0f4", cloud_shade: "#b49cdc"}
  weather: [stars, meteors]
  layers: none
  foreground: none
bounds: [-24, -2, 20, 46]
camera: {view: [-13.6, 30.5, 11, 45]}
tour:
  - {view: [9, 3.5, 20, 10.5], pause: 2.5, travel: 2}
  - {view: [-14, -2, 20, 20], pause: 0.5, travel: 3.5}
physics: {springk: 12000, springkf: 40, breakstrain: 0, drag: 0.9}

kinds:
  star: {about: "Once attached, it pulls up. It cannot help it.", color: "#ffd850", picture: star.png, picture_size: 1.5, radius: 0.18,
         mass: 0.3, lift: 11, reach: 1.8, shortest: 1.2, voice: 1.3}
  thread: {like: drip, about: "One long, slack strand. It weighs nothing, and blows about.", color: "#a8ecff", mass: 0.3, lift: 2, reach: 2, shortest: 1.5}
  anchor: {like: drip, about: "Once attached, it pulls down hard. Move it as you like.", look: nut, color: "#e8607c", radius: 0.22,
           mass: 0.6, lift: -55, reach: 2, shortest: 1.2}
  common: {about: "Once attached, it pulls down a little.", color: "#ff9ad0", mass: 0.5, lift: -4, reach: 1.8, shortest: 1.2}
  hook: {like: common, color: "#c8d0e8", look: nut, mass: 0.3, lift: 0}
  sticky: {color: "#80e060", mass: 0.5, reach: 1.8, shortest: 1.2, needs: 1}
  tittle: {like: cargo, look: painter, color: "#27b3a8", radius: 0.2, voice: 1.7, mass: 0.3}

terrain:
  # Three clouds.
  - {polygon: [[-13, 39.6], [-12, 38.7], [-4, 38.5], [-2.8, 39], [-2.8, 39.5]], invisible: true}
  - {polygon: [[0.3, 29.9], [1, 29.3], [6.4, 29.4], [7.2, 30.2], [6, 30]], invisible: true}
  - {polygon: [[5.2, 18.5], [5.6, 18], [9, 18], [9.6, 18.7], [9, 18.5]], invisible: true}
  # The last moon: a crag to land on, a gulf, and her ledge under the cliff.
  - polygon: [[-24, -2], [20, -2], [20, 17], [17, 16.4], [14.6, 15], [11, 14.4], [8, 13.4], [6.4, 12.4], [7.4, 11.8], [11, 11.9],
              [15, 11.8], [17.4, 10], [18, 7], [17.4, 5.2], [16.4, 5], [11.4, 5], [11.3, 4.3], [12.4, 3], [12, 1.2], [9.5, 0.2],
              [4, -0.2], [0.6, 0.8], [-0.8, 3], [-0.6, 5.6], [0.4, 7.2], [0.3, 8], [-12.4, 8], [-13.2, 8.8], [-14.2, 8.4],
              [-14.8, 6], [-16, 4.8], [-18, 5.4], [-21, 4.6], [-24, 5]]

bodies:
  - id: gate
    parts:
      - box: {at: [14.1, 6.2], size: [0.35, 2.36]}
      - box: {at: [13.5, 7.4], size: [1.55, 0.25]}
    mass: 3
  # While the bridge is built, this keeps the crowd from straying up the thread.
  - {id: usherette, box: {at: [-6, 60], size: [24, 0.4]}, solid: false, turnback: true, invisible: true}
sliders:
  - {body: gate, from: [13.9, 6.5], to: [13.9, 7.5]}
platforms:
  - {body: usherette, path: [[-6, 60], [-6, 13]], mode: once, speed: 50, acceleration: 1000, pause: 0, when: bridging}

wind:
  - {force: [-3.2, 0], area: [-24, 12, 5, 28.6]}
  - {force: [-3.2, 0], area: [-24, 28.6, 0, 33]}

balls:
  - {id: a, at: [-2.6, 39.6], kind: star, pinned: true}
  - {id: b, at: [-2.6, 38.3], kind: star, pinned: true}
  - {id: c, at: [-1.3, 38.3], kind: star, pinned: true}
  - {id: d, at: [-1.3, 39.6], kind: star, pinned: true}
  - {id: hers, at: [-1.3, 41], kind: star, pinned: true}
  - {id: ours, at: [-3.7, 40.6], kind: star, pinned: true}
  - {at: [-5.2, 39.75], kind: star, count: 10}
  - {at: [-7.4, 39.75], kind: star, count: 8}
  - {at: [1.5, 30.1], kind: thread, count: 14, when: halfway}
  - {at: [3.1, 30.2], kind: anchor, count: 4, when: halfway}
  - {at: [4.4, 30.2], kind: star, count: 10, when: halfway}
  - {at: [6.2, 18.7], kind: thread, count: 8, when: low}
  - {at: [7.8, 18.75], kind: anchor, count: 2, when: low}
  - {at: [-2.9, 8.15], kind: sticky, count: 6, when: landed}
  - {at: [-5, 8.15], count: 22, when: landed}
  - {at: [-7.7, 8.2], kind: star, count: 26, when: landed}
  - {id: near-hook, at: [12.9, 7.65], kind: hook, body: gate}
  - {id: far-hook, at: [14.1, 7.65], kind: hook, body: gate}
  - {id: tittle, at: [14.9, 5.2], kind: tittle}

strands: [[a, b], [b, c], [c, d], [a, d], [a, c], [d, hers], [a, hers], [a, ours], [near-hook, far-hook]]

triggers:
  - {id: halfway, zone: [-24, 28, 20, 32], nodes: true, latch: true, invisible: true}
  - {id: snagged, zone: [1, 29.8, 7, 30.7], nodes: true, kinds: [thread], delay: 4, invisible: true}
  - {id: low, zone: [-24, 18, 20, 26], nodes: true, latch: true, invisible: true}
  - {id: aloft, not: low}
  - {id: tangled, all: [snagged, aloft], delay: 12}
  - {id: lower, zone: [-24, 18, 20, 22], nodes: true, latch: true, invisible: true}
  - {id: landed, zone: [-24, 0, 5, 10.4], nodes: true, latch: true, invisible: true}
  - {id: near, zone: [5, 0, 9, 11], nodes: true, latch: true, invisible: true}
  - {id: docked, zone: [10.2, 4.8, 12.6, 11], nodes: true, latch: true, invisible: true}
  - {id: reached, zone: [-24, 0, 13.4, 14], kinds: [tittle], latch: true, invisible: true}
  # The camera follows her up.
  - {id: aboard, zone: [-24, 3, 6, 14], kinds: [tittle], latch: true, invisible: true, view: [-12, 4, 11, 17]}
  - {id: rising, zone: [-24, 14, 20, 22], kinds: [tittle], latch: true, invisible: true, view: [-15, 12, 18, 30]}
  - {id: high, zone: [-24, 26, 20, 46], kinds: [tittle], latch: true, invisible: true, view: [-13, 25, 11, 40]}
  - {id: nearly, zone: [-24, 35, 20, 46], kinds: [tittle], latch: true, invisible: true, view: [-13.5, 34.5, 6, 45.5]}
  - {id: home, goal: first}
  - {id: waiting, not: reached}
  - {id: ashore, zone: [-24, 3, 11, 14], kinds: [tittle], latch: true, invisible: true}
  - {id: stranded, not: ashore}
  - {id: bridging, all: [landed, stranded]}
  - {id: lifted, zone: [13, 7.1, 15, 8], body: gate, linger: 1, invisible: true}
  - {id: shut, not: lifted}
  - {id: knocking, all: [docked, waiting, shut]}
  - {id: beckoning, all: [lifted, waiting], delay: 1.5}

goal:
  - {id: first, pipe: [-1.3, 41.5], collect: 1, kinds: [tittle]}
  - {pipe: [-3.7, 41.1], collect: 5, when: home}
medals: {balls: 44, moves: 54, time: 250, master: {moves: 48}}

signs:
  - {at: [-10.6, 39.5], text: "TITLE STAY THER. WE AR BILDING A TOWR BUT DOWN"}
  - {at: [5.6, 29.9], text: "THRED BLOWS ABOWT. ANKERS DONT. (THIS IS A HINT) (LIKE YOU DO)", when: halfway}
  - {at: [-10.6, 8], text: "STIK ON HEER. STARS GO UP, GOO GOS DOWN, BOTH GOS ALONG", when: bridging}
  - {at: [16.2, 5], text: "Last pipe. Closed. Everybody got there. T."}
  - {at: [11, 14.4], text: "NOT EVRYBODY", when: landed}
  - {at: [4.5, -0.1], text: "YOR LETERING IS VERRY GOOD. WE NEVER SED", when: near}
  - {at: [7.6, 18.5], text: "SPAIR THRED. OR WISSLE AND WE COM DOWN", when: low}
  - {at: [9.4, 0.2], text: "GATE HEVVY. PUT STARS ON IT. WE AR GOOD AT UP", when: knocking}
  - {at: [9.4, 0.2], text: "GATE OPIN. NOW BILD DOWN TO WARE SHE IS", when: beckoning}
  - {at: [-8.6, 8], text: "THIS WAY TO SUMWARE NISE, TITLE", when: ashore}

faces:
  - {id: tittle, ball: tittle, mood: sad, moods: [{when: landed, mood: curious}, {when: near, mood: startled}, {when: reached, mood: delighted}]}
  - {id: usher, ball: ours, watches_ball: tittle, mood: worried, moods: [{when: aboard, mood: delighted}]}
  - {id: moon, at: [10.5, 23.5], size: 1.7, color: "#f4f0dc", watches_ball: tittle, mood: asleep, behind: true,
     moods: [{when: lower, mood: curious}, {when: rising, mood: winking}], won: winking}

speech:
  - {face: usher, text: "Same as the first one, everybody. Only upside down.", after: 1}
  - {face: tittle, text: "Funny. That star is getting longer.", when: halfway, after: 1}
  - {face: usher, text: "Clouds are thicker than they look. Hang it off the edge.", when: tangled}
  - {face: moon, text: "Nobody has ever come BACK.", when: lower, after: 0.5}
  - {face: tittle, text: "You are going the wrong way! There was an arrow!", when: landed, after: 1}
  - {face: tittle, text: "I can't hold a strand, you know. I never could.", when: near, mood: worried}
  - {at: [1.5, 9.6], text: "You don't have to. It holds you.", when: near, after: 4}
  - {face: tittle, text: "We're closed. It says so. I did the sign myself.", when: knocking, after: 2, mood: sad}
  - {at: [4, 9.6], text: "We can't read. Lift, everybody.", when: knocking, after: 6}
  - {face: tittle, text: "It's a long step, for somebody with no legs.", when: beckoning, after: 3, mood: worried}
  - {face: tittle, text: "There are two t's in the middle of Tittle.", when: aboard, mood: smug}
  - {face: tittle, text: "No, leave it. It's the best sign I ever saw.", when: rising}
  - {face: tittle, text: "There ARE hammocks. I made those up!", when: high, after: 1.5, mood: startled}
  - {face: usher, text: "Signs go first. It's a new rule.", when: nearly}

emitters:
  - {weather: fireflies, area: [-12, 39, 2, 44], count: 30, color: "#ffe090"}

scenery:
  - {motif: nebula, at: [5, 38], size: 1.3}
  - {motif: aurora, at: [-6, 16], size: 0.8, alpha: 0.5}
  - {motif: moon, at: [10.5, 23.5], size: 2.4}
  # The journey, in constellations, which light as she passes.
  - {picture: stars-snail.png, at: [-10, 16], size: 7, alpha: 0.4}
  - {picture: stars-whale.png, at: [-10.5, 24.5], size: 8, alpha: 0.4}
  - {picture: stars-toad.png, at: [-8, 33], size: 6.5, alpha: 0.4}
  - {picture: stars-clock.png, at: [7, 37], size: 6.5, alpha: 0.4}
  - {picture: stars-snail.png, at: [-10, 16], size: 7, tint: "#c8ffb0", when: aboard}
  - {picture: stars-whale.png, at: [-10.5, 24.5], size: 8, tint: "#a8ecff", when: rising}
  - {picture: stars-toad.png, at: [-8, 33], size: 6.5, tint: "#ffb8e0", when: high}
  - {picture: stars-clock.png, at: [7, 37], size: 6.5, tint: "#ffe090", when: high}
  - {motif: palm, at: [-8.6, 39.3], size: 0.75, mirror: true}
  - {motif: palm, at: [-5.3, 39.3], size: 0.8, variant: 2}
  - {picture: hammock.png, at: [-7, 41.2], size: [3.2, 1.3], sway: 2}
  - {motif: cloud, at: [-10.2, 38.6], size: [1.1, 1], haze: 0}
  - {motif: cloud, at: [-5.6, 38.6], size: [1.1, 1], haze: 0, variant: 2}
  - {motif: cloud, at: [3.9, 29.3], size: [1.5, 0.9], haze: 0, variant: 3}
  - {motif: cloud, at: [7.4, 17.9], size: [1, 0.7], haze: 0, variant: 2}
  - {motif: lanterns, at: [-7, 42.5], size: 0.9, when: aboard}
  - {motif: pipework, at: [14, 5], size: 0.6}
  - {motif: lamp, at: [12.4, 5], size: 0.7, mirror: true}
  - {motif: glow, at: [14.9, 5.3], size: 0.9, tint: "#80ffe8", alpha: 0.6, when: waiting}
  - {motif: dish, at: [16, 15.7], size: 0.7}
  - {motif: crystal, at: [8.4, 0.1], size: 1.4}
