format: 1
name: The Long Way
idea: Build along to the pipe. Once it is fed, the gate lets the wheel go, and it has a long way to roll.
theme: meadow
medals: {balls: 17, moves: 39, time: 80}
bounds: [-10, -30, 196, 14]
physics: {drag: 0.08}

camera: {view: [-8, -2, 10, 8], widest: 20}
tour:
  - {view: [172, -25.7, 190, -15.7], pause: 1.2, travel: 3}
  - {view: [84, -16, 124, 4], pause: 0.4, travel: 2.5}
  - {view: [17, -1.5, 33, 7.5], pause: 1.2, travel: 1.8}

terrain:
  - polygon: [[-10, -30], [-10, 1.6], [-8, 1.3], [-6.6, 0], [24.5, 0], [25.5, 0.5], [26.5, 1.6], [28, 2.1], [34, 0.9],
      [40, -0.6], [45, -1.3], [52, -1.6], [59, -2.5], [65, -3.8], [70, -4.3], [75, -5.5], [80, -7], [87, -7.7],
      [93, -8], [98, -8.9], [104, -10.2], [110, -10.7], [116, -11.9], [122, -13.4], [127, -14.1], [133, -14.4],
      [139, -15.3], [144, -16.6], [150, -17.1], [156, -18.3], [162, -19.8], [168, -20.5], [174, -20.8], [180, -21.7],
      [182, -21.7], [182.2, -23.7], [185.4, -23.7], [185.6, -18.2], [187, -16.7], [196, -16.2], [196, -30]]
  - polygon: [[92, -5.3], [98, -6.3], [104, -7.6], [110, -8.1], [116, -9.3], [118, -7.4], [114, -3], [107, 0.1],
      [100, 0.2], [94, -1.2], [90.5, -3.9]]

triggers:
  - {id: fed, goal: feed, view: [20, -3, 44, 10]}

doors:
  - {from: [30.4, 1.4], to: [30.4, 4.2], when: fed}

bodies:
  - {id: wheel, circle: {at: [29.4, 2.67], radius: 0.8}, material: wood, mass: 20}

water:
  - {area: [182, -23.7, 185.6, -22.9]}

balls:
  - {id: a, at: [-3.45, 0.15], pinned: true}
  - {id: b, at: [-2.3, 0.15], pinned: true}
  - {id: c, at: [-2.875, 1.15]}
  - {at: [-4.6, 0.15], count: 18}
  - {at: [5.5, 0.15], count: 16, asleep: true}
  - {at: [13.5, 0.15], count: 22, asleep: true}

strands: [[a, b], [a, c], [b, c]]

signs:
  - {at: [-7.2, 0.55], text: "Follow the arrows."}
  - {at: [86, -7.6], text: "Halfway. Do not stop for photographs."}
  - {at: [176, -21.1], text: "Deliveries at the rear."}

goal:
  - {id: feed, pipe: [19.5, 2], collect: 6}
  - {body: wheel, to: [183.8, -22.7], within: 2}

decorations:
  - {kind: mushroom, at: [-8.5, 1.33], size: 0.9}
  - {kind: flower, at: [0.2, -0.05], size: 0.9}
  - {kind: flower, at: [4.2, -0.05], size: 0.8}
  - {kind: flower, at: [6.7, -0.05], size: 1.3}
  - {kind: rock, at: [9.7, -0.05], size: 1.1}
  - {kind: fence, at: [12.2, -0.05], size: 0.9}
  - {kind: tree, at: [14.7, -0.05], size: 0.8}
  - {kind: flower, at: [17.7, -0.05], size: 1.1}
  - {kind: mushroom, at: [21.0, -0.05], size: 0.9}
  - {kind: mushroom, at: [33.0, 1.05], size: 1.1}
  - {kind: bush, at: [36.2, 0.29], size: 1.3}
  - {kind: tree, at: [38.3, -0.22], size: 1.2}
  - {kind: bush, at: [40.7, -0.75], size: 0.9}
  - {kind: flower, at: [44.8, -1.32], size: 1.1}
  - {kind: tree, at: [46.7, -1.42], size: 1.3}
  - {kind: mushroom, at: [50.8, -1.60], size: 0.8}
  - {kind: bush, at: [53.3, -1.81], size: 1.3}
  - {kind: tree, at: [56.0, -2.17], size: 1.0}
  - {kind: fence, at: [58.3, -2.46], size: 1.0}
  - {kind: bush, at: [60.7, -2.92], size: 1.0}
  - {kind: tree, at: [62.5, -3.31], size: 1.1}
  - {kind: mushroom, at: [65.2, -3.87], size: 1.4}
  - {kind: fence, at: [68.4, -4.19], size: 1.4}
  - {kind: bush, at: [71.2, -4.64], size: 0.9}
  - {kind: bush, at: [73.1, -5.10], size: 1.2}
  - {kind: tree, at: [77.3, -6.23], size: 1.1}
  - {kind: mushroom, at: [80.5, -7.10], size: 1.4}
  - {kind: flower, at: [82.6, -7.31], size: 1.3}
  - {kind: bush, at: [85.3, -7.58], size: 1.1}
  - {kind: rock, at: [87.7, -7.79], size: 1.1}
  - {kind: tree, at: [120.1, -12.98], size: 1.1}
  - {kind: bush, at: [122.1, -13.47], size: 1.4}
  - {kind: bush, at: [125.3, -13.91], size: 1.0}
  - {kind: mushroom, at: [128.7, -14.23], size: 1.3}
  - {kind: flower, at: [131.8, -14.39], size: 1.0}
  - {kind: fence, at: [134.5, -14.67], size: 0.8}
  - {kind: bush, at: [138.6, -15.29], size: 0.8}
  - {kind: bush, at: [142.6, -16.28], size: 1.3}
  - {kind: tree, at: [145.0, -16.74], size: 1.3}
  - {kind: fence, at: [148.5, -17.02], size: 1.1}
  - {kind: rock, at: [152.1, -17.56], size: 0.9}
  - {kind: bush, at: [153.9, -17.93], size: 0.8}
  - {kind: tree, at: [157.8, -18.80], size: 1.0}
  - {kind: rock, at: [161.4, -19.71], size: 1.3}
  - {kind: bush, at: [164.6, -20.15], size: 0.9}
  - {kind: fence, at: [167.8, -20.53], size: 1.3}
  - {kind: tree, at: [170.7, -20.68], size: 0.8}
  - {kind: fence, at: [173.9, -20.84], size: 1.1}
  - {kind: bush, at: [176.3, -21.20], size: 0.8}
