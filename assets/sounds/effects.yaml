# Sound effects. The keys of a recipe are those of goo.audio.recipes.Recipe, and the keys of a layer those of
# SynthLayer in goo.audio.synth. Pitches are in Hz, and a list of them is a glide.

# Goo in the hand.
squeak:
  level: 0.3
  takes: 5
  vary: 1.5
  cries:
    - {pitch: [430, 620, 760], length: 0.13, attack: 0.012, release: 0.05}
    - {pitch: [520, 760, 640], length: 0.15, attack: 0.012, release: 0.06}
    - {pitch: [560, 470, 560, 800], length: 0.19, attack: 0.012, release: 0.05}
    - {pitch: [480, 700], length: 0.1, attack: 0.01, release: 0.04}
    - {pitch: [600, 660, 520, 700, 720], length: 0.2, attack: 0.012, release: 0.06}
  layers:
    - {pitch: [240, 480], length: 0.04, gain: 0.4}
pluck:
  level: 0.36
  cries:
    - {pitch: [760, 820, 560], start: 0.09, length: 0.13, attack: 0.01, release: 0.06, gain: 0.6}
    - {pitch: [600, 860], start: 0.09, length: 0.11, attack: 0.01, release: 0.05, gain: 0.6}
  layers:
    - {pitch: [110, 150, 330], partials: [1, 0.6, 0.3], length: 0.09, attack: 0.05, gain: 0.5}
    - {pitch: [420, 1100], start: 0.07, length: 0.05, attack: 0.002, decay: 0.02}
plop:
  level: 0.44
  takes: 4
  vary: 2
  cries:
    - {pitch: [520, 660, 690], start: 0.08, length: 0.11, attack: 0.015, release: 0.06, gain: 0.3}
    - {pitch: [640, 520, 500], start: 0.09, length: 0.1, attack: 0.015, release: 0.06, gain: 0.3}
    - {pitch: [470, 590, 780], start: 0.07, length: 0.13, attack: 0.015, release: 0.06, gain: 0.28}
    - {pitch: [590, 600], start: 0.09, length: 0.07, attack: 0.015, release: 0.04, gain: 0.3}
  layers:
    - {pitch: [190, 330, 720], partials: [1, 0.15], length: 0.085, attack: 0.003, decay: 0.05, scatter: 0.1}
    - {pitch: [170, 105], vibrato: [19, 0.08], partials: [1, 0.4], length: 0.24, decay: 0.07, gain: 0.55}
    - {pitch: [1700, 700], noise: 900, length: 0.04, attack: 0.002, decay: 0.012, gain: 0.4}
whee:
  level: 0.2
  cries:
    - {pitch: [560, 880, 940, 860, 700], length: 0.42, attack: 0.03, release: 0.22}
    - {pitch: [520, 700, 900, 1040], length: 0.34, attack: 0.03, release: 0.18}
    - {pitch: [760, 900, 640, 820, 600], length: 0.45, attack: 0.03, release: 0.22}
  layers:
    - {pitch: [600, 1500, 800], noise: 900, length: 0.22, attack: 0.07, release: 0.14, gain: 0.35}
whistle:
  level: 0.12
  gap: 0.4
  vary: 0.7
  layers:
    - {pitch: [1050, 1400, 1570, 1570], length: 0.14, attack: 0.02, release: 0.04, waver: 0.006}
    - {pitch: [1320, 1150, 1320, 1760, 1800], start: 0.17, length: 0.3, attack: 0.02, release: 0.1, waver: 0.006}
    - {pitch: 1500, noise: 900, length: 0.45, attack: 0.05, release: 0.15, gain: 0.07}

# Goo on its own.
splat:
  level: 0.3
  takes: 4
  vary: 3
  gap: 0.07
  layers:
    - {pitch: [230, 110, 80], partials: [1, 0.3], length: 0.12, attack: 0.002, decay: 0.035}
    - {pitch: [1500, 600, 400], noise: 900, length: 0.11, attack: 0.002, decay: 0.03, gain: 0.7}
    - {pitch: [500, 950], start: 0.02, length: 0.03, gain: 0.16, grains: 3, spread: 0.09, scatter: 0.6, fade: 0.6}
clink:
  level: 0.17
  vary: 3
  gap: 0.06
  layers:
    - {pitch: 2100, ratios: [1, 1.58, 2.4], partials: [1, 0.5, 0.25], length: 0.16, attack: 0.001, decay: 0.03, scatter: 0.1}
    - {pitch: 700, noise: 700, length: 0.025, attack: 0.001, gain: 0.4}
clank:
  level: 0.28
  vary: 2
  gap: 0.08
  layers:
    - {pitch: 760, ratios: [1, 1.47, 2.09, 3.4], partials: [1, 0.7, 0.5, 0.3], damping: 9, length: 0.25, attack: 0.001, decay: 0.06, scatter: 0.1}
    - {pitch: [240, 140], length: 0.08, attack: 0.002, decay: 0.03, gain: 1.5}
clack:
  level: 0.24
  vary: 2
  gap: 0.07
  layers:
    - {pitch: 950, ratios: [1, 2.4], partials: [1, 0.4], length: 0.06, attack: 0.001, decay: 0.012, grains: 2, spread: 0.07, scatter: 0.15, fade: 0.8}
pop:
  level: 0.42
  vary: 2
  gap: 0.07
  cries:
    - {pitch: [900, 1000, 520], length: 0.1, release: 0.05, gain: 0.4}
    - {pitch: [780, 1100], length: 0.07, release: 0.03, gain: 0.4}
  layers:
    - {pitch: [620, 150], start: 0.04, length: 0.07, attack: 0.001, decay: 0.025}
    - {pitch: [2200, 600], noise: 1500, start: 0.04, length: 0.15, attack: 0.001, decay: 0.035, gain: 0.8}
    - {pitch: [600, 1200], start: 0.1, length: 0.035, gain: 0.2, grains: 5, spread: 0.22, scatter: 0.6, fade: 0.8}
bang:
  level: 0.46
  gap: 0.07
  layers:
    - {pitch: 900, noise: 2200, length: 0.16, attack: 0.001, decay: 0.025}
    - {pitch: [200, 70], length: 0.12, attack: 0.001, decay: 0.04, gain: 0.8}
    - {pitch: [420, 300, 130], partials: [1, 0.5, 0.3], tremolo: [26, 0.8], start: 0.05, length: 0.45, release: 0.3, gain: 0.12}
fall:
  level: 0.17
  takes: 2
  vary: 2
  gap: 0.35
  cries:
    - {pitch: [820, 760, 600, 430, 300], length: 0.75, attack: 0.03, decay: 0.35, release: 0.3}
    - {pitch: [640, 860, 640, 470, 340], length: 0.7, attack: 0.03, decay: 0.35, release: 0.3}
wake:
  level: 0.24
  vary: 2
  gap: 0.14
  cries:
    - {pitch: [380, 350, 380, 520, 780], length: 0.32, attack: 0.08, release: 0.06}
    - {pitch: [420, 560, 430, 400, 700], length: 0.36, attack: 0.08, release: 0.06}
    - {pitch: [400, 440, 760], length: 0.22, attack: 0.05, release: 0.05}
stick:
  level: 0.32
  gap: 0.1
  layers:
    - {pitch: [500, 1500], noise: 500, tremolo: [70, 0.8], length: 0.11, attack: 0.03}
    - {pitch: [260, 120], start: 0.08, length: 0.09, attack: 0.002, decay: 0.03}

# Strands.
creak:
  level: 0.2
  takes: 5
  vary: 2
  gap: 0.2
  layers:
    - {pitch: [48, 75, 68, 110], formants: [[620, 820], [1350, 1700]], waver: 0.22, scatter: 0.35, length: 0.34, attack: 0.09, release: 0.1}
groan:
  level: 0.2
  takes: 5
  vary: 2
  gap: 0.2
  layers:
    - {pitch: [72, 58, 60, 40], formants: [[420, 310], [900, 720]], waver: 0.2, scatter: 0.3, length: 0.42, attack: 0.1, release: 0.16}
snap:
  level: 0.48
  takes: 4
  vary: 3
  gap: 0.06
  layers:
    - {pitch: [2600, 1400], noise: 2600, length: 0.05, attack: 0.001, decay: 0.01}
    - {pitch: [520, 230, 150, 125], partials: [1, 0.5, 0.3, 0.15], damping: 9, vibrato: [27, 0.09], length: 0.26, attack: 0.001, decay: 0.07, gain: 0.6, scatter: 0.15}
    - {pitch: [700, 1400], start: 0.07, length: 0.03, gain: 0.13, grains: 4, spread: 0.2, scatter: 0.6, fade: 0.7}
judder:
  level: 0.3
  takes: 3
  vary: 0.3
  gap: 0.07
  layers:
    - {pitch: [120, 190, 150], partials: [1, 0.6, 0.35, 0.2], damping: 6, vibrato: [30, 0.1], length: 0.14, attack: 0.003, decay: 0.05}
sproing:
  level: 0.4
  takes: 1
  gap: 1
  layers:
    - {pitch: [110, 330, 520, 380, 210, 130], partials: [1, 0.6, 0.4, 0.2, 0.1], damping: 1.5, vibrato: [15, 0.22], length: 1.0, decay: 0.4, release: 0.3}
    - {pitch: 1500, ratios: [1, 2.7], partials: [1, 0.3], start: 0.25, length: 0.12, attack: 0.001, decay: 0.03, gain: 0.3, grains: 5, spread: 0.7, scatter: 0.7, fade: 0.7}

# The interface.
click:
  level: 0.22
  layers:
    - {pitch: [420, 880], partials: [1, 0.12], length: 0.06, attack: 0.002, decay: 0.025, scatter: 0.04}
back:
  level: 0.2
  layers:
    - {pitch: [640, 330], partials: [1, 0.12], length: 0.08, attack: 0.002, decay: 0.035, scatter: 0.04}
hover:
  level: 0.06
  vary: 1.5
  layers:
    - {pitch: [760, 980], length: 0.035, attack: 0.003, decay: 0.014, scatter: 0.04}
refuse:
  level: 0.2
  takes: 1
  vary: 0.3
  gap: 0.25
  layers:
    - {pitch: [250, 235], partials: [1, 0.3, 0.25], length: 0.08, attack: 0.008, release: 0.04}
    - {pitch: [205, 180], partials: [1, 0.3, 0.25], start: 0.1, length: 0.13, attack: 0.008, release: 0.08}
undo:
  level: 0.2
  gap: 0.09
  layers:
    - {pitch: [820, 520, 260], partials: [1, 0.2], length: 0.14, attack: 0.09, scatter: 0.05}
    - {pitch: [1800, 600], noise: 700, length: 0.14, attack: 0.1, gain: 0.25}
whoosh:
  level: 0.12
  gap: 0.8
  layers:
    - {pitch: [300, 900, 420], noise: 500, length: 0.8, attack: 0.3, release: 0.4}
medal:
  level: 0.22
  takes: 1
  vary: 0
  layers:
    - {pitch: 1046.5, ratios: [1, 2, 4.1], partials: [1, 0.25, 0.1], damping: 4, length: 0.4, attack: 0.002, decay: 0.1, release: 0.1}
    - {pitch: 1568, ratios: [1, 2, 4.1], partials: [1, 0.25, 0.1], damping: 4, start: 0.08, length: 0.7, attack: 0.002, decay: 0.18, release: 0.2}
master:
  level: 0.26
  takes: 1
  vary: 0
  layers:
    - {pitch: 784, ratios: [1, 2, 4.1], partials: [1, 0.25, 0.1], damping: 4, start: 0, length: 0.4, attack: 0.002, decay: 0.1, release: 0.2}
    - {pitch: 1046.5, ratios: [1, 2, 4.1], partials: [1, 0.25, 0.1], damping: 4, start: 0.09, length: 0.4, attack: 0.002, decay: 0.1, release: 0.2}
    - {pitch: 1318.5, ratios: [1, 2, 4.1], partials: [1, 0.25, 0.1], damping: 4, start: 0.18, length: 0.4, attack: 0.002, decay: 0.1, release: 0.2}
    - {pitch: 1568, ratios: [1, 2, 4.1], partials: [1, 0.25, 0.1], damping: 4, start: 0.27, length: 1.2, attack: 0.002, decay: 0.35, release: 0.2}
    - {pitch: 2093, ratios: [1, 2, 4.1], partials: [1, 0.25, 0.1], damping: 4, start: 0.36, length: 1.2, attack: 0.002, decay: 0.35, release: 0.2}

# What a level may have as its `ambience`.
breeze:
  level: 0.06
  loop: 13
  layers:
    - {pitch: [300, 520, 340], noise: 500, length: 4.5, attack: 2, release: 2.2, grains: 9, spread: 13, scatter: 0.5}
    - {pitch: 3600, noise: 3000, length: 2.5, attack: 1.2, release: 1.2, gain: 0.12, grains: 5, spread: 13, scatter: 0.3}
rainfall:
  level: 0.08
  loop: 7
  layers:
    - {pitch: 3000, noise: 4200, length: 2, attack: 1, release: 1, gain: 0.35, grains: 21, spread: 7, scatter: 0.3}
    - {pitch: 2200, noise: 1500, length: 0.015, attack: 0.001, release: 0.012, grains: 170, spread: 7, scatter: 0.9}
waves:
  level: 0.1
  loop: 15
  layers:
    - {pitch: [300, 950, 700, 380], noise: 1100, length: 6, attack: 2, release: 3.6, grains: 3, spread: 15, scatter: 0.25}
    - {pitch: 170, noise: 220, length: 5, attack: 2.5, release: 2.5, gain: 0.35, grains: 9, spread: 15}
drips:
  level: 0.07
  loop: 14
  layers:
    - {pitch: [900, 1500, 1650], length: 0.16, attack: 0.002, decay: 0.035, grains: 11, spread: 14, scatter: 0.7}
    - {pitch: 110, noise: 90, length: 5, attack: 2.5, release: 2.5, gain: 0.12, grains: 9, spread: 14}
machinery:
  level: 0.07
  loop: 8
  layers:
    - {pitch: 95, noise: 70, length: 3, attack: 1.5, release: 1.5, gain: 0.5, grains: 12, spread: 8}
    - {pitch: [140, 70, 60], partials: [1, 0.4], length: 0.3, attack: 0.004, decay: 0.08, grains: 8, spread: 8}
    - {pitch: 760, ratios: [1, 1.5, 2.41], partials: [1, 0.6, 0.3], length: 0.7, decay: 0.14, gain: 0.14, grains: 3, spread: 8, scatter: 0.4}
crickets:
  level: 0.025
  loop: 11
  layers:
    - {pitch: 4300, tremolo: [31, 1], length: 0.24, attack: 0.03, release: 0.06, grains: 17, spread: 11, scatter: 0.02}
    - {pitch: 3700, tremolo: [24, 1], length: 0.5, attack: 0.1, release: 0.15, gain: 0.4, grains: 7, spread: 11, scatter: 0.03}
