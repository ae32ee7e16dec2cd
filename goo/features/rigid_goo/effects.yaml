set-down:
  level: 0.3
  takes: 3
  vary: 2
  cries:
    - {pitch: [520, 440], start: 0.05, length: 0.09, attack: 0.01, release: 0.05, gain: 0.35}
    - {pitch: [460, 560], start: 0.05, length: 0.08, attack: 0.01, release: 0.04, gain: 0.35}
  layers:
    - {pitch: [380, 300], ratios: [1, 2.76], partials: [1, 0.25], length: 0.1, attack: 0.001, decay: 0.025}
