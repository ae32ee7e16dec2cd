format: 1
name: After the Bang
idea: What a bomb breaks leaves rubble, and what it cannot break is scorched. Undo tidies both away.
theme: meadow
bounds: [-7, -2.4, 7, 5.6]

terrain:
  - polygon: [[-7, -2.4], [7, -2.4], [7, 0.6], [5.4, 0], [-5.4, 0], [-7, 0.6]]
  - polygon: [[-1.2, 2.2], [1.6, 2.2], [2.2, 3.6], [1.8, 5.6], [-1.8, 5.6], [-1.7, 3.4]]
  - {box: {at: [0.8, 1.1], size: [1, 2.2]}, breakable: true}

triggers:
  - {id: ignition, after: 1}

fires:
  - {at: [-0.55, 0.42], radius: 0.4, when: ignition}

bodies:
  - {box: {at: [-1.9, 0.45], size: 0.9}, breakable: true}

balls:
  - {at: [-0.2, 0.22], kind: bomb}
  - {at: [4, 0.15], count: 5, asleep: true}

signs:
  - {at: [-4.6, 0], text: "Please leave this cave as you found it."}
