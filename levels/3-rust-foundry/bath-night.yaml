format: 1
name: Bath Night
idea: Lava only sinks in water, but oil floats and carries a flame. Run the oil until it reaches the fuse, then run the hot tap. A line floats too, so fish for the soap with a brass sinker.
teaser: The Foreman likes it hot. The duck has not been asked.
theme:
  like: foundry
  backdrop: false
  palette: {zenith: "#88b4b4", middle: "#acd4d0", horizon: "#c4e4dc", mist: "#d8f0ec", dusk: "#90a8b8", shallows: "#70d0e8", depths: "#2870a8", chalk: "#305868"}
  weather: [{like: bubbles, count: 24}]
  surfaces: {rock: {pattern: bricks, color: "#58809c", deep: "#1c3048", rim: "#e0f8ff", turf: "#f4f8ff", turf_shade: "#98b0d0", drips: 0, rough: 0,
                    litter: none, hanging: none, caves: false},
             ice: {pattern: dimples, color: "#fff8f0", deep: "#d8c8d0", darkens: 0.3, rim: "#ffffff", outline: "#484060", depth: 0, litter: none, hanging: none}}
ambience: drips
bounds: [-14, -4.6, 13, 10]
physics: {springk: 6000, breakstrain: 0.5}

kinds:
  brass: {like: vine, needs: 1, strands: 2, mass: 5, radius: 0.19, climbs: false, wanted: false, look: nut, color: "#d89830", stiffness: 3,
          about: Heavy enough to sink. Pluck it off and use it again.}
  line: {like: drip, radius: 0.14, mass: 1.45, wanted: false, strength: 2, color: "#80d840", about: "One slack strand, for chains. It floats."}
  soap: {like: cargo, radius: 0.18, mass: 3.4, look: round, color: "#ff50b0", voice: 1.6}
  cold: {like: common, radius: 0.26, color: "#6c4820"}
  hot: {like: common, radius: 0.26, color: "#e84038"}

terrain:
  # The tub, the room, and the airing cupboard with its bricked-up door.
  - polygon: [[-8.9, 1.2], [-9.1, 0.9], [-8.7, 0.6], [-8.6, -2.3], [-8.1, -3], [-6.6, -3.2], [-7, -3.8], [-5.8, -3.8], [-5.4, -3.2], [3.4, -3.2], [3.8, -3.8],
              [5, -3.8], [4.6, -3.2], [6.1, -3], [6.6, -2.3], [6.7, 0.6], [6.7, 1.2], [6.1, 1.2], [5.9, 0.9], [5.9, -2.3], [5.7, -2.5],
              [-7.8, -2.5], [-8, -2.3], [-8, 0.9], [-8.2, 1.2]]
    surface: ice
    friction: 0.9
  - polygon: [[-14, -4.6], [13, -4.6], [13, 7], [12.2, 6.4], [7, 6.4], [6.4, 5.6], [6.6, 4.2], [7.6, 4.2], [8, 5], [11.6, 5], [12.2, 4.2], [12.2, 1.2], [6.7, 1.2], [6.9, -3.8],
              [-10.6, -3.8], [-10.6, 0.4], [-10.1, 0.9], [-10.1, 1.2], [-14, 1.2]]
  - {box: {at: [7.1, 2.7], size: [0.8, 3]}, breakable: true}
  - {polygon: [[0, 0.3], [4, 0.3], [4.3, 1.4], [1.2, 1.4], [1.1, 2.9], [-0.6, 2.9]], solid: goo, invisible: true}

doors:  # the shelf, which the bang brings down
  - {from: [1.3, 4.7], to: [3.9, 4.7], when: bang}

water: {area: [-8, -2.5, 5.9, 0]}
fields:  # a slight current, or the slick would take a minute to cross
  - {area: [-3.5, -0.5, 5.6, 0.4], push: [3, 0], invisible: true, when: spreading}

bodies:
  - {id: lever, box: {at: [-6, 5.8], size: [3.8, 0.3]}, mass: 33, material: metal, hinge: {limits: [-16, 16]}}
springs:
  - {body: lever, from: [-7.2, 3.7], to: [-7.2, 5.8], stiffness: 900, damping: 330}
  - {body: lever, from: [-4.8, 3.7], to: [-4.8, 5.8], stiffness: 900, damping: 330}

taps:
  - {at: [-6.8, 1.9], kind: oil, rate: 0.8, speed: 2.8, when: oiling}
  - {at: [-5.2, 1.9], kind: lava, rate: 0.25, speed: 2, when: heating}
drains:
  - {at: [-5.2, -1.4], radius: 0.25}

balls:
  - {id: cold, at: [-7.725, 6.1], kind: cold, body: lever}
  - {id: hot, at: [-4.275, 6.1], kind: hot, body: lever}
  - {id: a, at: [-7.15, 7.1], body: lever}
  - {id: b, at: [-6, 6.3], body: lever}
  - {id: c, at: [-4.85, 7.1], body: lever}
  - {id: w1, at: [-10.7, 1.39], kind: brass}
  - {id: w2, at: [-11.15, 1.39], kind: brass}
  - {id: w3, at: [-11.6, 1.39], kind: brass}
  - {id: w4, at: [-12.05, 1.39], kind: brass}
  - {id: w5, at: [-12.5, 1.39], kind: brass}
  - {id: d, at: [1.9, 1.6], pinned: true}
  - {id: e, at: [3.05, 1.6], pinned: true}
  - {id: f, at: [2.475, 2.6]}
  - {id: wick, at: [5.4, 0.12], kind: fuse, pinned: true}
  - {id: cord, at: [5.6, 1.2], kind: fuse, pinned: true}
  - {id: knot, at: [6.1, 2.1], kind: fuse, pinned: true}
  - {at: [6.42, 2.35], kind: bomb, pinned: true}
  - {at: [2.6, 5], count: 18, when: bang}
  - {at: [10.6, 1.35], kind: line, count: 12, asleep: true}
  - {at: [-1.6, -2.32], kind: soap, count: 8, asleep: true}
  - {at: [-7.1, -2.32], kind: soap, count: 3, asleep: true}
  - {at: [4.6, -2.32], kind: soap, count: 4, asleep: true}

strands: [[cold, a], [a, b], [b, c], [c, hot], [d, e], [d, f], [e, f], [wick, cord], [cord, knot]]

triggers:
  - {id: left, zone: [-9, 4, -6, 5.8], kinds: [cold], invisible: true, linger: 0.5}
  - {id: right, zone: [-6, 4, -3, 5.8], kinds: [hot], invisible: true, linger: 0.5}
  - {id: nudged, zone: [-9, 4, -3, 6], kinds: [cold, hot], invisible: true}
  - {id: running, any: [left, right, bang]}
  - {id: shut, not: running}
  - {id: feeble, all: [nudged, shut], delay: 4.5}
  - {id: fishing, zone: [-8, -0.4, 5.9, 0.3], kinds: [line], nodes: true, delay: 3, invisible: true}
  - {id: sinker, zone: [-8, -2.5, 5.9, 0], kinds: [brass], nodes: true, latch: true, invisible: true}
  - {id: unweighted, not: sinker}
  - {id: bobbing, all: [fishing, unweighted]}
  - {id: bite, zone: [-8, 0.3, 5.9, 4], kinds: [soap], latch: true, invisible: true}
  - {id: full, liquid: [-8, -2.5, 6, 1], kind: oil, amount: 4.5}
  - {id: room, not: full}
  - {id: slick, liquid: [5, -1, 6, 1], kind: oil, amount: 0.2}
  - {id: bomb, zone: [5, 1, 7, 3], kinds: [bomb], invisible: true}
  - {id: bang, not: bomb, delay: 0.4, latch: true}
  - {id: oiling, all: [left, room, bomb]}
  - {id: heating, all: [right, bomb]}
  - {id: clean, not: slick}
  - {id: oiled, liquid: [-8, -1, 6, 1], kind: oil, amount: 1.5}
  - {id: tried, all: [oiled], latch: true}
  - {id: dry, not: tried}
  - {id: spreading, all: [oiled, clean]}
  - {id: wasted, all: [heating, dry], delay: 4}
  - {id: flambe, all: [heating, oiled], delay: 1, linger: 3}

goal: {pipe: [9.65, 2.8], collect: 7, kinds: [soap], leads: right}
medals: {balls: 12, moves: 28, time: 118, master: {balls: 15, moves: 30}}

signs:
  - {at: [-12.2, 1.2], text: "Brown is bath oil. Red is lava. Weigh down the one you want."}

faces:
  - {id: duck, at: [0.1, 2.3], size: 1, color: "#ffe050", eyes: 1, mouth: 0, voice: 1.8, mood: content,
     moods: [{when: slick, mood: smug}, {when: flambe, mood: startled}, {when: bang, mood: cross}]}

speech:
  - {face: duck, text: "Mind that fuse. Luckily, water doesn't burn.", after: 1.5}
  - {face: duck, text: "It is a stiff tap. More weight, and further out.", when: feeble}
  - {face: duck, text: "Ooh, it floats. Right to the far end.", when: slick}
  - {face: duck, text: "Glug. Straight down the plughole.", when: wasted}
  - {face: duck, text: "THE BATH IS ON FIRE.", when: flambe}
  - {face: duck, text: "I am having showers from now on.", when: bang, after: 1.5}
  - {face: duck, text: "And I have dropped the soap. There is a line in that cupboard.", when: bang, after: 6}
  - {face: duck, text: "Fish off my tail, please. A line will pass under me.", when: bang, after: 14}
  - {face: duck, text: "It floats, dear. So do I. What have you got that sinks?", when: bobbing}
  - {face: duck, text: "A bite! Mind my cap.", when: bite}

scenery:
  - {picture: art/tiles.png, at: [-14, -4], size: 3, tile: both}
  - {picture: art/window.png, at: [6.3, 8.4], size: 1.8, tint: "#ffc890"}
  - {picture: art/tube.png, at: [-6, 4], size: [0.32, 2], tile: up, copies: 4}
  - {picture: art/tube.png, at: [1.2, 5.8], size: [0.16, 2], tile: up, copies: 4}
  - {picture: art/tube.png, at: [4, 5.8], size: [0.16, 2], tile: up, copies: 4}
  - {picture: art/mixer.png, at: [-6, 3], size: 4}
  - {picture: art/duck.png, at: [1.5, 1.5], size: 7}
emitters:
  - {weather: bubbles, area: [-7, 0, 5, 0.5], count: 16}
