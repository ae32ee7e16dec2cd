# Gusts and rain, and a low sun over the sea.
palette:
  zenith: "#3f5a8e"
  middle: "#d08ea4"
  horizon: "#ffbb7c"
  glow: "#ffe9b0"
  mist: "#f0bfa0"
  dusk: "#a8a4c8"
  aura: "#ffdcb4"
  cloud: "#ffd0ae"
  cloud_shade: "#7c76a3"
  silhouette: "#171b2b"
  leaf: "#4d7350"
  leaf_light: "#d3cc72"
  wood: "#a08468"
  stone: "#85839c"
  cave: "#b4acc0"
  pipe: "#3fa79a"
  shallows: "#58bfc0"
  depths: "#1c3f70"
later: {zenith: "#35649c", middle: "#b9a8bc", horizon: "#ffd68c", light: "#f8f8ff"}
sun: [0.36, 0.47, 22, 0.3]
sun_size: 0.058
halo: 0.22
weather: [rain, gusts]
surfaces:
  rock:
    {pattern: strata, color: "#5d5a72", deep: "#1b1d32", rim: "#f0b890", outline: "#1a1a2e", turf: "#ddd275",
     turf_shade: "#5f8450", depth: 0.16, blades: 0.19, rough: 0.13, litter: [tuft, tuft, tuft, rock, flower],
     hanging: [creeper]}
layers:
  - base: 0.36
    height: 0.3
    haze: [0.7, 0.1]
    motifs:
      - {motif: headland, at: [-0.72, 0.95, -1.3], heights: [0.415, 0.415], size: [0.12, 0.16]}
      - {motif: wisp, at: [0.3, -0.35, 0.8, -0.9, 1.4], heights: [0.48, 0.6], size: [0.2, 0.3]}
  - base: 0.0
    height: 0.43
    haze: [0.2, 0.36]
    ridge: {height: 0.42, relief: 0, lit: "#9fb4cf", shaded: "#3f88b4"}
    motifs:
      - {motif: shoal, count: 60, heights: [0.05, 0.39], size: [0.15, 0.3]}
      - {motif: wave, count: 70, heights: [0.33, 0.4], size: [0.03, 0.05]}
      - {motif: wave, count: 50, heights: [0.2, 0.33], size: [0.06, 0.1]}
      - {motif: wave, count: 30, heights: [0.05, 0.2], size: [0.1, 0.16]}
      - {motif: glitter, at: [0.36], heights: [0.418, 0.418], size: [0.3, 0.3]}
  - base: 0.62
    height: 0.5
    parallax: 0.03
    drift: -0.012
    sharpness: 0.7
    motifs:
      - {motif: cloud, count: 6, heights: [0.76, 0.88], size: [0.26, 0.38]}
      - {motif: wisp, count: 5, heights: [0.68, 0.78], size: [0.25, 0.35]}
      - {motif: birds, at: [0.55, -0.2, 1.4], heights: [0.65, 0.7], size: [0.05, 0.06]}
  - base: 0.36
    height: 0.32
    parallax: 0.02
    haze: [0.6, 0.35]
    motifs:
      - {motif: stack, at: [-0.78, -0.12, 0.8, 1.3, -1.25], heights: [0.4, 0.41], size: [0.05, 0.12]}
      - {motif: lighthouse, at: [-0.4], heights: [0.39, 0.39], size: [0.22, 0.22]}
      - {motif: boat, at: [0.12, 0.6], heights: [0.385, 0.405], size: [0.028, 0.04]}
foreground:
  - {base: -0.01, height: 0.22, parallax: 0.9, sharpness: 0.35, motifs: [{motif: reeds, at: [-0.82, -0.7, 0.78, 0.9, 1.5, -1.3], size: [0.12, 0.2]}]}
