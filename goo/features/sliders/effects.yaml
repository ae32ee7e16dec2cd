buffer:
  level: 0.3
  takes: 2
  gap: 0.1
  layers:
    - {pitch: [170, 95], partials: [1, 0.4], length: 0.16, attack: 0.002, decay: 0.04, release: 0.05}
    - {pitch: 740, partials: [1, 0.5, 0.3], ratios: [1, 2.76, 5.4], length: 0.3, attack: 0.001, decay: 0.06, release: 0.1,
       gain: 0.35}
bearings:
  level: 0.05
  loop: 2
  layers:
    - {pitch: 420, noise: 220, tremolo: [22, 0.4], length: 1, attack: 0.45, release: 0.5, grains: 8, spread: 2}
    - {pitch: 1500, noise: 600, length: 0.02, attack: 0.002, decay: 0.006, gain: 0.3, grains: 30, spread: 2}
