format: 1
name: Credits
theme: {like: meadow, hour: 1, tint: "#9c9cd8", weather: [stars, fireflies], later: {zenith: "#141238",
     middle: "#3a2c6c", horizon: "#d8788c"}, halo: 0.5}
music: title
bounds: [-8, -6, 60, 14]

tour:
  - {view: [-5, -0.75, 5, 3.8], pause: 4, travel: 1.1}
  - {view: [4.4, -0.75, 14.4, 3.8], pause: 3.1, travel: 1.1}
  - {view: [13.4, -0.75, 23.4, 3.8], pause: 3.2, travel: 1.1}
  - {view: [22.4, -0.75, 32.4, 3.8], pause: 3.2, travel: 1.1}
  - {view: [31.4, -0.75, 41.4, 3.8], pause: 3.3, travel: 1.4}
  - {view: [39.5, -0.8, 52.5, 5.11], pause: 4.3, travel: 0}

kinds:
  extra: {climbs: false, radius: 0.2}
  tittle: {like: cargo, look: painter, color: "#27b3a8", radius: 0.13, voice: 1.7, climbs: false}
  sprig: {like: vine, radius: 0.21, voice: 1.05, climbs: false}
  blot: {like: common, radius: 0.27, voice: 0.7, climbs: false}
  dribble: {like: drip, radius: 0.19, voice: 1.35, climbs: false}

terrain:
  - {polygon: [[-30, -6], [-30, 1], [-8, 0], [50, 0], [70, 1], [70, -6]]}

balls:
  - {id: extra, at: [2.8, 0.2], kind: extra}
  - {id: tittle, at: [11.8, 0.13], kind: tittle}
  - {id: sprig, at: [20.8, 0.21], kind: sprig}
  - {id: blot, at: [29.8, 0.27], kind: blot}
  - {id: dribble, at: [38.8, 0.19], kind: dribble}
  - {id: n0, at: [45.5, 0.15], pinned: true}
  - {id: n1, at: [46.5, 0.15], pinned: true}
  - {id: n2, at: [45.5, 1]}
  - {id: n3, at: [46.5, 1.55]}
  - {id: n4, at: [45.5, 2.1]}
  - {id: n5, at: [46.5, 2.65]}
  - {id: n6, at: [45.5, 3.2]}
  - {at: [44.4, 0.15], count: 7}

strands: [[n0, n1], [n1, n2], [n0, n2], [n2, n3], [n1, n3], [n3, n4], [n2, n4], [n4, n5], [n3, n5], [n5, n6], [n4, n6]]

signs:
  - {at: [-0.6, 0], text: "Goo\nwas played by the goo"}
  - {at: [8.4, 0], text: "Lettering by Tittle.\nAll of it."}
  - {at: [17.4, 0], text: "Springs by Hooke.\nGravity by Newton.\nSums by Verlet."}
  - {at: [26.4, 0], text: "With a deep bow to\nWorld of Goo"}
  - {at: [35.4, 0], text: "The hand was you.\nThank you."}

scenery:
  - {motif: lanterns, at: [1.5, 3.6], size: 1.2, haze: 0}
  - {motif: oak, at: [4.2, 0], size: 0.8}
  - {motif: lanterns, at: [10.5, 3.6], size: 1.2, haze: 0}
  - {motif: willow, at: [13.2, 0], size: 0.8}
  - {motif: lanterns, at: [19.5, 3.6], size: 1.2, haze: 0}
  - {motif: pine, at: [22.2, 0], size: 0.8}
  - {motif: lanterns, at: [28.5, 3.6], size: 1.2, haze: 0}
  - {motif: tree, at: [31.2, 0], size: 1.2}
  - {motif: lanterns, at: [37.5, 3.6], size: 1.2, haze: 0}
  - {motif: oak, at: [40.2, 0], size: 0.8}

faces:
  - {id: extra, ball: extra, watches: player}
  - {id: tittle, ball: tittle, watches: player}
  - {id: sprig, ball: sprig, watches: player}
  - {id: blot, ball: blot, watches: player}
  - {id: dribble, ball: dribble, watches: player}
  - {id: top, ball: n6}

speech:
  - {face: extra, text: "Thank you. Too kind.", mood: delighted, after: 1.2}
  - {face: tittle, text: "Did you see the S?", mood: smug, after: 5.6}
  - {face: sprig, text: "Mistakes by Euler.", mood: delighted, after: 9.8}
  - {face: blot, text: "We look up to them.", mood: smug, after: 14.1}
  - {face: dribble, text: "You were very gentle.", mood: delighted, after: 18.4}
  - {face: top, text: "Right, spares. How high is Somewhere Nice?", mood: curious, after: 22.4}
