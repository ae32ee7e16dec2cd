format: 1
name: All Downhill
idea: Friction is throttle, brake and tow rope, and it is everybody's. The mast that opens the lift is also a sail, and lies down to catch the avalanche.
teaser: One sledge, one gorge, three judges, and no brakes.
theme:
  like: peaks
  hour: 0
  palette: {zenith: "#14285c", middle: "#2c6c9c", horizon: "#7cd0c8", mist: "#78b4d0", light: "#c8e0ff", glow: "#b0f0e0"}
  halo: 0.7
  weather: [stars, meteors]
  surfaces: {rock: {color: "#6890b8", deep: "#182c54", caves: false}}
bounds: [-26, -2.5, 102, 19]
camera: {view: [-25.5, 4.6, -0.5, 17.4]}
tour:
  - {view: [66, -1.5, 102, 19], pause: 1.2, travel: 1.5}
  - {view: [53, 3, 81, 19], pause: 0.7, travel: 2.5}
  - {view: [-7, -1.5, 23, 15.5], pause: 0.7, travel: 1.5}
physics: {drag: 0.05, springk: 8000, springkf: 50, breakstrain: 0}
tuning: {friction: [0, 1.2]}

kinds:
  common: {mass: 0.7}
  vine: {mass: 0.5}
  skier: {like: cargo, mass: 0.2, color: "#ff7048", look: fleece}
  snowball: {like: cargo, mass: 0.04, radius: 0.12, color: "#f0f8ff", look: round, voice: 1.5, about: One sixty-eighth of an avalanche.}
  judge: {like: cargo, mass: 0.2, color: "#e8d8ff", about: "A judge. It cannot be bought or picked up. Swept off its feet, perhaps."}
  tittle: {like: cargo, look: painter, color: "#27b3a8", radius: 0.13, voice: 1.7, climbs: false}

terrain:
  - polygon: [[-26, -2.5], [-26, 11.9], [-23.4, 11.4], [-21, 11.25], [-20, 10.95],
              [-19, 10.6], [-16.47, 9.68], [-15.22, 9.23], [-14.41, 8.95], [-13.75, 8.73],
              [-13.25, 8.58], [-12.72, 8.45], [-12.16, 8.33], [-11.56, 8.24], [-10.94, 8.16], [-10.22, 8.07], [-9.41, 7.98],
              [-8.5, 7.86], [-7.5, 7.74], [-6.61, 7.62], [-5.84, 7.52], [-5.18, 7.42], [-4.62, 7.33], [-4.09, 7.18],
              [-3.56, 6.96], [-3.05, 6.67], [-2.55, 6.33], [-2.02, 5.96], [-1.48, 5.57], [-0.9, 5.16], [-0.3, 4.74],
              [0.3, 4.36], [0.9, 4.04], [1.5, 3.76], [2.1, 3.54], [2.64, 3.38], [3.11, 3.29], [3.53, 3.28], [3.88, 3.32],
              [4.21, 3.38], [4.54, 3.44], [4.93, 3.51], [5.6, 3.66], [5.5, 3], [4.2, 2.2], [3.6, 0.6], [4.1, -0.8],
              [3.5, -2.5]]
  - polygon: [[10.2, -2.5], [9.6, -0.6], [9.7, 0.8], [8.8, 1.5], [8.9, 2], [9.8, 1.83], [10.34, 1.68], [10.83, 1.49],
              [11.36, 1.25], [11.94, 0.95], [12.53, 0.69], [12.53, 0.27], [13.13, 0.08], [13.74, -0.09],
              [14.36, -0.21], [14.98, -0.25], [15.6, -0.21], [16.3, -0.07], [17, 0.15], [17.8, 0.46], [25.4, 3.56],
              [26.3, 3.87], [27.2, 4.07], [28, 4.16], [28, 4.54], [41, 5.42], [41, 5], [42, 5.08],
              [43, 5.28], [48.6, 6.75], [49.5, 6.98], [50.4, 7.13], [51.2, 7.2], [65.5, 7.2], [65.3, 6],
              [64.4, 4.4], [65.2, 2], [64.6, -0.4], [65.4, -2.5]]
  - polygon: [[69, -2.5], [69.9, 0], [69.3, 2.6], [70.3, 5], [69.5, 6.6], [69.5, 7.25], [71, 7.1], [72.2, 6.8], [73.4, 6.25],
              [74.6, 5.45], [76, 4.3], [77.4, 3.1], [78.6, 2.1], [79.7, 1.35], [80.8, 0.8], [81.9, 0.42],
              [83, 0.22], [84.1, 0.2], [85.2, 0.36], [86.3, 0.7], [87.4, 1.2], [88.5, 1.85], [99, 8.6], [100, 9.5],
              [100.6, 11], [102, 11.3], [102, -2.5]]
  - polygon: [[12.53, 0.67], [13.13, 0.48], [13.74, 0.31], [14.36, 0.19], [14.98, 0.15], [15.6, 0.19], [16.3, 0.33], [17, 0.55],
              [17.8, 0.86], [25.4, 3.96], [26.3, 4.27], [27.2, 4.47], [28, 4.56], [28, 4.11], [27.2, 4.02],
              [26.3, 3.82], [25.4, 3.51], [17.8, 0.41], [17, 0.1], [16.3, -0.12], [15.6, -0.26], [14.98, -0.3],
              [14.36, -0.26], [13.74, -0.14], [13.13, 0.03], [12.53, 0.22]]
    belt: 3
    when: fetched
  - polygon: [[41, 5.4], [42, 5.48], [43, 5.68], [48.6, 7.15], [49.5, 7.38], [50.4, 7.53], [51.2, 7.6], [65.5, 7.6],
              [65.5, 7.15], [51.2, 7.15], [50.4, 7.08], [49.5, 6.93], [48.6, 6.7], [43, 5.23], [42, 5.03],
              [41, 4.95]]
    belt: 3
    when: running
  # The low arch and the avalanche's shelf.
  - polygon: [[54.5, 10.15], [58.6, 10.15], [59.3, 11.4], [58.7, 13], [57.4, 14.6], [56.2, 14.9], [55.2, 13.6], [54.4, 11.8]]
  - polygon: [[69.4, 12.2], [69.7, 11.8], [73, 11.7], [77.6, 11.4], [79.6, 12.8], [79.2, 15.6], [78, 16.2], [77.4, 14.35]]
  - {box: {at: [-9.2, 12.8], size: [0.2, 1.2]}, invisible: true}  # the walls of the lift
  - {box: {at: [-7.6, 12.8], size: [0.2, 1.2]}, invisible: true}

bodies:
  - {id: sledge, polygon: [[-17.98, 10.24], [-16.06, 9.54], [-15.76, 9.55], [-15.52, 9.78], [-18.17, 10.75], [-18.18, 10.43]], mass: 90}
doors:
  - {from: [-15.45, 9], to: [-15.15, 10.3], thickness: 0.2, when: admitted}
  - {from: [-9.1, 12.3], to: [-7.7, 12.3], thickness: 0.16, when: parked}
  - {from: [10.2, 1.7], to: [10.5, 3.6], thickness: 0.2, when: expected}  # so that nobody slides back into the gorge
  - {from: [72, 12.8], to: [72, 14.9], thickness: 0.2, when: loosed}
  - {from: [65.5, 7.42], to: [69.5, 7.15], when: uncaught}

wind: {force: [42, 0], area: [27, 8.7, 42, 10.7]}

fields:
  - {area: [7, 8.45, 8.2, 9.05], weightless: true, damping: 2, moves: goo, invisible: true}  # the judges' seats

balls:
  - {id: a, at: [-18.1, 10.8], body: sledge}
  - {id: b, at: [-16.85, 10.4], body: sledge}
  - {id: c, at: [-15.68, 9.97], body: sledge}
  - {id: d, at: [-17.1, 11.5]}
  - {id: e, at: [-15.97, 11.09]}
  - {at: [-16.4, 11.52], count: 18, kind: vine}
  - {at: [-8.4, 12.54], count: 8, kind: skier, when: parked}
  - {at: [73.2, 13.6], count: 34, kind: snowball, when: loosed}
  - {at: [75.8, 14.3], count: 34, kind: snowball, when: loosed}
  - {id: first, at: [7.28, 8.75], kind: judge}
  - {id: second, at: [7.6, 8.77], kind: judge}
  - {id: third, at: [7.92, 8.75], kind: judge}
  - {id: tittle, at: [-19.6, 10.95], kind: tittle, pinned: true}

strands: [[a, b], [b, c], [a, d], [b, d], [b, e], [c, e], [d, e]]

triggers:
  - {id: measured, zone: [-17.6, 12.7, -14, 14.2], nodes: true, delay: 0.5}
  - {id: admitted, any: [measured], latch: true}
  - {id: beneath, zone: [-9.6, 10.7, -7.3, 12.1], nodes: true, delay: 1.2}
  - {id: parked, any: [beneath], latch: true}
  - {id: leaving, zone: [-7, 0, 6, 12], body: sledge, latch: true, invisible: true}
  - {id: aboard, any: [parked], delay: 3}
  - {id: ready, any: [aboard, leaving], view: [-14, -2.5, 25, 17]}
  - {id: gone, zone: [-3, 0, 6, 12], body: sledge, latch: true, invisible: true, view: [-10, -2.5, 27, 17]}
  - {id: flying, zone: [5, 2, 10, 9], body: sledge, latch: true, invisible: true}
  - {id: over, zone: [12, -1, 24, 9], body: sledge, latch: true, invisible: true}
  - {id: expected, not: over}
  - {id: swept, zone: [12, -1, 55, 14], kinds: [judge], latch: true, invisible: true}
  - {id: unswept, not: swept}
  - {id: judged, all: [over, unswept], delay: 2}
  # The tow runs for five skiers or more, and stops for a mast at the arch and at the open bridge.
  - {id: fetched, zone: [9, -1, 30, 14], kinds: [skier], count: 5, latch: true, invisible: true}
  - {id: towed, zone: [22.5, 0, 65, 12], body: sledge, latch: true, invisible: true, view: [4, -2.5, 38, 16.5]}
  - {id: crested, zone: [28, 0, 65, 12], body: sledge, latch: true, invisible: true, view: [20, 0, 46, 14]}
  - {id: becalmed, zone: [27, 0, 33, 12], body: sledge, delay: 20, invisible: true}
  - {id: sailed, zone: [40, 0, 65, 12], body: sledge, latch: true, invisible: true, view: [37, 2.5, 63, 16.5]}
  - {id: gauge, zone: [49, 9.95, 54.5, 13.5], nodes: true, linger: 2.5}
  - {id: arch, zone: [50.9, 0, 55, 12], body: sledge, invisible: true}
  - {id: tall, all: [arch, gauge]}
  - {id: through, zone: [58, 0, 69, 12], body: sledge, latch: true, invisible: true, view: [56, 4.5, 80, 17.5]}
  - {id: brink, zone: [63.2, 7, 69, 12], body: sledge, latch: true, invisible: true}
  - {id: loosed, any: [brink], delay: 1.5}
  - {id: caught, zone: [59, 6, 71, 11.6], kinds: [snowball], count: 45, delay: 2, latch: true, invisible: true}
  - {id: bridged, any: [caught], delay: 2, view: [59, -2.5, 102, 18]}
  - {id: uncaught, not: caught}
  - {id: unbridged, not: bridged}
  - {id: waiting, all: [brink, unbridged]}
  - {id: alone, not: fetched}
  - {id: halted, any: [alone, tall, waiting]}
  - {id: running, not: halted}
  - {id: perched, zone: [90, 2, 102, 12], body: sledge, delay: 3, invisible: true, view: [79, 1.5, 102, 15.5]}
  # What cannot be won any more.
  - {id: forgot, all: [over, alone], delay: 2}
  - {id: stalled, zone: [1, 2.5, 5.6, 6], body: sledge, delay: 4, invisible: true}
  - {id: sunk, zone: [77, -1, 88.5, 5], body: sledge, delay: 5, invisible: true}
  - {id: slipping, zone: [11, -1, 25, 6], body: sledge, delay: 7, invisible: true}
  - {id: untowed, all: [slipping, fetched]}
  # Where the sledge may stand, waiting for the dial.
  - {id: astride, zone: [38, 0, 42.5, 12], body: sledge, delay: 6, invisible: true}
  - {id: dawdling, all: [loosed, uncaught], delay: 16}

goal: {pipe: [93.75, 13.05], collect: 50, kinds: [skier, snowball, judge], bends: [[93.75, 14.8]], leads: right}
medals: {balls: 74, moves: 32, time: 144, master: {balls: 77}}

signs:
  - {at: [-22.2, 11.3], text: "You must be THIS tall to ride."}
  - {at: [-12.4, 8.38], text: "Grip (friction) is a dial. A little less goes a long way. T."}
  - {at: [-4.4, 7.28], text: "Lift stuck. Park your mast under it."}
  - {at: [3, 3.3], text: "No grip at all, here, please."}
  - {at: [21.5, 2.3], text: "Tow. Hold on tight."}
  - {at: [34, 4.95], text: "No tow here. There is a lovely breeze, higher up. T."}
  - {at: [46.6, 6.45], text: "You must be THIS short to ride."}
  - {at: [73, 6.4], text: "Avalanche on request. It has the same grip as you. T."}
  - {at: [83.6, 0.2], text: "Swoop, and brake high on the far side. Pausing is not cheating."}

faces:
  - {id: tittle, ball: tittle, watches_body: sledge, moods: [{when: gone, mood: worried}, {when: over, mood: delighted}]}

speech:
  - {at: [-8.4, 13.2], text: "Stuck since Tuesday.", after: 3}
  - {ball: third, text: "I can't look.", when: gone, lasts: 1.5}
  - {ball: first, text: "Six.", when: judged, lasts: 1}
  - {ball: second, text: "Six.", when: judged, after: 1, lasts: 1}
  - {ball: third, text: "I blinked.", when: judged, after: 2, lasts: 1.5}
  - {ball: second, text: "Ten! TEN! Put us down!", when: swept}
  - {at: [38, 8.4], text: "More mast, less grip, and you would be a yacht.", when: becalmed, lasts: 6}
  - {ball: e, text: "Sail right onto the tow. THEN grip.", when: astride, lasts: 5, repeats: true}
  - {at: [57.2, 10.6], text: "Mast! Pluck it, and lay it flat.", when: tall}
  - {at: [68.2, 12.6], text: "Catch us, and you get a bridge.", when: loosed, lasts: 6}
  - {at: [68.2, 12.6], text: "Reach out under us. Then less grip!", when: dawdling, lasts: 6}
  - {at: [67.5, 10.2], text: "Rumble, rumble! Again!", when: caught}
  - {ball: e, text: "We forgot the skiers! Rewind!", when: forgot, lasts: 8, repeats: true}
  - {ball: e, text: "No run-up left. Rewind!", when: stalled, lasts: 8, repeats: true}
  - {ball: e, text: "Too low for the pipe. Rewind, and brake higher!", when: sunk, lasts: 8, repeats: true}
  - {ball: e, text: "The tow wants more grip.", when: untowed, lasts: 5, repeats: true}
  - {ball: e, text: "That was not ALL downhill.", won: true}

scenery:
  - {picture: lift.png, at: [-8.4, 12.95], size: 2.1}
  - {motif: chain, at: [-8.4, 14.6], size: 0.9}
  - {motif: pylon, at: [-4.8, 7.2], size: 1.2, haze: 0.3}
  - {motif: lanterns, at: [-26, 14.6], size: 1, tile: across, copies: 6, spacing: 3.9}
  - {motif: hot_air_balloon, at: [7.6, 12], size: 1.6, haze: 0.1}
  - {motif: fir, at: [101.3, 11.1], size: 0.9}
  - {motif: fir, at: [-1.2, 5.2], size: 0.8, variant: 2}
  - {motif: fir, at: [24.6, 3.5], size: 0.9, variant: 3}
  - {motif: fir, at: [56.6, 14.6], size: 0.5}
  - {motif: pylon, at: [56.8, 7.2], size: [1.2, 0.85], haze: 0.4}
  - {motif: pylon, at: [72.6, 6.4], size: [1, 0.95], haze: 0.4}
  - {motif: pylon, at: [77.4, 2.8], size: [1.3, 1.5], haze: 0.4}
  - {motif: kite, at: [38, 10.4], size: 1.1, sway: 12, period: 1.5}
  - {motif: lamp, at: [5.2, 3.55], size: 1}
  - {motif: lamp, at: [9.3, 1.9], size: 1.3, mirror: true}
  - {motif: whale, at: [-9, 2.4], size: 1.3, angle: -12, alpha: 0.55, tint: "#b0e8ff", layer: terrain}  # frozen in
  - {motif: fish, at: [-3.6, 1.4], size: 1.2, angle: -12, alpha: 0.45, tint: "#b0e8ff", layer: terrain}
  - {motif: shipwreck, at: [55, 1.6], size: 1.1, angle: 8, alpha: 0.45, tint: "#b0e8ff", layer: terrain}
  - {motif: ribs, at: [96, 0.4], size: 1.1, angle: 20, alpha: 0.45, tint: "#b0e8ff", layer: terrain}
  - {motif: fir, at: [-24.8, 11.5], size: 0.8, variant: 3, haze: 0.3}
