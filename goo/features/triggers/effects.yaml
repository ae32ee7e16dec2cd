switch-on:
  level: 0.26
  takes: 2
  gap: 0.2
  layers:
    - {pitch: 1900, noise: 1400, length: 0.03, attack: 0.001, decay: 0.008, gain: 0.7}
    - {pitch: [190, 120], partials: [1, 0.3], length: 0.1, attack: 0.002, decay: 0.03}
    - {pitch: 660, partials: [1, 0.2], start: 0.05, length: 0.14, decay: 0.06, gain: 0.45}
    - {pitch: 990, partials: [1, 0.2], start: 0.13, length: 0.3, decay: 0.1, release: 0.08, gain: 0.45}
switch-off:
  level: 0.18
  takes: 2
  gap: 0.2
  layers:
    - {pitch: 1400, noise: 1100, length: 0.03, attack: 0.001, decay: 0.008, gain: 0.6}
    - {pitch: [520, 330], partials: [1, 0.2], start: 0.03, length: 0.2, decay: 0.07, release: 0.06, gain: 0.6}
