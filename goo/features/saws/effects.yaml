whirr:
  level: 0.035
  loop: 3
  layers:
    - {pitch: 1500, noise: 900, tremolo: [24, 0.7], length: 1, attack: 0.45, release: 0.5, gain: 0.6, grains: 9, spread: 3}
    - {pitch: 190, noise: 40, length: 1, attack: 0.45, release: 0.5, grains: 9, spread: 3}
