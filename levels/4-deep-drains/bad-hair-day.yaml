format: 1
name: Bad Hair Day
idea: A truss curls in the wet if one side shrinks or swells. Fetch the flakes with it straight and deliver them curled, or the other way round.
teaser: The emperor has been under the town for two thousand years, and would like something done about it.
bounds: [-15, -8, 15, 10.6]
theme:
  like: drains
  hour: 0
  sun: [0.5, 0.62, 7, 0]
  palette: {zenith: "#481828", middle: "#a04850", horizon: "#c86c60", mist: "#a05050", glow: "#e89078", stone: "#c08078"}
  weather: [{like: dust, count: 20}]
  layers:
    - {base: 0.05, height: 0.8, parallax: 0.15, haze: [0.8, 0.65],
       ridge: {height: 0.1, relief: 0.01, lit: "#a86858", shaded: "#784040"},
       motifs: [{motif: ruin, count: 7, size: [0.35, 0.6]}]}
  surfaces:
    rock: {color: "#785058", deep: "#281420", caves: false, litter: [glowcaps]}
    ice: {pattern: granite, color: "#f4ece0", deep: "#e4d8cc", rim: "#ffffff", outline: "#584048", depth: 0}
    rubber: {pattern: strata, color: "#7848a8", deep: "#48286c", rim: "#c8a0f0", outline: "#28143c", depth: 0}
ambience: drips

kinds:
  common: {like: common, mass: 0.3, stiffness: 1.5}
  sponge: {like: sponge, mass: 0.3, stiffness: 1.5, drying: 2.5, about: "It swells while it is wet, and shrinks as it dries."}
  wool: {like: wool, mass: 0.3, stiffness: 1.5, swell: 0.66, drying: 2.5, color: "#58d0e8", about: "It shrinks while it is wet, and lets out as it dries."}
  root: {like: common, swell: 1.01, drying: 2.5}
  laurel: {like: vine, radius: 0.22, swell: 1.01, drying: 2.5, terminal: true, pluckable: false, eyes: false}
  flake: {like: cargo, look: burr, color: "#ffffff", mass: 0.1, voice: 1.7, about: Dandruff. No hand will touch it.}

terrain:
  - polygon: [[-22, -12], [22, -12], [22, 13], [15.4, 13], [14.4, 8], [14.8, 3], [14, 0.5], [12.4, 0], [10.4, -0.15], [9.1, -0.1],
              [9, -0.5], [11.4, -1.4], [13.8, -2.2], [14.4, -5], [13, -7.8], [-13, -7.8], [-14.4, -5], [-14, -0.6],
              [-11, 0.6], [-10.4, 1.6], [-10.8, 1.4], [-14.6, 1.4], [-14.9, 6], [-15.4, 13], [-22, 13]]
  # The emperor's head, neck and ears.
  - parts:
      - polygon: [[0.85, -3.18], [1.15, -2.92], [1.55, -2.62], [2.05, -2.28], [2.4, -1.78], [2.6, -1.12], [2.66, -0.45],
                  [2.59, 0.25], [2.58, 0.88], [2.62, 1.42], [2.46, 1.98], [2.09, 2.52], [1.65, 2.85], [1.15, 2.96],
                  [0.45, 3.02], [-0.45, 3.02], [-1.15, 2.96], [-1.65, 2.85], [-2.09, 2.52], [-2.46, 1.98], [-2.62, 1.42],
                  [-2.58, 0.88], [-2.59, 0.25], [-2.66, -0.45], [-2.6, -1.12], [-2.4, -1.78], [-2.05, -2.28], [-1.55, -2.62],
                  [-1.15, -2.92], [-0.85, -3.18], [-0.35, -3.3], [0.35, -3.3]]
      - polygon: [[-1.3, -2], [1.3, -2], [1.4, -4], [2, -6.2], [-2, -6.2], [-1.4, -4]]
      - polygon: [[2.4, 1.21], [2.8, 1.44], [3.25, 1.6], [3.75, 1.7], [4.09, 1.59], [4.26, 1.26], [4.21, 0.95],
                  [3.94, 0.65], [3.62, 0.38], [3.28, 0.12], [2.88, -0.1], [2.43, -0.3], [2.2, -0.03], [2.2, 0.73]]
      - polygon: [[-2.43, -0.3], [-2.88, -0.1], [-3.28, 0.12], [-3.62, 0.38], [-3.94, 0.65], [-4.21, 0.95], [-4.26, 1.26],
                  [-4.09, 1.59], [-3.75, 1.7], [-3.25, 1.6], [-2.8, 1.44], [-2.4, 1.21], [-2.2, 0.73], [-2.2, -0.03]]
    surface: ice
    bare: true
    friction: 0.8
  # His toga.
  - polygon: [[-8.2, -8], [7.4, -8], [7.1, -6.6], [6.2, -5.6], [4.8, -5.1], [1.6, -4.2], [1, -5], [0, -5.6], [-0.9, -5.6],
              [-1.7, -5.1], [-2.4, -5.8], [-3.4, -6.05], [-4.6, -6], [-5.5, -5.8], [-5.9, -6.3], [-7.2, -6.4], [-7.8, -6.05]]
    surface: rubber
    bare: true
    bounce: 0
  # His comb.
  - polygon: [[-7.1, 6.5], [-7.05, 7], [-6.6, 6.65], [-3.35, 6.65], [-3.35, 6.35], [-3.4, 5.65], [-3.56, 5.65],
              [-3.61, 6.35], [-3.82, 6.35], [-3.87, 5.65], [-4.03, 5.65], [-4.08, 6.35], [-4.29, 6.35], [-4.34, 5.65],
              [-4.5, 5.65], [-4.55, 6.35], [-4.76, 6.35], [-4.81, 5.65], [-4.97, 5.65], [-5.02, 6.35], [-5.23, 6.35],
              [-5.28, 5.65], [-5.44, 5.65], [-5.49, 6.35], [-5.7, 6.35], [-5.75, 5.65], [-5.91, 5.65], [-5.96, 6.35],
              [-6.17, 6.35], [-6.22, 5.65], [-6.38, 5.65], [-6.43, 6.35], [-6.64, 6.35], [-6.69, 5.65], [-6.85, 5.65],
              [-6.9, 6.35]]
    surface: rubber
    bare: true
    bounce: 0

water: {area: [-14.5, -8, 14.5, -6.9]}

taps:
  - {at: [2.1, 3.6], rate: 0.06, speed: 0.8, when: shower}
drains:
  - {at: [2.1, 2.3], radius: 0.65, invisible: true}
  - {at: [2.9, 1.7], radius: 0.4, invisible: true}

triggers:
  - {id: shower, plate: [-11.8, 1.4], load: 20}
  - {id: dry, not: shower}
  - {id: sides, goal: first, latch: true}
  - {id: top, goal: second, latch: true}
  - {id: before_sides, not: sides}
  - {id: before_top, not: top}
  - {id: topping, all: [sides, before_top]}
  # The second pipe would hold the hair upright, so it is away while the shower runs.
  - {id: blow_dry, all: [sides, dry]}
  - {id: drying, any: [blow_dry, top]}
  - {id: on_shoulder, zone: [-5.5, -6.2, -1.7, -5], nodes: true, invisible: true}
  - {id: on_comb, zone: [-7, 6.6, -3.3, 7.7], nodes: true, invisible: true}
  - {id: fetched, all: [on_shoulder, dry, before_sides], delay: 5}
  - {id: combed, all: [on_comb, shower, topping], delay: 5}
  - {id: towelled, all: [sides, dry], latch: true}
  - {id: dripping, not: towelled}
  - {id: soggy, all: [sides, dripping], delay: 7}
  # A hair that has curled the wrong way, or has been wet a while and got nowhere.
  - {id: at_chin, zone: [-2.6, -5, -1.2, -2.4], nodes: true, invisible: true}
  - {id: to_the_right, zone: [2.8, 3.6, 7, 9], nodes: true, invisible: true}
  - {id: drooping, zone: [4.5, -6, 10, -1.4], nodes: true, invisible: true}
  - {id: wrong_side, all: [at_chin, shower, before_sides], delay: 1}
  - {id: wrong_top, all: [to_the_right, shower, topping], delay: 1}
  - {id: wrong_ear, all: [drooping, shower, top], delay: 1}
  - {id: limp, all: [shower, before_sides], delay: 14}
  - {id: flat, all: [shower, topping], delay: 18}
  - {id: short, all: [shower, top], delay: 16}

balls:
  - {id: a, at: [-4.1, 0.5], kind: root, pinned: true}
  - {id: b, at: [-3.1, -0.1], kind: root, pinned: true}
  - {id: c, at: [-1.8, 2.9], kind: root, pinned: true}
  - {id: d, at: [-0.75, 3.25], kind: root, pinned: true}
  - {id: e, at: [4.4, 1.45], kind: root, pinned: true}
  - {id: f, at: [3.85, 0.4], kind: root, pinned: true}
  - {id: bay, at: [-2.5, 1.9], kind: laurel, pinned: true}
  - {id: w1, at: [-1.5, 1.85], kind: laurel, pinned: true}
  - {id: w2, at: [-0.5, 1.9], kind: laurel, pinned: true}
  - {id: w3, at: [0.45, 2.05], kind: laurel, pinned: true}
  - {id: w4, at: [1.3, 2.35], kind: laurel, pinned: true}
  - {id: leaf, at: [2.1, 2.85], kind: laurel, pinned: true}
  - {id: soap, at: [-13.5, 1.7], kind: block}
  - {at: [-6.6, -6.15], count: 6}
  - {at: [-6.6, -5.4], kind: wool, count: 6}
  - {at: [-3.7, -5.85], kind: flake, count: 8, asleep: true}
  - {at: [-0.3, 3.2], count: 5, when: sides}
  - {at: [0.75, 3.2], kind: sponge, count: 6, when: sides}
  - {at: [-4.9, 6.82], kind: flake, count: 8, asleep: true}
  - {at: [3.4, 1.85], kind: sponge, count: 10, when: top}
  - {at: [3.4, 2.9], count: 2, when: top}
  - {at: [10.5, 0.05], kind: flake, count: 8, asleep: true}

# The wreath is a wick from the shower to all three roots.
strands: [[a, b], [c, d], [e, f], [b, bay], [c, bay], [bay, w1], [w1, w2], [w2, w3], [w3, w4], [w4, leaf], [e, leaf]]

faces:
  - {id: emperor, at: [0, -0.3], size: 2, color: "#f4ece0", voice: 0.6, watches: goo, mood: bored, won: smug,
     moods: [{when: sides, mood: curious}, {when: top, mood: worried}, {when: shower, mood: startled}]}

speech:
  - {face: emperor, text: "Barber! Three jobs. First, a sideburn, down to the shoulder. Ignore the snow.", after: 1.5}
  - {face: emperor, text: "Now rinse. I curl in the damp.", when: fetched}
  - {face: emperor, text: "Next, a comb-over. Nobody must suspect.", when: sides, mood: smug}
  - {face: emperor, text: "Magnificent. It will stay down when it dries, I trust?", when: combed, mood: delighted}
  - {face: emperor, text: "And the ear. We shall never speak of this.", when: top}
  - {face: emperor, text: "That is a BEARD. Undo it, and swap the sides.", when: wrong_side, mood: cross, repeats: true}
  - {face: emperor, text: "The comb is on the OTHER side. Undo it.", when: wrong_top, mood: cross, repeats: true}
  - {face: emperor, text: "Emperors do not droop. Undo it, and put the plain goo on top.", when: wrong_ear, mood: cross, repeats: true}
  - {face: emperor, text: "Is that IT? Fetch the flakes dry, and keep the wool all on one side.", when: limp, repeats: true}
  - {face: emperor, text: "Flakes aboard? Then let it dry. If not, it must be longer, or curlier.", when: flat, repeats: true}
  - {face: emperor, text: "Dry, it must TOUCH the flakes. Wet, the pipe. Must I do everything?", when: short, repeats: true}
  - {face: emperor, text: "Soap OFF the button. One is styled dry.", when: soggy, mood: cross}
  - {face: emperor, text: "I came, I saw, I conditioned.", won: true}

signs:
  - {at: [-12.2, 1.4], text: "shower: put the soap on the button."}
  - {at: [5.4, -5.35], text: "wool shrinks in the wash. what if only ONE side of a thing did?", when: before_sides}
  - {at: [5.4, -5.35], text: "sponge pushes where wool pulls. the top pipe is shy of showers.", when: topping}
  - {at: [5.4, -5.35], text: "all sponge only grows. it bends where you put the plain. i nearly smiled. t.", when: top}

scenery:
  - {motif: chain, at: [-6.9, 7.6], tile: up, copies: 6, haze: 0.3}

goal:
  - {id: first, pipe: [-6.5, -2.9], leads: left, collect: 5, kinds: [flake]}
  - {id: second, pipe: [-1, 8.4], collect: 5, kinds: [flake], when: drying}
  - {id: third, pipe: [10, 4.8], collect: 5, kinds: [flake], when: top}
medals: {balls: 24, moves: 32, time: 148, master: {moves: 29}}
