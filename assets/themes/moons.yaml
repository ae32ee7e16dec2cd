# Night, stars and planets.
palette:
  zenith: "#1b1f55"
  middle: "#3d3f94"
  horizon: "#8f78cf"
  glow: "#7f74d0"
  mist: "#8a7ed2"
  dusk: "#8884b8"
  aura: "#a8e4ff"
  cloud: "#a99bf0"
  cloud_shade: "#4a4596"
  silhouette: "#0b0b24"
  leaf: "#2f7f96"
  leaf_light: "#8ff0d8"
  wood: "#8f74a8"
  stone: "#8b88c0"
  iron: "#4a4a7c"
  accent: "#f078b4"
  petal: "#f0ecff"
  cave: "#8f84c8"
  pipe: "#e0a84a"
  shallows: "#70e0e8"
  depths: "#283a9c"
later: {zenith: "#142452", middle: "#2c5294", horizon: "#5fa0c4", glow: "#6f8cd4", light: "#e0f8ff"}
sun: [0.5, 0.72, 12, 0]
halo: 0.6
weather: [stars, meteors, fireflies]
surfaces:
  rock:
    {pattern: craters, color: "#4c5684", deep: "#11142f", rim: "#c4e8ff", outline: "#0c0d26", turf: "#eef0ff",
     turf_shade: "#9c9fdc", depth: 0.12, drips: 0.07, rough: 0.12, blades: 0,
     litter: [rock, rock, crystal, tuft, mushroom], hanging: [creeper]}
layers:
  - {base: 0.42, height: 0.62, motifs: [{motif: nebula, at: [-0.3, 1.3], heights: [0.74, 0.74], size: [0.7, 0.7]}]}
  - base: 0.48
    height: 0.48
    parallax: 0.015
    haze: [0.92, 0.7]  # so faint that nobody tries to build on it
    motifs:
      - {motif: ringed_planet, at: [0.5], heights: [0.72, 0.72], size: [0.125, 0.125]}
  - base: 0.22
    height: 0.34
    parallax: 0.07
    haze: [0.95, 0.45]
    ridge: {height: 0.16, relief: 0.08, waves: 7, jagged: 1, lit: "#a9a4ec", shaded: "#3f3c90"}
    motifs: [{motif: mist, count: 7, heights: [0.28, 0.34], size: [0.25, 0.4]}]
  - base: 0.02
    height: 0.44
    parallax: 0.2
    haze: [0.8, 0.45]
    ridge: {height: 0.2, relief: 0.05, waves: 5, jagged: 0.3, lit: "#7f7fd0", shaded: "#302e78"}
    motifs:
      - {motif: spire, count: 9, size: [0.07, 0.17]}
      - {motif: dish, at: [-0.5], size: [0.12, 0.12]}
      - {motif: crystal, count: 12, size: [0.02, 0.04]}
foreground:
  - {base: -0.01, height: 0.18, parallax: 0.9, sharpness: 0.35, mist: silhouette, haze: [1, 0.8],
     motifs: [{motif: mushroom, at: [-0.85, -0.76, 0.84, 1.5, -1.3], size: [0.13, 0.24]}]}
