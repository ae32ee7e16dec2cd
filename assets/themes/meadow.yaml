# A fresh morning.
palette: {zenith: "#5f8fd0", middle: "#cfd0e0", horizon: "#ffd9a0", glow: "#fff0c4", light: "#fff0e0"}
later: {zenith: "#3f9fde", middle: "#a0dbe8", horizon: "#f8f4d4", glow: "#fffbe0", light: "#ffffff"}
sun: [-0.46, 0.76, 30, 0.28]
sun_size: 0.036
weather: [pollen, petals]
surfaces:
  rock: {litter: [tuft, tuft, flower, flower, mushroom, rock], hanging: [creeper]}
layers:
  - base: 0.54
    height: 0.46
    parallax: 0.03
    drift: 0.004
    haze: [0.25, 0]
    motifs:
      - {motif: wisp, count: 3, heights: [0.84, 0.93], size: [0.16, 0.24]}
      - {motif: cloud, count: 6, heights: [0.58, 0.78], size: [0.15, 0.3]}
      - {motif: birds, at: [0.12, -1.2], heights: [0.8, 0.86], size: [0.05, 0.05]}
  - base: 0.26
    height: 0.42
    parallax: 0.06
    haze: [0.95, 0.3]
    ridge: {height: 0.235, relief: 0.115, waves: 5, jagged: 0.9, snow: 0.275, lit: "#b4cdea", shaded: "#6189c4"}
    motifs:
      - {motif: mist, count: 7, heights: [0.38, 0.45], size: [0.25, 0.4]}
  - base: 0.2
    height: 0.34
    parallax: 0.13
    haze: [0.8, 0.42]
    ridge: {height: 0.16, relief: 0.05, waves: 6, lit: "#b9dd7c", shaded: "#4fa08e"}
    motifs:
      - {motif: poplar, count: 20, size: [0.03, 0.05]}
      - {motif: bush, count: 30, size: [0.015, 0.028]}
      - {motif: windmill, at: [0.55], size: [0.105, 0.105]}
      - {motif: cottage, at: [-0.42, -0.36, 1.2], size: [0.024, 0.03]}
  - base: 0.1
    height: 0.36
    parallax: 0.24
    haze: [0.75, 0.3]
    ridge: {height: 0.14, relief: 0.06, waves: 4, lit: "#b5dc62", shaded: "#3c9478"}
    motifs:
      - {motif: tree, count: 8, size: [0.022, 0.04]}
      - {motif: bush, count: 16, size: [0.025, 0.05]}
      - {motif: grove, count: 7, size: [0.025, 0.04]}
  - base: -0.06
    height: 0.26
    parallax: 0.36
    sharpness: 0.7
    haze: [0.7, 0.28]
    ridge: {height: 0.1, relief: 0.035, waves: 5, lit: "#3f9460", shaded: "#2f7d58"}
    motifs:
      - {motif: poplar, count: 12, size: [0.07, 0.12]}
      - {motif: grove, count: 34, size: [0.04, 0.065]}
      - {motif: mist, count: 9, heights: [0.0, 0.06], size: [0.25, 0.4]}
foreground:
  - {base: -0.01, height: 0.2, parallax: 0.9, sharpness: 0.3, motifs: [{motif: fern, at: [-0.86, -0.68, 0.84, 1.5, -1.3], size: [0.1, 0.17]}]}
