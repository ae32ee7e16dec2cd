ratchet:
  level: 0.18
  layers:
    - {pitch: 1700, ratios: [1, 2.3], partials: [1, 0.4], length: 0.03, attack: 0.001, decay: 0.008, grains: 4, spread: 0.14}
launch:
  level: 0.42
  takes: 3
  cries:
    - {pitch: [620, 980, 1040, 820], start: 0.07, length: 0.45, attack: 0.03, release: 0.25, gain: 0.4}
    - {pitch: [560, 820, 1100], start: 0.07, length: 0.38, attack: 0.03, release: 0.2, gain: 0.4}
  layers:
    - {pitch: [300, 130, 90], partials: [1, 0.4, 0.15], length: 0.2, attack: 0.002, decay: 0.06}
    - {pitch: [1800, 600], noise: 1000, length: 0.18, attack: 0.002, decay: 0.05, gain: 0.55}
load:
  level: 0.26
  takes: 2
  gap: 0.07
  layers:
    - {pitch: [520, 200], partials: [1, 0.3], length: 0.09, decay: 0.04}
    - {pitch: 1300, ratios: [1, 2.3], partials: [1, 0.4], start: 0.09, length: 0.04, attack: 0.001, decay: 0.01, gain: 0.6}
