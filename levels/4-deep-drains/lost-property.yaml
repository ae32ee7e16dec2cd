format: 1
name: Lost Property
idea: Build dry and wet it last. Wool pulls the plug, sponge tips the jelly onto the saw, and the slime floats the brush.
teaser: It is a long way down for one small brush.
theme:
  like: drains
  palette: {zenith: "#54608c", middle: "#7c80a4", horizon: "#b0b4cc", mist: "#9094b4"}
  hour: 0
  layers:
    - {base: 0, height: 0.6, parallax: 0.1, haze: [0.85, 0.65],
       ridge: {height: 0.16, relief: 0.04, jagged: 0.6, lit: "#74789c", shaded: "#484868"},
       motifs: [{motif: crystal, count: 12, size: [0.08, 0.3]}]}
  surfaces: {rock: {pattern: granite, color: "#5c5480", rim: "#b0a8e0", litter: [crystal, glowcaps, rock]}}
ambience: drips
bounds: [-13, -4, 12, 37]
camera: {view: [-11, 23.5, 10, 36], widest: 41}
tour:
  - {view: [-2, -2.5, 11, 5], pause: 2, travel: 4}

kinds:
  tittle: {like: cargo, look: beret, color: "#27b3a8", radius: 0.13, voice: 1.7, climbs: false}
  wool: {like: wool, needs: 1, pluckable: true, drying: 25, strength: 2.5}
  sponge: {like: sponge, needs: 1, pluckable: true, drying: 10, strength: 2.5}

terrain:
  - polygon: [[-13.5, -4.5], [12.5, -4.5], [12.5, 37.5], [3, 37.5], [3, 34.6], [7, 34], [9.6, 31.4], [10, 27.4], [5, 27], [4.4, 25.9],
              [2.9, 25], [2.9, 24.2], [6, 23.6], [8.4, 21], [8.6, 17], [7.4, 14], [6, 12.6], [6, 11.6], [9, 10.6], [11, 7], [11, 0.4],
              [6.8, 0], [6.6, -2], [5.8, -2], [5.7, -1.6], [5.3, -1.6], [5.2, -2], [4.4, -2], [4.2, 0], [0.4, 0], [0, -1.6], [-1.3, -2.1], [-2.4, -1.5], [-2.8, -0.35], [-4.2, 0], [-6.4, 0], [-10.6, 0.3], [-12, 3],
              [-11.4, 8], [-8, 11], [0, 11.8], [5, 11.6], [5, 12.6], [2.2, 14.4], [1.2, 16.4], [0.6, 16.4], [0.2, 13.4], [-1.4, 13.4],
              [-1.55, 14.3], [-1.65, 14.55], [-1.9, 14.7], [-2.15, 14.55], [-2.28, 14.3], [-2.6, 13.4], [-4.2, 13.4], [-4.6, 16.6], [-8.6, 16.6], [-8.9, 15.8], [-11, 15.8], [-11.3, 16.8], [-12.2, 18],
              [-11.6, 22.6], [-8, 24.4], [-2, 24.6], [2.1, 24.2], [2.1, 25], [0.6, 25.9], [-0.2, 26.65], [-1.2, 26.9], [-1.5, 26], [-3.5, 26],
              [-3.8, 27], [-9.4, 27.3], [-10.4, 30], [-8.6, 33.4], [-4, 35], [0, 34.6], [2.9, 34.6], [2.9, 37.5], [-13.5, 37.5]]
  - polygon: [[-4.4, 19], [-3, 18], [-3, 17.6], [-3.4, 17.6]]
  - polygon: [[1, 21.4], [-1, 18], [-1, 17.6], [-0.6, 17.6], [1.3, 21]]

water:
  - {area: [-3.8, 26, -1.2, 26.75]}
  - {area: [-11.3, 15.8, -8.6, 16.55]}
  - {area: [-2.9, -2.1, 0.4, -0.4]}
liquids:
  - {area: [0, 25.2, 5, 26.5], kind: slime}
taps:
  - {at: [-2.2, 33.6], rate: 0.3, speed: 2}
  - {at: [7.4, 17.4], kind: slime, angle: -120, rate: 0.4, speed: 2, when: topping-up}
drains:
  - {at: [6.9, 0.1], radius: 0.3}
  - {at: [4.1, 0.1], radius: 0.3}
saws:
  - {at: [-1.85, 16.2], radius: 0.5}
doors:
  - {from: [4.9, 12.4], to: [6.1, 12.4], when: sluice}

bodies:
  - id: plug
    material: metal
    mass: 12
    parts:
      - polygon: [[2.15, 24.8], [2.85, 24.8], [2.85, 25.04], [3.2, 25.25], [2.6, 25.6], [2.6, 27], [2.4, 27], [2.4, 25.6], [1.8, 25.25], [2.15, 25.04]]
  - id: tray
    mass: 6
    parts:
      - box: {at: [-5.7, 20.4], size: [4.4, 0.2], angle: 4}
      - box: {at: [-7.8, 20.55], size: [0.2, 0.6]}
    hinge: {at: [-4.2, 20.5], limits: [-28, 0]}
  - {id: brush, box: {at: [5.5, -1.46], size: [1.4, 0.28]}, mass: 5, invisible: true}

balls:
  - {id: peg, at: [2.5, 34.45], kind: wool, pinned: true}
  - {id: hook, at: [1.4, 34.45], kind: wool, pinned: true}
  - {id: ring, at: [2.5, 27.15], kind: wool, body: plug}
  - {id: stem, at: [2.5, 26.75], radius: 0.08, body: plug}
  - {at: [7, 27.35], kind: wool, count: 16}
  - {at: [-6.4, 27.35], count: 20, when: unplugged}
  - {id: shin, at: [-7.6, 16.75], kind: sponge, pinned: true}
  - {id: calf, at: [-6.4, 16.75], kind: sponge, pinned: true}
  - {id: tail, at: [-7.4, 20.05], kind: sponge, body: tray}
  - {id: rib, at: [-6.9, 20.1], radius: 0.08, body: tray}
  - {at: [-5.4, 16.75], kind: sponge, count: 12, when: unplugged}
  - {at: [-6.8, 21.3], kind: jelly, radius: 0.8, mass: 22}
  - {id: a, at: [1.2, 0.15], pinned: true}
  - {id: b, at: [2.3, 0.15], pinned: true}
  - {id: c, at: [1.75, 1.1]}
  - {at: [3, 0.15], count: 18, when: sluice}
  - {at: [-7.4, 0.25], count: 34, asleep: true}
  - {id: tittle, at: [7.7, 0.22], kind: tittle}
strands: [{ends: [peg, hook], kind: common}, [ring, stem], {ends: [shin, calf], kind: common}, [tail, rib], [a, b], [b, c], [a, c]]

triggers:
  - {id: unplugged, liquid: [1, 12.6, 8, 17], kind: slime, amount: 0.6, latch: true, view: [-12.5, 12, 9.5, 24.5]}
  - {id: left, plate: [-3.4, 13.4], width: 1.5, load: 35, latch: true}
  - {id: right, plate: [-0.6, 13.4], width: 1.5, load: 35, latch: true}
  - {id: sluice, all: [left, right], view: [-12, -3, 12, 13]}
  - {id: shut, not: sluice}
  - {id: either, any: [left, right], delay: 5}
  - {id: now-and-then, every: 20}
  - {id: lopsided, all: [either, shut, now-and-then]}
  - {id: found, zone: [1, -0.4, 11, 2], body: brush, invisible: true, delay: 0.5, latch: true}
  - {id: missing, not: found}
  - {id: topping-up, all: [sluice, missing]}

signs:
  - {at: [8.4, 27.25], text: "Gone down. Don't follow. (Wet wool shrinks. If you did.) T."}
  - {at: [0.9, 16.4], text: "Two plates. One jelly."}
  - {at: [-5.2, 16.6], text: "Wet sponge swells."}
  - {at: [9.2, 0.23], text: "Brushes float. Slowly. Meanwhile, wake the sleepers.", when: topping-up}
  - {at: [9.6, 0.27], text: "Nobody ever came looking before. T.", when: found}

scenery:
  - {motif: sunbeams, at: [5.5, 7], size: [1.4, 3], alpha: 0.6}
  - {motif: glow, at: [7.7, 0.4], size: 1.6, tint: "#6cf2d0", when: found}
  - {motif: crystal, at: [-9.6, 0.2], size: 3}
  - {motif: crystal, at: [8.6, 19], size: 2.4, angle: 70}
  - {motif: toadstool, at: [-8.4, 27.2], size: 1.4}
  - {picture: art/brush.png, at: [5.5, -1.46], size: 1.6, body: brush}

faces:
  - {id: tittle, ball: tittle, watches_body: brush, mood: sad, moods: [{when: sluice, mood: curious}, {when: found, mood: content}]}
speech:
  - {face: tittle, text: "Down here! My brush is in a dry well. Don't pull that plug on my account.", after: 3}
  - {face: tittle, text: "Is somebody up there? Go away. Carefully.", when: unplugged, after: 1}
  - {face: tittle, text: "One plate short. Five goo weigh as much as half a jelly.", when: lopsided, repeats: true}
  - {face: tittle, text: "You came all this way? After the hammocks?", when: sluice, after: 2}
  - {face: tittle, text: "My brush. You keep it for now. There's a pipe, if you want one.", when: found}

goal: {pipe: [-5.8, 4.8], bends: [[-5.8, 8]], leads: left, collect: 14, when: found}
medals: {balls: 28, moves: 38, time: 120, master: {moves: 30}}
