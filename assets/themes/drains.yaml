# Flooded caves and old brick culverts. The air is a greyish middle tone, so dark goo and bright liquid both show on it.
palette:
  zenith: "#2c2c48"
  middle: "#5d7683"
  horizon: "#a9c7b2"
  glow: "#cfeccb"
  mist: "#7f9fa0"
  dusk: "#78809f"
  aura: "#c8ffe8"
  cloud: "#b5d6c6"
  cloud_shade: "#4d6074"
  silhouette: "#0e0f1e"
  leaf: "#25645c"
  leaf_light: "#7fd0a0"
  wood: "#a87c54"
  stone: "#77718a"
  iron: "#33344c"
  accent: "#f07aa8"
  petal: "#eef5dc"
  crystal: "#6cf2d0"
  cave: "#a9b4b8"
  pipe: "#dc9448"
  shallows: "#58cbe0"
  depths: "#15467c"
later: {zenith: "#33284a", middle: "#6c6c8c", horizon: "#b8bcc4", glow: "#e0d8ec", light: "#f4ecff"}
sun: [-0.25, 1.05, 5, 0.3]
halo: 0.55
weather:
  - {like: rain, count: 14, life: 1.6, color: aura, opacity: 0.55, velocity: [0, -0.6], spray: [0.3, -1.571, 0], tail: 0.025}
  - fireflies
surfaces:
  rock:
    {pattern: bricks, color: "#7c4f52", deep: "#1d1628", rim: "#c8a08c", outline: "#171222", turf: "#8fd8a0",
     turf_shade: "#2f7a68", depth: 0.11, drips: 0.15, rough: 0.04, darkens: 0.85, blades: 0.05,
     litter: [glowcaps, rock, tuft, tuft], hanging: [creeper]}
layers:
  - base: 0.2
    height: 0.5
    parallax: 0.07
    haze: [0.95, 0.7]
    ridge: {height: 0.1, relief: 0.03, waves: 8, jagged: 0.7, lit: "#6d7c90", shaded: "#3c4460"}
    motifs:
      - {motif: spire, count: 9, size: [0.12, 0.34]}
      - {motif: aqueduct, at: [-0.5, 0.55, 1.4], size: [0.26, 0.3]}
  - base: 0.66
    height: 0.38
    parallax: 0.12
    mist: "#565c7a"
    haze: [0.85, 0.7]
    motifs: [{motif: stalactites, count: 16, heights: [1.02, 1.04], size: [0.1, 0.24]}]
  - base: 0
    height: 0.46
    parallax: 0.2
    haze: [0.85, 0.55]
    ridge: {height: 0.16, relief: 0.035, waves: 6, jagged: 0.4, lit: "#5c7484", shaded: "#30384f"}
    motifs:
      - {motif: culvert, at: [-0.62, 0.95], size: [0.17, 0.2]}
      - {motif: pipework, count: 4, size: [0.06, 0.1]}
      - {motif: toadstool, count: 9, size: [0.05, 0.13]}
foreground:
  - {base: -0.01, height: 0.16, parallax: 0.9, sharpness: 0.35, mist: silhouette, haze: [1, 0.85],
     motifs: [{motif: mushroom, at: [-0.86, -0.78, 0.85, 1.5, -1.3], size: [0.1, 0.2]}]}
