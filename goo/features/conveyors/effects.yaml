trundle:
  level: 0.03
  loop: 3
  layers:
    - {pitch: 95, noise: 50, tremolo: [6, 0.6], length: 1, attack: 0.45, release: 0.5, grains: 9, spread: 3}
    - {pitch: 620, noise: 300, length: 0.03, attack: 0.003, decay: 0.01, gain: 0.25, grains: 18, spread: 3}
