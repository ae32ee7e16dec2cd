format: 1
name: One Spring
idea: A mass on one strand, beside the closed-form solution for the same variables.
theme: lab
bounds: [-6, -1.1, 6, 5.4]
physics: {springk: 20, springkf: 0, drag: 0, breakstrain: 0}

terrain:
  - box: {at: [0, -0.55], size: [12, 1.1]}

balls:
  - {id: pivot, at: [0, 4.2], pinned: true}
  - {id: bob, at: [0, 0.8], radius: 0.25}

strands:
  - {ends: [pivot, bob], length: 2}

signs:
  - {at: [-3.7, 0], text: "Pull the ball. Then choose forward, or 1 substep, and watch the two part."}
