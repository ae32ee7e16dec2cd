# Snow and brass under the aurora. The sky stays pale where goo is built.
palette:
  zenith: "#27498c"
  middle: "#6fa9cf"
  horizon: "#ffe0d2"
  glow: "#fff2dc"
  mist: "#d3def4"
  dusk: "#a4b0d8"
  aura: "#d4fff0"
  cloud: "#fff4f4"
  cloud_shade: "#a4b4e0"
  silhouette: "#14203c"
  leaf: "#2c6a72"
  leaf_light: "#70f080"
  wood: "#a8703f"
  stone: "#8f9ab8"
  iron: "#3c4260"
  accent: "#e2485c"
  petal: "#fbfdff"
  lamp: "#ffcb52"
  crystal: "#5cf0d0"
  pipe: "#d9a23c"
  shallows: "#86dcf0"
  depths: "#23589c"
  cave: "#ccd6f0"
later: {zenith: "#33448c", middle: "#8c9fd8", horizon: "#ffd4dc"}
sun: [-0.5, 0.36, 14, 0]
halo: 0.35
weather: [{like: stars, count: 70}, {like: snow, count: 170, radius: 0.0035}]
surfaces:
  rock:
    {pattern: strata, color: "#7886b0", deep: "#2a3260", rim: "#dce8ff", outline: "#222a52", turf: "#ffffff",
     turf_shade: "#bcd0f4", depth: 0.18, drips: 0.1, blades: 0, rough: 0.08, litter: none, hanging: [icicles]}
layers:
  - base: 0.58
    height: 0.46
    drift: 0.003
    sharpness: 0.6
    motifs: [{motif: aurora, at: [-0.5, 0.25, 1.0, -1.25], heights: [0.85, 0.9], size: [0.42, 0.5]}]
  - base: 0.2
    height: 0.5
    parallax: 0.04
    haze: [0.95, 0.25]
    ridge: {height: 0.27, relief: 0.15, waves: 7, jagged: 1, snow: 0.2, lit: "#e4d4ec", shaded: "#7c94d0"}
  - base: 0.08
    height: 0.44
    parallax: 0.11
    haze: [0.9, 0.45]
    ridge: {height: 0.18, relief: 0.08, waves: 5, jagged: 0.6, lit: "#ffffff", shaded: "#8ca8dc"}
    motifs:
      - {motif: cableway, at: [0.45, -1.1], size: [0.17, 0.17]}
      - {motif: fir, count: 34, size: [0.025, 0.045]}
      - {motif: chalet, at: [-0.5, -0.44, 1.1], size: [0.028, 0.036]}
  - base: -0.06
    height: 0.32
    parallax: 0.26
    haze: [0.75, 0.4]
    ridge: {height: 0.13, relief: 0.05, waves: 4, lit: "#ffffff", shaded: "#a4bce8"}
    motifs: [{motif: fir, count: 30, size: [0.06, 0.12]}]
