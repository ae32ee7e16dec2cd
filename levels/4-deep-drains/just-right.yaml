format: 1
name: Just Right
idea: Thin soup flies far and thick soup dribbles. The trolley goes to whichever dish is served, so steer it by the thickness.
teaser: The best china has been put out, and it has opinions.
bounds: [-17.5, -10.2, 14, 9]
theme:
  like: drains
  hour: 0
  sun: [0, 0.8, 6, 0]
  palette: {zenith: "#4c3038", middle: "#a07c64", horizon: "#8c9c88", mist: "#948c7c", glow: "#ffe0a0", cave: "#c0ac98"}
  surfaces: {
    rock: {color: "#6c5448", caves: false},
    ice: {pattern: granite, color: "#f0e8dc", deep: "#b8b0c0",
          outline: "#38487c", turf: "#6888d0", turf_shade: "#38487c"},
    rubber: {pattern: dimples, color: "#f8b848", deep: "#e89038", rim: "#fff0c0", outline: "#6c3818", depth: 0}}
ambience: drips

physics: {viscosity: 5}
tuning: {viscosity: [0.1, 8]}

liquid_kinds:
  - {name: soup, like: slime, viscosity: 0.012, cohesion: 0.8, color: "#a4dc3c"}

terrain:
  - polygon: [[-22, -14], [22, -14], [22, 10], [13.4, 10], [12.4, 6.5], [12.8, 2.6], [8.2, 2.6], [8.4, 2.1], [12.4, 1.3], [12.6, -1.5],
              [11.8, -4.3], [9.1, -4.3], [9, -4.7], [10.6, -5.3], [12.8, -5.6], [13.6, -7], [13.2, -8.5], [9.8, -8.6], [8.4, -9.6],
              [-4.2, -9.6], [-5.4, -8.65], [-7.6, -8.9], [-10.6, -8.5],
              [-11.6, -7], [-12.6, -2], [-12, 2], [-10.8, 3], [-6.4, 3.2], [-6.2, 3.8], [-12.2, 3.8], [-13, 7],
              [-12.4, 10], [-22, 10]]
  - polygon: [[-7, 7.6], [-3, 7], [-3.1, 6.7], [-7, 7.1]]  # the spoon
    surface: ice
    bare: true
  - polygon: [[-4, 1.5], [4.2, 1.5], [4.3, 1.75], [-4.1, 1.75]]  # the shelf
    bare: true
  - parts:  # the tureen
      - polygon: [[-3.5, 4.1], [-2.7, 3.5], [-2.1, 3.35], [-1.6, 3.5], [-1, 4], [-1.05, 3], [-1.25, 2.4], [-1.7, 2], [-1.5, 1.75],
                  [-3.1, 1.75], [-2.9, 2], [-3.4, 2.4], [-3.65, 3], [-3.75, 4]]
      - polygon: [[-3.55, 3.79], [-3.91, 3.74], [-4.18, 3.48], [-4.24, 3.12], [-4.09, 2.79], [-3.76, 2.61], [-3.4, 2.66],
                  [-3.48, 2.84], [-3.73, 2.81], [-3.94, 2.93], [-4.05, 3.15], [-4, 3.39], [-3.82, 3.56], [-3.58, 3.59]]
    surface: ice
    bare: true
  - polygon: [[-1, 4], [-0.5, 3.5], [0, 3.35], [0.45, 3.5], [0.85, 4], [0.8, 3.1], [0.55, 2.55], [0.1, 2.25], [0.1, 2.05],
              [0.5, 1.75], [-0.65, 1.75], [-0.25, 2.05], [-0.25, 2.25], [-0.7, 2.55], [-0.95, 3.1]]  # the egg cup
    surface: rubber
    bounce: 0
    bare: true
  - parts:  # the teacup
      - polygon: [[0.85, 4], [1.5, 3.5], [2.1, 3.35], [2.8, 3.5], [3.6, 4.4], [3.85, 4.3], [3.6, 3.1], [3.2, 2.4], [2.8, 2.05],
                  [3.6, 2.1], [3.3, 1.75], [1.2, 1.75], [0.9, 2.1], [1.7, 2.05], [1.25, 2.4], [0.95, 3.1]]
      - polygon: [[3.25, 2.76], [3.65, 2.6], [4.07, 2.7], [4.35, 3.03], [4.38, 3.46], [4.16, 3.83], [3.76, 4], [3.74, 3.8],
                  [4.03, 3.68], [4.19, 3.42], [4.16, 3.11], [3.96, 2.87], [3.66, 2.8], [3.38, 2.92]]
    surface: ice
    bare: true

taps:
  - {at: [-5.3, 7.65], kind: soup, rate: 0.3, speed: 9, angle: -25}

drains:
  - {at: [-2.1, 3.35], radius: 0.3, invisible: true}
  - {at: [0, 3.35], radius: 0.3, invisible: true}
  - {at: [2.1, 3.35], radius: 0.3, invisible: true}
  - {at: [2.6, -9.6]}

triggers:
  - {id: thick, liquid: [-3.3, 3, -1.1, 4.2], amount: 0.02, linger: 1, delay: 0.3}
  - {id: middling, liquid: [-0.9, 3, 0.75, 4.2], amount: 0.02, linger: 1, delay: 0.3}
  - {id: thin, liquid: [1.1, 3, 3.6, 4.1], amount: 0.02, linger: 1, delay: 0.3}
  - {id: thinner, any: [middling, thin]}
  - {id: not_thin, not: thin}
  - {id: settled, all: [middling, not_thin], delay: 2.5}
  - {id: tasted, all: [thin], latch: true}
  - {id: seconds, all: [tasted, thick], delay: 1}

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
  - {at: [-7.92, -0.18]}
  - {at: [-7.72, -0.52]}
  - {at: [-7.08, -0.18]}
  - {at: [-7.28, -0.52]}
  - {at: [-7.7, 0.12]}
  - {at: [-7.3, 0.12]}
  - {at: [9.9, -4.15], count: 10, asleep: true}
  - {at: [11.3, -8.38], count: 14, asleep: true}
  - {at: [-7.6, -8.68], count: 14, asleep: true}

strands: [[left, right], [left, tip], [right, tip]]

faces:
  - {id: tureen, at: [-2.35, 2.7], size: 0.62, color: "#f0e8dc", voice: 0.6, apart: 1.2, mood: cross,
     moods: [{when: thick, mood: smug}]}
  - {id: eggcup, at: [-0.07, 2.88], size: 0.46, color: "#f8b848", voice: 1.8, mood: sad, moods: [{when: middling, mood: delighted}]}
  - {id: teacup, at: [2.25, 2.72], size: 0.6, color: "#f0e8dc", voice: 1.2, apart: 1.2, mood: bored,
     moods: [{when: thin, mood: delighted}]}

speech:
  - {face: teacup, text: "I take mine thin enough to read through.", after: 2}
  - {face: tureen, text: "That is not soup. That is weather.", when: thin, after: 1}
  - {face: tureen, text: "Ah. One could stand a spoon in it.", when: seconds}
  - {face: eggcup, text: "Left a bit. Right a bit. Just right!", when: settled}
  - {face: eggcup, text: "I have only ever had egg.", won: true}

signs:
  - {at: [10.2, 2.6], text: "the soup has a dial: thickness (viscosity). the trolley waits on whoever is served."}
  - {at: [5.2, -9.6], text: "you came all this way? for me? t."}

scenery:
  - {motif: chain, at: [-4, 2.6], tile: up, copies: 8, haze: 0.4}
  - {motif: chain, at: [4.2, 2.6], tile: up, copies: 8, haze: 0.4}
  - {motif: chain, at: [-6.8, 8.5], tile: up, copies: 2, haze: 0.3}
  - {motif: lanterns, at: [8, 8], size: 1.6}

goal: {pipe: [0, -7.7], leads: down, collect: 22}
medals: {balls: 30, moves: 13, time: 100, master: {moves: 12}}
