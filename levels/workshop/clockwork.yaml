format: 1
name: Clockwork
idea: Triggers with nobody at the controls. A crate on a belt trips a plate, a trapdoor and a fan, one after another.
theme: lab
bounds: [-8, -2.2, 8, 7]

terrain:
  - polygon: [[-8, -2.2], [8, -2.2], [8, 0], [-8, 0]]
  - {box: {at: [-5, 1.6], size: [4.4, 0.6]}, belt: 1.2, when: start}
  - polygon: [[0.9, 3.6], [1.4, 3.6], [1.4, 4.1], [0.5, 5.6], [0, 5.6]]
  - polygon: [[3.1, 3.6], [4, 5.6], [3.5, 5.6], [2.6, 4.1], [2.6, 3.6]]

triggers:
  - {id: start, after: 1}
  - {id: landed, plate: [-1.4, 0], width: 2.4, load: 40}
  - {id: spilt, zone: [1, 0.05, 3, 1.3], count: 5, delay: 0.5, latch: true}
  - {id: tick, every: 3}
  - {id: sawing, all: [spilt, tick]}

doors:
  - {from: [1.4, 3.8], to: [2.6, 3.8], when: landed}

bodies:
  - {box: {at: [-6.4, 2.35], size: 0.9}}

balls:
  - {at: [2, 4.15], count: 12, kind: drip}

wind: {force: [8, 0], area: [0.5, 0, 6, 1.5], when: spilt}

saws:
  - {at: [6.6, 2.2], to: [6.6, 0.8], radius: 0.7, period: 3, when: sawing}

signs:
  - {at: [-5, 1.9], text: "Nobody pushed anything.", when: landed}
