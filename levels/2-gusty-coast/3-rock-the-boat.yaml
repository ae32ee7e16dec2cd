format: 1
name: Rock the Boat
idea: A tall mast capsizes a small boat, unless outriggers of floating goo steady it first.
teaser: A calm day at sea, until somebody stands up.
theme:
  like: coast
  hour: 0
  palette: {zenith: "#1c70d0", middle: "#68bcf0", horizon: "#e4f8ff",
            mist: "#c4e8f8", cloud: "#ffffff", cloud_shade: "#a8c8ec", dusk: "#dce8f4", shallows: "#48d8d0"}
  sun: [0.5, 0.86, 30, 0.3]
  sun_size: 0.035
  weather: [gusts]
  surfaces: {rock: {color: "#ecd098", deep: "#a07c5c", outline: "#6c4c3c"}}
  layers:  # no painted sea, since the real one is the horizon
    - {base: 0.55, height: 0.45, drift: -0.006, motifs: [{motif: cloud, count: 4, heights: [0.66, 0.86], size: [0.12, 0.2]}]}
  foreground: none
bounds: [-11, -3.6, 11, 8.8]
physics: {drag: 1, springk: 5000}  # the bathers bob gently, and the mast rolls with the boat rather than bends

kinds:
  anchor:
    about: Keeps the boat from drifting. Nothing attaches to it.
    color: "#6b5a48"
    look: nut
    needs: 1
    strands: 1
    stiffness: 0.05
    strength: 100
    rope: true
    terminal: true
    climbs: false

terrain:
  - polygon: [[-11, -3.6], [11, -3.6], [11, 3.4], [10, 3], [9.4, 1.6], [8.2, 1.2], [7.6, 0.2], [7.2, -1.4], [5.4, -2.4],
              [2.6, -2.6], [0.4, -3.1], [-2.8, -2.9], [-5.2, -2.2], [-6.6, -1], [-7, 0.2], [-6.8, 0.8], [-10, 0.9],
              [-11, 1.3]]

water: {area: [-11, -3.6, 11, 0], density: 95}
wind:  # together, a breeze aloft that blows to and fro
  - {force: [-2.2, 0], area: [-11, 3, 11, 8.8]}
  - {force: [4.4, 0], area: [-11, 3, 11, 8.8], period: 6}

bodies:
  - id: boat
    polygon: [[-1.25, 0.25], [-0.98, -0.15], [-0.6, -0.42], [0.6, -0.42], [0.98, -0.15], [1.25, 0.25]]
    mass: 30

balls:
  - {id: a, at: [-1.1, 0.4], body: boat}
  - {id: b, at: [0, 0.4], body: boat}
  - {id: c, at: [1.1, 0.4], body: boat}
  - {id: d, at: [-0.55, 1.4]}
  - {id: e, at: [0.55, 1.4]}
  - {at: [0, 0.5], count: 28}
  - {id: port, at: [-5.2, -2.1], kind: anchor, pinned: true}
  - {id: starboard, at: [5.4, -2.3], kind: anchor, pinned: true}
  # Bathers.
  - {at: [-4.6, 0.05], count: 6, asleep: true}
  - {at: [4.6, 0.05], count: 6, asleep: true}

strands: [[a, b], [b, c], [d, e], [a, d], [b, d], [b, e], [c, e], [b, port], [b, starboard]]

goal: {pipe: [0, 7.3], collect: 6}
medals: {balls: 10, moves: 21, time: 55, master: {moves: 10}}

signs:
  - {at: [-8.6, 0.85], text: "Goo floats. Boats roll. Spread your arms before you stand up."}
  - {at: [8.9, 1.4], text: "Is there cake in Somewhere Nice? Naturally. T.", folded: true}

decorations:
  - {kind: post, at: [-7.1, 0.8], size: 0.7}
  - {kind: tree, at: [10.3, 3.1]}
  - {kind: bush, at: [8.8, 1.35], size: 0.8}
  - {kind: rock, at: [-3.4, -2.75]}
  - {kind: crystal, at: [3.4, -2.55], size: 0.8}

scenery:
  - {motif: hill, at: [6, 0.25], size: 0.45, haze: 0.35}
  - {motif: ferris_wheel, at: [6.2, 0.3], size: 0.4, haze: 0.1, tint: "#b8b0c8"}
  - {motif: boat, at: [-5.9, -0.15], size: 0.9, haze: 0.25, sway: 5}
  - {motif: boat, at: [-2.8, -0.08], size: 0.45, haze: 0.45, sway: 4, variant: 2}
  - {motif: boat, at: [2.6, -0.08], size: 0.55, haze: 0.4, sway: 6, variant: 3, mirror: true}
  - {motif: palm, at: [-10.4, 1], size: 1.1, sway: 3}
  - {motif: fish, at: [2.4, -1.6], size: 0.7, bob: [1.2, 0], period: 11}
