format: 1
name: Open Wide
idea: The cave has teeth above and below, and its two balloons must be moved along as the bridge grows.
teaser: This will not hurt a bit, says the cave.
theme:
  like: coast
  hour: 0
  palette: {zenith: "#2c8c94", middle: "#8cd8c0", horizon: "#e0f8d0",
            mist: "#b4e8d0", cave: "#9cd4c8", dusk: "#a4c4c8"}
  sun: [-0.75, 0.62, 14, 0.3]
  weather: [fog, fireflies]
  surfaces: {rock: {color: "#6c9488", deep: "#244448", rim: "#d8f8c8"}}
bounds: [-12.5, -6, 15, 8]
# Heavy cave air, so that a long bridge bobs gently, and strands too weak to cross either gap unaided.
physics: {drag: 2, springk: 2600, breakstrain: 0.13}

kinds:
  balloon: {lift: 39}  # small, so that each gap takes both

terrain:
  # The lower jaw, with one blunt tooth to rest on.
  - polygon: [[-12.5, -6], [15, -6], [15, 2.2], [14.2, 0.2], [13, -0.5], [8.6, -0.5], [8.9, -2.2], [6.6, -2.8], [2.3, -2.6],
              [2.1, -1.8], [2.3, -1.1], [-0.2, -1.1], [0.3, -1.8], [0.3, -2.6], [-3.6, -2.4], [-6.1, -1.5],
              [-6.4, -0.6], [-6.2, 0], [-12.5, 0]]
  # The upper jaw.
  - polygon: [[15, 8], [-1, 8], [-2.8, 7], [-5.2, 6.6], [-6.9, 5.9], [-7.3, 4.9], [-6.4, 4.2], [-3.4, 4.6],
              [0.3, 4.3], [1.4, 3.1], [2.3, 4.3], [4.8, 5.1], [8.6, 5.3], [10, 5.9], [11.8, 6.1], [13.6, 5.3],
              [15, 3.8]]

spikes:
  - {from: [-6.1, -1.5], to: [-3.6, -2.4]}
  - {from: [-3.6, -2.4], to: [0.3, -2.6]}
  - {from: [2.3, -2.6], to: [6.6, -2.8]}
  - {from: [6.6, -2.8], to: [8.9, -2.2]}
  - {from: [-3.4, 4.6], to: [-6.4, 4.2]}
  - {from: [0.3, 4.3], to: [-3.4, 4.6]}
  - {from: [4.8, 5.1], to: [2.3, 4.3]}
  - {from: [8.6, 5.3], to: [4.8, 5.1]}

balls:
  - {id: a, at: [-7.65, 0.15], pinned: true}
  - {id: b, at: [-6.5, 0.15], pinned: true}
  - {id: c, at: [-7.075, 1.15]}
  - {id: d, at: [-5.925, 1.15]}
  - {at: [-8.8, 0.15], count: 16}
  - {at: [-7.075, 0.45], kind: balloon, count: 2}
  - {at: [1.2, -0.95], count: 19, asleep: true}
  - {at: [10.6, -0.35], count: 12, asleep: true}

strands: [[a, b], [a, c], [b, c], [b, d], [c, d]]

goal: {pipe: [9.5, 0.6], collect: 8, leads: right}
medals: {balls: 17, moves: 35, time: 85, master: {balls: 19, moves: 34}}

signs:
  - {at: [-10, 0], text: "Say aah. And take your balloons with you as you go."}

faces:
  - {id: cave, at: [-1.6, 5.9], size: 2, color: "#5c847c", eyes: 1, mouth: 0, watches: goo, mood: hungry, won: sad, voice: 0.4}

speech:
  - {face: cave, text: "Aaaaah.", after: 2}
  - {face: cave, text: "Can I shut it now?", won: true}

decorations:
  - {kind: crystal, at: [13.3, -0.3], size: 1.2}
  - {kind: crystal, at: [14.25, 0.35], size: 0.7, angle: 30}
  - {kind: crystal, at: [11.6, 6.1], size: 1.3, angle: 180}
  - {kind: bush, at: [-5, 6.6], size: 0.9}
  - {kind: post, at: [-12, 0], size: 0.7}

scenery:
  - {motif: stalactites, at: [6.6, 5.4], size: 0.8, haze: 0.55}
  - {motif: glow, at: [12.4, 1.6], size: 2.4, tint: "#70f0e0", alpha: 0.5}
