wind:
  level: 0.12
  loop: 9
  layers:
    - {pitch: [260, 420, 300], noise: 380, length: 3, attack: 1.4, release: 1.5, grains: 10, spread: 9, scatter: 0.5}
    - {pitch: [640, 860, 700], noise: 50, length: 3, attack: 1.4, release: 1.5, gain: 0.3, grains: 4, spread: 9, scatter: 0.3}
