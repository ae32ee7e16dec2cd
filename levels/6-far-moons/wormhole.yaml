format: 1
name: Wormhole
idea: Whatever is heaviest sinks to the core. Grow the worm, and put the pip on one end to push the other end out. Fetch both queues, and bridge the bite so that Isaac can open the back door.
teaser: A short cut through space, with somebody living in it.
theme:
  like: moons
  hour: 0
  palette: {zenith: "#04180f", middle: "#0c3424", horizon: "#2c5830", glow: "#b8c860", cloud: "#f0ffe8", cloud_shade: "#88b890"}
  weather: [stars]
  layers: none
  foreground: none
bounds: [-18, -9.5, 18, 11]
physics: {gravity: 0, drag: 0.3, springk: 6000, springkf: 22, breakstrain: 0}

kinds:
  worm: {about: "More worm. Two strands, and it can be plucked off again.", color: "#ff98a8", radius: 0.2, mass: 0.25, reach: 1.65,
         shortest: 1.2, pluckable: true}
  twig: {like: worm, about: "Two strands. It keeps to the outside.", look: leafy, color: "#80d050", radius: 0.14, climbs: false}
  pip: {about: "Far heavier than any worm. Move it as you like.", look: drop, color: "#c87830", radius: 0.34, mass: 60, reach: 1.65, shortest: 1.1,
        pluckable: true, terminal: true, climbs: false}
  commuter: {like: cargo, look: round, about: "It will not be carried. It is waiting for the worm.", color: "#70c8ff", mass: 0.03, voice: 1.4}
  isaac: {like: roller, about: "He rolls to a whistle, and thinks about why.", color: "#d8d0f0", radius: 0.7, mass: 4, contains: 0}

terrain:
  # The apple's two halves, with the hole between them, and its stalk.
  - polygon: [[7.93, 1.05], [8.6, 1.29], [8.57, 1.51], [7.84, 1.59], [7.73, 2.07], [7.61, 2.47], [7.47, 2.87],
              [7.17, 3.19], [6.19, 3.87], [5.28, 3.43], [4.33, 3.39], [3.61, 3.74], [3.29, 4.53], [3.57, 5.3],
              [3.63, 7.13], [3.25, 7.31], [2.72, 7.52], [2.16, 7.68], [1.58, 7.73], [0.98, 7.55], [0.41, 7.22],
              [-0.11, 7.11], [-0.65, 7.37], [-1.25, 7.66], [-1.84, 7.73], [-2.41, 7.62], [-2.96, 7.43], [-3.49, 7.2],
              [-4, 6.93], [-4.7, 6.47], [-5.31, 5.99], [-5.86, 5.44], [-6.36, 4.85], [-6.81, 4.21], [-7.18, 3.52],
              [-7.49, 2.81], [-7.73, 2.07], [-6.2, 1.05], [-0.6, 1.05], [-0.6, 2], [0, 2.9], [0.6, 2],
              [0.6, 1.05]]
    invisible: true
    friction: 0.6
  - polygon: [[-6.2, -1.05], [-7.73, -2.07], [-7.49, -2.82], [-7.17, -3.55], [-6.78, -4.24], [-6.33, -4.89], [-5.82, -5.49],
              [-5.25, -6.04], [-4.63, -6.53], [-3.96, -6.95], [-3.25, -7.31], [-2.47, -7.6], [-1.93, -7.74], [-1.37, -7.75],
              [-0.8, -7.62], [-0.26, -7.43], [0.26, -7.43], [0.8, -7.62], [1.37, -7.75], [1.93, -7.74], [2.47, -7.6],
              [3.25, -7.31], [4, -6.93], [4.7, -6.47], [5.35, -5.95], [5.95, -5.35], [6.47, -4.7], [6.93, -4],
              [7.31, -3.25], [7.61, -2.47], [7.83, -1.66], [7.93, -1.05]]
    invisible: true
    friction: 0.6
  - {polygon: [[-0.3, 7], [0.3, 7], [0.5, 8.6], [1.1, 9.8], [0.4, 10.1], [-0.15, 8.8]], invisible: true}
  # The hole's slippery lining.
  - {polygon: [[-0.6, 1], [-0.6, 1.2], [-6.2, 1.2], [-7.7, 2.1], [-7.8, 2.04], [-6.22, 1]], friction: 0, invisible: true}
  - {box: {at: [4.25, 1.05], size: [7.3, 0.1]}, friction: 0, invisible: true}
  - {polygon: [[7.9, -1], [7.9, -1.2], [-6.2, -1.2], [-7.7, -2.1], [-7.8, -2.04], [-6.22, -1]], friction: 0, invisible: true}

fields:
  # Inside an even ball, gravity dwindles to nothing at the centre.
  - {at: [0, 0], radius: 30, pull: 5, gravity: true, invisible: true}
  - {at: [0, 0], radius: 8, pull: -5, rim: 0, gravity: true, invisible: true}
  # Less of it over the bite, so that Isaac can climb a humped bridge.
  - {push: [2.7, 1.2], area: [4, 3.1, 9, 8.6], gravity: true, invisible: true}
  # Juice, which settles the worm.
  - {damping: 0.7, area: [-13, -1.1, 13, 1.1], invisible: true}
  # The three stops, where goo hovers.
  - {at: [-9.9, 0], radius: 2.2, pull: 12, damping: 5, invisible: true, when: queueing}
  - {at: [-10.8, 4.4], radius: 2.2, pull: 12, damping: 5, invisible: true}
  - {at: [10.4, 0], radius: 2, pull: 12, damping: 5, invisible: true, when: expecting}

doors:
  - {from: [-0.6, 1.25], to: [0.6, 1.25], when: grown}
  - {from: [7.6, -1.05], to: [7.6, 1.05], when: rung}

balls:
  - {id: a, at: [-0.7, -0.55], kind: worm}
  - {id: b, at: [0.7, -0.55], kind: worm}
  - {id: c, at: [0, 0.6], kind: worm}
  - {at: [0, -0.5], kind: worm, count: 21}
  - {id: pip, at: [0, 1.8], kind: pip, when: grown}
  - {at: [-10, -0.6], kind: commuter, count: 20, asleep: true}
  - {at: [-10.9, 4], kind: commuter, count: 16, asleep: true}
  - {at: [10.5, -0.4], kind: worm, count: 10, asleep: true}
  - {id: d, at: [3.66, 6.85], kind: twig, pinned: true}
  - {id: e, at: [3.7, 5.47], kind: twig, pinned: true}
  - {at: [4.37, 3.66], kind: twig, count: 4, when: boarded}
  - {at: [3.75, 4.16], kind: twig, count: 4, when: boarded}
  - {id: isaac, at: [3.24, 8.07], kind: isaac}

strands: [[a, b], [a, c], [b, c], [d, e]]

triggers:
  - {id: west, zone: [-5.2, -1, -4.2, 1], nodes: true, linger: 1}
  - {id: east, zone: [4.2, -1, 5.2, 1], nodes: true, linger: 1}
  - {id: far-west, zone: [-12, -1, -4.2, 1], nodes: true, invisible: true}
  - {id: far-east, zone: [4.2, -1, 12, 1], nodes: true, invisible: true}
  - {id: left, any: [west, far-west]}
  - {id: right, any: [east, far-east]}
  - {id: grown, all: [left, right], latch: true}
  - {id: small, not: grown}
  - {id: boarded, zone: [-8, -1, 8, 1], kinds: [commuter], latch: true, invisible: true}
  - {id: unboarded, not: boarded}
  - {id: fetching, all: [grown, unboarded]}
  # The lower stop must let go, or it would hold the pip too.
  - {id: departed, all: [boarded], delay: 10}
  - {id: queueing, not: departed}
  - {id: upstairs, zone: [-12.5, 2.6, -8, 7], kinds: [commuter], latch: true, invisible: true}
  - {id: downstairs, not: upstairs}
  - {id: crowded, zone: [-11.8, 3.6, -9.8, 5.4], kinds: [commuter], count: 8, invisible: true}
  - {id: left-behind, any: [downstairs, crowded]}
  - {id: calling, all: [boarded, left-behind]}
  - {id: called, not: calling}
  - {id: mast, zone: [-13, 1.5, -6, 8], nodes: true, invisible: true}
  - {id: tall, all: [upstairs, called, mast], delay: 1}
  - {id: rung, plate: [7.65, 2.27], angle: -73.5, width: 1.3, load: 13, latch: true}
  - {id: shut, not: rung}
  - {id: fallen, zone: [3, 3, 5.5, 5.2], kinds: [isaac], delay: 3, invisible: true}
  - {id: upright, not: fallen}
  - {id: bridging, all: [boarded, shut, upright]}
  - {id: stuck, all: [fallen, shut]}
  - {id: through, zone: [9, -1.5, 12, 1.5], nodes: true, delay: 2, latch: true, invisible: true}
  - {id: expecting, not: through}
  - {id: reversing, all: [rung, expecting]}

goal: {pipe: [10.3, -4.7], leads: right, collect: 28, kinds: [commuter]}
medals: {balls: 36, moves: 41, time: 150, master: {moves: 34}}

signs:
  - {at: [-13.6, -5.4], text: "The worm is always in the middle. He will have to reach both buttons at once.", when: small}
  - {at: [-13.6, -5.4], text: "The heavy end of anything sinks to the core. I wonder where the other end goes. T.", when: fetching}
  - {at: [-13.6, -5.4], text: "Upstairs pays the same fare. Build right into the queue.", when: calling}
  - {at: [-13.6, -5.4], text: "LOW HOLE. Tall worms must be plucked before departure.", when: tall}
  - {at: [13.4, 3.6], text: "BACK DOOR: whistle for the porter. Somebody has eaten his path.", when: bridging}
  - {at: [13.4, 3.6], text: "The porter has discovered gravity. Undo, or build him a ramp.", when: stuck}
  - {at: [13.4, 3.6], text: "This worm terminates here. To reverse a worm, move its pip.", when: reversing}
  - {at: [13.4, 3.6], text: "ALL CHANGE for the pipe. Build the passengers some stairs.", when: through}

faces:
  - {id: apple, at: [-3.6, 4.2], size: 1.7, color: "#f8e8b0", watches: goo, mood: worried, voice: 0.6,
     moods: [{when: fetching, mood: startled}, {when: boarded, mood: bored}, {when: through, mood: content}]}
  - {id: isaac, ball: isaac, mood: bored, moods: [{when: stuck, mood: cross}, {when: rung, mood: smug}]}

speech:
  - {face: apple, text: "I think it's something I ate. Or the other way round.", after: 1}
  - {face: apple, text: "That gave me the pip.", when: grown, after: 0.5}
  - {at: [-9.6, 0.6], text: "You wait four billion years for a worm…", when: boarded}
  - {face: isaac, text: "An apple fell on me once. I am returning the visit.", when: boarded, after: 4}
  - {face: isaac, text: "I shall call it the First Law of Doors.", when: rung}
  - {face: apple, text: "Mind the gap. It's my favourite one.", won: true}

scenery:
  - {motif: nebula, at: [12, 8], size: 0.9, tint: "#d0ffb0"}
  - {picture: apple.png, at: [0, 0], size: 22}
  - {motif: cloud, at: [-10.4, -1.5], size: [0.7, 0.6], haze: 0}
  - {motif: cloud, at: [-11, 3.2], size: [0.7, 0.6], haze: 0, variant: 4}
  - {motif: lamp, at: [-12.3, 3.5], size: 0.8}
  - {motif: lamp, at: [-11.6, -1.2], size: 0.8}
  - {motif: cloud, at: [10.9, -1.2], size: [0.6, 0.5], haze: 0, variant: 3}
  - {motif: cloud, at: [-13.6, -6], size: [1.2, 0.8], haze: 0, variant: 2}
  - {motif: cloud, at: [13.4, 3], size: [1.2, 0.8], haze: 0}
