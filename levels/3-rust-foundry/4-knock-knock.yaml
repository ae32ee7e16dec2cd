format: 1
name: Knock Knock
idea: Lay a fuse from the bomb back to the fire, watch it all burn, and build through the hole with what is left.
teaser: Who is there? A wall, mostly.
theme:
  like: foundry
  hour: 0
  palette: {zenith: "#141c44", middle: "#34487c", horizon: "#8078a0", mist: "#586494", glow: "#c8d8ff", cloud: "#586898", cloud_shade: "#283058"}
  sun_size: 0
  sun: [-0.55, 0.8, 20, 0]
  halo: 0.9
  weather: [stars]
  surfaces: {rock: {pattern: bricks, color: "#945048", deep: "#301828", rim: "#b8c8ff", turf: "#707898", turf_shade: "#383c58"}}
  layers:
    - {base: 0.12, height: 0.5, parallax: 0.07, haze: [0.9, 0.4], ridge: {height: 0.12, relief: 0.02, lit: "#383860", shaded: "#242440"},
       motifs: [{motif: factory, count: 12, size: [0.07, 0.12]}, {motif: tank, count: 3, size: [0.14, 0.2]}]}
bounds: [-11, -2.6, 10, 9.2]

terrain:
  # The yard, the doorstep and the floor of the vault.
  - polygon: [[-11, -2.6], [10, -2.6], [10, 9.2], [8.4, 9.2], [8.2, 6], [8.9, 3.6], [8.8, 1.4], [8, 0.5], [2, 0.5], [1.1, 0],
              [-7.4, 0], [-8.1, 0.4], [-8.4, 1.3], [-11, 1.3]]
  # The wall above the door, and the door.
  - polygon: [[3, 3], [4.2, 3], [4.3, 4.6], [5.2, 6.2], [5.2, 9.2], [1.4, 9.2], [1.8, 7.4], [2.7, 6.2],
              [2.7, 4.9], [-0.3, 4.9], [-0.3, 4.6], [2, 4.1], [2.8, 3.6]]
  - {box: {at: [3.6, 1.75], size: [1, 2.5]}, breakable: true}
  # The furnace hood.
  - polygon: [[-4.7, 9.2], [-4.7, 6.6], [-5.8, 5.2], [-6, 2.75], [-5.2, 2.75], [-5.1, 4.6], [-4.6, 5.2], [-3.4, 5.2],
              [-2.9, 4.6], [-2.8, 2.75], [-2, 2.75], [-2.2, 5.2], [-3.3, 6.6], [-3.3, 9.2]]

fires:
  - {at: [-4, 4.15], radius: 0.7}

balls:
  - {id: a, at: [-2.9, 0.15], pinned: true}
  - {id: b, at: [-1.75, 0.15], pinned: true}
  - {id: c, at: [-2.325, 1.15]}
  - {at: [-4.4, 0.15], kind: fuse, count: 18}
  - {at: [1.2, 5.05], count: 16}
  - {at: [-6.4, 0.22], kind: bomb}
  - {at: [-7.1, 0.22], kind: bomb}
  - {at: [6.1, 0.65], count: 17, asleep: true}

strands: [[a, b], [a, c], [b, c]]

goal: {pipe: [6.5, 3.1], collect: 10}
medals: {balls: 14, moves: 27, time: 80, master: {moves: 16}}

signs:
  - {at: [-9.6, 1.3], text: "Fire runs along orange goo. Bomb first, fire last, eyebrows optional."}
  - {at: [1.2, 4.9], text: "No bell. Please knock. T."}

decorations:
  - {kind: post, at: [-5.3, 3.5], size: 0.9, angle: -90}
  - {kind: post, at: [-2.7, 3.5], size: 0.9, angle: 90}
  - {kind: gear, at: [-4.9, 7.4], size: 1.2}
  - {kind: lamp, at: [7.7, 0.5], size: 0.8}

scenery:
  - {motif: moon, at: [-8.2, 7], size: 1.3, depth: 30, haze: 0}
  - {motif: glow, at: [-4, 2.6], size: 3, tint: "#ff9040", alpha: 0.6}
  - {motif: glow, at: [6.6, 2.4], size: 2.4, tint: "#ffd070", alpha: 0.5}
  - {picture: art/window.png, at: [3.8, 7.5], size: 1.1, layer: terrain, tint: "#ffd070"}
emitters:
  - {weather: embers, area: [-4.6, 4, -3.4, 4.6], count: 14}
