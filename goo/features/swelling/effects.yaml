swell:  # the bigger it gets, the deeper
  level: 0.22
  gap: 0.7
  layers:
    - {pitch: [420, 300, 190, 150], partials: [1, 0.4, 0.15], length: 0.8, attack: 0.08, release: 0.3, vibrato: [9, 0.05]}
    - {pitch: [500, 900], length: 0.05, decay: 0.02, gain: 0.4, grains: 8, spread: 0.6, scatter: 0.6}
shrivel:
  level: 0.18
  gap: 0.7
  layers:
    - {pitch: [260, 380, 620, 900], partials: [1, 0.3, 0.1], length: 0.7, attack: 0.08, release: 0.3, tremolo: [26, 0.6]}
