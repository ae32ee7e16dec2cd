twang:
  level: 0.3
  gap: 0.15
  vary: 2
  layers:
    - {pitch: [85, 118, 110], partials: [1, 0.7, 0.4, 0.25, 0.1], length: 0.35, attack: 0.003, decay: 0.09, release: 0.1}
    - {pitch: [700, 1000], noise: 400, tremolo: [48, 0.8], length: 0.14, attack: 0.005, release: 0.08, gain: 0.3}
