format: 1
name: Inchworm
idea: There is far too little goo for a bridge, but a structure with muscles can wriggle down the hill by itself.
teaser: A small step for goo. Then another.
theme:
  like: moons
  hour: 0
  palette: {zenith: "#080a1c", middle: "#343c68", horizon: "#7880a8", glow: "#505c88"}
  weather: [stars]
  surfaces:
    rock: {color: "#a0a4b4", deep: "#40445c", litter: [rock], hanging: none}
  foreground: none
  layers:
    - {base: 0, height: 0.4, parallax: 0.1, haze: [0.5, 0.3], mist: "#7880a8",
       ridge: {height: 0.26, relief: 0.05, waves: 5, lit: "#8c90a8", shaded: "#383c58"}}
bounds: [-12, -2.5, 12, 11]

terrain:
  # The hill has just enough grip to hold whatever keeps still.
  - polygon: [[-12, -2.5], [12, -2.5], [12, 4.4], [10.9, 4], [10.2, 2.4], [9.8, 0.7], [9, 0], [4, 0], [2.6, 0.3],
              [-10.4, 4.2], [-11, 5.2], [-12, 5.5]]
    friction: 0.39
  # An overhang, so that only something long and low gets by.
  - polygon: [[-4.6, 11], [-3.4, 9.8], [-2.9, 8.2], [-3.3, 6.6], [-4.2, 5.6], [-3.7, 4.8], [-2.4, 4.2], [-1, 3.8],
              [0.2, 3.7], [0.7, 4.5], [-0.1, 5.6], [-0.5, 7.4], [0.2, 9.4], [1.8, 11]]

balls:
  - {id: a, at: [-9.9, 4.21]}
  - {id: b, at: [-8.8, 3.88]}
  - {id: c, at: [-9.06, 5]}
  - {at: [-9.3, 4.3], kind: muscle, count: 5}
  - {at: [-4.1, 2.5], kind: muscle, count: 4, asleep: true}
  - {at: [7.2, 0.15], count: 19, asleep: true}

strands: [[a, b], [a, c], [b, c]]

goal: {pipe: [6.6, 4.5], collect: 8}
medals: {balls: 13, moves: 14, time: 70, master: {moves: 10}}

signs:
  - {at: [-6.4, 3], text: "Purple goo is all muscle. Lay it along the ground, and it walks."}
  - {at: [2.8, 0.25], text: "The longer the worm, the longer the stride. I rolled. T."}

decorations:
  - {kind: crystal, at: [11.3, 4.1], size: 1.6}
  - {kind: crystal, at: [-0.45, 7.2], angle: -80, size: 1.2}
  - {kind: mushroom, at: [0.4, 4.9], angle: -40}
  - {kind: lamp, at: [-11.4, 5.3]}

scenery:
  - {picture: home.png, at: [-7.8, 8.4], size: 3.8, depth: 8}
  - {motif: rocket, at: [8.9, -0.1], size: 0.9, angle: 7, depth: 1, haze: 0.1}
  - {motif: dish, at: [-1.4, 1.3], size: 0.45, depth: 1, haze: 0.2}

speech:
  - {at: [-7.8, 9.6], text: "Meadow to Moon: is that really as fast as it goes?", after: 25}
