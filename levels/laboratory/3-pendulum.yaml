format: 1
name: Pendulum
idea: Height turns into speed and back, and the total stays level.
theme: lab
bounds: [-6, -1.1, 7.5, 5.4]
physics: {springk: 20000, drag: 0, breakstrain: 0}

terrain:
  - box: {at: [0.75, -0.55], size: [13.5, 1.1]}

balls:
  - {id: pivot, at: [0, 4.4], pinned: true}
  - {id: bob, at: [-2.6, 2.9], radius: 0.25}

strands: [[pivot, bob]]

signs:
  - {at: [5.2, 0], text: "Add drag. Shorten the strand. Hang a second one from the ball, for chaos."}
