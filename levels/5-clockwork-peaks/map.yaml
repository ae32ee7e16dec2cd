format: 1
name: The map of Clockwork Peaks
# Its seven places are [12, 40], [24, 32], [38, 60], [50, 35], [63, 66], [76, 44] and [87, 69].
bounds: [0, 0, 25, 14]
theme: {like: peaks, hour: 0.3}

terrain:
  - polygon: [[-8, -6], [33, -6], [33, 5], [27, 6.4], [24.6, 8.1], [23.6, 8.5], [20.6, 8.5], [20.4, 7.9], [21, 7], [20.5, 5.4],
              [19.8, 4.9], [18, 4.9], [17.3, 5.6], [17, 7.1], [17.3, 7.8], [15.8, 8], [14.6, 7.7], [14.7, 6.4], [14.2, 4.4],
              [13.4, 3.7], [11.4, 3.7], [10.8, 4.6], [10.6, 6.3], [10.9, 7], [9.4, 7.2], [8.4, 6.9], [8.3, 5.8], [7.6, 4],
              [6.8, 3.2], [5, 3.3], [4.2, 4.2], [2, 4.3], [0, 3.9], [-8, 3.4]]

balls:
  - {at: [1.9, 4.45]}
  - {at: [13.6, 4.05], asleep: true}

scenery:
  - {motif: great_clock, at: [22.4, 10.4], size: 0.42}
  - {motif: cog, at: [8.8, 4.9], size: 0.75, spin: 10}
  - {motif: cog, at: [17, 5.9], size: 0.6, spin: -12, variant: 2}
  - {motif: cog, at: [23.2, 5.2], size: 0.6, spin: 8, layer: terrain}
  - {motif: cog, at: [21.9, 3.8], size: 0.4, spin: -12, layer: terrain, variant: 3}
  - {motif: cableway, at: [13.2, 7.7], size: 0.45}
  - {motif: snowman, at: [0.9, 4.1], size: 0.8}
  - {motif: fir, at: [4.6, 3.7], size: 0.5}
  - {motif: fir, at: [11.3, 3.7], size: 0.4, variant: 2}
  - {motif: chalet, at: [7.4, 3.6], size: 0.4}
  - {motif: fir, at: [24.6, 8], size: 0.45, variant: 3}
