# A wet cut, and then a surprised voice.
slice:
  level: 0.36
  takes: 2
  cries:
    - {pitch: [620, 900, 840], start: 0.14, length: 0.16, attack: 0.015, release: 0.07, gain: 0.6}
    - {pitch: [780, 1120, 1050], start: 0.2, length: 0.16, attack: 0.015, release: 0.07, gain: 0.6}
  layers:
    - {pitch: [3200, 900], noise: 1400, length: 0.16, attack: 0.004, decay: 0.07, gain: 0.7}
    - {pitch: [200, 420, 260], vibrato: [16, 0.2], start: 0.04, length: 0.3, decay: 0.12}
