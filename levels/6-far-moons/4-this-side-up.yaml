format: 1
name: This Side Up
idea: Turn gravity over and back, and the whole structure slides, drops and bounces through a cave that no bridge could span.
teaser: Handle with care. Contents may settle in transit.
theme:
  like: moons
  hour: 0
  palette: {zenith: "#5c3418", middle: "#94602c", horizon: "#5c3418", glow: "#d89848"}
  weather: [dust]
  layers: none
  foreground: none
  surfaces:
    rock: {pattern: hatching, color: "#d8a868", deep: "#a87440", rim: "#ffe8b8", outline: "#4c2c14", depth: 0, drips: 0, rough: 0.03,
           litter: none, hanging: none, caves: false}
bounds: [-16, -9, 16, 9]
physics: {breakstrain: 0, springk: 6000, springkf: 4, drag: 0.25}
tuning: {gravity: [-15, 15]}

terrain:
  - polygon: [[-16, -9], [16, -9], [16, 0], [14.6, -0.4], [13.6, -2], [13.8, -4.6], [13.2, -6.6], [12.2, -7.6], [9.4, -7.6],
              [9.4, -8.4], [0.6, -6.8], [0.4, -7.6], [-3, -7.6], [-3.2, -4.4], [-7.6, -2], [-8.2, -0.6], [-8.6, -0.4],
              [-9, -2], [-9.8, -3], [-14.4, -3], [-15.1, -2], [-15.2, 1], [-16, 1]]
  - polygon: [[-16, 9], [-16, 1], [-15.2, 1], [-15, 2.6], [-5.6, 8], [-4.2, 8], [-4, 5], [-3.4, 3.4], [-2.6, 4.6],
              [-1.6, 5], [5.4, 5], [6.4, 4.2], [7.2, 5.6], [9.75, 7.5], [9.75, 6.9], [11.35, 6.9], [11.35, 7.5],
              [13.4, 5.7], [13.7, 4.3],
              [14.6, 3.4], [16, 3.2], [16, 9]]
  - polygon: [[-15.2, 1.2], [-5.6, 7.2], [-4.1, 7.4], [-4.2, 8], [-5.6, 8], [-15, 2.6]]
    surface: ice
  - polygon: [[-7.9, -1.1], [-2.9, -3.5], [-3.2, -4.5], [-7.6, -2.1]]
    surface: rubber
    friction: 0.02
    bounce: 1
  - polygon: [[0.4, -6], [9.4, -7.6], [9.4, -8.4], [0.55, -6.9]]
    surface: ice
  - polygon: [[6.5, 4.3], [9.75, 6.9], [9.75, 7.7], [7.2, 5.8]]
    surface: ice
  - polygon: [[11.35, 6.9], [13.7, 4.3], [13.5, 5.8], [11.35, 7.7]]
    surface: ice

spikes:
  - {from: [-3, -7.6], to: [0.4, -7.6]}
  - {from: [5.4, 5], to: [-1.6, 5]}

balls:
  - {id: a, at: [-10.95, -2.85]}
  - {id: b, at: [-9.8, -2.85]}
  - {id: c, at: [-10.38, -1.85]}
  - {at: [-10.38, -2.7], count: 6}
  - {at: [11, -7.45], count: 18, asleep: true}

strands: [[a, b], [a, c], [b, c]]

goal: {pipe: [12.8, 1.6], collect: 8, leads: right}
medals: {balls: 14, moves: 9, time: 48, master: {moves: 3}}

signs:
  - {at: [-13, -3], text: "Gravity is only a slider. Try it below zero. Hold on to your beret. T."}
  - {at: [4.6, -6.8], text: "Ice slides and rubber bounces. Goo just holds on."}

decorations:
  - {kind: crystal, at: [-3.3, 3.6], angle: 180, size: 1.3}
  - {kind: crystal, at: [-8.5, -0.5]}
  - {kind: lamp, at: [6.3, 4.3], angle: 180, size: 0.7}
  - {kind: mushroom, at: [12.8, -7], angle: 45}

scenery:
  - {motif: floating_island, at: [-1.6, -1.4], size: 0.9, depth: 2, haze: 0.15, alpha: 0.28, bob: [0, 0.2]}
  - {motif: castle, at: [-1.6, -0.6], size: 0.5, depth: 2, haze: 0.15, alpha: 0.28, bob: [0, 0.2]}
  - {motif: floating_island, at: [6, 1.6], size: 0.9, angle: 180, depth: 2, haze: 0.15, alpha: 0.28, bob: [0, -0.2]}
  - {motif: windmill, at: [6, 0.8], size: 0.55, angle: 180, depth: 2, haze: 0.15, alpha: 0.28, bob: [0, -0.2]}
  - {picture: this-way.png, at: [-12.2, -6], size: 4, angle: 6, layer: terrain}
  - {picture: this-way.png, at: [1.6, 7.2], size: 3, angle: 176, layer: terrain}
  - {picture: this-way.png, at: [-13.4, 6.8], size: 2.6, angle: -80, layer: terrain}
