knock:
  level: 0.28
  gap: 0.1
  layers:
    - {pitch: [240, 170], partials: [1, 0.5, 0.2], ratios: [1, 2.3, 3.9], length: 0.13, attack: 0.001, decay: 0.03, release: 0.04}
    - {pitch: 1400, noise: 900, length: 0.03, attack: 0.001, decay: 0.008, gain: 0.4}
