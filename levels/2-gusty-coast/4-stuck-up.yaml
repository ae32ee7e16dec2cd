format: 1
name: Stuck Up
idea: There is nothing to stand on, so climb the overhang and hang from the arch by a few sticky balls.
teaser: The floor is closed until further notice.
theme:
  like: coast
  hour: 0
  palette: {zenith: "#d87858", middle: "#f8b878", horizon: "#fff0b8",
            mist: "#ffd8a0", cave: "#fce4c4", cloud: "#fff0d0", cloud_shade: "#e09c80", dusk: "#e8d0c0"}
  sun: [0.1, 0.33, 16, 0.4]
  weather: [gusts]
  surfaces: {rock: {color: "#f4c890", deep: "#c8845c", darkens: 0.6, outline: "#8c5038"}}  # pale, so that goo shows on it
  layers:
    - {base: 0.55, height: 0.45, drift: -0.008, motifs: [{motif: cloud, count: 5, heights: [0.66, 0.86], size: [0.16, 0.28]}]}
bounds: [-15, -3.4, 15, 13.4]

terrain:
  # The arch, with a beach inside one foot and a ledge inside the other.
  - polygon: [[-14.6, -3.4], [-6.2, -3.4], [-6.9, -1.6], [-7.3, -0.5], [-7.1, 0], [-11.2, 0], [-11.4, 0.8],
              [-10.6, 1.6], [-9.3, 2.2], [-8.4, 3], [-7.75, 4.1], [-7, 5.1], [-6.4, 6], [-5.6, 6.7], [-4.6, 6.9],
              [-3.8, 6.5], [-3.2, 6.4], [-2.5, 7], [-1.5, 7.2], [-0.8, 6.5], [-0.4, 5.7], [0.1, 5.55], [0.9, 6.2],
              [1.9, 6.3], [2.5, 5.6], [2.8, 4.8], [3.2, 4.65], [3.7, 5], [5.4, 5.3], [8, 5.5], [10, 5.1], [11.2, 3.8],
              [11.3, 2.4], [10.6, 1.3], [5.9, 1.3], [6.3, 0.7], [8.6, 0], [9.2, -1.2], [8.4, -3.4], [15, -3.4],
              [15, 7.6], [12, 8.6], [8, 8.9], [4, 9.9], [0, 10.4], [-4, 10], [-7, 9.4], [-10, 9.3], [-11.6, 8.2],
              [-12.2, 5.6], [-13.2, 3.4], [-13.4, 0.2]]
  # The sea stack.
  - polygon: [[-4.8, -3.4], [-1.6, -3.4], [-2.3, -1], [-2.7, 1.2], [-2.4, 2.7], [-1.6, 3.3], [-1.5, 4],
              [-1.9, 3.75], [-4.4, 3.75],
              [-4.8, 4.3], [-5.1, 4.1], [-4.8, 3.2], [-3.9, 2.4], [-3.8, 1], [-4.3, -1]]
  # The reef.
  - polygon: [[-1.8, -3.4], [8.6, -3.4], [7.2, -2.6], [6.6, -0.9], [3.4, -1.1], [3, -2.3], [2.2, -2.5], [1.8, -0.8],
              [-0.9, -1], [-1.2, -2.6]]

water: {area: [-15, -3.4, 15, -1.4]}

spikes:
  - {from: [-1.9, 3.75], to: [-1.5, 4]}  # so that no bridge can be rested on the stack
  - {from: [-1.5, 7.2], to: [-2.5, 7]}
  - {from: [-0.8, 6.5], to: [-1.5, 7.2]}
  - {from: [1.9, 6.3], to: [0.9, 6.2]}
  - {from: [2.5, 5.6], to: [1.9, 6.3]}
  - {from: [-0.9, -1], to: [1.8, -0.8]}
  - {from: [3.4, -1.1], to: [6.6, -0.9]}

balls:
  - {id: a, at: [-10, 0.15], pinned: true}
  - {id: b, at: [-8.85, 0.15], pinned: true}
  - {id: c, at: [-9.425, 1.15]}
  - {at: [-8.6, 0.15], count: 22}
  - {at: [-10.5, 0.15], kind: sticky, count: 9}
  - {at: [-3.25, 3.9], count: 14, asleep: true}
  - {at: [8.1, 1.45], count: 12, asleep: true}

strands: [[a, b], [a, c], [b, c]]

goal: {pipe: [6.9, 2.5], collect: 12, leads: right}
medals: {balls: 23, moves: 34, time: 88, master: {moves: 29}}

signs:
  - {at: [-8.5, 9.35], text: "Yellow goo is clingy. Build it against rock and it never lets go."}
  - {at: [9.6, 8.75], text: "A ceiling is only a floor with ideas above its station."}

decorations:
  - {kind: tree, at: [-2.6, 10.1], size: 0.7}
  - {kind: bush, at: [2, 10.25]}
  - {kind: fence, at: [13.5, 8.05], angle: -18}
  - {kind: crystal, at: [10.2, 1.3], size: 0.7}

scenery:
  - {motif: ruin, at: [4.2, 9.6], size: 0.6, haze: 0.1}
  - {motif: birds, at: [-12.8, 10.6], bob: [0.6, 0.2], period: 7}
  - {motif: stack, at: [2.6, -1.5], size: 0.8, haze: 0.65}
