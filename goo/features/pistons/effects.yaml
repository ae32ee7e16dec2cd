valve:
  level: 0.11
  takes: 2
  gap: 0.25
  layers:
    - {pitch: [3400, 2300], noise: 1400, length: 0.35, attack: 0.01, decay: 0.12, release: 0.12}
    - {pitch: [300, 210], length: 0.05, attack: 0.002, decay: 0.015, gain: 0.8}
ram:
  level: 0.28
  takes: 2
  gap: 0.15
  layers:
    - {pitch: [115, 62], partials: [1, 0.5, 0.2], length: 0.22, attack: 0.002, decay: 0.06, release: 0.08}
    - {pitch: 1100, noise: 900, length: 0.05, attack: 0.001, decay: 0.012, gain: 0.4}
hydraulics:
  level: 0.04
  loop: 2
  layers:
    - {pitch: 150, partials: [1, 0.7, 0.5, 0.3], tremolo: [14, 0.3], length: 1, attack: 0.45, release: 0.5, grains: 6, spread: 2}
    - {pitch: 1300, noise: 700, length: 1, attack: 0.45, release: 0.5, gain: 0.3, grains: 6, spread: 2}
