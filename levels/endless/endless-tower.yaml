format: 1
name: The Endless Tower
idea: Build as high as you can with every ball that you have saved.
theme: meadow
bounds: [-28, -3, 28, 70]

terrain:
  - polygon: [[-28, -3], [28, -3], [28, 2.5], [27, 1], [26, 0], [-26, 0], [-27, 1], [-28, 2.5]]

balls:
  - {id: a, at: [-1.8, 0.15]}
  - {id: b, at: [-0.6, 0.15]}
  - {id: c, at: [0.6, 0.15]}
  - {id: d, at: [1.8, 0.15]}
  - {id: e, at: [-1.2, 1.19]}
  - {id: f, at: [0, 1.19]}
  - {id: g, at: [1.2, 1.19]}
  - {at: [-3.6, 0.15], count: 10}

strands: [[a, b], [b, c], [c, d], [e, f], [f, g], [a, e], [b, e], [b, f], [c, f], [c, g], [d, g]]

signs:
  - {at: [4.6, 0], text: Every ball that a pipe did not need ends up here. There is no top. We looked.}

decorations:
  - {kind: tree, at: [-12, 0], size: 1.4}
  - {kind: tree, at: [17, 0], size: 1.1}
  - {kind: bush, at: [-7, 0]}
  - {kind: flower, at: [8, 0]}
  - {kind: fence, at: [11, 0]}
