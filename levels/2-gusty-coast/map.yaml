format: 1
name: The map of Gusty Coast
bounds: [0, 0, 25, 14]
theme:
  like: coast
  weather: [gusts]
  surfaces: {rock: {color: "#b4a4b4", deep: "#4c4870"}}
  layers:
    - {base: 0.55, height: 0.45, drift: -0.008, motifs: [{motif: cloud, count: 6, heights: [0.66, 0.86], size: [0.16, 0.3]}]}

terrain:
  - polygon: [[-8, -6], [33, -6], [33, 7.6], [25, 8.4], [23, 8.1], [20.1, 8.1], [20.5, 6.6], [20.2, 5], [19.2, 4.1],
              [16.4, 4.1], [15.4, 4.6], [14.8, 5.8], [15.2, 7.2], [12.4, 7.2], [13.1, 5.8], [13.3, 4], [12.8, 1.6],
              [10.6, 0.9], [8.8, 1.8], [8.2, 4.3], [5.2, 4.5], [4.5, 5.8], [4.8, 7.2], [1.5, 7.2], [0, 7.8], [-8, 8]]

water: {area: [7, 0, 14, 3.9]}

balls:
  - {at: [1.6, 7.35]}
  - {at: [9, 3.95]}
  - {at: [23.3, 8.3], asleep: true}

decorations:
  - {kind: tree, at: [0.6, 7.5], size: 1.2}
  - {kind: post, at: [8.1, 4.3], size: 0.7}
  - {kind: rock, at: [15.9, 4.3]}
  - {kind: lamp, at: [24.1, 8.2], size: 1.2}

scenery:
  - {motif: headland, at: [11, 3.85], size: 0.9, haze: 0.5}
  - {motif: whale, at: [11, 4.15], size: 0.55, haze: 0, bob: [0, 0.1], sway: 3}
  - {motif: lighthouse, at: [23, 7.6], size: 0.8, haze: 0.1}
  - {motif: windmill, at: [13.9, 7.1], size: 0.5, haze: 0.1}
  - {motif: hot_air_balloon, at: [6.4, 10.6], size: 0.5, bob: [0, 0.3], period: 8}
  - {motif: palm, at: [19, 4], size: 0.6, sway: 3}
  - {motif: ribs, at: [3, 2], size: 0.7, layer: terrain, alpha: 0.4}
