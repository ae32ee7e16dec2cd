format: 1
name: Somewhere Nice
idea: Stars pull up and all other goo pulls down. Build a tower downward, let a thread stream out on the wind and sink it with anchors, and mix stars with plain goo for a bridge that weighs nothing.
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
  - {view: [7, 3.5, 18, 10], pause: 2.5, travel: 2}
  - {view: [-14, -2, 20, 20], pause: 0.5, travel: 3.5}
physics: {springk: 12000, springkf: 40, breakstrain: 0, drag: 0.9}

kinds:
  star: {about: "Once attached, it pulls up. It cannot help it.", color: "#ffd850", picture: star.png, picture_size: 1.5, radius: 0.18,
         mass: 0.3, lift: 11, reach: 1.8, shortest: 1.2, voice: 1.3}
  thread: {like: drip, about: "One long, slack strand. It weighs nothing, and blows about.", color: "#a8ecff", mass: 0.3, lift: 2, reach: 2, shortest: 1.5}
  anchor: {like: drip, about: "Once attached, it pulls down hard. Move it as you like.", look: nut, color: "#e8607c", radius: 0.22,
           mass: 0.6, lift: -55, reach: 2, shortest: 1.2}
  common: {mass: 0.5, lift: -4, reach: 1.8, shortest: 1.2}
  sticky: {mass: 0.5, reach: 1.8, shortest: 1.2, needs: 1}
  tittle: {like: cargo, look: painter, color: "#27b3a8", radius: 0.2, voice: 1.7, mass: 0.3}

terrain:
  # Two clouds.
  - {polygon: [[-13, 39.6], [-12, 38.7], [-4, 38.5], [-2.8, 39], [-2.8, 39.5]], invisible: true}
  - {polygon: [[0.3, 29.9], [1, 29.3], [6.4, 29.4], [7.2, 30.2], [6, 30]], invisible: true}
  # The last moon: a crag to land on, a gulf, and her ledge under the cliff.
  - polygon: [[-24, -2], [20, -2], [20, 17], [17, 16.4], [14.6, 15], [11, 14.4], [8, 13.2], [6.4, 12], [7.4, 11.2], [11, 10.6],
              [15, 10.2], [17.4, 9], [18, 7], [17.4, 5.2], [16.4, 5], [11.4, 5], [11.3, 4.3], [12.4, 3], [12, 1.2], [9.5, 0.2],
              [4, -0.2], [0.6, 0.8], [-0.8, 3], [-0.6, 5.6], [0.4, 7.2], [0.3, 8], [-12.4, 8], [-13.2, 8.8], [-14.2, 8.4],
              [-14.8, 6], [-16, 4.8], [-18, 5.4], [-21, 4.6], [-24, 5]]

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
  - {at: [1.5, 30.1], kind: thread, count: 14, asleep: true}
  - {at: [3.1, 30.2], kind: anchor, count: 4, asleep: true}
  - {at: [4.4, 30.2], kind: star, count: 10, asleep: true}
  - {at: [-2.9, 8.15], kind: sticky, count: 6, when: landed}
  - {at: [-5, 8.15], count: 22, when: landed}
  - {at: [-7.5, 8.2], kind: star, count: 18, when: landed}
  - {id: tittle, at: [12.2, 5.2], kind: tittle}

strands: [[a, b], [b, c], [c, d], [a, d], [a, c], [d, hers], [a, hers], [a, ours]]

triggers:
  - {id: halfway, zone: [-24, 28, 20, 31.6], nodes: true, latch: true, invisible: true}
  - {id: lower, zone: [-24, 18, 20, 22], nodes: true, latch: true, invisible: true}
  - {id: landed, zone: [-24, 0, 20, 10.4], nodes: true, latch: true, invisible: true}
  - {id: near, zone: [5, 0, 18, 11], nodes: true, latch: true, invisible: true}
  - {id: reached, zone: [10.6, 4.8, 18, 7.4], nodes: true, latch: true, invisible: true}
  # The camera follows her up.
  - {id: aboard, zone: [-24, 3, 6, 14], kinds: [tittle], latch: true, invisible: true, view: [-12, 4, 11, 17]}
  - {id: rising, zone: [-24, 14, 20, 22], kinds: [tittle], latch: true, invisible: true, view: [-14, 12, 13, 28]}
  - {id: high, zone: [-24, 26, 20, 46], kinds: [tittle], latch: true, invisible: true, view: [-13, 25, 11, 40]}
  - {id: nearly, zone: [-24, 35, 20, 46], kinds: [tittle], latch: true, invisible: true, view: [-13.5, 34.5, 6, 45.5]}
  - {id: home, goal: first}
  - {id: waiting, not: reached}
  - {id: bridging, all: [landed, waiting]}

goal:
  - {id: first, pipe: [-1.3, 41.5], collect: 1, kinds: [tittle]}
  - {pipe: [-3.7, 41.1], collect: 5, when: home}
medals: {balls: 30, moves: 50, time: 320, master: {moves: 44}}

signs:
  - {at: [-10.6, 39.5], text: "TITLE STAY THER. WE AR BILDING A TOWR BUT DOWN"}
  - {at: [5.6, 29.9], text: "THRED BLOWS ABOWT. ANKERS DONT. (THIS IS A HINT) (LIKE YOU DO)", when: halfway}
  - {at: [-10.6, 8], text: "STIK ON HEER. STARS GO UP, GOO GOS DOWN, BOTH GOS ALONG", when: bridging}
  - {at: [15.4, 5], text: "Last pipe. Closed. Everybody got there. T."}
  - {at: [11, 14.4], text: "NOT EVRYBODY", when: landed}
  - {at: [4.5, -0.1], text: "YOR LETERING IS VERRY GOOD. WE NEVER SED", when: near}
  - {at: [-8.6, 8], text: "THIS WAY TO SUMWARE NISE, TITLE", when: reached}

faces:
  - {id: tittle, ball: tittle, mood: sad, moods: [{when: landed, mood: curious}, {when: near, mood: startled}, {when: reached, mood: delighted}]}
  - {id: usher, ball: ours, watches_ball: tittle, mood: worried, moods: [{when: aboard, mood: delighted}]}
  - {id: moon, at: [10.5, 23.5], size: 1.7, color: "#f4f0dc", watches_ball: tittle, mood: asleep, behind: true,
     moods: [{when: lower, mood: curious}, {when: rising, mood: winking}], won: winking}

speech:
  - {face: usher, text: "Same as the first one, everybody. Only upside down.", after: 1}
  - {face: tittle, text: "Funny. That star is getting longer.", when: halfway, after: 1}
  - {face: moon, text: "Nobody has ever come BACK.", when: lower, after: 0.5}
  - {face: tittle, text: "You are going the wrong way! There was an arrow!", when: landed, after: 1}
  - {face: tittle, text: "I can't hold a strand, you know. I never could.", when: near, mood: worried}
  - {face: usher, text: "You don't have to. It holds you.", when: near, after: 4}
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
  - {motif: lanterns, at: [-7, 42.5], size: 0.9, when: aboard}
  - {motif: pipework, at: [14, 5], size: 0.6}
  - {motif: lamp, at: [13.2, 5], size: 0.7, mirror: true}
  - {motif: glow, at: [12.2, 5.3], size: 0.9, tint: "#80ffe8", alpha: 0.6, when: waiting}
  - {motif: dish, at: [16, 15.7], size: 0.7}
  - {motif: crystal, at: [8.4, 0.1], size: 1.4}
