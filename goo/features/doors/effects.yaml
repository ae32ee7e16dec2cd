door-open:
  level: 0.26
  takes: 2
  gap: 0.3
  layers:
    - {pitch: [170, 110], partials: [1, 0.4, 0.2], length: 0.1, attack: 0.002, decay: 0.03}
    - {pitch: [260, 520, 700], noise: 300, tremolo: [26, 0.5], length: 0.5, attack: 0.08, release: 0.15, gain: 0.55}
door-slide:
  level: 0.16
  takes: 2
  gap: 0.3
  layers:
    - {pitch: [650, 480, 260], noise: 300, tremolo: [26, 0.5], length: 0.48, attack: 0.1, release: 0.08}
door-shut:
  level: 0.34
  takes: 2
  gap: 0.2
  layers:
    - {pitch: [130, 70], partials: [1, 0.5, 0.25], length: 0.25, attack: 0.002, decay: 0.06, release: 0.08}
    - {pitch: 900, noise: 900, length: 0.06, attack: 0.001, decay: 0.015, gain: 0.5}
