clutch:
  level: 0.1
  takes: 2
  gap: 0.3
  layers:
    - {pitch: 900, noise: 600, length: 0.04, attack: 0.001, decay: 0.01}
    - {pitch: [90, 190], partials: [1, 0.6, 0.4], length: 0.35, attack: 0.06, release: 0.2, gain: 0.6}
brake:
  level: 0.13
  takes: 2
  gap: 0.3
  layers:
    - {pitch: [140, 85], partials: [1, 0.4], length: 0.14, attack: 0.002, decay: 0.04, release: 0.05}
    - {pitch: 1320, partials: [1, 0.25], ratios: [1, 2.76], length: 0.5, attack: 0.002, decay: 0.14, release: 0.15, gain: 0.25}
winch:
  level: 0.03
  loop: 2
  layers:
    - {pitch: 110, partials: [1, 0.5, 0.5, 0.2], length: 1, attack: 0.45, release: 0.5, grains: 6, spread: 2}
    - {pitch: 950, noise: 400, length: 0.025, attack: 0.002, decay: 0.008, gain: 0.4, grains: 24, spread: 2}
