format: 1
name: By Request
idea: Ring each bell with the same goo, and fetch the castaways. A chain of drips sinks with an anchor, and hangs upward in the whale's spout.
teaser: She does requests. She does not do refunds.
theme:
  like: coast
  hour: 0
  palette: {zenith: "#4a58b0", middle: "#c4a4dc", horizon: "#ffd8c0", mist: "#e8c8dc", shallows: "#70d4dc", depths: "#2c58a8"}
  sun: [-0.3, 0.72, 22, 0.3]
  weather: [gusts]
  surfaces: {rock: {color: "#b4a4bc", deep: "#5c5484"}}
  layers:
    - {base: 0.55, height: 0.45, parallax: 0.05, drift: -0.008,
       motifs: [{motif: cloud, count: 7, heights: [0.65, 0.85], size: [0.16, 0.3]}]}
  foreground: none
ambience: waves
bounds: [-18, -12, 68, 18]
camera: {view: [-17, -4.5, 12, 10]}
tour:
  - {view: [42, -1, 68, 17], pause: 1.2, travel: 2.5}
  - {view: [16, -3, 42, 12], pause: 1, travel: 2.5}
physics: {springk: 6000, breakstrain: 0.5, drag: 0.8}

kinds:
  castaway: {like: cargo, radius: 0.12, mass: 0.1, color: "#ffb03c", voice: 1.5}
  anchor: {like: drip, radius: 0.24, mass: 14, color: "#e8a828", look: nut, voice: 0.6, climbs: false,
           about: "One slack strand. It is the only goo here that sinks."}
  tittle: {like: cargo, look: painter, color: "#27b3a8", radius: 0.13, voice: 1.7, climbs: false}
  # The whale's snorkel. She spouts whenever its foot is under water.
  snorkel: {like: hose, pluckable: false, terminal: true, climbs: false, color: "#ff7a3c", eyes: false}
  blowhole: {like: snorkel, spray: 18}

terrain:
  - polygon: [[-18, -12], [68, -12], [68, 8], [66.6, 7], [66, 4.6], [65, 2.4], [58.8, 2.3], [59, 1.7], [61.4, 1.3], [62.8, 0.4], [63, -2], [61, -5.5],
              [55, -8], [47, -8.6], [40, -10.6], [30, -11.3], [14, -11.2], [4, -10], [-3, -7], [-9, -4.5], [-11.6, -1.5],
              [-11.8, 0.6], [-11.2, 1.4], [-18, 1.6]]
  # The head of Castaway Rock. Its stem stands behind the play.
  - polygon: [[21, 0.9], [24, 0.6], [25.6, 1.6], [26.4, 3.6], [28.5, 4.1], [31.4, 4.3], [31.6, 4.8], [26.4, 4.9], [25.6, 6],
              [25.2, 8.4], [23.4, 9.2], [21.2, 8.6], [20.2, 6], [19.8, 2.6]]
  - {polygon: [[18.6, -11.3], [27.4, -11.3], [25.4, -8], [24.4, -3], [24.6, 1.4], [20.8, 1.6], [21.2, -3], [20.4, -8]], solid: false}

water: {area: [-18, -12, 68, 0], density: 20}

bodies:
  - id: whale
    polygon: [[-7.9, 1.6], [-6.3, 0.85], [-4.6, 1.2], [-2.2, 2.2], [5.2, 2.2], [6.5, 1.7], [7.3, 0.6], [7.2, -1], [5.4, -2.5],
              [0, -2.7], [-4.4, -1.8], [-7.2, -0.4]]
    mass: 5000
    invisible: true

platforms:
  - body: whale
    path: [[0.6, -0.1], [2, -0.5], [4, -1.7], [8, -5.4], [10.5, -6.7], [13, -7.2], [30, -7.2], [32.5, -6.6], [34.5, -5.3],
           [35.9, -3.4], [36.6, -1.6], [36.6, -0.1], [48, -0.1], [50.6, -0.9]]
    speed: 3.2
    acceleration: 1.5
    pause: 1.5
    when: swim

triggers:
  - {id: first-bell, zone: [7.3, 3.4, 8.9, 5], nodes: true, kinds: [vine], latch: true}
  - {id: awake, any: [first-bell], delay: 1, view: [-2, -12, 32, 6]}
  - {id: diving, zone: [6, -9, 33, -3], body: whale, invisible: true}
  # She takes 3.4 m to stop.
  - {id: at-wreck, zone: [10, -9, 14, -3], body: whale, latch: true, invisible: true}
  - {id: before-wreck, not: at-wreck}
  - {id: diving-bell, zone: [20.2, -10.4, 23.6, -7.8], nodes: true, kinds: [anchor], latch: true}
  - {id: rung, any: [diving-bell], delay: 1, view: [10, -12, 48, 10]}
  - {id: at-rock, zone: [36, -0.14, 38, 1], body: whale, latch: true, invisible: true, view: [20.5, -2.8, 47, 13.2]}
  - {id: before-rock, not: at-rock}
  - {id: first-leg, all: [awake, before-wreck]}
  - {id: second-leg, all: [rung, before-rock]}
  - {id: aboard, zone: [32.2, 2, 46, 9], kinds: [castaway], count: 32, latch: true, invisible: true}
  - {id: second-bell, zone: [37.2, 6.6, 38.8, 8.2], nodes: true, kinds: [vine], latch: true}
  - {id: all-set, all: [second-bell, aboard], delay: 2, view: [38, -3.6, 68, 16.6]}
  - {id: nobody, not: aboard}
  - {id: too-soon, all: [second-bell, nobody]}
  - {id: at-pipe, zone: [50.53, -2, 52, 1], body: whale, latch: true, invisible: true}
  - {id: before-pipe, not: at-pipe}
  - {id: last-leg, all: [all-set, before-pipe]}
  - {id: swim, any: [first-leg, second-leg, last-leg]}
  - {id: passengers, zone: [44, 1, 68, 17], kinds: [castaway], invisible: true}
  - {id: empty, not: passengers}
  - {id: full, goal: home}
  - {id: wanting, not: full}
  - {id: short, all: [at-pipe, empty, wanting], delay: 2}

fields:
  - {push: [0, 24], area: [51.4, 1.4, 55.4, 16], damping: 1.5, moves: goo, when: at-pipe}

balls:
  - {id: a, at: [-1.6, 2.35], body: whale}
  - {id: b, at: [-0.5, 2.35], body: whale}
  - {id: c, at: [0.6, 2.35], body: whale}
  - {id: d, at: [1.7, 2.35], body: whale}
  - {id: e, at: [2.8, 2.35], body: whale}
  - {id: f, at: [-1.05, 3.3]}
  - {id: g, at: [0.05, 3.3]}
  - {id: h, at: [1.15, 3.3]}
  - {id: i, at: [2.25, 3.3]}
  - {id: snorkel, at: [4.15, 0.45], kind: snorkel, body: whale}
  - {id: blowhole, at: [4.2, 2.3], kind: blowhole, body: whale}
  - {at: [0, 2.5], kind: vine, count: 21}
  - {at: [1.8, 2.5], kind: drip, count: 13}
  - {id: anchor, at: [25, -11], kind: anchor, when: at-wreck}
  - {at: [29.7, 5], kind: castaway, count: 42, asleep: true}
  - {at: [60.2, 2.5], kind: castaway, count: 24, asleep: true}
  - {id: tittle, at: [-7.2, 3.2], kind: tittle, body: whale}

strands: [[a, b], [b, c], [c, d], [d, e], [a, f], [b, f], [b, g], [c, g], [c, h], [d, h], [d, i], [e, i], [f, g], [g, h], [h, i],
          [snorkel, blowhole]]

goal: {id: home, pipe: [52.3, 14.3], collect: 48, kinds: [castaway]}
medals: {balls: 58, moves: 46, time: 176, master: {moves: 36}}

signs:
  - {at: [-14.2, 1.5], text: "Ferry. Build to the bell in green. Pluck green goo to use it again."}
  - {at: [28.4, -11.3], text: "Diving bell. Make a chain of drips. Sink it with the anchor."}
  - {at: [23.2, 9.1], text: "Request stop. Castaways first, THEN the bell."}
  - {at: [63.6, 2.4], text: "A chain hangs down. It depends what you mean by down. T."}

faces:
  - {id: whale, at: [5.3, 1.05], size: 1.15, body: whale, color: "#84a8e8", eyes: 1, mouth: 0, voice: 0.4, mood: asleep,
     moods: [{when: first-bell, mood: startled}, {when: awake, mood: content}, {when: diving, mood: smug},
             {when: too-soon, mood: cross}, {when: at-pipe, mood: delighted}], won: winking}
  - {id: tittle, ball: tittle, moods: [{when: diving, mood: worried}]}

speech:
  - {face: tittle, text: "There IS a whale. I mean: there is the whale.", after: 1.5, mood: startled}
  - {face: whale, text: "Mm? All aboard. Do you like my snorkel?", when: first-bell}
  - {face: tittle, text: "Nobody said anything about UNDblblbl", when: diving}
  - {face: whale, text: "I always stop for the diving bell. Do ring.", when: at-wreck, after: 2.5}
  - {face: whale, text: "Nobody in. Weigh anchor, dear.", when: diving-bell}
  - {face: whale, text: "Castaway Rock. Do fetch them, dear.", when: at-rock}
  - {face: whale, text: "Not without the little ones.", when: too-soon}
  - {face: whale, text: "That's most of them. Ring when ready.", when: aboard}
  - {face: whale, text: "And now, by request: my high note.", when: at-pipe}
  - {face: tittle, text: "There are more on that ledge. We need them too.", when: at-pipe, after: 4}
  - {face: whale, text: "Not enough, dear. Try the ledge, or undo to the Rock.", when: short, repeats: true}
  - {face: whale, text: "Somewhere Nice? Never heard of it, dear.", won: true}
  - {face: tittle, text: "She doesn't get out much.", won: true, after: 3, mood: worried}

scenery:
  - {motif: stack, at: [12, -0.3], size: 0.9, depth: 3, viewpoint: [0, 3], misty: true}
  - {motif: lighthouse, at: [46, -0.2], size: 0.9, haze: 0.4}
  - {motif: shipwreck, at: [35, -11], size: 1.3, haze: 0.2}
  - {motif: kelp, at: [6, -10.4], size: 1.5, tile: across, copies: 5, spacing: 8, sway: 5}
  - {motif: coral, at: [-6, -5.8], size: 1.3}
  - {motif: fish, at: [10, -4], drift: [-0.7, 0]}
  - {motif: jellyfish, at: [27, -2.6], bob: [0, 0.5]}
  - {motif: palm, at: [-17, 1.5], sway: 3}
  - {motif: palm, at: [26.8, 4.8], size: 0.8, angle: -14, sway: 3}
  - {motif: hot_air_balloon, at: [8.1, 6.3], size: 0.8, haze: 0}
  - {motif: hot_air_balloon, at: [38, 9.5], size: 0.8, haze: 0, variant: 2}
  - {picture: bell.png, at: [8.1, 4.2], size: [1.1, 1.25], sway: 8, period: 2}
  - {picture: bell.png, at: [38, 7.4], size: [1.1, 1.25], sway: 8, period: 2}
  - {motif: chain, at: [21.9, -7.1], tile: up, copies: 6, spacing: 1.35, haze: 0}
  - {picture: bell.png, at: [21.9, -9.3], size: [1.5, 1.7], sway: 5, period: 4, layer: terrain}
  - {picture: whale.png, at: [-1, 0.5], size: [18, 7], body: whale}
