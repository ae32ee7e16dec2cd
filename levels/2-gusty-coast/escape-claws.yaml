format: 1
name: Escape Claws
idea: Each prize needs a different claw. Rake the fudge along the floor, fish for the bottle with gum, and build a cage round the ball.
teaser: Every go a winner, says the crab. He has never had a winner.
theme:
  like: coast
  hour: 0
  palette: {zenith: "#141848", middle: "#3c2c78", horizon: "#b0508c", mist: "#6c4890", dusk: "#c8c0e0", cave: "#f8e8f0",
            shallows: "#68e0e8", depths: "#3888d0"}
  sun: [-0.72, 0.86, 60, 0]
  sun_size: 0.03
  halo: 0.4
  weather: [stars]
  surfaces: {rock: {pattern: wood, color: "#d85868", deep: "#782850", outline: "#401838", rim: "#ffd8a0", turf: "#ffd868",
                    turf_shade: "#d09030", blades: 0, drips: 0, rough: 0, litter: none, hanging: none, caves: false}}
  layers: none
  foreground: none
ambience: waves
bounds: [-12.8, -5.8, 23.4, 14]
physics: {springk: 7000, springkf: 40, breakstrain: 0.6, drag: 1}

kinds:
  vine: {mass: 0.5}
  gum: {like: sticky, pluckable: true, needs: 1, color: "#ff70b8", about: "It grips what it touches. Pluck it to let go."}
  token: {like: block, radius: 0.36, picture: token.png, color: "#f8c848", about: "Put it on a button, and take it off again."}
  fudge: {like: block, cargo: true, radius: 0.36, mass: 0.5, color: "#c88848", about: "A prize. No hand can pick it up."}
  beach-ball: {like: roller, contains: 0, inert: true, radius: 0.75, mass: 2, picture: beach-ball.png, eyes: false, color: "#f04058",
               about: "A prize. It would fit in a cage."}
  tittle: {like: cargo, look: painter, color: "#27b3a8", radius: 0.13, voice: 1.7, climbs: false}

terrain:
  # The desk, the chute, the shelf, the bottle's well and the tank.
  - polygon: [[-13, -7], [24, -7], [24, 0.9], [19.6, 0.9], [19.6, -2.6], [18.8, -3.4], [13.2, -3.4], [12.4, -2.6], [12.4, 0], [11.7, 0],
              [11.3, -1], [8.7, -1], [8.3, 0], [3.1, 0], [3.1, -4.2], [2.3, -5], [-2.2, -5], [-3, -4.2], [-3, 0.6], [-13, 0.6]]
  # The cabinet, which is painted as scenery.
  - {box: {at: [8, 11.8], size: [29, 0.8]}, invisible: true}
  - {box: {at: [-3.2, 6], size: [0.4, 11]}, invisible: true}
  - {box: {at: [22.4, 6], size: [0.4, 11]}, invisible: true}

water: {area: [12.4, -3.4, 19.6, -0.3], density: 8}

bodies:
  - {id: trolley, box: {at: [0, 10.5], size: [1.4, 0.6]}, mass: 150, material: metal}
  - {id: crab, box: {at: [0, 8.45], size: [3.2, 0.6]}, mass: 40, invisible: true}
  - {id: bottle, box: {at: [10, -0.62], size: [1.9, 0.74]}, mass: 1.5, picture: bottle.png}

pistons:
  - {body: trolley, from: [0, 10.5], to: [15.8, 10.5], speed: 2.4, force: 900, mode: once, when: across}
  - {body: crab, base: trolley, from: [0, 8.45], to: [0, 4.65], speed: 2.2, force: 1500, mode: once, when: down}

# The trolley stalls against these, over each prize in turn.
doors:
  - {from: [6.45, 11.4], to: [6.45, 10.1], when: fudge-won}
  - {from: [9.35, 11.4], to: [9.35, 10.1], when: bottle-won}

triggers:
  - {id: across, plate: [-9.4, 0.6], width: 1.6, load: 12}
  - {id: down, plate: [-5.4, 0.6], width: 1.6, load: 12}
  - {id: fudge-won, zone: [-3, -5, 3.1, -1], kinds: [fudge], count: 3, latch: true, invisible: true}
  - {id: bottle-won, zone: [-3, -5, 3.1, -1], body: bottle, latch: true, invisible: true}
  - {id: ball-won, zone: [-3, -5, 3.1, -1], kinds: [beach-ball], latch: true, invisible: true}
  - {id: jackpot, all: [fudge-won, bottle-won, ball-won], delay: 1}
  # What the crab and Tittle remark on.
  - {id: no-fudge, not: fudge-won}
  - {id: over-fudge, zone: [5, 3, 6.2, 5], body: crab, invisible: true}
  - {id: first-go, all: [over-fudge, no-fudge]}
  - {id: hooked, zone: [3, 0.6, 12, 8], body: bottle, invisible: true}
  - {id: at-tank, zone: [15, 3, 17, 10], body: crab, invisible: true}
  - {id: scooped, zone: [3, 1.6, 20, 8], kinds: [beach-ball], invisible: true}
  - {id: ball-stuck, zone: [8.3, -1, 11.7, 0.2], kinds: [beach-ball], delay: 2, invisible: true}
  - {id: fudge-astray, zone: [8.3, -3.4, 19.6, -0.1], kinds: [fudge], delay: 2, invisible: true}
  - {id: astray, any: [ball-stuck, fudge-astray]}

balls:
  - {id: a, at: [-1.65, 7.95], body: crab}
  - {id: b, at: [-0.55, 7.95], body: crab}
  - {id: c, at: [0.55, 7.95], body: crab}
  - {id: d, at: [1.65, 7.95], body: crab}
  - {id: e, at: [-1.1, 7]}
  - {id: f, at: [0, 7]}
  - {id: g, at: [1.1, 7]}
  - {at: [-0.55, 7.15], kind: vine, count: 4}
  - {at: [0.55, 7.15], kind: vine, count: 4}
  - {at: [21.1, 1.05], kind: vine, count: 28, when: bottle-won}
  - {id: gum, at: [12.05, 0.15], kind: gum, when: fudge-won}
  - {id: penny, at: [-11.2, 0.96], kind: token}
  - {id: tuppence, at: [-7.4, 0.96], kind: token}
  - {at: [3.8, 0.36], kind: fudge}
  - {at: [4.6, 0.36], kind: fudge}
  - {at: [5.4, 0.36], kind: fudge}
  - {id: ball, at: [15.4, 0.3], kind: beach-ball}
  - {id: tittle, at: [-12.2, 0.73], kind: tittle, pinned: true}

strands: [[a, b], [b, c], [c, d], [a, e], [b, e], [b, f], [c, f], [c, g], [d, g], [e, f], [f, g]]

goal: {pipe: [-1.9, -1.35], leads: left, collect: 10, when: jackpot}
medals: {balls: 13, moves: 31, time: 150, master: {moves: 27}}

signs:
  - {at: [-9.4, 0.6], text: ACROSS}
  - {at: [-5.4, 0.6], text: DOWN}
  - {at: [-7.9, -3.4], text: "Fudge, bottle and ball down the chute wins a pipe. Bring your own claw. T."}
  - {at: [4.9, -2.3], text: "One down.", when: fudge-won}
  - {at: [10.4, -2.9], text: "Two down.", when: bottle-won}
  - {at: [21.4, -2.7], text: "Queue here for a lift to the pipe.", when: bottle-won}

faces:
  - {id: crab, at: [0, 8.8], size: 0.85, body: crab, color: "#f87850", voice: 0.8, mood: smug, won: winking,
     moods: [{when: fudge-won, mood: curious}, {when: hooked, mood: startled}, {when: bottle-won, mood: worried},
             {when: scooped, mood: startled}, {when: jackpot, mood: delighted}]}
  - {id: tittle, ball: tittle}

speech:
  - {face: crab, text: "Roll up! Tokens on the buttons. Claws not included.", after: 1.5}
  - {face: crab, text: "You'll never LIFT fudge. And I only do sideways.", when: first-go}
  - {face: crab, text: "That's sweeping! Oh, have some gum. Next!", when: fudge-won, mood: cross}
  - {face: tittle, text: "A letter! Somebody has written back!", when: hooked, mood: delighted}
  - {face: tittle, text: "'Return to sender.' Lovely lettering, though.", when: bottle-won, after: 1, mood: sad}
  - {face: crab, text: "Nobody's ever got a claw round THAT.", when: at-tank, mood: smug}
  - {face: tittle, text: "Build right onto the ledge and that lot will walk aboard.", when: at-tank, after: 5}
  - {face: tittle, text: "That won't come out of there. Undo.", when: astray, repeats: true, mood: worried}
  - {face: crab, text: "A winner! After forty years!", when: jackpot, lasts: 2.5}
  - {face: crab, text: "Down you go, and take the green ones.", when: jackpot, after: 2.7}
  - {face: crab, text: "May I keep the claw?", won: true}

scenery:
  - {motif: ferris_wheel, at: [-8.4, 0.6], size: 1.15, haze: 0.3}
  - {picture: cabinet.png, at: [9.6, 3.1], size: [26, 16.6]}
  - {picture: awning.png, at: [8, 12.25], size: [30.8, 2.9], layer: terrain}
  - {motif: lanterns, at: [7.8, -2.8], size: 1.6, layer: terrain}
  - {picture: crab.png, at: [0, 8.6], size: [5.2, 1.9], body: crab}
