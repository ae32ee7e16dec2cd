format: 1
name: Limbo
idea: The gangway is too stiff and the goo too scarce to get past the saw, so soften it until it droops underneath.
teaser: The saw has never missed a day of work.
theme:
  like: foundry
  hour: 0
  palette: {zenith: "#241858", middle: "#84388c", horizon: "#f478a0", mist: "#b8589c", glow: "#ffc8f0", cloud: "#b060a8", cloud_shade: "#402868"}
  sun_size: 0
  halo: 0.8
  weather: [{like: confetti, count: 30}]
  surfaces: {rock: {color: "#584880", rim: "#ff90d0", turf: "#e058a0", turf_shade: "#782868"}}
  layers:
    - {base: 0.05, height: 0.5, parallax: 0.06, haze: [0.9, 0.5], ridge: {height: 0.1, relief: 0.02, lit: "#603070", shaded: "#382050"},
       motifs: [{motif: city, count: 7, size: [0.1, 0.16]}]}
bounds: [-11, -6, 11, 6.6]
physics: {springk: 50000, springkf: 40, breakstrain: 0.8}
tuning: {springk: [800, 50000]}

terrain:
  # The pier, the pit and the far shelf.
  - polygon: [[-11, -6], [11, -6], [11, -1.4], [9.6, -1.8], [8.6, -3.2], [7.8, -4], [-1.6, -4], [-2.2, -4.3],
              [-2.6, -5.3], [-5.8, -5.3], [-6.8, -4], [-7, -1.8], [-6.6, -0.7], [-5.9, -0.3], [-5.9, 0], [-11, 0]]
  # The saw's housing.
  - polygon: [[1.7, 6.6], [2.5, 4.7], [3.3, 4], [3.6, 0.4], [4.4, 0.4], [4.7, 4], [6.6, 4.6], [11, 5], [11, 6.6]]

saws:
  - {at: [4, 0.1], radius: 2.2}

spikes:
  - {from: [-5.8, -5.3], to: [-2.6, -5.3]}

balls:
  - {id: a, at: [-7.3, 0.15], pinned: true}
  - {id: b, at: [-6.05, 0.15], pinned: true}
  - {id: c, at: [-6.23, 1.3]}
  - {id: d, at: [-5.13, 0.92]}
  - {id: e, at: [-5.31, 2.07]}
  - {id: f, at: [-4.21, 1.69]}
  - {id: g, at: [-4.39, 2.84]}
  - {id: h, at: [-3.29, 2.46]}
  - {id: i, at: [-3.48, 3.62]}
  - {id: j, at: [-2.37, 3.24]}
  - {id: k, at: [-2.56, 4.39]}
  - {id: l, at: [-1.45, 4.01]}
  - {id: m, at: [-1.64, 5.16]}
  - {id: "n", at: [-0.53, 4.78]}
  - {at: [-8.6, 0.15], count: 10}
  - {at: [6, -3.85], count: 12, asleep: true}

strands: [[a, b], [a, c], [b, c], [b, d], [c, d], [c, e], [d, e], [d, f], [e, f], [e, g], [f, g], [f, h], [g, h],
          [g, i], [h, i], [h, j], [i, j], [i, k], [j, k], [j, l], [k, l], [k, m], [l, m], [l, "n"], [m, "n"]]

goal: {pipe: [4.5, -3], collect: 10, leads: right}
medals: {balls: 14, moves: 8, time: 28, master: {balls: 15, moves: 7, time: 25}}

signs:
  - {at: [-8.9, 0], text: "Works party! How low can you goo? Slide stiffness (springk) down and see."}
  - {at: [9.2, -2.4], text: "Saws cut goo, strands and corners."}

decorations:
  - {kind: gear, at: [6, 4.2], size: 1.1}

scenery:
  - {motif: sunbeams, at: [-2, 1.5], size: 1.1, tint: "#60e0ff", sway: 14, period: 5, alpha: 0.7}
  - {motif: lanterns, at: [-8.4, 5.9], tile: across, copies: 3}
  - {motif: lanterns, at: [7.9, 4.2]}
  - {motif: palm, at: [10.3, -1.7], size: 0.8, mirror: true, tint: "#c0a0e0"}
emitters:
  - {weather: embers, area: [3, -2.2, 5, -1.8], count: 20}
