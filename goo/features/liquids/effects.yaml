# A bubble rings at a pitch that rises as it nears the surface, and the sound of water is mostly bubbles.
pour:
  level: 0.13
  loop: 4
  layers:
    - {pitch: 1500, noise: 1700, length: 0.9, attack: 0.4, release: 0.45, gain: 0.3, grains: 14, spread: 4, scatter: 0.2}
    - {pitch: [750, 1350], length: 0.04, attack: 0.003, decay: 0.014, gain: 0.6, grains: 130, spread: 4, scatter: 0.9}
    - {pitch: [300, 520], length: 0.07, attack: 0.005, decay: 0.03, gain: 0.5, grains: 22, spread: 4, scatter: 0.5}
rush:
  level: 0.22
  loop: 5
  layers:
    - {pitch: [380, 620, 420], noise: 600, length: 1.4, attack: 0.6, release: 0.7, grains: 14, spread: 5, scatter: 0.4}
    - {pitch: [1400, 2300], noise: 2000, length: 0.8, attack: 0.3, release: 0.45, gain: 0.4, grains: 13, spread: 5, scatter: 0.3}
    - {pitch: [420, 800], length: 0.06, decay: 0.022, gain: 0.6, grains: 60, spread: 5, scatter: 1}
ooze:
  level: 0.16
  loop: 5
  layers:
    - {pitch: [130, 110, 260], partials: [1, 0.35, 0.1], length: 0.17, attack: 0.04, release: 0.05, grains: 15, spread: 5, scatter: 0.5}
    - {pitch: [500, 1200, 700], noise: 300, length: 0.2, attack: 0.08, release: 0.08, tremolo: [42, 0.8], gain: 0.4, grains: 17, spread: 5, scatter: 0.5}
simmer:
  level: 0.14
  loop: 6
  layers:
    - {pitch: 95, noise: 110, length: 1.6, attack: 0.7, release: 0.8, gain: 0.5, grains: 12, spread: 6}
    - {pitch: [80, 95, 210], partials: [1, 0.5, 0.2], length: 0.22, attack: 0.1, release: 0.03, grains: 9, spread: 6, scatter: 0.5}
    - {pitch: 2000, noise: 1800, length: 0.014, attack: 0.001, release: 0.01, gain: 0.2, grains: 19, spread: 6, scatter: 0.6}
blaze:
  level: 0.24
  loop: 5
  layers:
    - {pitch: [160, 260, 180], noise: 330, length: 0.9, attack: 0.3, release: 0.5, tremolo: [11, 0.4], grains: 22, spread: 5, scatter: 0.4}
    - {pitch: 2100, noise: 2200, length: 0.014, attack: 0.001, release: 0.01, gain: 0.6, grains: 70, spread: 5, scatter: 0.7}
slosh:
  level: 0.3
  takes: 4
  vary: 3
  gap: 0.3
  layers:
    - {pitch: [500, 1700, 1200], noise: 1700, length: 0.5, attack: 0.03, decay: 0.14, release: 0.2, gain: 0.8}
    - {pitch: [120, 260], length: 0.14, attack: 0.01, decay: 0.06, gain: 0.5}
    - {pitch: [650, 1300], start: 0.08, length: 0.045, decay: 0.02, gain: 0.3, grains: 10, spread: 0.45, scatter: 0.8, fade: 0.8}
glug:
  level: 0.2
  takes: 4
  vary: 3
  gap: 0.24
  layers:
    - {pitch: [150, 135, 330], partials: [1, 0.3, 0.1], length: 0.11, attack: 0.015, release: 0.03, grains: 2, spread: 0.16, scatter: 0.25, fade: 0.4}
    - {pitch: [800, 400], noise: 400, length: 0.2, attack: 0.06, release: 0.1, gain: 0.25}
plip:
  level: 0.13
  takes: 4
  vary: 4
  gap: 0.14
  layers:
    - {pitch: [620, 760, 1500], length: 0.06, attack: 0.002, decay: 0.022, grains: 2, spread: 0.1, scatter: 0.4, fade: 0.5}
hiss:
  level: 0.18
  vary: 1.5
  gap: 0.3
  layers:
    - {pitch: [4300, 3700], noise: 2400, length: 0.75, attack: 0.04, decay: 0.35, release: 0.3}
    - {pitch: 2400, noise: 1800, length: 0.012, attack: 0.001, release: 0.01, gain: 0.8, grains: 12, spread: 0.5, scatter: 0.5, fade: 0.7}
crust:
  level: 0.18
  vary: 3
  gap: 0.25
  layers:
    - {pitch: 1100, noise: 1000, length: 0.03, attack: 0.001, decay: 0.008, grains: 6, spread: 0.22, scatter: 0.8, fade: 0.6}
    - {pitch: [240, 170], length: 0.07, attack: 0.002, decay: 0.025, gain: 0.6}
flare:
  level: 0.26
  vary: 2
  gap: 0.7
  layers:
    - {pitch: [140, 520, 240], noise: 480, length: 0.8, attack: 0.12, decay: 0.35, release: 0.3}
    - {pitch: [60, 95, 55], partials: [1, 0.4], length: 0.35, attack: 0.05, decay: 0.15, release: 0.1, gain: 0.5}
