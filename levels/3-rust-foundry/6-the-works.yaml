format: 1
name: The Works
idea: Wade out for the explosives, blow the prop from under the tipper, and send each kind of goo to its own pipe.
teaser: Everything in the foundry, and all of it switched on.
theme:
  like: foundry
  hour: 0.2
bounds: [-17.5, -5.5, 15, 12.8]

terrain:
  # The powder store, the spike pit, the shop floor and the shaft.
  - polygon: [[-17.5, -5.5], [15, -5.5], [15, 12.8], [14.3, 12.8], [14.1, 4], [14.4, -1], [13.6, -3.4], [12.6, -4], [9, -4],
              [7.8, -3], [7.2, -1.2], [7.5, -0.4], [7.5, 0], [-3.3, 0], [-3.6, -0.5], [-3.8, -1.5], [-10, -1.5],
              [-10.2, -0.7], [-10.5, -0.4], [-16.4, -0.4], [-16.9, 0.3], [-17, 2], [-15.8, 3.2], [-11.4, 3.8],
              [-11.4, 4.2], [-17.5, 4.6]]
  # The furnace hood.
  - polygon: [[-5.9, 12.8], [-5.7, 8.2], [-4.2, 6.6], [-4.9, 5.2], [-5.1, 2.75], [-4.35, 2.75], [-4.2, 4.6], [-3.7, 5.2],
              [-2.5, 5.2], [-2, 4.6], [-1.85, 2.75], [-1.1, 2.75], [-1.3, 5.2], [-2.3, 6.6], [-4.3, 8.8], [-4.4, 12.8]]
  # The dividing wall, with the hook that stops the tipper, and the prop under both.
  - polygon: [[3.3, 5], [4.3, 5], [4.3, 7.4], [5, 8.3], [7.2, 8.3], [7.7, 7.4], [7.7, 5.8], [8.5, 5.8], [8.7, 8],
              [9.6, 9.8], [12, 10.6], [14.3, 10.4], [14.3, 12.8], [0.6, 12.8], [1.4, 9.8], [2.9, 8.2]]
  - polygon: [[3.1, 0], [4.5, 0], [4.3, 0.6], [4.3, 3.8], [4.9, 4.4], [4.9, 4.7], [4.3, 4.7], [4.3, 5], [3.3, 5], [3.3, 0.6]]
    breakable: true

bodies:
  - id: tipper
    polygon: [[4.4, 4.7], [8.4, 4.7], [8.4, 5], [7.5, 5], [7.5, 6.4], [7.25, 6.4], [7.1, 5], [4.4, 5]]
    mass: 60
    material: metal
    friction: 0.02
    hinge: [7.1, 4.85]

spikes:
  - {from: [-10, -1.5], to: [-3.8, -1.5]}
  - {from: [9, -4], to: [12.6, -4]}

saws:
  - {at: [11.5, 7.5], to: [11.5, -3], radius: 0.27, period: 12}

fires:
  - {at: [-3.1, 4.15], radius: 0.7}

balls:
  - {id: a, at: [-3.1, 0.15], pinned: true}
  - {id: b, at: [-1.95, 0.15]}
  - {id: c, at: [-0.8, 0.15], pinned: true}
  - {id: d, at: [-2.525, 1.15]}
  - {id: e, at: [-1.375, 1.15]}
  - {id: p, at: [6.1, 0.18], kind: steel, pinned: true}
  - {id: q, at: [7.25, 0.18], kind: steel, pinned: true}
  - {id: r, at: [6.675, 1.18], kind: steel}
  - {at: [1, 0.15], count: 18}
  - {at: [-1.95, 1.35], kind: shell, count: 3}
  - {at: [-11.9, -0.25], kind: fuse, count: 15, asleep: true}
  - {at: [-14.1, -0.25], count: 25, asleep: true}
  - {at: [-15.75, -0.18], kind: bomb, count: 2, asleep: true}
  - {at: [5.7, 5.2], kind: steel, count: 19, asleep: true}
  - {at: [5.7, 6.3], count: 7, asleep: true}

strands: [[a, b], [b, c], [d, e], [a, d], [b, d], [b, e], [c, e], [p, r], [q, r]]

goal:
  - {pipe: [9.6, 3.4], collect: 15, kinds: [common], leads: right}
  - {pipe: [12.6, 0.7], collect: 6, kinds: [steel], leads: right}
medals: {balls: 30, moves: 50, time: 155, master: {balls: 32, moves: 49, time: 130}}

signs:
  - {at: [-14.2, 4.35], text: "Explosives are kept well away from anyone who might need them."}
  - {at: [0.9, 0], text: "Load-bearing wall. Do not remove. I know how it feels. T."}
  - {at: [9.5, -4], text: "Each pipe takes its own kind. Only steel rods survive a saw."}

decorations:
  - {kind: post, at: [-4.4, 3.5], size: 0.9, angle: -90}
  - {kind: post, at: [-1.8, 3.5], size: 0.9, angle: 90}
  - {kind: gear, at: [1.6, 9.4], size: 1.5}
  - {kind: gear, at: [-5.6, 7.6], size: 1.1}
  - {kind: lamp, at: [-16.4, -0.4], size: 0.9}

scenery:
  - {motif: gear, at: [-10, 8.6], size: 4.2, depth: 3, haze: 0.3, spin: 6}
  - {motif: gear, at: [-14.6, 11.2], size: 2.2, depth: 3, haze: 0.3, spin: -11.5}
  - {picture: art/gauge.png, at: [4.6, 10.4], size: 3, layer: terrain}
  - {picture: art/needle.png, at: [4.6, 10.4], size: 2.2, layer: terrain, sway: 9, period: 0.5}
  - {picture: art/gauge.png, at: [7.4, 10.2], size: 1.6, layer: terrain}
  - {picture: art/needle.png, at: [7.4, 10.2], size: 1.2, layer: terrain, spin: -200}
emitters:
  - {weather: embers, area: [-3.6, 4, -2.6, 4.6], count: 14}
