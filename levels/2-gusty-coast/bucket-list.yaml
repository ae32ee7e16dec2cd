format: 1
name: Bucket List
idea: Water is heavy. Build a pier to the balloon, tip the gutter with it, and the full bucket swings your pier up into a ladder.
teaser: Somebody has left the tap on.
theme:
  like: coast
  hour: 0
  palette: {zenith: "#3f9be0", middle: "#9fdcf0", horizon: "#fdf6d8", mist: "#d4f0f0", cloud: "#ffffff", cloud_shade: "#a4c4e4",
            dusk: "#dce4f0"}
  sun: [-0.1, 0.88, 30, 0.3]
  sun_size: 0.035
  weather: [gusts]
  surfaces: {rock: {pattern: bricks, color: "#d8b088", deep: "#8c6458", outline: "#5c3c3c", rough: 0.04}}
  layers:
    - {base: 0.55, height: 0.45, drift: -0.008, motifs: [{motif: cloud, count: 6, heights: [0.65, 0.85], size: [0.14, 0.26]}]}
  foreground: none
ambience: waves
bounds: [-14, -2.4, 14.5, 14.4]
physics: {springk: 7000, drag: 0.8}

kinds:
  tittle: {like: cargo, look: painter, color: "#27b3a8", radius: 0.13, voice: 1.7, climbs: false}

terrain:
  - polygon: [[-14, -2.4], [-1.6, -2.4], [-1.2, -1.6], [-0.9, 0.6], [3.2, 0.6], [3.5, -1.6], [5, -2], [9.6, -1.9], [11, -0.8],
              [11.4, 0.6], [11.1, 1.5], [11.1, 1.9], [14.5, 1.9], [14.5, -3], [-14, -3]]
  # The harbour wall, with the arm that carries the tap.
  - polygon: [[-14, -2.6], [-10.6, -2.6], [-11.4, 0], [-11.6, 3], [-11.6, 8.2], [-11, 9], [-9.8, 9.3], [-6.3, 9.3], [-6.3, 9.9],
              [-14, 9.9]]

water: {area: [-14, -3, 14.5, -0.7]}
taps: [{at: [-6.8, 8.5], rate: 0.4, speed: 2}]

bodies:
  - {id: boom, box: {at: [1.76, 3.49], size: [10.2, 0.26], angle: -22}, mass: 24, hinge: {at: [0, 4.2], limits: [0, 50]}}
  - id: bucket
    polygon: [[-4.42, 4.1], [-4.07, 2.3], [-1.87, 2.3], [-1.52, 4.1], [-1.68, 4.1], [-2, 2.5], [-3.94, 2.5], [-4.26, 4.1]]
    mass: 10
    material: metal
  - id: gutter
    box: {at: [-6.8, 6.8], size: [3.8, 0.2], angle: 13}
    mass: 6
    material: metal
    hinge: {limits: [-26, 0]}

ropes:
  - {body: bucket, base: boom, from: [-2.97, 5.4], to: [-4.34, 4.05]}
  - {body: bucket, base: boom, from: [-2.97, 5.4], to: [-1.6, 4.05]}
springs:
  - {body: boom, from: [2.3, 0.6], to: [2.3, 3.27], stiffness: 20, damping: 450}  # so that the boom rises gently

triggers:
  - {id: filling, liquid: [-4.2, -0.4, -1.6, 4], amount: 0.5, latch: true}
  - {id: hoisted, zone: [0, 4.9, 3, 6], body: boom, latch: true, invisible: true}

balls:
  - {id: a, at: [5.39, 2.32], body: boom}
  - {id: b, at: [6.5, 1.88], body: boom}
  - {id: c, at: [6.33, 3]}
  - {at: [5, 2.75], count: 20}
  - {id: eye, at: [-8.82, 6.4], body: gutter}
  - {id: hook, at: [-8.5, 6.15], body: gutter, mass: 0.3}
  - {id: lifter, at: [11.45, 2.05], kind: balloon, asleep: true}
  - {id: tittle, at: [-8.4, 10.03], kind: tittle, pinned: true}

strands: [[a, b], [a, c], [b, c], [eye, hook]]

goal: {pipe: [5.6, 12.8], collect: 6, leads: left, bends: [[5.6, 13.9]]}
medals: {balls: 10, moves: 11, time: 58, master: {moves: 9}}

signs:
  - {at: [-11.2, 9.9], text: "Water runs downhill. It can be told which way that is. T."}
  - {at: [13.1, 1.9], text: "Balloon for hire. Wake gently."}

faces:
  - {id: bucket, at: [-2.97, 3.2], size: 0.75, body: bucket, color: "#aebccc", mood: sad,
     moods: [{when: filling, mood: startled}, {when: hoisted, mood: smug}]}
  - {id: tittle, ball: tittle}

speech:
  - {face: bucket, text: "I feel so empty.", after: 2}
  - {face: bucket, text: "Oh! Oh, that's COLD.", when: filling}
  - {face: bucket, text: "Fulfilled at last.", when: hoisted, after: 1}
  - {face: tittle, text: "Somewhere Nice has HOT taps, of course.", when: hoisted, after: 4.5, mood: smug}

scenery:
  - {motif: rainbow, at: [0, 3], size: 1.5, depth: 6, haze: 0, alpha: 0.55}
  - {motif: headland, at: [6, -0.7], size: 1.4, haze: 0.4}
  - {motif: boat, at: [-8.6, -0.9], size: 0.6, haze: 0.3, sway: 4}
  - {motif: pylon, at: [0, 0.6], size: [0.7, 0.59], haze: 0}
  - {motif: pylon, at: [-6.8, -1.8], size: [0.6, 1.41], haze: 0.1}
  - {motif: cottage, at: [13.4, 1.9], size: 1.1, haze: 0.15}
  - {motif: birds, at: [1, 10.5], drift: [0.4, 0]}
  - {motif: fish, at: [7, -1.3], size: 0.6, bob: [1, 0], period: 9}
  - {picture: pail.png, at: [-2.97, 3.2], size: [2.9, 1.8], body: bucket, layer: back}
