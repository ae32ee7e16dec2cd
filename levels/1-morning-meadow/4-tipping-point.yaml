format: 1
name: Tipping Point
idea: Nothing holds the structure down, so every step toward the pipe needs weight on the other side.
teaser: A lovely view, from a very small rock.
theme:
  like: meadow
  hour: 0
  palette: {zenith: "#2c78d0", middle: "#8cc8f0", horizon: "#ffffff"}
  sun: [0.5, 0.86, 30, 0.4]
  weather: [pollen]
  layers:
    - {base: 0.1, height: 0.5, parallax: 0.05, haze: [0.95, 0.3],
       ridge: {height: 0.2, relief: 0.14, jagged: 0.9, snow: 0.24, lit: "#b4cdea", shaded: "#6189c4"}}
    - {base: 0, height: 0.4, parallax: 0.15, drift: 0.006, motifs: [{motif: cloud, count: 26, heights: [0.02, 0.2], size: [0.25, 0.4]}]}
  foreground: none
bounds: [-10, -6, 10, 5.5]

terrain:
  - polygon: [[-2.6, -6], [2.4, -6], [1.4, -4.6], [0.8, -3], [0.9, -1.5], [1.4, -0.6], [1.55, 0], [-1.55, 0],
              [-1.4, -0.7], [-1, -1.4], [-0.8, -3.2], [-1.5, -4.8]]
  - polygon: [[-10, -6], [-6.6, -6], [-7, -4.4], [-6.6, -3.2], [-6.9, -2.6], [-10, -2.6]]

balls:
  - {id: a, at: [-1.15, 0.15]}
  - {id: b, at: [0, 0.15]}
  - {id: c, at: [1.15, 0.15]}
  - {id: d, at: [-0.575, 1.15]}
  - {id: e, at: [0.575, 1.15]}
  - {at: [0, 0.15], count: 27}

strands: [[a, b], [b, c], [d, e], [a, d], [b, d], [b, e], [c, e]]

goal: {pipe: [5.6, 1.1], collect: 6, leads: right}
medals: {balls: 12, moves: 14, time: 42, master: {moves: 10}}

signs:
  - {at: [-8.5, -2.6], text: "Whatever sticks out in front needs something sticking out behind."}

decorations:
  - {kind: flower, at: [-9.6, -2.6], size: 0.8}
  - {kind: bush, at: [-7.2, -2.6], size: 0.7}

scenery:
  - {motif: hot_air_balloon, at: [-7.6, 2.6], size: 0.6, depth: 4, haze: 0.1, variant: 1, bob: [0.1, 0.3], period: 8}
  - {motif: hot_air_balloon, at: [7.6, -3.4], size: 0.4, depth: 8, haze: 0.25, variant: 3, bob: [0.1, 0.3], period: 11}
  - {motif: birds, at: [3.5, -2.6], drift: [-0.3, 0]}
