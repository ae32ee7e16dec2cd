slip:
  level: 0.24
  vary: 2
  gap: 0.12
  layers:
    - {pitch: [420, 1500, 1900], partials: [1, 0.25], length: 0.13, attack: 0.02, release: 0.04}
    - {pitch: [900, 1500], start: 0.1, length: 0.03, attack: 0.003, decay: 0.012, gain: 0.4, grains: 5, spread: 0.25, scatter: 0.6}
