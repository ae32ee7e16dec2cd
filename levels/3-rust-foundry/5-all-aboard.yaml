format: 1
name: All Aboard
idea: The engine swings everything built on it round a circle, past two stops and the pipe, so build for where it will be.
teaser: This service does not stop. Neither do the saws.
theme:
  like: foundry
  hour: 0
  palette: {zenith: "#588c88", middle: "#a8c8a0", horizon: "#f8f0b8", mist: "#c8d8b0", cloud: "#ffffff", cloud_shade: "#a8c0b0"}
  sun_size: 0
  weather: [dust]
  surfaces: {rock: {color: "#3c6054", deep: "#10241f", rim: "#f0e0a0", turf: "#d8b048", turf_shade: "#785820", drips: 0, caves: false}}
  layers:
    - {base: 0.1, height: 0.4, drift: -0.01, motifs: [{motif: cloud, count: 10, heights: [0.2, 0.3], size: [0.2, 0.3]}]}
bounds: [-15, -4, 15, 12.9]
physics: {springk: 4500, substeps: 4}  # the four hinges are dear, and nothing here is quick

terrain:
  # Two polished platforms, and the engine pit between them.
  - polygon: [[-15, -4], [15, -4], [15, 4.2], [13, 3.8], [12, 2.4], [11.4, 0.9], [4.1, 0.9], [3.8, 0.6], [4, -1.2],
              [3.4, -2.2], [-3.4, -2.2], [-4, -1.2], [-3.8, 0.1], [-4.1, 0.4], [-12, 0.4], [-12.3, 1.2], [-12.5, 2.4],
              [-15, 2.6]]
    friction: 0.25
  # The roof, with a saw on each bracket.
  - polygon: [[-15, 12.9], [-15, 10.4], [-11, 11.3], [-7.4, 11.2], [-5.3, 10.2], [-3.6, 8.2], [-3, 8.4], [-3.4, 10.6],
              [-2.2, 12.2], [4.6, 12.2], [6, 11], [5.8, 9], [6.4, 8.8], [7.4, 10.4], [9.2, 11.3], [11.6, 11.5],
              [15, 10.8], [15, 12.9]]

bodies:
  - {id: left, circle: {at: [-1.9, 0], radius: 1.55}, mass: 200, material: metal, hinge: {speed: 24}}
  - {id: right, circle: {at: [1.9, 0], radius: 1.55}, mass: 200, material: metal, hinge: {speed: 24}}
  - id: deck
    polygon: [[-2.2, -1.45], [2.2, -1.45], [2.2, -0.95], [0.5, -0.8], [0.4, 1.2], [2.4, 1.85], [2.4, 2.2],
              [-2.4, 2.2], [-2.4, 1.85], [-0.4, 1.2], [-0.5, -0.8], [-2.2, -0.95]]
    mass: 100
    hinge: [{at: [-1.9, -1.2], to: left}, {at: [1.9, -1.2], to: right}]

saws:
  - {at: [-3.2, 8.3], radius: 1.1}
  - {at: [6.1, 8.9], radius: 1.1}

balls:
  - {id: a, at: [-2.3, 2.35], body: deck}
  - {id: b, at: [-1.15, 2.35], body: deck}
  - {id: c, at: [0, 2.35], body: deck}
  - {id: d, at: [1.15, 2.35], body: deck}
  - {id: e, at: [2.3, 2.35], body: deck}
  - {id: f, at: [-1.725, 3.35]}
  - {id: g, at: [-0.575, 3.35]}
  - {id: h, at: [0.575, 3.35]}
  - {id: i, at: [1.725, 3.35]}
  - {at: [0, 3.5], count: 16}
  - {at: [-10.5, 0.55], count: 23, asleep: true}
  - {at: [9.5, 1.05], count: 23, asleep: true}

strands: [[a, f], [b, f], [b, g], [c, g], [c, h], [d, h], [d, i], [e, i], [f, g], [g, h], [h, i]]

goal: {pipe: [1.2, 10.2], collect: 22}
medals: {balls: 32, moves: 29, time: 110, master: {moves: 27}}

signs:
  - {at: [-13.7, 2.5], text: "Calling at both platforms, the pipe and Somewhere Nice. Probably. T."}
  - {at: [13.8, 3.95], text: "Mind the saws. They do not mind you."}

decorations:
  - {kind: lamp, at: [-7.6, 0.4]}
  - {kind: lamp, at: [11.2, 0.9]}

scenery:
  - {motif: aqueduct, at: [-15, -1], size: 1.3, depth: 10, haze: 0.6, tile: across, misty: true}
  - {motif: clock_tower, at: [-6, 0.4], size: 1.3, depth: 1, haze: 0.15}
  - {picture: art/girder.png, at: [-15, 11], size: 2.2, tile: across, tint: "#80c0a8"}
  - {motif: bunting, at: [10.2, 9.9]}
emitters:
  - {weather: fog, area: [-3.6, -2, 3.6, -1], count: 6, size: 0.4, color: "#ffffff"}
