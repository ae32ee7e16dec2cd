format: 1
name: The Early Bird
idea: Blocks are weights as well as bricks. They hold down a ski, bridge a gap, dip the bird's beak and lift it. Tie it down, and they can go home.
teaser: A brass bird has waited two hundred years for breakfast.
theme:
  like: peaks
  hour: 0
  palette: {zenith: "#7c7cc4", middle: "#f4b0b8", horizon: "#ffe0a0", glow: "#fff0c0", mist: "#fcd8d0", cloud: "#ffe8d8",
            cloud_shade: "#d8a0c0"}
  sun: [0.32, 0.36, 16, 0.35]
  sun_size: 0.07
  weather: [{like: dust, count: 80, color: "#ffffff"}]
  surfaces: {rock: {color: "#8c7cac", deep: "#3a2c5c", rim: "#ffd8c8", turf_shade: "#f0c8dc", caves: false}}
  layers:
    - {base: 0.55, height: 0.45, drift: 0.003, motifs: [{motif: wisp, count: 7, heights: [0.62, 0.92], size: [0.2, 0.35]}]}
    - base: 0.08
      height: 0.4
      parallax: 0.04
      haze: [0.95, 0.4]
      ridge: {height: 0.19, relief: 0.11, waves: 9, jagged: 1, snow: 0.18, lit: "#ffc8c0", shaded: "#a484c4"}
    - {base: -0.1, height: 0.42, parallax: 0.12, drift: 0.004, motifs: [{motif: cloud, count: 16, heights: [-0.02, 0.13], size: [0.22, 0.34]}]}
bounds: [-23.5, -7, 14.6, 10.8]
physics: {springk: 6000, breakstrain: 0.5}

kinds:
  brick: {like: block, radius: 0.225, aspect: 1.6, mass: 5, color: "#a8dcf8", about: A brick of somebody's igloo. Pick it up and stack it.}
  walrus: {like: block, radius: 0.45, aspect: 1.4, mass: 35, color: "#b88470", picture: walrus.png, voice: 0.4, eyes: false,
           about: He weighs as much as seven bricks.}
  ski: {like: block, radius: 0.11, aspect: 16, mass: 6, color: "#e85858", about: The walrus's ski. He only needs one.}
  worm: {like: cargo, mass: 0.6, look: ribbed, color: "#f0709c"}
  tittle: {like: cargo, look: painter, color: "#27b3a8", radius: 0.13, voice: 1.7, climbs: false}

terrain:
  - polygon: [[-23.5, -7], [-3.5, -7], [-3, -4.6], [-1.9, -3.5], [-1.5, -2.3], [-6.2, -2.3], [-6.1, -3.8], [-6.7, -4.8],
              [-9.3, -4.8], [-10, -3.8], [-9.8, -2.3], [-19.4, -2.3], [-19.1, -3.4], [-18.4, -4.8], [-19, -6.3], [-22.6, -6.3],
              [-23.5, -5.6]]
  - polygon: [[9.6, -7], [14.6, -7], [14.6, 6.6], [11.8, 6.2], [10.8, 5.4], [11.2, 3.6], [10.7, 0.6], [10.3, -1.5], [11.6, -1.8],
              [13.8, -2], [14.3, -3.4], [13.9, -4.57], [9.5, -4.57], [9.5, -4.8], [8.9, -4.8], [9.2, -5.8]]
  - polygon: [[3.8, -7], [5.9, -7], [6.1, -5.8], [6.5, -4.8], [3, -4.8], [2.3, -4.3], [1.9, -4.4], [2.4, -5.4], [3.6, -5.9]]

bodies:
  - id: bird
    parts:
      - polygon: [[-6, 3], [-5.3, 2.15], [-3.9, 1.85], [-2.5, 2.15], [-1.8, 3], [-2.5, 3.85], [-3.9, 4.15], [-5.3, 3.85]]
      - polygon: [[-8.9, 2.6], [-5.5, 2.7], [-5.5, 3.4], [-8.9, 3.7]]
      - box: {at: [0, 3], size: [4, 0.46]}
      - circle: {at: [2, 3.1], radius: 0.74}
      - polygon: [[2.5, 3.4], [2.5, 2.6], [3.85, 3]]
    mass: 30
    invisible: true
    hinge: {at: [-3.5, 3], limits: [-33, 27]}
  - id: bib
    parts:
      - box: {at: [0.3, 0.5], size: [2.7, 0.16]}
      - box: {at: [-1, 0.9], size: [0.12, 0.8]}
      - box: {at: [1.6, 0.9], size: [0.12, 0.8]}
    mass: 12
  - id: bustle
    parts:
      - box: {at: [-8.5, 0.3], size: [2.7, 0.16]}
      - box: {at: [-9.8, 0.8], size: [0.12, 1]}
      - box: {at: [-7.2, 0.8], size: [0.12, 1]}
    mass: 12

ropes:
  - {body: bib, base: bird, from: [0.3, 3], to: [-1, 1.3]}
  - {body: bib, base: bird, from: [0.3, 3], to: [1.6, 1.3]}
  - {body: bustle, base: bird, from: [-8.5, 3], to: [-9.8, 1.3]}
  - {body: bustle, base: bird, from: [-8.5, 3], to: [-7.2, 1.3]}
springs:
  - {body: bird, from: [-5.7, -2.3], to: [-5.7, 2.6], stiffness: 560, damping: 900}

balls:
  - {id: a, at: [3.7, 3.5], body: bird}
  - {id: b, at: [3.7, 2.5], body: bird}
  - {id: c, at: [4.55, 3], body: bird}
  - {id: ring-1, at: [-9.05, 0.1], body: bustle}
  - {id: ring-2, at: [-7.95, 0.1], body: bustle}
  - {id: peg-1, at: [-8.55, -4.65], pinned: true}
  - {id: peg-2, at: [-7.45, -4.65], pinned: true}
  - {at: [-3.4, -2.15], count: 17}
  - {id: ski, at: [-16.9, -2.19], kind: ski}
  - {at: [11, -4.42], count: 10, kind: worm, when: alarm}
  # The igloo, from the ground up.
  - {id: walrus, at: [-12.6, -1.85], kind: walrus}
  - {id: i9, at: [-13.62, -2.075], kind: brick}
  - {id: i8, at: [-11.58, -2.075], kind: brick}
  - {id: i7, at: [-13.6, -1.625], kind: brick}
  - {id: i6, at: [-11.6, -1.625], kind: brick}
  - {id: i5, at: [-13.34, -1.175], kind: brick}
  - {id: i4, at: [-11.86, -1.175], kind: brick}
  - {id: i3, at: [-12.6, -1.175], kind: brick}
  - {id: i2, at: [-12.97, -0.725], kind: brick}
  - {id: i1, at: [-12.23, -0.725], kind: brick}
  - {id: tittle, at: [11.2, 5.88], kind: tittle, pinned: true}

strands: [[a, b], [a, c], [b, c], [ring-1, ring-2], [peg-1, peg-2]]

triggers:
  - {id: roofed, zone: [-13.8, -1.4, -11.4, 0], kinds: [brick], count: 4, invisible: true}
  - {id: draught, not: roofed, delay: 0.3, latch: true}
  - {id: ballast, zone: [-10, -1.7, 4, 9], kinds: [walrus], latch: true, invisible: true}
  - {id: dipped, zone: [0, -6, 9, -1.5], nodes: true, invisible: true}
  - {id: fed, zone: [0, -1, 10, 10], kinds: [worm], count: 3, latch: true, invisible: true}
  - {id: button, zone: [-21.4, -0.75, -20.3, 0.2], delay: 1.2}
  - {id: alarm, any: [button], latch: true}
  - {id: early, not: alarm}
  - {id: dawdling, all: [early], delay: 25}
  - {id: queue, zone: [9, -5, 14, -2], kinds: [worm], count: 5, invisible: true}
  - {id: stranded, all: [dipped, queue], delay: 10}
  - {id: too-early, all: [dipped, early], delay: 1}
  # The pipe is there only while the igloo is.
  - {id: walls, zone: [-14.5, -2.3, -10.7, 0.6], kinds: [brick], count: 8}
  - {id: abed, zone: [-14.5, -2.3, -10.7, 0.6], kinds: [walrus], invisible: true}
  - {id: home, all: [walls, abed]}
  - {id: borrowed, not: home, delay: 0.3}
  - {id: mouth, zone: [6.6, 8, 7.8, 9.2], nodes: true}
  - {id: served, any: [mouth], latch: true}
  - {id: aloft, zone: [2, 5, 10, 11], kinds: [worm], count: 3, delay: 12, invisible: true}
  - {id: near, any: [mouth, aloft]}
  - {id: waiting, all: [near, fed, borrowed], delay: 1.5}
  - {id: astray, not: abed}
  - {id: vacant, all: [served, walls, astray], delay: 2}
  - {id: tucked, all: [served, home]}
  - {id: overboard, zone: [-3.5, -7, 10, -5.9], kinds: [walrus], latch: true, invisible: true}
  - {id: enough, zone: [-24, -7, 15, 20], kinds: [brick], count: 8, invisible: true}
  - {id: short, not: enough, delay: 8}

goal: {pipe: [7.2, 8.6], collect: 7, kinds: [worm], when: home}
medals: {balls: 10, moves: 36, time: 146, master: {moves: 28}}

signs:
  - {at: [-16.4, -2.3], text: "No igloo, no pipe. Put it all back, walrus too. T."}
  - {at: [12.5, -4.57], text: "Goo in worm suits. Hush. T."}

faces:
  - {id: bird, at: [2.1, 3.2], size: 0.75, body: bird, color: "#eab85c", eyes: 1, mouth: 0, watches: goo, mood: bored,
     moods: [{when: dipped, mood: hungry}, {when: fed, mood: smug}], won: startled}
  - {id: walrus, ball: walrus, size: 0.36, mouth: 0, mood: asleep, moods: [{when: draught, mood: cross}, {when: ballast, mood: worried},
     {when: home, mood: asleep}]}
  - {id: tittle, ball: tittle}

speech:
  - {face: bird, text: "Too early. Their alarm is over there, and I can't bend.", after: 1.5}
  - {face: bird, text: "Fast asleep. Somebody lean on that alarm.", when: too-early, repeats: true}
  - {at: [-20.85, 1.6], text: "No hands! Pile something up to my button, out on the ski.", when: dawdling, lasts: 7}
  - {at: [-20.85, 1.6], text: "DRRRRING!", when: alarm, lasts: 2}
  - {at: [11, -3.6], text: "Morning! Who moved the bridge?", when: alarm, after: 2}
  - {at: [10.4, -3.6], text: "We only need something long and flat.", when: stranded}
  - {face: tittle, text: "Pipe withdrawn until the igloo is back.", when: borrowed, mood: cross}
  - {face: tittle, text: "Hold that pose. Now the igloo, walrus and all.", when: waiting}
  - {at: [-4, 4.1], text: "Tie my tail to those pegs, and he can go home.", when: waiting, after: 4, lasts: 7}
  - {at: [-12.6, 0.9], text: "Lovely igloo. No walrus.", when: vacant, lasts: 8, repeats: true}
  - {face: walrus, text: "It was rounder before.", when: tucked}
  - {face: tittle, text: "We needed that walrus. Undo!", when: overboard, lasts: 8}
  - {face: tittle, text: "Too few bricks for an igloo. Undo!", when: short, lasts: 8, repeats: true}
  - {face: walrus, text: "Is there a draught?", when: draught}
  - {face: walrus, text: "It is mostly fur.", when: ballast, after: 0.5}
  - {face: bird, text: "Mmf! They tickle.", when: fed}
  - {face: bird, text: "...I was going to eat those.", won: true}

scenery:
  - {picture: legs.png, at: [-3.5, 0.45], size: 2.8}
  - {picture: bird.png, at: [-2.5, 3.1], size: 13.4, body: bird}
  - {motif: cog, at: [-3.5, 3], size: 0.24, body: bird}
  - {motif: fir, at: [12.3, 6.2], size: 0.7}
  - {motif: fir, at: [-18.6, -2.3], size: 1.7, variant: 2, haze: 0.25}
  - {picture: alarm.png, at: [-20.85, 1.6], size: 3.2}
  - {motif: chain, at: [-20.85, 3.9], tile: up, copies: 14, spacing: 1.02}
  - {motif: birds, at: [-9, 8], size: 1.2, drift: [0.3, 0]}
