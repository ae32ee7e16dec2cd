format: 1
name: The map of Rust Foundry
bounds: [0, 0, 25, 14]
theme: foundry

terrain:
  - polygon: [[-8, -6], [33, -6], [33, 4.6], [20.6, 4.6], [20.2, 3.7], [15, 3.7], [14.6, 4.4], [14.6, 7], [15.4, 7.2], [15.4, 7.7], [12.6, 7.7],
              [12.6, 7.2], [13.3, 7], [13.2, 4.4], [12.7, 3.6], [6.6, 3.6], [6.1, 4.2], [6, 6.5], [6.8, 6.7], [6.8, 7.2], [4, 7.2], [4, 6.7],
              [4.8, 6.5], [4.6, 4], [4, 3.4], [-8, 3.4]]

balls:
  - {at: [0.8, 3.55]}
  - {at: [9.8, 3.75], asleep: true}

scenery:
  - {motif: cooling_tower, at: [1.6, 3.4], size: 0.6, haze: 0.2}
  - {motif: gear, at: [6, 5], size: 1.2, spin: 14}
  - {motif: gear, at: [14.7, 5.4], size: 1.4, spin: -10}
  - {picture: art/duck.png, at: [23, 5], size: 1.7}
  - {picture: art/gauge.png, at: [13.95, 3], size: 1.2, layer: terrain}
  - {picture: art/needle.png, at: [13.95, 3], size: 0.9, layer: terrain, sway: 30, angle: 40}
  - {picture: art/tube.png, at: [22.4, 12.6], size: [0.32, 2], tile: up, copies: 4}
  - {picture: art/foreman.png, at: [22.4, 10.4], size: 3.6}
  - {motif: lamp, at: [24.3, 4.6], mirror: true}

faces:
  - {at: [22.4, 10.25], size: 0.95, color: "#8d97a8", apart: 1.25, mood: cross}
  - {at: [22.66, 5.19], size: 0.26, color: "#ffe050", eyes: 1, mouth: 0}
