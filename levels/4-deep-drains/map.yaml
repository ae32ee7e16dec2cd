format: 1
name: The map of Deep Drains
bounds: [0, 0, 25, 14]
theme: {like: drains, hour: 0.2, sun: [0.7, 1.05, 5, 0.5]}

terrain:
  - polygon: [[-8, -6], [33, -6], [33, 8.4], [20.4, 8.4], [20.2, 7.8], [21.6, 6.6], [22, 5.2], [21.2, 4.2], [18.4, 4.1],
              [17.9, 1.6], [16.9, 1.4], [16.7, 3.1], [13.6, 3.1], [13.2, 1.3], [10.6, 1.3], [10.2, 3.5], [7.4, 3.6],
              [6.9, 4.4], [4.6, 4.6], [4, 6.4], [4.7, 7.6], [4.5, 8.2], [-8, 8.2]]

water:
  - {area: [10.2, 1, 13.7, 2.8]}
  - {area: [16.6, 1, 18.4, 2.8]}

balls:
  - {at: [1.2, 8.35]}
  - {at: [5.4, 4.7], kind: hose}
  - {at: [19.6, 4.3], kind: sponge, asleep: true}

scenery:
  - {motif: aqueduct, at: [5, 2.6], size: 1.1, tile: across, copies: 3, haze: 0.62}
  - {motif: toadstool, at: [15.2, 2.9], size: 2.7, haze: 0.45, variant: 1}
  - {motif: toadstool, at: [0.8, 8.1], size: 1, variant: 2}
  - {motif: water_wheel, at: [11.9, 1.9], size: 0.9, haze: 0.2}
  - {motif: culvert, at: [1.7, 3.4], size: 0.9, layer: terrain}
  - {motif: sunbeams, at: [22.5, 16.5], size: 1.3, tint: "#fff0b8"}
  - {motif: lamp, at: [24.1, 8.4], size: 1.2}
  - {motif: glowcaps, at: [20.8, 4.15], size: 1.4, variant: 2}

emitters:
  - {weather: fireflies, area: [12, 4, 19, 10], count: 16}
