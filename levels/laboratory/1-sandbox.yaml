format: 1
name: Sandbox
idea: An empty bench, every tool, and no end of goo.
theme: lab
bounds: [-7.5, -1.6, 7.5, 8]

terrain:
  - polygon: [[-7.5, -1.6], [7.5, -1.6], [7.5, 2.5], [7.1, 2.5], [7.1, 0], [-7.1, 0], [-7.1, 2.5], [-7.5, 2.5]]

balls:
  - {id: a, at: [-0.6, 0.15]}
  - {id: b, at: [0.6, 0.15]}
  - {id: c, at: [0, 1.19]}

strands: [[a, b], [b, c], [c, a]]

signs:
  - {at: [-4.6, 0], text: "Build anything. The goo is free, and more scenes are behind the flask."}
