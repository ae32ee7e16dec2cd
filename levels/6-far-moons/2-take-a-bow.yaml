format: 1
name: Take a Bow
idea: A limp tower can bow down to fetch the sleepers, but only a stiff one can stand up to the line.
teaser: The stars are in their seats. The show is yours.
theme:
  like: moons
  hour: 0
  palette: {zenith: "#30081c", middle: "#68142c", horizon: "#a03040", glow: "#e07850"}
  weather: [stars, {like: confetti, count: 25}]
  layers: none
  foreground: none
bounds: [-13, -2, 14, 14]
physics: {springk: 600, breakstrain: 0, drag: 1}
tuning: {springk: [600, 30000]}

terrain:
  - polygon: [[-13, -2], [14, -2], [14, 6.6], [12.8, 7], [11.9, 5.2], [11.2, 2.4], [10.2, 1.3], [8.6, 0.9], [6.4, 0.6],
              [4.8, 0.9], [4.2, 1.9], [4.6, 2.9], [5.9, 3.6], [6.2, 4.3], [5.6, 4.3], [5.2, 3.9], [3.2, 3.9], [2.2, 4.3],
              [1, 4.6], [0.3, 4.3], [0.5, 3.6], [1.9, 2.9], [2.4, 1.8], [1.8, 0.6], [0, 0], [-2.3, 0.6], [-3.4, -0.05],
              [-4.6, 0.6], [-5.6, 1.1], [-7.4, 0.6], [-9.8, 0.6], [-10.8, 2], [-11.8, 3.4], [-13, 3.1]]

balls:
  - {id: a, at: [-3.5, 0.15], pinned: true}
  - {id: b, at: [-4.5, 0.72], pinned: true}
  - {id: c, at: [-3.56, 1.21]}
  - {id: d, at: [-4.7, 1.85]}
  - {id: e, at: [-3.82, 2.14]}
  - {id: f, at: [-4.1, 3.03]}
  - {id: g, at: [-2.94, 2.51]}
  - {id: h, at: [-3.05, 3.59]}
  - {id: i, at: [-2, 2.99]}
  - {id: j, at: [-2.03, 4.1]}
  - {id: k, at: [-1.02, 3.51]}
  - {id: l, at: [-1.06, 4.66]}
  - {id: m, at: [-0.06, 4.12]}
  - {id: "n", at: [-0.09, 5.27]}
  - {id: o, at: [0.91, 4.72]}
  - {id: foot, at: [-2.5, 0.72], pinned: true}
  - {at: [-3.9, 1.3], count: 5}
  - {at: [4.1, 4.05], count: 13, asleep: true}

strands:
  - {ends: [a, b], length: 1.15}
  - {ends: [a, c], length: 1.15}
  - {ends: [b, c], length: 1.15}
  - {ends: [b, d], length: 1.15}
  - {ends: [c, d], length: 1.15}
  - {ends: [c, e], length: 1.15}
  - {ends: [d, e], length: 1.15}
  - {ends: [d, f], length: 1.15}
  - {ends: [e, f], length: 1.15}
  - {ends: [e, g], length: 1.15}
  - {ends: [f, g], length: 1.15}
  - {ends: [f, h], length: 1.15}
  - {ends: [g, h], length: 1.15}
  - {ends: [g, i], length: 1.15}
  - {ends: [h, i], length: 1.15}
  - {ends: [h, j], length: 1.15}
  - {ends: [i, j], length: 1.15}
  - {ends: [i, k], length: 1.15}
  - {ends: [j, k], length: 1.15}
  - {ends: [j, l], length: 1.15}
  - {ends: [k, l], length: 1.15}
  - {ends: [k, m], length: 1.15}
  - {ends: [l, m], length: 1.15}
  - {ends: [l, "n"], length: 1.15}
  - {ends: [m, "n"], length: 1.15}
  - {ends: [m, o], length: 1.15}
  - {ends: ["n", o], length: 1.15}
  - {ends: [foot, c], length: 1.15}
  - {ends: [foot, e], length: 1.97}

goal: {height: 12.5}
medals: {balls: 10, moves: 8, time: 36, master: {balls: 11, moves: 7}}

signs:
  - {at: [-8.3, 0.55], text: "Slouching again? Stiffness (springk) puts starch in every strand."}
  - {at: [8.1, 0.8], text: "Bow to the audience first. Then stand tall, right up to the line. I shall clap. T."}

decorations:
  - {kind: crystal, at: [-11.9, 3.3], size: 1.8}
  - {kind: crystal, at: [12.9, 6.9], size: 1.5}
  - {kind: lamp, at: [5.9, 4.3]}
  - {kind: mushroom, at: [0, 0], size: 1.2}

faces:
  - {at: [-11, 8.6], size: 0.36, color: "#ffd850", mood: curious, watches: goo}
  - {at: [-9.6, 9.3], size: 0.36, color: "#ffd850", mood: asleep, watches: goo}
  - {at: [-8.2, 8.8], size: 0.36, color: "#ffd850", mood: content, watches: goo}
  - {id: critic, at: [7.4, 9], size: 0.36, color: "#ffd850", mood: bored, watches: goo}
  - {at: [8.8, 9.6], size: 0.36, color: "#ffd850", mood: curious, watches: goo}
  - {at: [10.2, 9.1], size: 0.36, color: "#ffd850", mood: content, watches: goo}

speech:
  - {face: critic, text: "I hear that the second act is stiffer.", after: 3}
  - {face: critic, text: "Five stars! Six, with me.", won: true}

scenery:
  - {motif: ruin, at: [-7, 0], size: 1.5, depth: 3, haze: 0.3, tint: "#d08898"}
  - {motif: ruin, at: [7.6, 0], size: 1.3, depth: 3, haze: 0.3, tint: "#d08898", variant: 2}
  - {motif: sunbeams, at: [-4.6, 9], size: [1.3, 1.9], angle: 14, sway: 4, period: 9, tint: "#ffe0a0", glows: true}
  - {motif: sunbeams, at: [2.6, 9], size: [1.3, 1.9], angle: -22, sway: 4, period: 7, tint: "#ffe0a0", glows: true}
  - {motif: lanterns, at: [-10, 13.2], size: 1.2, tile: across, copies: 5}
  - {motif: cloud, at: [-9.6, 7.9], size: [0.9, 0.6], haze: 0, tint: "#ffb0b0"}
  - {motif: cloud, at: [8.8, 8.3], size: [0.9, 0.6], haze: 0, tint: "#ffb0b0", variant: 2}
  - {picture: star.png, at: [-11, 8.6], size: 1.3}
  - {picture: star.png, at: [-9.6, 9.3], size: 1.3}
  - {picture: star.png, at: [-8.2, 8.8], size: 1.3}
  - {picture: star.png, at: [7.4, 9], size: 1.3}
  - {picture: star.png, at: [8.8, 9.6], size: 1.3}
  - {picture: star.png, at: [10.2, 9.1], size: 1.3}
