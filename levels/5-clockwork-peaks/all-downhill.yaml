format: 1
name: All Downhill
idea: Friction is the sledge's throttle and its brake. Park under the lift, let go for the jump, and grip at the top of the far slope.
teaser: One sledge, one gorge, three judges, and no brakes.
theme:
  like: peaks
  hour: 0
  palette: {zenith: "#14285c", middle: "#2c6c9c", horizon: "#7cd0c8", mist: "#78b4d0", light: "#c8e0ff", glow: "#b0f0e0"}
  halo: 0.7
  weather: [stars, meteors]
  surfaces: {rock: {color: "#6890b8", deep: "#182c54", caves: false}}
bounds: [-20, -2.5, 24, 17]
camera: {view: [-20, -2.5, 24, 17]}
physics: {drag: 0.05, springk: 8000, springkf: 50, breakstrain: 0}
tuning: {friction: [0, 1.2]}

kinds:
  common: {mass: 0.7}
  skier: {like: cargo, mass: 0.3, color: "#ff7048", look: fleece}
  judge: {like: cargo, color: "#e8d8ff", climbs: false, about: A judge. It cannot be bought or picked up.}
  tittle: {like: cargo, look: painter, color: "#27b3a8", radius: 0.13, voice: 1.7, climbs: false}

terrain:
  - polygon: [[-20, -2.5], [-20, 10.95], [-19, 10.6], [-16.47, 9.68], [-15.22, 9.23], [-14.41, 8.95], [-13.75, 8.73],
              [-13.25, 8.58], [-12.72, 8.45], [-12.16, 8.33], [-11.56, 8.24], [-10.94, 8.16], [-10.22, 8.07], [-9.41, 7.98],
              [-8.5, 7.86], [-7.5, 7.74], [-6.61, 7.62], [-5.84, 7.52], [-5.18, 7.42], [-4.62, 7.33], [-4.09, 7.18],
              [-3.56, 6.96], [-3.05, 6.67], [-2.55, 6.33], [-2.02, 5.96], [-1.48, 5.57], [-0.9, 5.16], [-0.3, 4.74],
              [0.3, 4.36], [0.9, 4.04], [1.5, 3.76], [2.1, 3.54], [2.64, 3.38], [3.11, 3.29], [3.53, 3.28], [3.88, 3.32],
              [4.21, 3.38], [4.54, 3.44], [4.93, 3.51], [5.6, 3.66], [5.5, 3], [4.2, 2.2], [3.6, 0.6], [4.1, -0.8],
              [3.5, -2.5]]
  - polygon: [[10.2, -2.5], [9.6, -0.6], [9.7, 0.8], [8.8, 1.5], [8.9, 2], [9.8, 1.83], [10.34, 1.68], [10.83, 1.49],
              [11.36, 1.25], [11.94, 0.95], [12.53, 0.69], [13.13, 0.48], [13.74, 0.31], [14.36, 0.19], [14.98, 0.17],
              [15.58, 0.26], [16.16, 0.45], [16.74, 0.75], [17.32, 1.07], [17.91, 1.42], [18.5, 1.8], [19.1, 2.2],
              [19.72, 2.61], [20.36, 3.02], [21.01, 3.44], [21.69, 3.86], [22.22, 4.28], [22.61, 4.67], [22.88, 5.16],
              [23.1, 6], [22.9, 7.4], [24, 7.5], [24, -2.5]]
  - {box: {at: [-9.2, 12.8], size: [0.2, 1.2]}, invisible: true}  # the walls of the lift
  - {box: {at: [-7.6, 12.8], size: [0.2, 1.2]}, invisible: true}

bodies:
  - {id: sledge, polygon: [[-17.98, 10.24], [-16.06, 9.54], [-15.76, 9.55], [-15.52, 9.78], [-18.17, 10.75], [-18.18, 10.43]], mass: 90}
doors:
  - {from: [-9.1, 12.3], to: [-7.7, 12.3], thickness: 0.16, when: parked}

balls:
  - {id: a, at: [-17.85, 10.77], body: sledge}
  - {id: b, at: [-16.81, 10.39], body: sledge}
  - {id: c, at: [-15.78, 10.01], body: sledge}
  - {id: d, at: [-17.0, 11.47]}
  - {id: e, at: [-15.97, 11.09]}
  - {at: [-16.4, 11.52], count: 15}
  - {at: [-8.4, 12.54], count: 8, kind: skier, when: parked}
  - {id: first, at: [12.38, 9.36], kind: judge, pinned: true}
  - {id: second, at: [12.7, 9.38], kind: judge, pinned: true}
  - {id: third, at: [13.02, 9.36], kind: judge, pinned: true}
  - {id: tittle, at: [-19.6, 10.95], kind: tittle, pinned: true}

strands: [[a, b], [b, c], [a, d], [b, d], [b, e], [c, e], [d, e]]

triggers:
  - {id: gone, zone: [-3, 0, 6, 12], body: sledge, latch: true, invisible: true}
  - {id: beneath, zone: [-9.3, 10.8, -7.3, 12.1], nodes: true, delay: 1.2}
  - {id: parked, any: [beneath], latch: true}
  - {id: flying, zone: [5, 2, 10, 9], body: sledge, latch: true, invisible: true}
  - {id: over, zone: [12, -1, 24, 9], body: sledge, latch: true, invisible: true}
  - {id: fetched, zone: [-3, 0, 24, 14], kinds: [skier], count: 5, latch: true, invisible: true}
  - {id: alone, not: fetched}
  - {id: forgot, all: [over, alone], delay: 2}

goal: {pipe: [18.6, 10.4], collect: 5, kinds: [skier], bends: [[18.6, 12.2]], leads: right}
medals: {balls: 8, moves: 10, time: 88, master: {balls: 8, time: 32}}

signs:
  - {at: [-13.4, 8.62], text: "Grip (friction) is a dial. A little less goes a long way. T."}
  - {at: [-5.6, 7.45], text: "Lift stuck. Park a mast under it."}
  - {at: [3, 3.3], text: "No grip at all, here, please."}
  - {at: [15, 0.2], text: "Brake at the top. Pausing is not cheating."}

faces:
  - {id: tittle, ball: tittle, watches_body: sledge, moods: [{when: gone, mood: worried}, {when: over, mood: delighted}]}

speech:
  - {at: [-8.4, 13.2], text: "Stuck since Tuesday.", after: 3}
  - {face: tittle, text: "I can't look.", when: gone}
  - {ball: e, text: "WHEEEE!", when: flying, lasts: 1.2}
  - {ball: e, text: "How do we STOP?", when: over, after: 0.3, lasts: 2}
  - {at: [-8.4, 13.2], text: "You forgot US! Rewind!", when: forgot, lasts: 8}
  - {ball: first, text: "Six.", won: true, lasts: 1}
  - {ball: second, text: "Six.", won: true, after: 1, lasts: 1}
  - {ball: third, text: "I blinked.", won: true, after: 2}

scenery:
  - {picture: lift.png, at: [-8.4, 12.95], size: 2.1}
  - {motif: chain, at: [-8.4, 14.6], size: 0.9}
  - {motif: pylon, at: [-4.8, 7.2], size: 1.2, haze: 0.3}
  - {motif: lanterns, at: [-18.2, 14.6], size: 1, tile: across, copies: 4, spacing: 3.9}
  - {motif: hot_air_balloon, at: [12.7, 12.6], size: 1.6, haze: 0.1}
  - {motif: fir, at: [23.5, 7.4], size: 0.9}
  - {motif: fir, at: [-1.2, 5.2], size: 0.8, variant: 2}
  - {motif: lamp, at: [5.2, 3.55], size: 1.3}
  - {motif: lamp, at: [9.3, 1.9], size: 1.3, mirror: true}
  - {motif: glow, at: [-11, 2.4], size: [3, 2], tint: "#287898", layer: terrain}
  - {motif: whale, at: [-11, 2.4], size: 1.3, angle: -12, alpha: 0.55, tint: "#b0e8ff", layer: terrain}  # frozen in
  - {motif: fish, at: [-4.6, 1.4], size: 1.2, angle: -12, alpha: 0.45, tint: "#b0e8ff", layer: terrain}
  - {motif: fir, at: [-19.2, 10.5], size: 0.8, variant: 3, haze: 0.3}
  - {motif: glow, at: [7.4, 5], size: 3, tint: "#806830"}
