pipe-open:
  level: 0.28
  takes: 2
  gap: 0.6
  layers:
    - {pitch: [130, 260, 300], partials: [1, 0.1, 0.3], length: 0.16, decay: 0.07}
    - {pitch: [300, 700, 1300], noise: 420, length: 0.55, attack: 0.25, release: 0.25, gain: 0.6}
pipe-close:
  level: 0.2
  takes: 2
  gap: 0.6
  layers:
    - {pitch: [1000, 500, 260], noise: 380, length: 0.35, attack: 0.04, release: 0.2, gain: 0.6}
    - {pitch: [220, 120], partials: [1, 0.1, 0.3], start: 0.22, length: 0.12, decay: 0.05}
suction:
  level: 0.09
  loop: 4
  layers:
    - {pitch: [330, 520], noise: 360, length: 1.2, attack: 0.5, release: 0.6, grains: 12, spread: 4, scatter: 0.2}
    - {pitch: [200, 380], length: 0.06, attack: 0.02, gain: 0.3, grains: 11, spread: 4, scatter: 0.6}
# Tuned to C, and played in the key of the music.
gulp:
  level: 0.34
  vary: 0
  gap: 0.07
  layers:
    - {pitch: [210, 120, 150], partials: [1, 0.5, 0.2], length: 0.07, gain: 0.6, scatter: 0.15}
    - {pitch: [500, 1100], noise: 400, length: 0.08, attack: 0.03, gain: 0.2}
    - {pitch: [170, 261.6, 261.6, 261.6, 261.6, 261.6, 261.6], partials: [1, 0.4, 0.12, 0.1], damping: 9, start: 0.06, length: 0.32, decay: 0.1, release: 0.08}
