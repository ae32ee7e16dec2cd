format: 1
name: Making Faces
idea: Faces watch, feel and talk. Put some goo on the plate, or near the boulder.
theme: meadow
bounds: [-7, -1.5, 7, 6.4]

kinds:
  tittle: {like: cargo, look: painter, color: "#27b3a8", radius: 0.13, voice: 1.7}

terrain:
  - box: {at: [0, -1.5], size: [16, 3]}
  - {circle: {at: [4.2, 1.3], radius: 2}, bare: true}

bodies:
  - {id: clapper, circle: {at: [-4, 3.2], radius: 0.7}, hinge: [-3, 5]}

balls:
  - {id: tittle, at: [-2.2, 0.13], kind: tittle}
  - {at: [-5, 0.15], count: 6}

triggers:
  - {id: bell, plate: [-0.4, 0]}
  - {id: near, zone: [1, 0, 2.6, 3], invisible: true}

faces:
  - id: boulder
    at: [4.1, 1.6]
    size: 1.5
    color: "#a06a48"
    mood: asleep
    moods: [{when: bell, mood: startled}, {when: near, mood: cross}]
    watches: goo
  - {at: [-4, 3.2], size: 0.6, body: clapper, color: "#c99a62", mood: delighted}
  - {id: tittle, ball: tittle}

speech:
  - {face: tittle, text: "Whatever you do, don't ring the bell.", after: 0.5, mood: smug}
  - {face: boulder, text: "I was NOT asleep.", when: bell, after: 0.6}
  - {face: boulder, text: Mind my moss., when: near, repeats: true}
