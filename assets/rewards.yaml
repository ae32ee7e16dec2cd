# What medals and master's marks earn at the endless tower: `goo` to build with, or `sights`, which are keys of a level.
# A player's tower holds the goo that it was given, so goo is only ever added here, and never made dearer.
- medals: 3
  name: kites
  sights: |
    scenery:
      - {motif: kite, at: [-4.6, 7.6], size: 0.8, bob: [0.5, 0.25], sway: 12, period: 5}
      - {motif: kite, at: [3.9, 9.4], size: 0.7, variant: 2, bob: [0.4, 0.4], sway: 15, period: 4, tint: "#b0e0ff"}
      - {motif: kite, at: [5.6, 7.2], size: 0.55, variant: 3, bob: [0.6, 0.2], sway: 10, period: 6, tint: "#ffffa0"}
- {medals: 6, name: three balloons, goo: {balloon: 3}}
- medals: 12
  name: a fair
  sights: |
    scenery:
      - {motif: ferris_wheel, at: [14.2, 0], size: 1.1, depth: 0.02}
      - {motif: big_top, at: [-15.2, 0], size: 0.9}
      - {motif: bunting, at: [-11.9, 4], size: 1.2, angle: 8}
- {medals: 18, name: four sticky balls, goo: {sticky: 4}}
- medals: 26
  name: a balloon race
  sights: |
    scenery:
      - {motif: hot_air_balloon, at: [-5.5, 19.6], size: 0.8, bob: [0, 0.4], period: 7, drift: [0.2, 0]}
      - {motif: hot_air_balloon, at: [4.5, 21.5], size: 0.55, variant: 2, bob: [0, 0.3], period: 6, drift: [0.15, 0], haze: 0.15}
      - {motif: hot_air_balloon, at: [-17, 21], size: 0.65, variant: 3, bob: [0, 0.5], period: 8, drift: [0.25, 0]}
      - {motif: hot_air_balloon, at: [19, 19.8], size: 0.7, variant: 4, bob: [0, 0.3], period: 5, drift: [0.18, 0]}
- {medals: 36, name: four balloons, goo: {balloon: 4}}
- {medals: 48, name: twelve steel balls, goo: {steel: 12}}
- medals: 62
  name: sky whales
  sights: |
    scenery:
      - {motif: whale, at: [-5, 25], size: 1.1, bob: [0, 0.5], sway: 4, period: 8, drift: [0.4, 0]}
      - {motif: whale, at: [-9, 24.2], size: 0.45, bob: [0, 0.5], sway: 7, period: 5, drift: [0.4, 0]}
- {medals: 80, name: five balloons, goo: {balloon: 5}}
- medals: 100
  name: a rocket
  sights: |
    scenery:
      - {motif: glow, at: [4.2, 34.2], size: 0.5, tint: "#ff9040", glows: true, bob: [0, 0.3], period: 5}
      - {motif: rocket, at: [4.2, 34.3], size: 0.55, bob: [0, 0.3], period: 5}
- medals: 120
  name: a castle in the air
  sights: |
    scenery:
      - {motif: castle, at: [-15, 27.2], size: 0.75, tint: "#e0d0ff"}
      - {motif: floating_island, at: [-15, 27.2], size: 1.3, tint: "#b0a8e0"}

- marks: 1
  name: a statue of you
  sights: |
    scenery:
      - {motif: glow, at: [-5, 4.7], size: 0.9, tint: "#907030", glows: true}
      - {motif: statue, at: [-5, 3.7], size: 0.65, bob: [0, 0.1]}
      - {motif: floating_island, at: [-5, 3.7], size: 0.5, bob: [0, 0.1]}
- {marks: 3, name: eight vines, goo: {vine: 8}}
- {marks: 6, name: four balloons, goo: {balloon: 4}}
- marks: 12
  name: star jellies
  sights: |
    scenery:
      - {motif: jellyfish, at: [-3.8, 29.5], size: 1.1, bob: [0.2, 0.6], period: 5}
      - {motif: jellyfish, at: [3.6, 28.2], size: 0.8, variant: 2, bob: [0.3, 0.5], period: 4, phase: 0.4}
      - {motif: jellyfish, at: [5.4, 30.6], size: 0.6, variant: 3, bob: [0.2, 0.4], period: 6, phase: 0.7}
- {marks: 20, name: twelve steel balls, goo: {steel: 12}}
- marks: 32
  name: a shower of comets
  sights: |
    scenery:
      - {motif: comet, at: [-7, 38], size: 1.3, drift: [2.5, 0], angle: 14}
      - {motif: comet, at: [12, 33], size: 0.8, drift: [3.4, 0], angle: 14, tint: "#ffd0a0"}
      - {motif: comet, at: [-20, 42], size: 1, drift: [1.8, 0], angle: 14, tint: "#ffb0f0"}
