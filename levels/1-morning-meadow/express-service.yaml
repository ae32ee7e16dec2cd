format: 1
name: Express Service
idea: The snail follows a lettuce that it can never reach, so dangle one before its nose, and build as you ride.
teaser: The 8.15 to Somewhere Nice has not had its breakfast.
theme:
  like: meadow
  hour: 0
  palette: {zenith: "#58b0c0", middle: "#c4e8c8", horizon: "#fff4b8", mist: "#d4ecc0"}
  weather: [pollen, petals]
bounds: [-9, -2.5, 43, 17]
camera: {view: [-8.5, -1.5, 10, 8.5]}
tour:
  - {view: [24, -1, 43, 13], pause: 1, travel: 2}
  - {view: [8, 3, 28, 16], pause: 1, travel: 2}

physics: {springk: 5000, breakstrain: 0.5}

kinds:
  lettuce: {like: drip, mass: 0.4, color: "#84d83c", climbs: false, about: "It hangs by one strand, and comes off again. Snails adore it."}
  apple: {like: roller, radius: 0.6, contains: 26, filling: pip, color: "#e84038", about: "It rolls. A grinder lets the pips out."}
  pip: {like: common, mass: 0.2, color: "#a86030", voice: 1.5, about: "Light goo from inside an apple."}
  tittle: {like: cargo, look: painter, color: "#27b3a8", radius: 0.13, voice: 1.7, climbs: false}

terrain:
  - polygon: [[-9, -2.5], [43, -2.5], [43, 3], [41.8, 2.6], [40.8, 1.4], [40, 0.4], [39, 0], [-4.2, 0], [-5, 0.5], [-5.6, 0.9], [-9, 1.2]]
  - polygon: [[17, 12.3], [17.2, 11.9], [20, 12], [23.4, 12.3], [24, 13], [23.8, 14], [23.2, 13.6]]  # the apples' bough

bodies:
  - id: snail
    polygon: [[-1.3, 4], [-1.7, 3], [-1.7, 1.5], [-1.3, 0.5], [1.3, 0.5], [1.7, 1.5], [1.7, 3], [1.3, 4]]
    invisible: true
platforms:
  - {body: snail, path: [[0, 2.25], [33, 2.25]], speed: 1.1, acceleration: 0.7, pause: 3600, when: ambling}
doors:
  - {from: [17.4, 12.38], to: [17.4, 13.9], when: rung}
grinders:
  - {at: [16, 10.8], radius: 1.7}

triggers:
  # Zones stand still, so each leg of the journey has its own for "before the snail's nose".
  - {id: first-leg, zone: [-1, 0, 14.9, 4], body: snail, invisible: true}
  - {id: first-bait, zone: [2.9, 0, 43, 4], kinds: [lettuce], nodes: true, linger: 1, invisible: true}
  - {id: second-bait, zone: [17.5, 0, 43, 4], kinds: [lettuce], nodes: true, linger: 1, invisible: true}
  - {id: outward, all: [first-leg, first-bait]}
  - {id: halt, zone: [14.9, 0, 43, 4], body: snail, latch: true, invisible: true}
  - {id: nearing, zone: [6, 0, 43, 4], body: snail, latch: true, invisible: true, view: [4, -1, 28, 15]}
  - {id: rung, zone: [14.6, 7.4, 17.4, 9], nodes: true, latch: true}
  - {id: ready, all: [halt, rung]}
  - {id: boarded, any: [ready], delay: 7, latch: true}
  - {id: onward, all: [boarded, second-bait]}
  - {id: ambling, any: [outward, onward]}
  - {id: arriving, zone: [23, 0, 43, 4], body: snail, latch: true, invisible: true, view: [20, -1, 43, 13]}

balls:
  - {id: a, at: [-1.15, 4.15], body: snail}
  - {id: b, at: [0, 4.15], body: snail}
  - {id: c, at: [1.15, 4.15], body: snail}
  - {id: d, at: [-0.575, 5.15]}
  - {id: e, at: [0.575, 5.15]}
  - {at: [0, 4.35], count: 16}
  - {at: [-6, 1.15], kind: lettuce, count: 3}
  - {at: [18.3, 13.2], kind: apple}
  - {at: [19.6, 13.5], kind: apple}
  - {at: [20.9, 13.8], kind: apple}
  - {id: tittle, at: [41.8, 2.75], kind: tittle, pinned: true}

strands: [[a, b], [b, c], [d, e], [a, d], [b, d], [b, e], [c, e]]

goal: {pipe: [33, 10.2], collect: 20, kinds: [pip]}
medals: {balls: 55, moves: 15, time: 72, master: {moves: 12}}

signs:
  - {at: [-7.2, 1.04], text: "This service runs on lettuce. Well, on the hope of lettuce. T."}
  - {at: [22, 0], text: "Request stop. Reach up to ring. Apples roll; grinders let the pips out."}
  - {at: [39.2, 0.08], text: "All change for Somewhere Nice. T."}

faces:
  - {id: snail, at: [2.62, 1.95], size: 0.7, body: snail, color: "#e0c890", watches: goo, mood: bored,
     moods: [{when: ambling, mood: hungry}]}
  - {id: tittle, ball: tittle}

speech:
  - {face: snail, text: "I see no reason to move.", after: 7}
  - {face: snail, text: "LETTUCE. Hold on to something.", when: ambling}
  - {face: snail, text: "Orchard Halt. Ring for apples.", when: halt}
  - {face: snail, text: "I am definitely gaining on it.", when: arriving}

scenery:
  - {motif: oak, at: [24, -0.1], size: 3.3, haze: 0.35}
  - {motif: sunflower, at: [7, -0.1], size: 2.6, haze: 0.25, sway: 2}
  - {motif: mushroom, at: [10.5, -0.1], size: 6, haze: 0.25}
  - {motif: flower, at: [-4.6, 0], size: 6, haze: 0.25, sway: 2}
  - {motif: sunflower, at: [38, -0.1], size: 3, haze: 0.25, sway: 2}
  - {motif: bunting, at: [16, 9.2], size: 0.6}
  - {picture: snail.png, at: [0, 2.2], size: [8, 4.4], body: snail}
