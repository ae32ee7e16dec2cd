grinding:
  level: 0.04
  loop: 3
  layers:
    - {pitch: 150, noise: 90, tremolo: [8, 0.7], length: 1, attack: 0.45, release: 0.5, grains: 9, spread: 3}
    - {pitch: 820, noise: 500, length: 0.03, attack: 0.002, decay: 0.01, gain: 0.5, grains: 24, spread: 3, scatter: 0.3}
crunch:
  level: 0.3
  takes: 2
  layers:
    - {pitch: [700, 300], noise: 600, length: 0.04, attack: 0.002, decay: 0.015, grains: 10, spread: 0.3, scatter: 0.5}
