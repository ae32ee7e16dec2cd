field-hum:
  level: 0.025
  loop: 4
  layers:
    - {pitch: 131, partials: [1, 0.4, 0.15], tremolo: [3, 0.4], length: 1.4, attack: 0.6, release: 0.7, grains: 9, spread: 4}
    - {pitch: [392, 523], noise: 30, length: 1.4, attack: 0.7, release: 0.6, gain: 0.25, grains: 4, spread: 4}
