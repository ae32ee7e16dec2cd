# Rust, smoke and embers.
palette:
  zenith: "#56384e"
  middle: "#d4743f"
  horizon: "#fcc66a"
  glow: "#ffe2a0"
  mist: "#ee9f58"
  dusk: "#a07f8c"
  aura: "#ffd29a"
  cloud: "#f5a666"
  cloud_shade: "#7a4450"
  silhouette: "#1d1218"
  leaf: "#6a5a34"
  leaf_light: "#c9a24a"
  wood: "#a8623a"
  stone: "#85706c"
  iron: "#45293a"
  crystal: "#ffb347"
  cave: "#d09670"
  pipe: "#5fa8a0"
  shallows: "#6fc0a4"
  depths: "#1d4a50"
later: {zenith: "#3f3252", middle: "#c05a4c", horizon: "#ffae5c", light: "#ffece8"}
sun: [-0.3, 0.62, 14, 0.22]
sun_size: 0.085
halo: 0.3
weather: [embers, soot]
surfaces:
  rock:
    {pattern: plates, color: "#5f5563", deep: "#211722", rim: "#f0a060", outline: "#1a1018", turf: "#d8703a",
     turf_shade: "#7c3426", depth: 0.12, drips: 0.1, rough: 0.03, darkens: 0.8, blades: 0,
     litter: [scrap, rock, rock, tuft], hanging: [chain]}
layers:
  - base: 0.55
    height: 0.5
    parallax: 0.03
    drift: 0.007
    sharpness: 0.6
    motifs:
      - {motif: wisp, count: 6, heights: [0.62, 0.78], size: [0.25, 0.35]}
      - {motif: cloud, count: 4, heights: [0.8, 0.86], size: [0.2, 0.3]}
  - base: 0.26
    height: 0.56
    parallax: 0.07
    haze: [0.95, 0.62]
    ridge: {height: 0.13, relief: 0.025, waves: 6, jagged: 0.6, lit: "#70404a", shaded: "#45293a"}
    motifs:
      - {motif: chimney, count: 11, size: [0.12, 0.23]}
      - {motif: factory, count: 13, size: [0.045, 0.08]}
      - {motif: tank, count: 4, size: [0.1, 0.14]}
  - base: 0.1
    height: 0.66
    parallax: 0.18
    haze: [0.85, 0.36]
    ridge: {height: 0.15, relief: 0.025, waves: 5, jagged: 0.5, lit: "#8a4a40", shaded: "#45293a"}
    motifs:
      - {motif: gear, at: [0.28, 0.4, -1.0, 1.3], size: [0.07, 0.13]}
      - {motif: chimney, at: [-0.74, 0.98], size: [0.27, 0.29]}
      - {motif: crane, at: [0.66, -1.3], size: [0.32, 0.36]}
      - {motif: factory, at: [-0.62, 0.9, 1.5], size: [0.1, 0.13]}
      - {motif: pipework, count: 6, size: [0.05, 0.08]}
      - {motif: tank, at: [-0.12], size: [0.17, 0.17]}
  - base: -0.06
    height: 0.34
    parallax: 0.32
    sharpness: 0.8
    mist: "#ff8a3c"
    haze: [1.0, 0.3]
    ridge: {height: 0.08, relief: 0.015, waves: 6, jagged: 0.5, lit: "#8a4a40", shaded: "#45293a"}
    motifs:
      - {motif: gear, count: 5, size: [0.08, 0.14]}
      - {motif: factory, count: 7, size: [0.09, 0.15]}
      - {motif: pipework, count: 9, size: [0.07, 0.13]}
foreground:
  - base: -0.01
    height: 0.16
    parallax: 0.9
    sharpness: 0.35
    mist: silhouette
    haze: [1, 0.9]
    motifs:
      - {motif: gear, at: [-0.84, 0.87, 1.5], size: [0.13, 0.17]}
      - {motif: pipework, at: [-0.66, 0.72, -1.3], size: [0.06, 0.07]}
