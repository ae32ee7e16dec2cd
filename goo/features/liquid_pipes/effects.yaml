# A bottle that fills. Tuned to C, and played in the key of the music.
swig:
  level: 0.26
  vary: 0
  gap: 0.15
  layers:
    - {pitch: [200, 261.6, 261.6, 261.6, 261.6], partials: [1, 0.05, 0.2], length: 0.24, attack: 0.015, decay: 0.09, release: 0.06}
    - {pitch: [520, 1050], start: 0.03, length: 0.04, decay: 0.018, gain: 0.3, grains: 4, spread: 0.18, scatter: 0.4}
