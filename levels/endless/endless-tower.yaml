format: 1
name: The Endless Tower
idea: Build as high as you can with every ball that you have saved.
theme: {like: meadow, hour: 0.7, weather: [], halo: 0.9}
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

# All below is dressing. The heights of its landmarks are also in goo/screens/play/endless.py.
signs:
  - {at: [4.6, 0], text: Every ball that a pipe did not need ends up here. There is no top. We looked.}
  - {at: [7.6, 11], text: "A wide foot makes a tall tower. So does a balloon."}
  - {at: [-7.2, 20.4], text: "It is always sunny up here. They keep that quiet."}
  - {at: [7.4, 31.4], text: "Mind the stars. Some of them are friends of ours."}
  - {at: [-5, 51], text: "Still no top. I am running out of paint. T."}

skies:
  - {height: 7, color: "#8ca0c0", opacity: 0}
  - {height: 12.5, color: "#62749a", opacity: 0.92}
  - {height: 16.5, color: "#56628a"}
  - {height: 18, color: "#ffd9a0"}
  - {height: 21, color: "#f4a48c"}
  - {height: 24.5, color: "#9670b4"}
  - {height: 28, color: "#48428e"}
  - {height: 33, color: "#26286a"}
  - {height: 46, color: "#181a48"}

scenery:
  # The field.
  - {motif: clock_tower, at: [-9, 0], size: 1.55}
  - {motif: oak, at: [9.6, 0], size: 1.2}
  - {motif: birds, at: [-3, 8.6], drift: [0.5, 0], bob: [0, 0.3]}
  - {motif: floating_island, at: [7.6, 11], size: 0.8, layer: terrain}
  - {motif: airship, at: [-14, 12.6], size: 1, drift: [0.35, 0], bob: [0, 0.15], period: 7}
  # The summit, and the clouds that it stands in.
  - {motif: mountain, at: [9.5, 17.4], size: 1.5, tint: "#f0d0e0"}
  - {motif: mountain, at: [17, 17.4], size: 1, variant: 2, tint: "#f0d0e0"}
  - {motif: mountain, at: [-16, 17.4], size: 0.9, variant: 3, tint: "#f0d0e0"}
  - {motif: cloud, at: [0, 17.3], size: 1.9, variant: 2, tile: across, spacing: [6.3, 1], drift: [0.06, 0], tint: "#ffe4d0"}
  - {motif: cloud, at: [2, 16.5], size: 1.8, variant: 3, tile: across, spacing: [5.2, 1], drift: [0.1, 0], tint: "#d8c8d8"}
  - {motif: cloud, at: [1, 15.5], size: 1.5, tile: across, spacing: [5.7, 1], drift: [0.16, 0], tint: "#8c94b4"}
  - {motif: floating_island, at: [-7.2, 20.4], size: 0.8, variant: 2, tint: "#ffe0d0", layer: terrain}
  # The night.
  - {motif: aurora, at: [-6, 27.5], size: 1.1, bob: [0.6, 0.1], period: 11}
  - {motif: aurora, at: [7, 28.2], size: 1.2, variant: 2, bob: [0.8, 0.1], period: 14}
  - {motif: floating_island, at: [7.4, 31.4], size: 0.8, variant: 3, tint: "#9898d8", layer: terrain}
  - {motif: nebula, at: [-6, 35], size: 1.3}
  - {motif: moon, at: [-5.5, 40], size: 2.4}
  - {motif: ringed_planet, at: [8, 45], size: 1.4, sway: 4, period: 12}
  - {motif: nebula, at: [6, 50], size: 1.6, variant: 2}
  - {motif: floating_island, at: [-5, 51], size: 0.7, variant: 4, tint: "#9898d8", layer: terrain}
  - {motif: comet, at: [4, 58], size: 1.5, bob: [0.5, 0.1], period: 9}

emitters:
  - {weather: pollen, area: [-20, 0, 20, 7], count: 60}
  - {weather: rain, area: [-26, 13.5, 30, 15.6], count: 1000, size: 0.6, color: "#ffffff"}
  - {weather: snow, area: [3, 22, 22, 26], count: 110, size: 0.7}
  - {weather: stars, area: [-28, 27, 28, 33], count: 130}
  - {weather: stars, area: [-28, 31, 28, 50], count: 900, size: 1.4}
  - {weather: stars, area: [-28, 50, 28, 72], count: 800, size: 1.4}
  - {weather: meteors, area: [-15, 36, 28, 66], count: 8}

decorations:
  - {kind: tree, at: [-12, 0], size: 1.4}
  - {kind: tree, at: [19, 0], size: 1.1}
  - {kind: bush, at: [-7, 0]}
  - {kind: flower, at: [8, 0]}
  - {kind: fence, at: [11, 0]}
