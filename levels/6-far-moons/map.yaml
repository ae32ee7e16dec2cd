format: 1
name: The map of Far Moons
bounds: [0, 0, 25, 14]
theme:
  like: moons
  hour: 0
  palette: {zenith: "#14184c", middle: "#2c3080", horizon: "#5c4ca0", glow: "#c07898", cloud: "#fff0f4", cloud_shade: "#b49cdc"}
  weather: [stars, meteors]
  layers: none
  foreground: none
physics: {gravity: 0}

terrain:
  - {circle: {at: [3.0, 5.99], radius: 1.3}, gravity: 10}
  - {circle: {at: [5.0, 2.87], radius: 1.2}, gravity: 10}
  - {circle: {at: [7, 7.77], radius: 1.2}, gravity: 10}
  - {circle: {at: [9, 3.19], radius: 1.3}, gravity: 10}
  - {circle: {at: [13, 3.25], radius: 1.1}, gravity: 10}
  - {circle: {at: [15, 8.33], radius: 1.2}, gravity: 10}
  - {circle: {at: [21, 2.55], radius: 1.8}, gravity: 10}
  - {circle: {at: [3.6, 11], radius: 0.5}, gravity: 4}

balls:
  - {at: [3.6, 11.65]}

faces:
  - {at: [17, 3.1], size: 0.35, color: "#40305c", mood: hungry}
  - {at: [21, 2.1], size: 1, color: "#d8806c", mood: winking}
  - {at: [20.4, 8.11], size: 0.42, color: "#f8c890", mouth: 0, mood: curious}

scenery:
  - {motif: nebula, at: [12, 11], size: 1.1}
  - {picture: home.png, at: [1.2, 1.4], size: 1.8}
  - {picture: stars-whale.png, at: [8.6, 11.3], size: 2.6, alpha: 0.5}
  - {picture: stars-snail.png, at: [23.8, 5], size: 2.4, alpha: 0.5}
  - {motif: comet, at: [18.4, 11.4], size: 0.5}
  - {picture: apple.png, at: [11, 8.2], size: 3.8}
  - {picture: plate.png, at: [17, 3.1], size: 2.5}
  - {picture: whirl.png, at: [17, 3.1], size: 1.6, spin: 50}
  - {picture: diner.png, at: [17, 3.1], size: 0.9, tint: "#281c40"}
  - {picture: fork.png, at: [15.45, 3.1], size: 0.42, angle: 8}
  - {picture: dog-leg.png, at: [17.75, 6.76], size: 1.6, sway: 25, period: 0.9}
  - {picture: dog-leg.png, at: [19.35, 6.76], size: 1.6, sway: 25, period: 0.9, phase: 0.5}
  - {picture: dog-tail.png, at: [17.3, 7.51], size: 1.6, angle: 20, sway: 18, period: 0.4}
  - {picture: dog.png, at: [19.05, 7.41], size: [5, 3]}
  - {picture: dog-ear.png, at: [19.85, 8.36], size: 1.6, angle: -20}
  - {motif: glow, at: [22.8, 10], size: 2, tint: "#ffd060", alpha: 0.5}
  - {motif: palm, at: [24.4, 9.2], size: 0.6}
  - {motif: cloud, at: [23, 8.9], size: [0.9, 0.7], haze: 0, tint: "#fff0d0"}
  - {picture: star.png, at: [20.2, 11.6], size: 0.6, sway: 12}
  - {picture: star.png, at: [23, 12.4], size: 0.5, sway: 12, phase: 0.4}
  - {picture: star.png, at: [24.2, 7.6], size: 0.45, sway: 12, phase: 0.7}
  - {motif: cottage, at: [1.83, 5.57], size: 0.25, angle: 110}
  - {motif: big_top, at: [6.14, 2.87], size: 0.2, angle: -90}
  - {motif: palm, at: [5.9, 8.07], size: 0.35, angle: 75}
  - {motif: sunflower, at: [8.1, 8.07], size: 0.4, angle: -75}
  - {motif: rocket, at: [10.17, 2.77], size: 0.35, angle: 250}
  - {motif: castle, at: [11.97, 3.4], size: 0.16, angle: 82}
  - {motif: coral, at: [13.88, 8.13], size: 0.6, angle: 100}
  - {motif: kelp, at: [16.1, 8.03], size: 0.4, angle: 255}
