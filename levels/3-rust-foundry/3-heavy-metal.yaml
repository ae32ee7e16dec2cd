format: 1
name: Heavy Metal
idea: Steel goo is not heavy enough to lift the millstone until it is built far out along the lever.
teaser: The millstone has not moved in years, and is proud of it.
theme:
  like: foundry
  hour: 0
  palette: {zenith: "#38485c", middle: "#7890a0", horizon: "#c8d4c8", mist: "#9cb0b4", cloud: "#8898a8", cloud_shade: "#485468"}
  sun_size: 0
  weather: [rain]
  surfaces: {rock: {color: "#74584c", rim: "#d0e0e8", litter: [scrap, scrap, gear]}}
  layers:
    - {base: 0.55, height: 0.5, drift: 0.012, motifs: [{motif: cloud, count: 10, heights: [0.74, 0.92], size: [0.25, 0.36]}]}
    - {base: 0.02, height: 0.5, parallax: 0.08, haze: [0.9, 0.55], ridge: {height: 0.2, relief: 0.08, waves: 9, jagged: 0.8, lit: "#786058", shaded: "#483c44"},
       motifs: [{motif: scrap, count: 30, size: [0.04, 0.09]}, {motif: gear, count: 12, size: [0.03, 0.06]}]}
bounds: [-12, -5.5, 12, 8]

terrain:
  # The run down to the mould, the millstone's pit, the fulcrum and the anvil.
  - polygon: [[-12, -5.5], [12, -5.5], [12, 1.6], [11.3, 1.2], [10.9, -1.6], [10, -3.4], [7.5, -3.4], [6.6, -2.6],
              [6.5, -1.4], [7.4, -0.9], [7.5, -0.3], [3.9, -0.3], [4.5, -0.8], [5.4, -1.2], [5.4, -2.6], [4.5, -3.4],
              [0, -3.4], [-0.7, -1.2], [-1, -0.4], [-1.3, -1.2], [-1.8, -2], [-3.2, -2], [-3.4, -1.02], [-4.75, -1.02],
              [-4.75, 0.5], [-5.6, 0.3], [-7, -0.4], [-8.2, -1.4], [-8.5, -2.4], [-9.3, -2.9], [-10.1, -2.4],
              [-10.3, -0.4], [-10.9, 0.5], [-12, 0.7]]

bodies:
  - id: lever
    polygon: [[-4.55, -1], [-3.4, -1], [-1, -0.25], [1.6, 0.3], [1.5, 0.75], [-3, -0.2], [-3.3, 0.3], [-4.55, -0.7]]
    mass: 10
    material: metal
    hinge: [-1, 0]
  - {id: millstone, circle: {at: [-4.14, 0.4], radius: 0.6}, mass: 70, material: stone, friction: 0.02}

balls:
  - {id: a, at: [0.5, 0.72], kind: steel, body: lever}
  - {id: b, at: [1.45, 0.93], kind: steel, body: lever}
  - {id: c, at: [0.75, 1.85], kind: steel}
  - {at: [-0.6, 0.5], kind: steel, count: 5}
  - {at: [6.1, -0.12], kind: steel, count: 11}

strands: [[a, c], [b, c]]

goal: {body: millstone, to: [-9.3, -2.2], within: 0.7}
medals: {balls: 5, moves: 11, time: 30, master: {moves: 9}}

signs:
  - {at: [2.1, -3.4], text: "Steel goo is heavy and never bends. The further out, the more it counts. Like a fib. T."}
  - {at: [9, -3.4], text: "Leave room to swing."}

decorations:
  - {kind: lamp, at: [-11.3, 0.55]}
  - {kind: post, at: [-1, -0.9]}
  - {kind: gear, at: [-6.7, -0.5], size: 1.2}
  - {kind: gear, at: [-7.8, -1.1], size: 0.7}

scenery:
  - {motif: crane, at: [-7.4, -2], size: 1.25, depth: 4, haze: 0.15, mirror: true}
  - {motif: shipwreck, at: [7, -1.6], size: 1.5, depth: 10, haze: 0.45, angle: 12, misty: true}
speech:
  - {at: [-4.14, 1], text: "I am not going anywhere.", after: 1.5}
  - {at: [-9.3, -1.6], text: "I was leaving anyway.", won: true}
