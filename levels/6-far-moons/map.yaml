format: 1
name: The map of Far Moons
bounds: [0, 0, 25, 14]
theme: moons
physics: {gravity: 0}

terrain:
  - {circle: {at: [3.25, 5.2], radius: 1.5}, gravity: 10}
  - {circle: {at: [7, 2.8], radius: 1.4}, gravity: 10}
  - {circle: {at: [10.25, 7.7], radius: 1.3}, gravity: 10}
  - {circle: {at: [14, 4.1], radius: 1.5}, gravity: 10}
  - {circle: {at: [17.75, 7.9], radius: 1.2}, gravity: 10}
  - {circle: {at: [21.5, 3.2], radius: 2.4}, gravity: 10}
  - {circle: {at: [5.6, 10.6], radius: 0.5}, gravity: 4}
  - {circle: {at: [22.6, 10.4], radius: 0.7}, gravity: 4}

balls:
  - {at: [5.6, 11.25]}
  - {at: [12.35, 4.1], asleep: true}

decorations:
  - {kind: crystal, at: [1.85, 4.8], angle: 105}
  - {kind: mushroom, at: [15.4, 3.7], angle: -105}
  - {kind: lamp, at: [22.75, 11.05], angle: -14, size: 0.5}
