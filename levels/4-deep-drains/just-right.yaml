format: 1
name: Just Right
idea: Thin soup flies far and thick soup dribbles. The trolley goes to whichever bear is fed, so steer it by the thickness.
teaser: Three water bears, one pot of soup, and a great many complaints.
bounds: [-14, -10.2, 14, 8.2]
theme:
  like: drains
  hour: 0
  sun: [0, 0.8, 6, 0]
  palette: {zenith: "#4c3038", middle: "#a07c64", horizon: "#8c9c88", mist: "#948c7c", glow: "#ffe0a0", cave: "#c0ac98"}
  surfaces: {
    rock: {color: "#6c5448", caves: false},
    ice: {pattern: granite, color: "#f0e8dc", deep: "#b8b0c0",
          outline: "#38487c", turf: "#6888d0", turf_shade: "#38487c"}}
ambience: drips

physics: {viscosity: 5}
tuning: {viscosity: [0.1, 8]}

liquid_kinds:
  - {name: soup, like: slime, viscosity: 0.012, cohesion: 0.8, color: "#a4dc3c"}

terrain:
  - polygon: [[-22, -14], [22, -14], [22, 10], [13.4, 10], [12.4, 6.5], [13.2, 3], [12.6, -1.5], [11.8, -4.3],
              [9.1, -4.3], [9, -4.7], [10.6, -5.3], [12.8, -5.6], [13.6, -7], [13.2, -8.5], [9.8, -8.6], [8.4, -9.6],
              [-4.2, -9.6], [-5.4, -8.65], [-7.6, -8.9], [-10.6, -8.5],
              [-11.6, -7], [-12.6, -2], [-12, 2], [-10.8, 3], [-6.4, 3.2], [-6.2, 3.8], [-12.2, 3.8], [-13, 7],
              [-12.4, 10], [-22, 10]]
  - polygon: [[-7, 6.6], [-3, 6], [-3.1, 5.7], [-7, 6.1]]  # the spoon
    surface: ice
    bare: true
  - polygon: [[-3.4, 3.1], [-2.6, 2.35], [-2.1, 2.1], [-1.6, 2.35], [-1, 3], [-0.5, 2.35], [0, 2.1], [0.5, 2.35], [0.85, 3],
              [1.5, 2.35], [2.1, 2.1], [2.8, 2.35], [3.6, 3.4], [3.9, 3.3], [3.4, 1.9], [2.8, 1.5], [-2.8, 1.5], [-3.3, 1.9],
              [-3.7, 3]]  # three bowls
    surface: ice
    bare: true

taps:
  - {at: [-5.3, 6.65], kind: soup, rate: 0.3, speed: 9, angle: -25}

drains:
  - {at: [-2.1, 2.2], radius: 0.4}
  - {at: [0, 2.2], radius: 0.4}
  - {at: [2.1, 2.2], radius: 0.4}
  - {at: [2.6, -9.6]}

triggers:
  - {id: thick, liquid: [-3.3, 2, -1.1, 3.2], amount: 0.02, linger: 1, delay: 0.3}
  - {id: middling, liquid: [-0.9, 2, 0.75, 3.2], amount: 0.02, linger: 1, delay: 0.3}
  - {id: thin, liquid: [1.1, 2, 3.6, 3.1], amount: 0.02, linger: 1, delay: 0.3}
  - {id: thinner, any: [middling, thin]}

bodies:
  - {id: carriage, box: {at: [-7.5, 0.95], size: [0.7, 0.3]}, mass: 100, material: metal}
  - {id: trolley, box: {at: [-7.5, 0.5], size: [1.8, 0.4]}, mass: 15, material: metal}

pistons:
  - {body: carriage, from: [-7.5, 0.95], to: [0, 0.95], speed: 1.1, force: 20000, mode: once, when: thinner}
  - {body: trolley, base: carriage, from: [-7.5, 0.5], to: [0, 0.5], speed: 1.1, force: 110, mode: once, when: thin}

balls:
  - {id: left, at: [-8.1, 0.15], body: trolley}
  - {id: right, at: [-6.9, 0.15], body: trolley}
  - {id: tip, at: [-7.5, -0.85]}
  - {at: [-7.5, -0.45], count: 7}
  - {at: [9.9, -4.15], count: 10, asleep: true}
  - {at: [12, -8.35], count: 18, asleep: true}
  - {at: [-7.6, -8.68], count: 8, asleep: true}

strands: [[left, right], [left, tip], [right, tip]]

faces:
  - {id: father, at: [-2.2, 4.75], size: 0.55, color: "#f4d0c0", voice: 0.6, mood: cross, moods: [{when: thick, mood: smug}]}
  - {id: baby, at: [0, 3.95], size: 0.38, color: "#f4d0c0", voice: 1.8, mood: sad, moods: [{when: middling, mood: delighted}]}
  - {id: mother, at: [2.2, 4.5], size: 0.5, color: "#f4d0c0", mood: cross, moods: [{when: thin, mood: smug}]}

speech:
  - {face: mother, text: "Too thick!", after: 3}
  - {face: father, text: "Too thin!", when: thin, repeats: true}
  - {face: baby, text: "Just right.", when: middling, after: 1}
  - {face: father, text: "Somebody has been building in MY dining room.", won: true}

signs:
  - {at: [-9.2, 3.8], text: "the soup has a dial: thickness (viscosity). the trolley waits on whoever is eating."}
  - {at: [5.6, -9.6], text: "you came all this way? for me? t."}

scenery:
  - {picture: art/water-bear.png, at: [-2.2, 3.9], size: 2.5}
  - {picture: art/water-bear.png, at: [0, 3.37], size: 1.7}
  - {picture: art/water-bear.png, at: [2.2, 3.75], size: 2.25}
  - {motif: chain, at: [-3.5, 4], tile: up, copies: 2, haze: 0.3}
  - {motif: chain, at: [3.75, 4.3], tile: up, copies: 6, haze: 0.3}
  - {motif: chain, at: [-3.5, 7], tile: up, copies: 3, haze: 0.3}
  - {motif: chain, at: [-6.8, 7.5], tile: up, copies: 3, haze: 0.3}
  - {motif: lanterns, at: [8, 7], size: 1.6}

goal: {pipe: [0, -7.7], leads: down, collect: 15}
medals: {balls: 17, moves: 16, time: 125, master: {moves: 13}}
