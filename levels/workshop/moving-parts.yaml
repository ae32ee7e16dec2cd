format: 1
name: Moving Parts
idea: A cup of water goes round a track, a lift waits for its plate, and a ram feeds crates to a shredder.
theme: foundry
bounds: [-8, -2, 8, 7.5]

terrain:
  - polygon: [[-8, -2], [8, -2], [8, 0], [5.4, 0], [5.4, -1.2], [3, -1.2], [3, 0], [-8, 0]]
  - {box: {at: [4.2, -1.1], size: [2.4, 0.6]}, shreds: true}

triggers:
  - {id: loaded, plate: [2, 0], load: 20, latch: true}

bodies:
  - id: cup
    parts:
      - box: {at: [-5.5, 2.1], size: [1.7, 0.2]}
      - box: {at: [-6.35, 2.65], size: [0.18, 1.3], angle: 8}
      - box: {at: [-4.65, 2.65], size: [0.18, 1.3], angle: -8}
    material: metal
  - {id: ram, box: {at: [-1.6, 0.55], size: [0.3, 1]}, material: metal, mass: 20}
  - {id: first, box: {at: [-0.9, 0.45], size: 0.9}}
  - {id: second, box: {at: [0.1, 0.35], size: 0.7}}
  - {id: lift, box: {at: [6.7, 0.3], size: [1.9, 0.3]}, material: metal}
  - id: paddle
    parts:
      - box: {at: [2.5, 4.6], size: [3, 0.22]}
      - box: {at: [2.5, 4.6], size: [0.22, 3]}
      - circle: {at: [2.5, 4.6], radius: 0.5}

pistons:
  - {body: ram, from: [-1.6, 0.55], to: [2.7, 0.55], speed: 1.2, pause: 1}

platforms:
  - {body: cup, path: [[-5.5, 3.8], [-1.5, 3.8], [-1.5, 6.5], [-5.5, 6.5]], mode: loop, acceleration: 1}
  - {body: lift, path: [[6.7, 0.3], [6.7, 4.5]], mode: once, when: loaded}
  - {body: paddle, spin: 40}

liquids:
  - {area: [-6.2, 2.2, -4.8, 2.8]}

balls:
  - {at: [6.4, 0.6], count: 3, asleep: true}

goal: {destroy: [first, second]}
