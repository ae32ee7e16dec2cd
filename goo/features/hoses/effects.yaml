slurp:  # the last of a drink, through a straw
  level: 0.12
  loop: 4
  layers:
    - {pitch: [600, 1300], noise: 350, length: 0.3, attack: 0.1, release: 0.1, tremolo: [33, 0.85], gain: 0.6, grains: 16, spread: 4, scatter: 0.3}
    - {pitch: [190, 150, 300], partials: [1, 0.3], length: 0.1, attack: 0.02, release: 0.03, grains: 12, spread: 4, scatter: 0.2}
squirt:  # its takes overlap into a jet
  level: 0.16
  takes: 4
  gap: 0.16
  layers:
    - {pitch: [2200, 3000], noise: 2200, length: 0.36, attack: 0.08, release: 0.2, tremolo: [30, 0.3]}
    - {pitch: 700, noise: 600, length: 0.3, attack: 0.06, release: 0.18, gain: 0.5}
