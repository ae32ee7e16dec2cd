syllable:
  level: 0.2
  takes: 4
  vary: 0.3
  cries:
    - {pitch: [400, 440], length: 0.085, attack: 0.012, release: 0.04}
    - {pitch: [450, 400], length: 0.095, attack: 0.01, release: 0.04}
    - {pitch: [390, 450, 420], length: 0.1, attack: 0.015, release: 0.04}
    - {pitch: [425, 420], length: 0.065, attack: 0.008, release: 0.03}
gasp:
  level: 0.24
  gap: 0.6
  cries: [{pitch: [380, 460, 780], length: 0.2, attack: 0.02, release: 0.05}]
  layers: [{pitch: [900, 1800], noise: 900, length: 0.14, attack: 0.06, gain: 0.2}]
grumble:
  level: 0.26
  gap: 0.6
  cries: [{pitch: [330, 290, 320, 240], length: 0.4, attack: 0.03, release: 0.15}]
  layers: [{pitch: [170, 130], partials: [1, 0.7, 0.5, 0.3], tremolo: [34, 0.8], length: 0.4, gain: 0.5}]
sigh:
  level: 0.18
  gap: 0.6
  cries: [{pitch: [520, 500, 400, 310], length: 0.55, attack: 0.06, release: 0.3}]
  layers: [{pitch: [1300, 600], noise: 700, length: 0.5, attack: 0.1, release: 0.3, gain: 0.2}]
cheer:
  level: 0.24
  gap: 0.6
  cries: [{pitch: [440, 560, 500, 670, 600, 880], length: 0.42, attack: 0.02, release: 0.12}]
