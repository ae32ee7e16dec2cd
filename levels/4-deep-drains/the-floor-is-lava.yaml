format: 1
name: The Floor Is Lava
idea: Spray oil on the lava to light the fuse and blow the well open, then spray water on it and walk across the stone.
teaser: It is not a game down here.
theme:
  like: drains
  palette: {zenith: "#3c1c30", middle: "#94505c", horizon: "#f8b070", mist: "#c07c6c", glow: "#ffc890"}
  hour: 0
  weather: [embers]
  surfaces: {rock: {pattern: strata, color: "#5c4450", rim: "#f09860", turf: "#8c7078", turf_shade: "#4c3844", blades: 0, litter: [rock], hanging: none}}
  layers:
    - {base: 0.1, height: 0.55, parallax: 0.12, haze: [0.85, 0.55],
       ridge: {height: 0.2, relief: 0.04, jagged: 0.8, lit: "#8c5458", shaded: "#54303c"},
       motifs: [{motif: volcano, at: [-0.2, 0.62], size: [0.2, 0.26]}, {motif: spire, count: 10, size: [0.08, 0.24]}]}
  foreground: none
ambience: drips
bounds: [-15.5, -4, 14.5, 10]

kinds:
  hose: {like: hose, mass: 0.6}
  nozzle: {like: nozzle, fireproof: true, about: "It sprays away from the hose that feeds it, and kicks. It does not burn."}
  wick: {like: fuse, terminal: true, radius: 0.1}
  toastie: {like: cargo, color: "#f4e4d0", mass: 0.5, about: No hand can pick it up. Build to it and it walks to the pipe.}

terrain:
  - polygon: [[-16, -4.5], [15, -4.5], [15, 10.5], [-16, 10.5], [-16, 0.7], [-15, 0.7], [-14.8, 4.6], [-13, 7.8], [-9, 9.2], [-4, 8.8],
              [-1, 6.8], [0.4, 3.8], [2, 2.6], [3.2, 2.7], [4, 1.7], [4.8, 2.2], [5.8, 1.4], [6.6, 1.9], [7.4, 1.3], [8.4, 2.6],
              [10, 4.6], [12.4, 4.8], [13.9, 3], [13.8, 0.3], [8.6, 0], [8, -0.9], [-1.2, -0.9], [-2, 0], [-10.6, 0], [-10.8, -2.4],
              [-11.6, -3], [-12.8, -2.6], [-13, 0.4], [-16, 0.6]]
  - {polygon: [[-13.1, -0.3], [-10.5, -0.3], [-10.5, 0.1], [-13.1, 0.5]], breakable: true}
  - polygon: [[-6.2, 3.3], [-5.9, 2.4], [-3.3, 2.4], [-3, 3.3], [-3.1, 3.3], [-4, 2.65], [-5.7, 2.65], [-5.95, 3.3]]

water: {area: [-13, -3, -10.6, -0.8]}
liquids:
  - {area: [-2, -0.9, 8.6, -0.6], kind: lava}
  - {area: [-5.9, 2.65, -3.3, 3.1], kind: oil}
taps:
  - {at: [-4.2, 5], kind: oil, rate: 0.3, speed: 2, when: topping-up}
drains:
  - {at: [8.3, -0.35], radius: 0.25, when: awash}
  - {at: [-1.6, -0.35], radius: 0.25, when: awash}

balls:
  - {id: mount, at: [-2.6, 0.15], kind: hose, pinned: true}
  - {id: heel, at: [-3.7, 0.15], kind: hose, pinned: true}
  - {id: left, at: [-7.7, 0.15], kind: hose, pinned: true}
  - {id: right, at: [-6.6, 0.15], kind: hose, pinned: true}
  - {at: [-5.2, 0.15], kind: hose, count: 34}
  - {at: [-8.6, 0.15], kind: nozzle}
  - {id: f1, at: [4, -0.2], kind: wick, pinned: true}
  - {id: f2, at: [3.2, 2.5], kind: wick, pinned: true}
  - {id: f3, at: [0.3, 3.6], kind: wick, pinned: true}
  - {id: f4, at: [-1.2, 6.7], kind: wick, pinned: true}
  - {id: f5, at: [-4.1, 8.6], kind: wick, pinned: true}
  - {id: f6, at: [-9, 9], kind: wick, pinned: true}
  - {id: f7, at: [-12.9, 7.6], kind: wick, pinned: true}
  - {id: f8, at: [-14.6, 4.5], kind: wick, pinned: true}
  - {id: bomb, at: [-13.2, 0.7], kind: bomb, pinned: true}
  - {at: [9.9, 0.25], kind: toastie, count: 14, asleep: true}
strands: [[mount, heel], [heel, right], [left, right], [f1, f2], [f2, f3], [f3, f4], [f4, f5], [f5, f6], [f6, f7], [f7, f8], [bomb, f8]]

triggers:
  - {id: primed, zone: [-14, 0, -12.5, 1.5], kinds: [bomb], invisible: true}
  - {id: blown, not: primed, delay: 0.5}
  - {id: awash, liquid: [-2, -0.9, 8.6, 0.2], kind: water, amount: 1.5, linger: 8}
  - {id: soaked, all: [awash], latch: true}
  - {id: crusted, all: [soaked], delay: 9}
  - {id: reached, zone: [5, -0.9, 14, 3], nodes: true, kinds: [hose], latch: true, invisible: true}
  - {id: unreached, not: reached}
  - {id: now-and-then, every: 40}
  - {id: dawdling, all: [crusted, unreached, now-and-then]}
  - {id: vat-full, liquid: [-5.9, 2.65, -3.3, 3.4], amount: 0.8}
  - {id: vat-low, not: vat-full}
  - {id: topping-up, all: [vat-low, primed]}

signs:
  - {at: [12.3, 0.2], text: "Sorry about the floor. Sorry in general. T."}
  - {at: [-9.6, 0], text: "Worse first. Then better."}

scenery:
  - {motif: glow, at: [3.4, -0.4], size: [7, 2], tint: "#ff7830", alpha: 0.7}
  - {motif: chain, at: [-3.15, 4.4], tile: up, copies: 5}
  - {motif: ribs, at: [11.4, 0.1], size: 0.9, depth: 1}
emitters:
  - {weather: embers, area: [-1, -0.6, 8, -0.4], count: 24}

faces:
  - {id: crag, at: [5.4, 4], size: 1.7, color: "#4c3844", apart: 1.3, watches: goo, mood: smug,
     moods: [{when: blown, mood: startled}, {when: soaked, mood: sad}], won: bored}
speech:
  - {face: crag, text: "Nobody crosses my floor.", after: 1}
  - {face: crag, text: "That was a listed well!", when: blown}
  - {face: crag, text: "I had only just got it warm.", when: awash}
  - {face: crag, text: "It still glows underneath, but the wet part has SET. Anyone could walk on it.", when: crusted}
  - {face: crag, text: "Wherever the water lies, there is a crust. Don't you DARE lay a hose across and wake them.", when: dawdling, repeats: true}

goal: {pipe: [-7.7, 5.4], bends: [[-7.7, 7.4], [-11, 7.4]], leads: up, collect: 8, kinds: [toastie]}
medals: {balls: 12, moves: 33, time: 150, master: {moves: 27}}
