format: 1
name: Ducks in a Row
idea: Each duck lifts what you build on it. Keep a tail on the float switch, hoist the flush with wet wool, and give the sponge a wick.
teaser: Three locks, three keepers, and the first way up that anyone has seen.
bounds: [-10, -2.5, 50, 25]
theme:
  like: drains
  hour: 0
  sun: [0.7, 1.05, 3, 0.6]
  palette: {zenith: "#38507c", middle: "#6890b0", horizon: "#b8dcd8", mist: "#88b0c0", glow: "#fff4c8"}
  surfaces: {rock: {color: "#94604c", caves: false}}
  layers:
    - {base: 0.66, height: 0.38, parallax: 0.12, mist: "#565c7a", haze: [0.85, 0.7],
       motifs: [{motif: stalactites, count: 16, heights: [1.02, 1.04], size: [0.1, 0.24]}]}
  foreground: none
ambience: drips
camera: {view: [-10, -2, 11, 9.8]}
tour:
  - {view: [27, 9, 50, 24], pause: 1.5, travel: 3}
  - {view: [9, 3.5, 30, 16.5], pause: 1, travel: 2.5}

kinds:
  yarn: {like: wool, needs: 1, pluckable: true, drying: 4, strength: 4,
         about: "It hangs by one strand, carries damp along, and shrinks while it is wet. Pluck it to use it again."}
  sponge: {like: sponge, mass: 0.6}
  string: {like: wool, needs: 1, strands: 1, reach: 1.7, pluckable: true, swell: 1.02, strength: 4, mass: 0.4, radius: 0.13, color: "#f4f0e4",
           about: "It hangs by one strand and carries damp along, but never shrinks. Pluck it to use it again."}
  duckling: {like: common, color: "#ffa63c", radius: 0.11, mass: 0.12, voice: 2, cargo: true,
             about: "No hand can pick it up. It follows the duck."}

terrain:
  - polygon: [[-14, -8], [11, -8], [11, 4], [11, 8.2], [10.2, 8.2], [9.6, 5], [8, 5], [7, 4.2], [6.7, 2], [6.6, -1.2],
              [3.6, -1.2], [3.6, 3.2], [3.1, 3.2], [3.1, 0], [-0.9, 0], [-0.9, 3.2], [-5.6, 3.3], [-6.4, 3.9], [-9.6, 4],
              [-10.4, 8], [-9.8, 13], [-14, 16]]
  - polygon: [[10.9, -8], [30, -8], [30, 13.2], [29.2, 13.2], [28.6, 10], [27, 10], [26.2, 9.4], [25.8, 7.4], [23.4, 7.4],
              [23, 8.2], [22.1, 8.2], [22.1, 5], [18.1, 5], [18.1, 8.2], [10.9, 8.2]]
  - polygon: [[29.9, -8], [54, -8], [54, 28], [50.4, 28], [49.6, 20], [50, 15], [49.2, 13.6], [41.1, 13.2], [41.1, 10], [37.1, 10],
              [37.1, 13.2], [34.6, 13.2], [34.2, 12.2], [31.6, 12.2], [31.2, 13.2], [29.9, 13.2]]
  # The piers that the gates hang from.
  - polygon: [[8.2, 8.2], [9.2, 8.2], [9.3, 12], [10.4, 14.4], [11.8, 15], [14.2, 15.2], [15, 16.6], [17, 16.4], [18, 13.4],
              [18.4, 12.6], [22.8, 12.6], [23.6, 14.2], [26, 14.8], [27.2, 13.2], [28.2, 13.2], [28.6, 17], [30.6, 21],
              [31, 45], [6, 45], [6.4, 14], [7.8, 11]]
  # A shelf with a basin.
  - polygon: [[13, 14.3], [13, 13.6], [14.7, 13.6], [14.7, 14.4], [14.3, 15.4], [15, 16.8], [15.5, 14.2], [14.9, 13.25],
              [13.1, 13.3], [12.88, 13.6], [12.88, 14.3]]
    bare: true
  # Each lock fills from below, behind a baffle.
  - {box: {at: [-0.15, 1.9], size: [0.25, 2.6]}, bare: true}
  - {box: {at: [18.85, 6.9], size: [0.25, 2.6]}, bare: true}
  - {box: {at: [37.85, 11.9], size: [0.25, 2.6]}, bare: true}
  # Goo that is waiting keeps out of the shafts.
  - {box: {at: [-1.2, 3.5], size: [0.2, 0.6]}, turnback: true, solid: false, invisible: true}
  - {box: {at: [17.8, 8.5], size: [0.2, 0.6]}, turnback: true, solid: false, invisible: true}
  - {box: {at: [36.8, 13.5], size: [0.2, 0.6]}, turnback: true, solid: false, invisible: true}

water:
  - {area: [13, 13.6, 14.7, 14.27]}
  - {area: [23.1, 7.3, 26, 8]}
  - {area: [31.2, 12.1, 34.6, 12.95]}

bodies:
  - {id: first, polygon: [[0.45, 0.25], [2.65, 0.25], [2.65, 0.7], [2.25, 1.15], [0.85, 1.15], [0.45, 0.7]], mass: 5, invisible: true}
  - {id: second, polygon: [[19.45, 5.25], [21.65, 5.25], [21.65, 5.7], [21.25, 6.15], [19.85, 6.15], [19.45, 5.7]], mass: 5, invisible: true}
  - {id: third, polygon: [[38.45, 10.25], [40.65, 10.25], [40.65, 10.7], [40.25, 11.15], [38.85, 11.15], [38.45, 10.7]], mass: 16, invisible: true}
  - {id: skate, circle: {at: [40, 11.35], radius: 0.08}, mass: 1, invisible: true}  # so that the tower's foot can swell too
  - {id: flush, polygon: [[12.1, 8.25], [13.1, 8.25], [13.3, 8.6], [13.1, 9], [12.1, 9], [11.9, 8.6]], mass: 10, material: metal}

sliders:
  - {body: first, from: [1.55, 0.66], to: [1.55, 2.9]}
  - {body: second, from: [20.55, 5.66], to: [20.55, 7.9]}
  - {body: third, from: [39.55, 10.66], to: [39.55, 13]}
  - {body: skate, base: third, from: [39.9, 11.35], to: [40.85, 11.35]}
  - {body: flush, from: [12.6, 8.62], to: [12.6, 10.6]}

triggers:
  - {id: ballcock, zone: [3.7, -1.1, 6.5, 0.7], nodes: true, linger: 0.5}
  - {id: risen, zone: [1, 2.45, 2.1, 3.2], body: first, latch: true, invisible: true, view: [6.4, 3.8, 28.6, 16.8]}
  - {id: low, not: risen}
  - {id: filling_first, all: [ballcock, low]}
  - {id: afloat, zone: [1, 0.9, 2.1, 3.2], body: first, latch: true, invisible: true}
  - {id: slipped, not: ballcock}
  - {id: stalled, all: [afloat, slipped, low], delay: 2}

  - {id: pulled, zone: [12, 9.3, 13.2, 10.9], body: flush, linger: 0.5}
  - {id: pressed, plate: [20.55, 12.6], angle: 180, width: 3.8, load: 15, latch: true, view: [30, 9, 50, 24]}
  - {id: brimming, zone: [20, 7.5, 21.1, 8.2], body: second, invisible: true}
  - {id: enough, any: [pressed, brimming]}
  - {id: wanting, not: enough}
  - {id: filling_second, all: [pulled, wanting]}
  - {id: let_go, not: pulled}
  - {id: emptying, any: [let_go, pressed]}
  - {id: unpressed, not: pressed}
  - {id: now_and_then, every: 16}
  - {id: too_short, all: [brimming, unpressed, now_and_then], delay: 2}

  - {id: rung, zone: [37.6, 15.8, 41.5, 16.8], nodes: true, latch: true}
  - {id: top, zone: [39, 12.75, 40.1, 13.4], body: third, latch: true, invisible: true}
  - {id: grown, zone: [36, 20.5, 43, 24], nodes: true, invisible: true}
  - {id: ashore, zone: [41.3, 13, 44, 14.4], nodes: true, invisible: true}
  - {id: no_plank, not: ashore}
  - {id: stranded, all: [grown, no_plank, now_and_then], delay: 3}
  - {id: not_grown, not: grown}
  - {id: parched, all: [top, not_grown, now_and_then], delay: 1}
  - {id: not_top, not: top}
  - {id: filling_third, all: [rung, not_top]}

doors:
  - {from: [8.7, 8.2], to: [8.7, 5], thickness: 0.6, when: risen}
  - {from: [27.7, 13.2], to: [27.7, 10], thickness: 0.6, when: pressed}

taps:
  - {at: [-0.6, 3.5], rate: 0.7, when: filling_first}
  - {at: [18.4, 8.5], rate: 0.7, when: filling_second}
  - {at: [37.4, 13.5], rate: 0.7, when: filling_third}

drains:
  - {at: [2.9, 0], radius: 0.35, when: risen}
  - {at: [21.9, 5], radius: 0.35, when: emptying}
  - {at: [6.3, -1.2]}

balls:
  - {id: a1, at: [0.95, 1.3], body: first}
  - {id: a2, at: [2.15, 1.3], body: first}
  - {id: a3, at: [1.55, 2.3]}
  - {at: [1.55, 1.35], count: 6}
  - {at: [-4.2, 3.45], count: 8}
  - {at: [-2.4, 3.45], kind: drip, count: 8}

  - {id: hook, at: [12.6, 14.55], kind: yarn, pinned: true}
  - {id: eye, at: [11.5, 14.6], pinned: true}
  - {id: ring, at: [12.6, 9.75], body: flush}
  - {id: stud, at: [12.6, 8.7], body: flush}
  - {at: [14.6, 8.4], kind: yarn, count: 7, when: risen}
  - {id: b1, at: [19.95, 6.3], body: second}
  - {id: b2, at: [21.15, 6.3], body: second}
  - {id: b3, at: [20.55, 7.3]}
  - {at: [20.55, 6.35], count: 10, when: risen}

  - {id: c1, at: [38.85, 11.3], kind: sponge, body: third}
  - {id: c2, at: [40, 11.35], kind: sponge, body: skate}
  - {id: c3, at: [39.42, 12.3], kind: sponge}
  - {at: [39.42, 11.35], kind: sponge, count: 12, when: pressed}
  - {at: [35.5, 13.4], kind: string, count: 5, when: pressed}
  - {at: [42.9, 13.45], kind: duckling, count: 36, when: top}
  - {at: [46.2, 13.6], count: 8, asleep: true}

strands: [[a1, a2], [a1, a3], [a2, a3], [hook, eye], [stud, ring], [b1, b2], [b1, b3], [b2, b3], [c1, c2], [c1, c3], [c2, c3]]

faces:
  - {id: first, at: [2.35, 1.72], size: 0.36, body: first, color: "#ffe045", eyes: 1, mouth: 0, voice: 1.3, mood: bored,
     moods: [{when: filling_first, mood: delighted}, {when: stalled, mood: cross}, {when: risen, mood: smug}]}
  - {id: second, at: [21.35, 6.72], size: 0.36, body: second, color: "#ffe045", eyes: 1, mouth: 0, mood: asleep,
     moods: [{when: pulled, mood: startled}, {when: pressed, mood: smug}]}
  - {id: third, at: [40.35, 11.72], size: 0.36, body: third, color: "#ffe045", eyes: 1, mouth: 0, voice: 0.8, mood: worried,
     moods: [{when: top, mood: content}]}

speech:
  - {face: first, text: "Dry lock. Not my department.", after: 2, lasts: 3}
  - {face: first, text: "You've pulled it out of the switch. Longer tail!", when: stalled, repeats: true}
  - {face: second, text: "Zzz. Five more minutes.", when: risen, after: 2.5, lasts: 3}
  - {face: second, text: "WHO FLUSHED?", when: pulled}
  - {face: second, text: "It needs a SHOVE. Pluck the yarn from the basin, and build higher while I'm down.", when: too_short, repeats: true}
  - {face: third, text: "Has anyone seen thirty-six children?", when: pressed, after: 3}
  - {face: third, text: "Dry sponge? It all runs off my back. Dangle a string over the side.", when: parched, repeats: true}
  - {face: third, text: "They won't jump, dear. Tie a string from me to the bank.", when: stranded, repeats: true}
  - {face: third, text: "In a ROW, dears.", won: true}

signs:
  - {at: [-7.6, 3.95], text: "The factory was only a pump. The pipes go on. They go UP! T."}
  - {at: [-2.75, 3.25], text: "The tap's switch is over the wall. Hang drips in it."}
  - {at: [12.6, 5.75], text: "Lift weight to flush."}
  - {at: [16.1, 8.2], text: "Yarn shrinks in the wash. Tie first, then dip one end."}
  - {at: [24.6, 4.9], text: "Stiff button. Build nearly up to it, THEN flush."}
  - {at: [35.3, 13.2], text: "Build up to the switch. Then just add water.", when: pressed}
  - {at: [43.6, 13.32], text: "Ducklings need a string gangplank.", when: top}
  - {at: [48.25, 13.55], text: "I don't know what is up there. Shall we go and see? T."}

scenery:
  - {motif: aqueduct, at: [-10, -1], size: 2.2, tile: across, copies: 2, depth: 12, haze: 0.75, viewpoint: [2, 4]}
  - {motif: waterfall, at: [32.9, 12.4], size: 1.15, haze: 0.4}
  - {motif: water_wheel, at: [24.6, 7.4], size: 1.1, haze: 0.15}
  - {motif: culvert, at: [13, 2], size: 1.3, layer: terrain}
  - {motif: culvert, at: [33, 6], size: 1.3, layer: terrain, variant: 2}
  - {motif: lamp, at: [-5.2, 3.3], size: 1.2}
  - {picture: art/duck.png, at: [1.55, 1.15], size: 3.2, body: first}
  - {picture: art/duck.png, at: [20.55, 6.15], size: 3.2, body: second}
  - {picture: art/duck.png, at: [39.55, 11.15], size: 3.2, body: third}

goal: {pipe: [39.8, 22.4], collect: 24}
medals: {balls: 47, moves: 33, time: 160, master: {moves: 29, time: 110}}
