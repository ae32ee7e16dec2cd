format: 1
name: Fetch
idea: The dog runs to any comet that the next well catches, and takes your tower with him. A mast sweeps up the flocks, a chute gets the last comet past his nose, and a lead fetches the strays.
teaser: The Dog Star has not had a walk in four billion years.
theme:
  like: moons
  hour: 1
  later: {zenith: "#0c2440", middle: "#124464", horizon: "#1c6c78", glow: "#58a8c8"}
  weather: [stars, {like: meteors, count: 8}]
  layers: none
  foreground: none
bounds: [-10, -9, 84, 19]
camera: {view: [-9.5, -7, 26, 12]}
tour:
  - {view: [56, -7, 84, 15], pause: 1.2, travel: 5}
physics: {gravity: 5, springk: 24000, springkf: 36, breakstrain: 0.6, drag: 0.3}

kinds:
  common: {mass: 0.4, color: "#ff9ad0", reach: 1.7, shortest: 1.1}
  lodger: {like: jelly, about: "She was here first.", mass: 5}
  comet: {like: roller, about: "Crunchy outside, with a goo centre.", color: "#a8ecff", radius: 0.3, mass: 5, contains: 2}
  treat: {like: comet, about: "A soft comet, for good dogs.", radius: 0.45, mass: 1.5}
  lead: {like: drip, about: "One long, slack strand. Goo climbs it.", color: "#ff6858", mass: 0.4, reach: 2, shortest: 1.7, climbs: false}

terrain:
  # His kennel, and three launching rocks.
  - polygon: [[-9.4, 0], [-8.8, -1.4], [-7.2, -2.3], [-5.6, -1.5], [-4.8, -0.4], [-5, 0]]
  - polygon: [[2.4, -4.4], [3.2, -5.6], [5.6, -6.6], [8.4, -6], [10.2, -4.8], [10, -4.4]]
  - polygon: [[13, -4.2], [14, -5.6], [16, -6.2], [18.6, -5.4], [20.6, -3.8], [20.4, -3.4], [19.2, -3.4], [18.2, -4.2]]
  - polygon: [[30, 13], [31, 11.9], [33, 11.5], [35.4, 12.4], [35.6, 13]]
  # The jelly's seat.
  - polygon: [[42.2, 13], [42.6, 12.3], [43.4, 12.1], [44.2, 12.3], [44.6, 13]]
  # The treat machine's perch, and the rock where the lead is kept.
  - polygon: [[52, 14.6], [52.6, 14], [54.2, 13.6], [55.8, 14], [56.5, 14.6]]
  - polygon: [[57.2, -4.6], [58.6, -5.9], [62, -6.7], [65, -5.8], [66, -4.2], [65.5, -4.2], [65.1, -4.6], [63.7, -4.6], [63.4, -4.3], [63.1, -4.6]]

bodies:
  - id: dog
    parts:
      - box: {at: [-0.2, 0], size: [6, 2]}
      - box: {at: [-3.1, 1.3], size: [0.3, 1]}
      - circle: {at: [2.9, 1.5], radius: 1.2}
      - box: {at: [4, 1.15], size: [2, 1]}
    invisible: true
    grinds: true

platforms:
  - {body: dog, path: [[0.7, 0.5], [9, 1.8], [18, 0.8], [27, 0.5], [36, 0.5], [45, 1.2], [74, 1.2]], speed: 3.2, acceleration: 2.5, mode: shuttle,
     pause: 3600, when: run}

launchers:
  - {at: [9.4, -3.7], angle: 40, sweep: 40, speed: 14, count: 40, kind: comet}
  - {at: [20, -2.7], angle: -25, sweep: 20, speed: 16, count: 40, kind: comet, when: flock}
  - {at: [34.9, 13.7], angle: 0, sweep: 60, speed: 16, count: 40, kind: comet, when: there2}
  - {at: [56.9, 15.1], angle: -70, sweep: 5, speed: 2, count: 40, kind: treat, when: there3}
  # More goo, for anyone who runs short at the end.
  - {at: [62.5, -3.9], angle: 50, sweep: 25, speed: 14, count: 40, kind: treat, when: there4}

fields:
  # The wells, which catch comets.
  - {at: [22.4, 1.6], radius: 2.2, pull: 25, damping: 9, weightless: true}
  - {at: [40.4, 1.2], radius: 2.2, pull: 25, damping: 9, weightless: true, when: flock}
  - {at: [60, 2], radius: 2.2, pull: 25, damping: 9, weightless: true, when: open3}
  - {at: [78, 2.4], radius: 3, pull: 25, damping: 9, weightless: true, when: there3}
  # A current, which carries a treat to the last well.
  - {push: [15, 0], area: [61.4, -0.6, 76, 6], damping: 2, weightless: true, when: flowing}
  - {at: [60, 2], radius: 3.6, pull: -120, when: sitting}
  # The second launcher points only down, at this cushion.
  - {at: [30, -17], radius: 12, pull: -300, rim: -25}
  # Where the flocks roost.
  - {at: [9.6, 6.2], radius: 1.3, pull: 6, damping: 3, weightless: true, invisible: true}
  - {at: [17, 7.4], radius: 1.5, pull: 6, damping: 3, weightless: true, invisible: true, when: roosting}
  - {at: [46, 8.6], radius: 1.3, pull: 6, damping: 3, weightless: true, invisible: true}
  - {at: [69, -3.4], radius: 1.9, pull: 6, damping: 3, weightless: true, invisible: true}

balls:
  - {id: a, at: [-1.4, 1.15], body: dog}
  - {id: b, at: [0, 1.15], body: dog}
  - {id: c, at: [-0.7, 2.3]}
  - {at: [-1, 1.4], count: 14}
  - {at: [9.6, 5.8], count: 16, asleep: true}
  - {at: [17, 6.8], count: 28, asleep: true}
  - {at: [46, 8.2], count: 16, asleep: true}
  - {at: [69, -4.1], count: 40, asleep: true}
  - {at: [64.4, -4.42], kind: lead, count: 6, when: there4}
  - {id: jelly, at: [43.4, 13.8], kind: lodger}

strands: [[a, b], [a, c], [b, c]]

triggers:
  - {id: thrown1, zone: [21.4, 0.6, 23.4, 2.6], kinds: [comet], delay: 0.4, latch: true, invisible: true, view: [4, -6, 34, 12]}
  - {id: there1, zone: [16.2, -3, 84, 6], body: dog, invisible: true}
  - {id: flock, zone: [15.4, 6.2, 18.6, 9.5], nodes: true, delay: 1.5, latch: true, invisible: true, view: [11, -8, 45, 11]}
  - {id: roosting, not: flock}
  - {id: thrown2, zone: [39.4, 0.2, 41.4, 2.2], kinds: [comet], delay: 0.4, latch: true, invisible: true, view: [20, -5, 52, 16]}
  - {id: there2, zone: [34.2, -3, 84, 6], body: dog, invisible: true}
  - {id: sitting, plate: [43.4, 13], width: 2.2, load: 12}
  - {id: clear, not: sitting}
  - {id: cleared, all: [clear, there2], delay: 1, view: [28, -3, 66, 18]}
  - {id: open3, all: [clear, short3], linger: 2}
  - {id: thrown3, zone: [59, 1, 61, 3], kinds: [comet], delay: 0.4, latch: true, invisible: true, view: [32, -3, 70, 19]}
  - {id: short1, not: there1}
  - {id: short2, not: there2}
  - {id: leg1, all: [thrown1, short1]}
  - {id: leg2, all: [thrown2, short2]}
  - {id: there3, zone: [54, -3, 84, 6], body: dog, invisible: true, view: [42, -3, 82, 19]}
  - {id: short3, not: there3}
  - {id: leg3, all: [thrown3, short3]}
  - {id: thrown4, zone: [77, 1.4, 79, 3.4], kinds: [comet, treat], delay: 0.4, latch: true, invisible: true, view: [54, -7, 84, 14]}
  - {id: unthrown, not: thrown4}
  - {id: flowing, all: [there3, unthrown]}
  - {id: there4, zone: [73.4, -3, 84, 6], body: dog, invisible: true}
  - {id: short4, not: there4}
  - {id: leg4, all: [thrown4, short4]}
  - {id: run, any: [leg1, leg2, leg3, thrown4]}
  - {id: running, any: [leg1, leg2, leg3, leg4]}
  - {id: stalled, all: [there1, roosting], delay: 25}

goal: {pipe: [74.2, 11.2], collect: 60}
medals: {balls: 84, moves: 37, time: 175, master: {moves: 24}}

signs:
  - {at: [5.4, -4.4], text: "He fetches anything that lands in a blue well. Build first: he does not wait. T."}
  - {at: [15.6, -4.2], text: "Build up to the big flock, and this unlocks. Then try a bounce."}
  - {at: [32.2, 13], text: "Somebody is sitting on the switch. Ask nicely, with a comet."}
  - {at: [54, 14.6], text: "Whatever drops on him, he eats. Build a chute past his nose, to the current. Whistle if it sticks."}
  - {at: [59.4, -4.6], text: "Strays! All dogs must have a lead. Hang the red one over his tail. T."}

faces:
  - {id: dog, at: [3.2, 1.9], size: 0.85, body: dog, color: "#f8c890", mouth: 0, watches: hand, mood: curious, voice: 0.6,
     moods: [{when: running, mood: delighted}, {when: flowing, mood: hungry}, {when: there4, mood: content}]}
  - {id: jelly, ball: jelly, mood: smug, moods: [{when: clear, mood: startled}]}

speech:
  - {face: dog, text: "Throw it. Throw it throw it throw it.", after: 1}
  - {face: dog, text: "COMET!", when: running, repeats: true, lasts: 1.5}
  - {face: dog, text: "I ate it. Was that the game? Again!", when: there1, after: 1.2}
  - {face: jelly, text: "You again. This switch is taken, too.", when: there2, after: 1}
  - {face: dog, text: "Short of fleas? Lob me a comet. There are two in each.", when: stalled}
  - {face: dog, text: "Another well! Throw it THERE! Is your mast up to that cloud?", when: cleared, after: 0.5}
  - {face: dog, text: "Drop it on my head. I shall not move. Ever.", when: there3, after: 2}
  - {face: dog, text: "Best walk ever. Are you my fleas? There are more under my tail.", when: there4, after: 1}
  - {face: dog, text: "Still short? Lob me treats. There are two in each.", when: there4, after: 60}
  - {face: dog, text: "Who's a good constellation? Is it me?", won: true}

emitters:
  - {weather: fireflies, area: [0, -1, 80, 3], count: 50, color: "#a8ecff"}

scenery:
  - {motif: nebula, at: [8, 10], size: 1.4, depth: 6, viewpoint: [9, 5]}
  - {motif: ringed_planet, at: [23, 11], size: 1, depth: 2, viewpoint: [24, 5], haze: 0.55}
  - {motif: comet, at: [2, 9.5], size: 0.8, depth: 4, viewpoint: [9, 5], haze: 0.2}
  - {motif: comet, at: [66, 14], size: 0.7, depth: 4, viewpoint: [66, 6], haze: 0.2, variant: 2}
  - {motif: cloud, at: [9.6, 5.1], size: [0.8, 0.7], haze: 0}
  - {motif: cloud, at: [17, 6.1], size: [0.95, 0.7], haze: 0, variant: 2}
  - {motif: cloud, at: [46, 7.5], size: [0.8, 0.7], haze: 0, variant: 3}
  - {motif: cloud, at: [69.2, -4.9], size: [1.1, 0.8], haze: 0}
  - {motif: barn, at: [-7.1, 0], size: 0.75}
  - {motif: ribs, at: [49, -5], size: 1, angle: 10, haze: 0.4, bob: [0, 0.3]}
  - {motif: glow, at: [0.5, 0.6], size: [3.4, 2], body: dog, layer: back, tint: "#ffe0a0", alpha: 0.35}
  - {picture: dog-leg.png, at: [-1.7, -0.9], size: 3.2, body: dog, layer: back, sway: 25, period: 0.9, phase: 0.5, tint: "#c0a8b8"}
  - {picture: dog-leg.png, at: [1.7, -0.9], size: 3.2, body: dog, layer: back, sway: 25, period: 0.9, tint: "#c0a8b8"}
  - {picture: dog-leg.png, at: [-2.4, -0.9], size: 3.2, body: dog, layer: back, sway: 25, period: 0.9}
  - {picture: dog-leg.png, at: [1, -0.9], size: 3.2, body: dog, layer: back, sway: 25, period: 0.9, phase: 0.5}
  - {picture: dog-tail.png, at: [-3, 0.7], size: 3.2, angle: 6, body: dog, layer: back, sway: 12, period: 0.4}
  - {picture: dog.png, at: [0.5, 0.5], size: [10, 6], body: dog}
  - {picture: dog-ear.png, at: [2.15, 2.35], size: 3.2, angle: -20, body: dog, sway: 10, period: 0.9}
