format: 1
author: Ann
teaser: Look out.
theme: {like: night.theme, paper: false, later: {glow: "#112233"}, foreground: none, surfaces: {ice: {darkens: 0.5}}}
music: waltz.score
ambience: waves
kinds: {common: {picture: a.png, picture_size: 1.5, eyes: false, strand_picture: b.png}}
terrain:
  - {box: {at: [0, 0], size: 1}, texture: c.jpg, texture_size: 2, bare: true}
  - {box: {at: [2, 0], size: 1}, picture: d.png}
bodies: [{id: cart, box: {at: [0, 2], size: 1}}]
triggers: [{id: soon, after: 1}]
scenery:
  - {picture: e.png, size: 2, at: [0, 2], angle: 10, mirror: true, body: cart, layer: front, when: soon, glows: true}
  - {motif: castle, size: [1, 2], at: [3, 4], variant: 2, misty: true, depth: 10, viewpoint: [1, 1], tint: "#ff8800",
     alpha: 0.5, haze: 0.25, tile: across, copies: 3, spacing: 9, spin: 5, sway: 6, bob: [0, 1], period: 7, phase: 0.5,
     drift: [1, 0]}
emitters: [{weather: embers, area: [0, 0, 1, 1], count: 9, size: 2, color: lamp, front: true}]
