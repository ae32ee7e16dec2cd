# scripts/art/lantern_fair.py makes the pictures.
format: 1
name: Lantern Fair
author: The Goo workshop
idea: Scenery in layers, a theme and a tune of its own, and pictures on terrain, bodies and goo.
teaser: The fair is in town, and the pumpkins have no tickets.
theme: fair/night.theme
music: fair/waltz.score
ambience: crickets
bounds: [-11, -2.4, 11, 10]

kinds:
  pumpkin: {about: "Common goo, dressed for the fair.", color: "#f07c1a", picture: fair/pumpkin.png, picture_size: 1.25,
            strand_picture: fair/candy.png}

terrain:
  - polygon: [[-11, -2.4], [11, -2.4], [11, 0.9], [8.5, 0.5], [6, 0], [-6.5, 0], [-9, 0.4], [-11, 1]]
  - {box: {at: [0, -1.05], size: [8.6, 2.7]}, texture: fair/cobbles.jpg, texture_size: 2.4, bare: true}
  - {box: {at: [5.3, 0.5], size: [1.5, 1]}, picture: fair/drum.png}

bodies:
  - {id: swing, box: {at: [-4.9, 1.5], size: [1.9, 0.2]}, hinge: {speed: 25}}
  - {box: {at: [5.3, 1.25], size: [0.75, 0.5]}, picture: fair/drum.png, mass: 2}

balls:
  - {id: a, at: [-0.55, 0.45], kind: pumpkin}
  - {id: b, at: [0.55, 0.45], kind: pumpkin}
  - {id: c, at: [0, 1.4], kind: pumpkin}
  - {at: [2.2, 0.45], count: 16, kind: pumpkin}

strands: [[a, b], [a, c], [b, c]]

scenery:
  - {motif: moon, at: [-4.2, 7.5], size: 0.9, depth: 400, haze: 0}
  - {motif: aurora, at: [3.5, 7.8], depth: 300, haze: 0, alpha: 0.55, bob: [0.3, 0.1], period: 14}
  - {motif: wisp, at: [0, 7.2], depth: 60, alpha: 0.6, haze: 0.2, tile: across, spacing: 13, drift: [0.15, 0]}
  - {motif: castle, at: [8.2, 0.5], size: 0.75, depth: 20, misty: true, haze: 0.1}
  - {motif: hot_air_balloon, at: [5.2, 7.3], size: 0.4, depth: 14, haze: 0.2, drift: [-0.12, 0], bob: [0, 0.15], period: 7}
  - {motif: ferris_wheel, at: [-7.3, 0.3], size: 1, depth: 5}
  - {motif: glow, at: [3.4, 1.3], size: 2.4, depth: 3.1, tint: "#ff9c50", alpha: 0.5, haze: 0}
  - {motif: big_top, at: [3.4, 0], depth: 3, size: 1.1}
  - {motif: fence, at: [0, 0], size: 0.7, depth: 1, tile: across}
  - {motif: pine, at: [10.4, 0.7], size: 0.9}
  - {motif: lamp, at: [-2.9, 0.3]}
  - {motif: post, at: [-4.9, 0], size: [1, 1.3]}
  - {picture: fair/star.png, at: [-5.75, 1.5], size: 0.6, body: swing}
  - {picture: fair/star.png, at: [-4.05, 1.5], size: 0.6, body: swing, tint: "#ff9ca0", spin: -60}
  - {motif: lanterns, at: [-10, 9.8], depth: -1, tile: across, size: 1.2}
  - {motif: sunflower, at: [-9.9, -2.5], size: 1.5, depth: -3, tint: "#9088b8"}
  - {motif: sunflower, at: [-8.9, -2.6], size: 1.1, depth: -3, tint: "#9088b8", variant: 2, mirror: true}

emitters:
  - {weather: confetti, area: [2, 4.2, 5, 5], count: 40, size: 0.6}

goal: {pipe: [0, 5], collect: 5}
medals: {balls: 9, moves: 7, time: 25}
