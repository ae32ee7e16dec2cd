format: 1
name: Request Stop
idea: All that you build rides on with the car, so make each stop's gangway, net or mast serve again at the next.
teaser: The last car to the summit calls at four places, and has a platform at none of them.
theme:
  like: peaks
  hour: 0
  palette: {zenith: "#7890b8", middle: "#b8c8dc", horizon: "#f4ecdc", mist: "#e0e6f0"}
  halo: 0.1
  weather: [{like: snow, count: 150, velocity: [-0.12, -0.08]}]
  surfaces: {rock: {color: "#8890a4", deep: "#343a54"}}
  layers:
    - base: 0.2
      height: 0.56
      parallax: 0.03
      haze: [0.95, 0.45]
      ridge: {height: 0.32, relief: 0.19, waves: 5, jagged: 1, snow: 0.2, lit: "#d0d8e8", shaded: "#7888ac"}
    - base: 0.04
      height: 0.44
      parallax: 0.1
      haze: [0.9, 0.45]
      ridge: {height: 0.2, relief: 0.08, waves: 5, jagged: 0.6, lit: "#ffffff", shaded: "#98acd0"}
      motifs: [{motif: cableway, at: [0.45, -0.6, 1.4], size: [0.17, 0.2]}, {motif: fir, count: 44, size: [0.03, 0.06]}]
bounds: [-3, -2, 82, 44]
camera: {view: [-1, 1.5, 21, 14]}
tour:
  - {view: [58, 28, 82, 43.5], pause: 1.2, travel: 2.5}
  - {view: [26, 14, 56, 32], pause: 0.4, travel: 2.5}
physics: {springk: 22000, springkf: 60, breakstrain: 0.6}

kinds:
  common: {mass: 0.5}
  vine: {mass: 0.4}
  guest: {like: cargo, mass: 0.15, color: "#f0a030"}
  climber: {like: cargo, mass: 0.15, color: "#40a8f0"}
  diner: {like: cargo, mass: 0.15, color: "#b070e0"}
  regular: {like: cargo, mass: 0.15, color: "#e04040", about: It has waited since autumn and is not going out in this.}
  cub: {like: cargo, mass: 0.15, color: "#f8f4ff", look: fleece, voice: 1.5, about: A yeti's cub. It has never seen the top.}
  tittle: {like: cargo, look: painter, color: "#27b3a8", radius: 0.13, voice: 1.7, climbs: false}

terrain:
  - polygon: [[-3, -2], [82, -2], [82, 35], [79.6, 34.2], [78.6, 33.5], [72.4, 33.5], [71.6, 33.2], [72.2, 31.6], [71.4, 28.6],
              [70.6, 25], [68.8, 22.4], [67.4, 18.8], [64.2, 15.6], [61.4, 13], [59.2, 12.2], [53, 12.2], [52, 13.2], [51.4, 14.6],
              [44.4, 14.6],
              [42.2, 12.6], [40.6, 9.6], [38, 7.6], [36.2, 5.6], [34.8, 3.4], [35.2, 2.9], [37.4, 3.2], [39.6, 4.2], [42, 4.4],
              [43.6, 3.2], [44, 1.2], [43.2, 0], [34, 0], [34, -0.5], [22.6, -0.5], [22.6, 0.35], [20, 1.2], [16, 1.6], [11, 1.4],
              [7.4, 2], [5.2, 3.8], [4.6, 6], [5.4, 7.4], [6.5, 8], [6.6, 8.5], [-1.4, 8.5], [-3, 9.6]]
  - {polygon: [[35.6, 3.2], [36.4, 1.8], [36.2, -0.2], [44.4, -0.2], [44.4, 4.8], [38, 4.8]], solid: false}  # the back of the den
  - {box: {at: [28.3, -0.25], size: [11.4, 0.5]}, belt: -4.5}  # brings every miss home
  - {polygon: [[43.6, 27.8], [48, 27.8], [48.5, 28.2], [48.4, 28.8], [43.2, 28.8], [43.1, 28.2]]}  # the station's roof
  - polygon: [[-3, 15.5], [0.6, 17], [3.4, 18.6], [5.6, 19.4], [5.8, 20.2], [-1, 20.2], [-3, 21]]

bodies:
  - {id: car, box: {at: [13, 6.5], size: [3.1, 2.4]}, picture: car.png, solid: false}
  - id: buffet
    parts:
      - box: {at: [8.5, 20.9], size: [3.6, 0.2]}
      - box: {at: [6.76, 21.1], size: [0.12, 0.5]}
      - box: {at: [10.24, 21.1], size: [0.12, 0.5]}
  - {id: shelter, box: {at: [55.9, 12.3], size: [2.9, 0.2]}, mass: 5, invisible: true}

platforms:
  - {body: car, path: [[13, 8.8], [30, 14.8], [46, 25.3], [56.5, 25.8], [65, 34.3], [66.4, 35.7]], speed: 2.4, pause: 0, when: go}
  - {body: buffet, path: [[8.5, 23.6], [38.6, 23.6]], speed: 4, acceleration: 1.5, mode: once, when: call}

saws:
  - {at: [69.8, 28.4], to: [69.8, 34], radius: 0.9, period: 7}

launchers:
  - {at: [23, 0.6], angle: 52, sweep: 36, speed: 16.5, count: 8, kind: climber, when: gorge}

triggers:
  # The hotel: the car leaves once the terrace is clear, or nearly all are past its edge.
  - {id: queue, zone: [-3, 8.4, 6.8, 8.9], kinds: [guest], invisible: true, linger: 0.5}
  - {id: clear, not: queue, delay: 2}
  - {id: crossed, zone: [6.8, 2, 22, 16], kinds: [guest], count: 20, latch: true, delay: 3, invisible: true}
  - {id: first, any: [clear, crossed], latch: true}
  - {id: away, any: [first], delay: 2.5, view: [12, -2, 43, 18]}
  # The gorge: it waits for every climber, and for the cubs if they have been woken.
  - {id: gorge, zone: [28.7, 0, 82, 44], body: car, latch: true, invisible: true}
  - {id: climbers, zone: [18, 4.5, 38, 22], kinds: [climber], count: 8, delay: 2, invisible: true}
  - {id: den, zone: [34.6, 0, 43, 3], kinds: [climber], latch: true, invisible: true, view: [20, -1.5, 46, 16.5]}
  - {id: cubs, zone: [18, 4.5, 38, 22], kinds: [cub], count: 5, delay: 2, invisible: true}
  - {id: quiet, not: den}
  - {id: settled, any: [quiet, cubs]}
  - {id: second, all: [climbers, settled], latch: true}
  - {id: onward, any: [second], delay: 2.5, view: [29, 13.8, 58, 32]}
  # The junction: the buffet car comes for as long as the plate in the roof is pressed.
  - {id: junction, zone: [44.8, 0, 82, 44], body: car, latch: true, invisible: true}
  - {id: call, plate: [45.8, 27.8], angle: 180, width: 3.6, load: 15, linger: 1.5}
  - {id: served, zone: [38.3, 19, 40, 24], body: buffet, invisible: true}
  - {id: lunch, any: [served], latch: true}
  - {id: seated, zone: [36, 20.9, 41, 21.4], kinds: [diner], invisible: true, linger: 0.5}
  - {id: risen, not: seated}
  - {id: cleared, all: [served, risen], delay: 2.5}
  - {id: third, any: [cleared], latch: true}
  # The request stop: the car waits until some passenger has been able to walk down into the shelter.
  - {id: halt, zone: [55.2, 0, 82, 44], body: car, latch: true, invisible: true, view: [42, 10.5, 70, 29]}
  - {id: visited, zone: [54.6, 12.2, 57.2, 14.15], kinds: [guest, climber, diner, cub], latch: true, invisible: true}
  - {id: fourth, all: [halt, visited], delay: 3}
  - {id: unvisited, not: visited}
  - {id: dithering, all: [halt, unvisited], delay: 45}
  - {id: upward, any: [fourth], delay: 3, view: [51, 18, 82, 42.5]}
  - {id: summit, zone: [64, 0, 82, 44], body: car, latch: true, invisible: true}
  # Each leg runs from a departure to the next stop.
  - {id: before-gorge, not: gorge}
  - {id: before-junction, not: junction}
  - {id: before-halt, not: halt}
  - {id: before-summit, not: summit}
  - {id: leg-1, all: [first, before-gorge]}
  - {id: leg-2, all: [second, before-junction]}
  - {id: leg-3, all: [third, before-halt]}
  - {id: leg-4, all: [fourth, before-summit]}
  - {id: go, any: [leg-1, leg-2, leg-3, leg-4]}

balls:
  - {id: a, at: [11.8, 5.85], body: car}
  - {id: b, at: [13, 5.85], body: car}
  - {id: c, at: [14.2, 5.85], body: car}
  - {id: d, at: [11.8, 7], body: car}
  - {id: e, at: [13, 7], body: car}
  - {id: f, at: [14.2, 7], body: car}
  - {at: [13, 6.1], count: 24}
  - {at: [4.8, 8.65], count: 24, kind: guest}
  - {at: [2, 8.65], count: 22}
  - {at: [7.7, 21.15], count: 10, kind: diner, when: lunch}
  - {at: [9.3, 21.15], count: 12, when: lunch}
  - {at: [44.4, 28.95], count: 3, kind: balloon, when: junction}
  - {at: [39, 0.15], count: 5, kind: cub, when: den}
  - {id: sill-1, at: [54.85, 12.7], body: shelter}
  - {id: sill-2, at: [56.95, 12.7], body: shelter}
  - {id: eave-1, at: [54.85, 14], body: shelter}
  - {id: ridge, at: [55.9, 14.2], body: shelter}
  - {id: eave-2, at: [56.95, 14], body: shelter}
  - {at: [55.9, 12.85], count: 6, kind: regular}
  - {at: [55.9, 12.55], count: 8, kind: vine, when: halt}
  - {id: tittle, at: [72.2, 33.58], kind: tittle, pinned: true}

strands: [[a, b], [b, c], [d, e], [e, f], [a, d], [b, e], [c, f],
          [sill-1, sill-2], [sill-1, eave-1], [sill-2, eave-2], [eave-1, ridge], [ridge, eave-2]]

goal: {pipe: [73.8, 38.4], collect: 38, kinds: [guest, climber, diner, cub, regular], bends: [[73.8, 41.2]], leads: right}
medals: {balls: 53, moves: 71, time: 325, master: {moves: 54}}

signs:
  - {at: [15.3, 1.55], text: "The car goes when the terrace is empty. So does whatever is stuck to it. T."}
  - {at: [20.4, 1.05], text: "Climbers, in the cannon. Hang something down for them to catch.", when: gorge}
  - {at: [36, 0], text: "Den. No shooting."}
  - {at: [48.8, 14.6], text: "For the buffet car, keep the blue plate pressed. Balloons never tire."}
  - {at: [60.2, 12.55], text: "Tie the stop on. Whistle someone down to check the knot. T.", when: halt}
  - {at: [3.6, 20.2], text: "Soup of the day: snow."}
  - {at: [74, 33.5], text: "Listen. Is that tick slower than the last one? T."}

faces:
  - {id: yeti, at: [41.9, 2.3], size: 0.95, color: "#eef2ff", watches: goo, mood: asleep, voice: 0.5,
     moods: [{when: den, mood: startled}, {when: second, mood: content}]}
  - {id: tittle, ball: tittle, watches_body: car}

speech:
  - {ball: e, text: "Summit car! Mind the gap. It is five metres.", after: 1}
  - {ball: e, text: "Hold tight, please!", when: first}
  - {ball: e, text: "Gorge Halt. Eight to come up. Somehow.", when: gorge, after: 1}
  - {face: yeti, text: "A babysitter! Take them. TAKE them.", when: den, after: 0.5, mood: delighted}
  - {ball: e, text: "Plenty of room on top!", when: second}
  - {ball: e, text: "Junction. We wait for the buffet car. Press the blue plate, somebody.", when: junction, after: 1, lasts: 6}
  - {at: [38.6, 22], text: "We have not had pudding.", when: lunch}
  - {ball: e, text: "Diners change here. Build them a gangway.", when: lunch, after: 4}
  - {ball: e, text: "Somebody has a hand out.", when: third}
  - {ball: ridge, text: "We are not coming out in this. We request the stop.", when: halt, after: 2.5, lasts: 6}
  - {ball: e, text: "What, all of it?", when: halt, after: 7}
  - {ball: ridge, text: "Join our roof to the car, and whistle a passenger down.", when: dithering, lasts: 7}
  - {ball: e, text: "One stop, as requested. Next, the top!", when: visited, after: 1}
  - {face: tittle, text: "I walked. It was quicker.", when: summit, after: 1, mood: smug}
  - {face: tittle, text: "Mind the snow plough. It only goes so high.", when: summit, after: 5}
  - {face: tittle, text: "All change!", won: true}

scenery:
  - {picture: yeti.png, at: [41.9, 1.65], size: 3.4}
  - {motif: glow, at: [40.5, 1.6], size: 2, tint: "#a06828"}
  - {motif: bunting, at: [8.5, 20.7], size: 0.9, body: buffet}
  - {motif: chalet, at: [1.6, 8.5], size: 1.6, haze: 0.2}
  - {motif: chalet, at: [0.6, 20.2], size: 0.9, variant: 2}
  - {motif: chalet, at: [46.7, 28.8], size: 0.7, variant: 3}
  - {motif: lanterns, at: [1.6, 10.9], size: 1.3}
  - {motif: pylon, at: [13, 1.4], size: [1, 1.2], haze: 0.55}
  - {motif: pylon, at: [45.8, 14.6], size: [1.5, 2.3], haze: 0.55}
  - {motif: pylon, at: [66.4, 17], size: [1.3, 3], haze: 0.55}
  - {picture: shelter.png, at: [55.9, 13.7], size: 3.6, body: shelter}
  - {motif: cog, at: [13, 8.8], size: 0.45, spin: -20}
  - {motif: cog, at: [66.4, 35.7], size: 0.6, spin: -15}
  - {motif: great_clock, at: [78.4, 36.3], size: 0.62, haze: 0.2}
  - {motif: fir, at: [9, 1.6], size: 0.7}
  - {motif: fir, at: [39.4, 8.4], size: 0.8, variant: 2}
  - {motif: fir, at: [52.3, 12.6], size: 0.7, variant: 3}
  - {motif: fir, at: [65, 16.2], size: 0.8}
  - {motif: snowman, at: [69.4, 23.1], size: 0.8}
  - {motif: cog, at: [54, 6.6], size: 1.6, spin: 5, layer: terrain, alpha: 0.6}
  - {motif: cog, at: [58.9, 8.4], size: 1.1, spin: -7.3, layer: terrain, alpha: 0.6, variant: 2}
