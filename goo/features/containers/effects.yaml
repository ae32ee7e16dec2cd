spill:
  level: 0.42
  takes: 2
  layers:
    - {pitch: [170, 70], partials: [1, 0.4, 0.15], length: 0.3, attack: 0.003, decay: 0.1}
    - {pitch: [1400, 500, 300], noise: 900, length: 0.35, attack: 0.003, decay: 0.12, gain: 0.6}
    - {pitch: [420, 900], start: 0.1, length: 0.06, decay: 0.03, gain: 0.4, grains: 9, spread: 0.5, scatter: 0.6, fade: 0.5}
