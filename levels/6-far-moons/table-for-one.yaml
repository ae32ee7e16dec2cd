format: 1
name: Table for One
idea: Stop an olive and it falls. Every line hangs toward him, and a dumpling on a long one weighs enough to work the pepper. After the sneeze, up is inward. Build the jelly a slide, and a meringue stands a noodle on end.
teaser: He has eaten the table, and is still waiting for his starter.
theme:
  like: moons
  hour: 0
  palette: {zenith: "#200818", middle: "#481020", horizon: "#7c2028", glow: "#e08050", chalk: "#4060b0"}
  weather: [stars]
  layers: none
  foreground: none
  halo: 0
bounds: [-21, -13.5, 21, 12]
camera: {view: [-20, -13.4, 20, 11.6]}
physics: {gravity: 0, drag: 0, springk: 6000, springkf: 22, breakstrain: 0}

kinds:
  breadstick: {about: "Two stiff strands. Pluck it off and use it again.", color: "#b86428", radius: 0.2, mass: 0.3, reach: 1.9, shortest: 1.3,
               pluckable: true}
  noodle: {like: drip, about: "One slack strand, which hangs whichever way is down.", color: "#f0a818", radius: 0.2, mass: 0.2, reach: 1.8,
           shortest: 1.6, climbs: false}
  dumpling: {like: drip, about: "Heavy, and heavier the nearer it hangs to him. Nothing hangs from it.", look: fleece, color: "#a04838", radius: 0.3, mass: 4,
             reach: 1.6, shortest: 1.1, climbs: false, terminal: true}
  meringue: {like: balloon, about: "It pulls up, whichever way that is.", color: "#ff88b8", radius: 0.28, mass: 0.3, lift: 70, reach: 1.4,
             climbs: false}
  sprinkle: {like: cargo, about: "Too small to pick up. It walks to the nearest strand.", look: round, color: "#8848d8", radius: 0.16, mass: 0.1,
             voice: 1.6}
  pudding: {like: jelly, about: "She rolls downhill, under protest.", mass: 6}

terrain:
  - {circle: {at: [0, 0], radius: 2}, gravity: 25, deadly: true, shreds: true, invisible: true}
  # The rim of the plate, which is the floor once he has sneezed.
  - polygon: [[10.4, 0], [10.36, 0.91], [10.24, 1.81], [10.05, 2.69], [9.77, 3.56], [9.43, 4.4], [9.01, 5.2],
              [8.52, 5.97], [7.97, 6.68], [7.35, 7.35], [6.68, 7.97], [5.97, 8.52], [5.2, 9.01], [4.4, 9.43],
              [3.56, 9.77], [2.69, 10.05], [1.81, 10.24], [0.91, 10.36], [0, 10.4], [-0.91, 10.36], [-1.81, 10.24],
              [-2.69, 10.05], [-3.56, 9.77], [-4.4, 9.43], [-5.2, 9.01], [-5.97, 8.52], [-6.68, 7.97], [-7.35, 7.35],
              [-7.97, 6.68], [-8.52, 5.97], [-9.01, 5.2], [-9.43, 4.4], [-9.77, 3.56], [-10.05, 2.69], [-10.24, 1.81],
              [-10.36, 0.91], [-10.4, 0], [-11.8, 0], [-11.4, 3.05], [-10.22, 5.9], [-8.34, 8.34], [-5.9, 10.22],
              [-3.05, 11.4], [0, 11.8], [3.05, 11.4], [5.9, 10.22], [8.34, 8.34], [10.22, 5.9], [11.4, 3.05],
              [11.8, 0]]
    invisible: true
  - polygon: [[-10.4, 0], [-10.36, -0.91], [-10.24, -1.81], [-10.05, -2.69], [-9.77, -3.56], [-9.43, -4.4], [-9.01, -5.2],
              [-8.52, -5.97], [-7.97, -6.68], [-7.35, -7.35], [-6.68, -7.97], [-5.97, -8.52], [-5.2, -9.01], [-4.4, -9.43],
              [-3.56, -9.77], [-2.69, -10.05], [-1.81, -10.24], [-0.91, -10.36], [0, -10.4], [0.91, -10.36], [1.81, -10.24],
              [2.69, -10.05], [3.56, -9.77], [4.4, -9.43], [5.2, -9.01], [5.97, -8.52], [6.68, -7.97], [7.35, -7.35],
              [7.97, -6.68], [8.52, -5.97], [9.01, -5.2], [9.43, -4.4], [9.77, -3.56], [10.05, -2.69], [10.24, -1.81],
              [10.36, -0.91], [10.4, 0], [11.8, 0], [11.4, -3.05], [10.22, -5.9], [8.34, -8.34], [5.9, -10.22],
              [3.05, -11.4], [0, -11.8], [-3.05, -11.4], [-5.9, -10.22], [-8.34, -8.34], [-10.22, -5.9], [-11.4, -3.05],
              [-11.8, 0]]
    invisible: true
  # The tall glass, and dishes for noodles, sprinkles and the jelly.
  - polygon: [[-4.54, 5.65], [-2.38, 2.46], [-1.76, 2.25], [-1.25, 2.57], [-1.17, 3.22], [-3.09, 6.56], [-3.22, 6.48],
              [-1.34, 3.17], [-1.42, 2.65], [-1.76, 2.44], [-2.27, 2.59], [-4.41, 5.74]]
    invisible: true
    solid: goo
  - polygon: [[-0.46, 4.71], [-0.43, 3.44], [-0.1, 2.88], [0.89, 2.74], [1.37, 3.19], [1.74, 4.4], [1.58, 4.42],
              [1.22, 3.26], [0.81, 2.92], [0.02, 3.03], [-0.27, 3.47], [-0.3, 4.69]]
    invisible: true
    solid: goo
  - polygon: [[2.91, 4.07], [1.99, 2.9], [1.84, 2.26], [2.64, 1.24], [3.29, 1.23], [4.65, 1.84], [4.55, 1.97],
              [3.23, 1.38], [2.7, 1.41], [2.03, 2.28], [2.13, 2.8], [3.01, 3.94]]
    invisible: true
    solid: goo
  - polygon: [[2.54, -3.59], [2, -2.87], [1.45, -2.52], [0.31, -2.89], [0.07, -3.5], [0.05, -4.4], [0.2, -4.35],
              [0.24, -3.5], [0.45, -3.01], [1.4, -2.7], [1.86, -2.97], [2.39, -3.64]]
    invisible: true
    solid: goo
  # An olive that falls into one of them is gone, rather than lodged on its sleepers.
  - {circle: {at: [-2.12, 3.39], radius: 0.6}, solid: false, shreds: true, invisible: true}
  - {circle: {at: [0.56, 3.96], radius: 0.9}, solid: false, shreds: true, invisible: true}
  - {circle: {at: [3.15, 2.46], radius: 1}, solid: false, shreds: true, invisible: true}
  - {circle: {at: [1.21, -3.71], radius: 0.9}, solid: false, shreds: true, invisible: true}

bodies:
  # In circular orbits: speed = √(100 / radius).
  - {id: outer, circle: {at: [7.71, 2.8], radius: 0.38}, velocity: [-1.19, 3.28], mass: 0.3, bounce: 0, friction: 0, invisible: true}
  - {id: middle, circle: {at: [-2.39, -6.58], radius: 0.38}, velocity: [3.55, -1.29], mass: 0.3, bounce: 0, friction: 0, invisible: true}
  - {id: inner, circle: {at: [2.9, -5.02], radius: 0.38}, velocity: [3.6, 2.08], mass: 0.3, bounce: 0, friction: 0, invisible: true}
  - {id: plunger, box: {at: [11.2, 0], size: [2.4, 0.25]}, mass: 1, solid: false, invisible: true}
sliders:
  - {body: plunger, from: [11.2, 0], to: [10.7, 0], resistance: 26}

fields:
  # It keeps the heap of breadsticks together until they have climbed on.
  - {at: [-9.8, 0], radius: 4, pull: 14, damping: 3, moves: goo, invisible: true, when: seating}
  # Air for the goo, and none for the olives until they come close.
  - {damping: 0.9, moves: goo, invisible: true}
  - {at: [0, 0], radius: 4.7, damping: 2, invisible: true, when: hungry}
  - {at: [0, 0], radius: 11, pull: -22, rim: -5, gravity: true, invisible: true, when: sneezed}
  # The sneeze's gust lays the pepper's line out along the rim, where its end can be found.
  - {push: [0, -9], area: [2.6, -5, 11, 1], moves: goo, invisible: true, when: gust}
  # The jelly holds on to her dish.
  - {push: [-5.56, 17.12], area: [-0.2, -4.8, 2.5, -2.2], invisible: true, when: clinging}

balls:
  - {id: a, at: [-10.15, -0.75], kind: breadstick, pinned: true}
  - {id: b, at: [-10.15, 0.75], kind: breadstick, pinned: true}
  - {id: c, at: [-9, 0], kind: breadstick, pinned: true}
  - {at: [-9.75, -0.5], kind: breadstick, count: 30}
  - {id: e, at: [0.5, -10.3], kind: breadstick, pinned: true}
  - {id: f, at: [1.9, -10.15], kind: breadstick, pinned: true}
  - {id: stem, at: [10.15, 0], kind: noodle, body: plunger}
  - {id: cord, at: [9.5, 0], kind: noodle, body: plunger}
  - {at: [0.5, 3.3], kind: noodle, count: 5, when: started}
  - {at: [-1.78, 2.84], kind: dumpling, asleep: true}
  - {at: [-2.09, 3.35], kind: dumpling, asleep: true}
  - {at: [3.07, 1.95], kind: sprinkle, count: 22, when: sneezed}
  - {id: pudding, at: [1.17, -3.61], kind: pudding}
  - {at: [0.25, 4.31], kind: meringue, when: sneezed}
  - {at: [0.95, 4.21], kind: meringue, when: sneezed}

strands: [[a, b], [a, c], [b, c], [e, f], [stem, cord]]

triggers:
  - {id: open, after: 1.5}
  - {id: seating, not: open}
  - {id: started, goal: olives}
  - {id: late, after: 60}
  - {id: fished, zone: [-12, -12, 12, 12], kinds: [dumpling], latch: true, invisible: true}
  - {id: stocked, zone: [-12, -12, 12, 12], kinds: [dumpling], linger: 8, invisible: true}
  - {id: peppered, zone: [10, -1, 10.9, 1], body: plunger, latch: true, invisible: true}
  - {id: tickled, all: [started, peppered]}
  - {id: sneezed, all: [started, peppered], delay: 2.5}
  - {id: blown, all: [sneezed], delay: 2.5}
  - {id: blowing, not: blown}
  - {id: gust, all: [sneezed, blowing]}
  - {id: hungry, not: sneezed}
  - {id: slide, zone: [3, -5.7, 6, -3], nodes: true, kinds: [breadstick], invisible: true}
  - {id: coaxed, all: [sneezed, slide], delay: 1.5, latch: true}
  - {id: nervous, not: coaxed}
  - {id: clinging, all: [sneezed, nervous]}
  - {id: pressed, plate: [-2.15, -10.13], angle: -12, width: 2.6, load: 5}
  - {id: seated, zone: [-3.6, -10.6, -0.7, -8.6], kinds: [pudding], invisible: true}
  - {id: rung, all: [pressed, seated], latch: true}
  - {id: unstocked, not: stocked}
  - {id: bland, not: peppered}
  - {id: wasted, all: [fished, unstocked, bland]}
  - {id: begun, any: [started, late]}
  - {id: peckish, not: begun}
  - {id: unstarted, not: started}
  - {id: lodged, all: [late, unstarted]}
  - {id: unfished, not: fished}
  - {id: second, all: [started, unfished]}
  - {id: third, all: [fished, stocked, bland]}
  - {id: high, zone: [5.8, -2, 10, 2], nodes: true, kinds: [dumpling], delay: 3, invisible: true}
  - {id: feeble, all: [high, bland]}
  - {id: silent, not: rung}
  - {id: fourth, all: [coaxed, silent], delay: 4}

goal:
  - {id: olives, destroy: [outer, middle, inner]}
  - {pipe: [3.9, 0], bends: [[0, 0]], leads: down, collect: 12, when: rung}
medals: {balls: 26, moves: 34, time: 130, master: {moves: 24}}

signs:
  - {at: [-16, -7.4], text: "STARTER: olives. They have been falling in for years, and keep missing. Get in the way.", when: peckish}
  - {at: [-16, -7.4], text: "No main course until every olive is in. If one has lodged, pluck what it sits on.", when: lodged}
  - {at: [-16, -7.4], text: "MAIN: dumplings, asleep in the tall glass. Go round, and let down a noodle.", when: second}
  - {at: [16, -7.4], text: "PEPPER: add noodles to the mill's cord, then a dumpling. The nearer to him, the heavier. T.", when: third}
  - {at: [16, -7.4], text: "No dumplings left? Undo, or hang every breadstick on the cord.", when: wasted}
  - {at: [-16, -7.4], text: "PUDDING: wants a slide. Build one from the two bolts by the switch up to the green spot.", when: clinging}
  - {at: [-16, -7.4], text: "She has missed the switch. Clear her a way along the rim, and whistle.", when: fourth}
  - {at: [16, -7.4], text: "THE BILL: one pipe, swallowed. Down is out now, so up is in. Meringues go up. T.", when: rung}

faces:
  - {id: diner, at: [0, 0], size: 1.6, color: "#40305c", watches: goo, mood: hungry, voice: 0.5, when: hungry,
     moods: [{when: started, mood: smug}, {when: fished, mood: hungry}, {when: tickled, mood: startled}]}
  - {id: sneezer, at: [0, 0], size: 1.6, color: "#f0e8f4", watches: goo, mood: worried, voice: 0.7, when: sneezed,
     moods: [{when: rung, mood: content}]}
  - {id: pudding, ball: pudding, mood: worried, moods: [{when: sneezed, mood: cross}, {when: rung, mood: smug}]}

speech:
  - {face: diner, text: "Waiter! My olives keep going round.", after: 1}
  - {face: pudding, text: "I only sat down. It looked like a switch.", after: 9}
  - {face: diner, text: "Light. I like light. What's in the glass?", when: started, after: 0.5}
  - {face: diner, text: "Those want pepper. Pull the cord.", when: fished, after: 0.5}
  - {face: diner, text: "Closer! It weighs nothing out there. More noodles.", when: feeble}
  - {face: diner, text: "Ah. Aah. AAAH…", when: tickled, lasts: 2.4}
  - {face: sneezer, text: "TCHOO!", when: sneezed, lasts: 2, mood: startled}
  - {face: sneezer, text: "Oh dear. I've gone inside out.", when: sneezed, after: 2.5}
  - {face: pudding, text: "Oh, NOW you want me on the switch. Well, I am not jumping.", when: sneezed, after: 6}
  - {face: pudding, text: "Whee. I mean: if I must.", when: coaxed, mood: delighted}
  - {face: sneezer, text: "I wondered where that went.", when: rung, after: 0.5}
  - {face: sneezer, text: "Do keep the change.", won: true}

scenery:
  - {picture: plate.png, at: [0, 0], size: 24}
  - {picture: fork.png, at: [-13.8, 3], size: 2.6, angle: 4}
  - {picture: whirl.png, at: [0, 0], size: 8, spin: 50, when: hungry}
  - {picture: whirl-out.png, at: [0, 0], size: 9, spin: -50, when: sneezed}
  - {picture: diner.png, at: [0, 0], size: 4.2, layer: terrain, tint: "#281c40", when: hungry}
  - {picture: diner.png, at: [0, 0], size: 4.2, layer: terrain, when: sneezed}
  - {picture: olive.png, at: [7.71, 2.8], size: 1.05, body: outer, spin: 90}
  - {picture: olive.png, at: [-2.39, -6.58], size: 1.05, body: middle, spin: 90}
  - {picture: olive.png, at: [2.9, -5.02], size: 1.05, body: inner, spin: 90}
  - {motif: chain, at: [12.9, 0], size: [1.2, 1], angle: -90, body: plunger, tint: "#ffe8a0", haze: 0}
  - {picture: diner.png, at: [3.8, -4.8], size: 1.3, tint: "#30d070", alpha: 0.6, when: clinging}
  - {picture: pepper.png, at: [13.6, 1.6], size: 3.2, layer: bodies}
  - {motif: cloud, at: [-16, -8], size: [1.2, 0.8], haze: 0, tint: "#ffe8e0"}
  - {motif: cloud, at: [16, -8], size: [1.2, 0.8], haze: 0, tint: "#ffe8e0", variant: 2}
