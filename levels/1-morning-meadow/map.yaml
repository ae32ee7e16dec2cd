format: 1
name: The map of Morning Meadow
bounds: [0, 0, 25, 14]
theme: meadow

terrain:
  - polygon: [[-8, -6], [33, -6], [33, 9], [25, 8.9], [23, 8.3], [20.4, 8.1], [20, 7.2], [20.4, 5.6], [19.8, 4.5],
              [16.6, 4.4], [15.8, 5.2], [15.4, 6.4], [13.2, 6.4], [12.8, 5], [12.2, 3.5], [9.4, 3.4], [8.7, 4.4],
              [8.2, 5.8], [5.9, 5.9], [5.3, 4.6], [4.6, 3.6], [1.6, 3.6], [0, 4.2], [-8, 5]]

balls:
  - {at: [1.5, 3.8]}
  - {at: [16.4, 4.8], asleep: true}
  - {at: [23.4, 8.57]}

decorations:
  - {kind: tree, at: [0.6, 3.9], size: 1.4}
  - {kind: tree, at: [24.2, 8.6], size: 1.2}
  - {kind: flower, at: [8.1, 5.8]}
  - {kind: bush, at: [12.2, 3.5], size: 0.8}
  - {kind: flower, at: [19.6, 4.5]}

scenery:
  - {motif: birds, at: [17, 11], drift: [0.3, 0]}
  - {motif: windmill, at: [14.3, 6.3], size: 0.6, haze: 0.2}
  - {motif: barn, at: [3, 3.5], size: 0.45, haze: 0.15}
  - {motif: sunflower, at: [6.2, 5.8], size: 0.7, sway: 3}
  - {motif: hot_air_balloon, at: [4, 9.6], size: 0.45, bob: [0.1, 0.3], period: 9}
