splash:
  level: 0.34
  vary: 2
  gap: 0.12
  layers:
    - {pitch: [900, 2400, 1900], noise: 2200, length: 0.4, attack: 0.012, decay: 0.1, release: 0.15, gain: 0.7}
    - {pitch: [150, 420], length: 0.12, decay: 0.06, gain: 0.8}
    - {pitch: [600, 1150], start: 0.07, length: 0.05, decay: 0.025, gain: 0.35, grains: 8, spread: 0.4, scatter: 0.8, fade: 0.8}
