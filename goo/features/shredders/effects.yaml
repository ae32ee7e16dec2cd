shred:
  level: 0.36
  gap: 0.15
  layers:
    - {pitch: [130, 70], partials: [1, 0.8, 0.6, 0.4], tremolo: [30, 0.7], length: 0.5, attack: 0.005, release: 0.25}
    - {pitch: 1300, noise: 1300, length: 0.05, attack: 0.001, decay: 0.014, gain: 0.8, grains: 16, spread: 0.4}
