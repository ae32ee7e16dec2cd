format: 1
name: The map of Clockwork Peaks
# Its eight places are [12, 40], [24, 32], [38, 60], [47, 34], [59, 34], [68, 66], [79, 44] and [89, 69].
bounds: [0, 0, 25, 14]
theme: {like: peaks, hour: 0.3}

terrain:
  - polygon: [[-8, -6], [33, -6], [33, 5], [27, 6.4], [24.6, 8.1], [23.6, 8.5], [21.1, 8.5], [20.9, 7.9], [21.5, 7], [21.1, 5.4],
              [20.5, 4.9], [18.9, 4.9], [18.4, 5.6], [18.1, 7.1], [18.4, 7.8], [17, 8], [15.9, 7.7], [16.2, 6.4], [16.1, 4.2],
              [15.6, 3.4], [13.8, 3.4], [12.8, 3.6], [11.1, 3.6], [10.6, 4.6], [10.6, 6.3], [10.9, 7], [9.4, 7.2], [8.4, 6.9], [8.3, 5.8], [7.6, 4],
              [6.8, 3.2], [5, 3.3], [4.2, 4.2], [2, 4.3], [0, 3.9], [-8, 3.4]]

balls:
  - {at: [1.9, 4.45]}
  - {at: [13.3, 3.8], asleep: true}

scenery:
  - {motif: great_clock, at: [22.4, 10.4], size: 0.42}
  - {motif: cog, at: [8.8, 4.9], size: 0.75, spin: 10}
  - {motif: cog, at: [17.9, 5.9], size: 0.6, spin: -12, variant: 2}
  - {motif: cog, at: [23.2, 5.2], size: 0.6, spin: 8, layer: terrain}
  - {motif: cog, at: [21.9, 3.8], size: 0.4, spin: -12, layer: terrain, variant: 3}
  - {motif: cableway, at: [13.5, 7.7], size: 0.52}
  - {motif: snowman, at: [0.9, 4.1], size: 0.8}
  - {motif: fir, at: [4.6, 3.7], size: 0.5}
  - {motif: fir, at: [13.25, 3.7], size: 0.4, variant: 2}
  - {motif: chalet, at: [7.4, 3.6], size: 0.4}
  - {motif: fir, at: [24.6, 8], size: 0.45, variant: 3}
