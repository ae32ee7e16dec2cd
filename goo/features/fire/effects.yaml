ignite:
  level: 0.26
  vary: 2
  gap: 0.2
  layers:
    - {pitch: [250, 900, 600], noise: 700, length: 0.4, attack: 0.06, decay: 0.16, release: 0.15}
    - {pitch: 3200, noise: 2500, length: 0.012, attack: 0.001, release: 0.01, gain: 0.35, grains: 7, spread: 0.35, scatter: 0.5, fade: 0.6}
boom:
  level: 0.7
  takes: 2
  vary: 1.5
  gap: 0.12
  layers:
    - {pitch: [130, 55, 42, 36], partials: [1, 0.45, 0.2], length: 0.9, attack: 0.003, decay: 0.22, release: 0.3}
    - {pitch: [420, 150, 100], noise: 420, length: 1.3, attack: 0.003, decay: 0.3, release: 0.5, gain: 1.1}
    - {pitch: [1800, 600], noise: 2400, length: 0.35, attack: 0.001, decay: 0.06, release: 0.1, gain: 0.8}
    - {pitch: 900, noise: 800, start: 0.25, length: 0.04, attack: 0.001, decay: 0.012, gain: 0.2, grains: 10, spread: 0.8, scatter: 1, fade: 0.9}
crumble:
  level: 0.42
  takes: 2
  gap: 0.2
  layers:
    - {pitch: 150, noise: 200, length: 0.8, decay: 0.25, release: 0.3, gain: 0.7}
    - {pitch: 620, noise: 600, length: 0.07, attack: 0.001, decay: 0.018, grains: 18, spread: 0.75, scatter: 1.2, fade: 0.85}
crackle:
  level: 0.13
  loop: 5
  layers:
    - {pitch: 170, noise: 240, length: 1.2, attack: 0.5, release: 0.6, gain: 0.25, grains: 12, spread: 5}
    - {pitch: 2300, noise: 2200, length: 0.012, attack: 0.001, release: 0.01, gain: 0.5, grains: 53, spread: 5, scatter: 0.8}
    - {pitch: 1300, noise: 1600, length: 0.025, attack: 0.001, decay: 0.006, grains: 13, spread: 5, scatter: 0.6}
