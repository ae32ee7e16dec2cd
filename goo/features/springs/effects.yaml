coil:
  level: 0.2
  gap: 0.3
  vary: 2
  layers:
    - {pitch: [150, 230, 215], partials: [1, 0.6, 0.45, 0.25], ratios: [1, 2.1, 3.4, 5.2], vibrato: [17, 1.2], length: 0.5,
       attack: 0.005, decay: 0.16, release: 0.15}
