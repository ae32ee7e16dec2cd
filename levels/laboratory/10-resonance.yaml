# Written by scripts/lab_scenes.py.
format: 1
name: Resonance
idea: Three towers on one shaken base. Each sways wildly at a frequency of its own, and hardly at all at the others'.
theme: lab
bounds: [-6.4, -1.3, 7.4, 6.6]
physics: {springk: 20000, springkf: 100, drag: 0.35, shake: 0.045, shakefreq: 0.5}
tuning: {shakefreq: [0.3, 6]}

terrain:
  - box: {at: [0.5, -0.65], size: [13.8, 1.3]}

signs:
  - {at: [-4.2, 0], text: "Slide the frequency to a mark. Which tower answers? Now make that one stiffer."}

balls: [
  {id: tall0, at: [-0.8, 0.3], pinned: true}, {id: tall1, at: [0, 0.3], pinned: true}, {id: tall2, at: [-0.8, 1.1]},
  {id: tall3, at: [0, 1.1]}, {id: tall4, at: [-0.8, 1.9]}, {id: tall5, at: [0, 1.9]}, {id: tall6, at: [-0.8, 2.7]},
  {id: tall7, at: [0, 2.7]}, {id: tall8, at: [-0.8, 3.5]}, {id: tall9, at: [0, 3.5]}, {id: tall10, at: [-0.8, 4.3]},
  {id: tall11, at: [0, 4.3]}, {id: tall12, at: [-0.8, 5.1]}, {id: tall13, at: [0, 5.1]}, {id: tall14, at: [-0.8, 5.9]},
  {id: tall15, at: [0, 5.9]}, {id: mid0, at: [2, 0.3], pinned: true}, {id: mid1, at: [2.8, 0.3], pinned: true},
  {id: mid2, at: [2, 1.1]}, {id: mid3, at: [2.8, 1.1]}, {id: mid4, at: [2, 1.9]}, {id: mid5, at: [2.8, 1.9]},
  {id: mid6, at: [2, 2.7]}, {id: mid7, at: [2.8, 2.7]}, {id: mid8, at: [2, 3.5]}, {id: mid9, at: [2.8, 3.5]},
  {id: mid10, at: [2, 4.3]}, {id: mid11, at: [2.8, 4.3]}, {id: low0, at: [4.8, 0.3], pinned: true},
  {id: low1, at: [5.6, 0.3], pinned: true}, {id: low2, at: [4.8, 1.1]}, {id: low3, at: [5.6, 1.1]},
  {id: low4, at: [4.8, 1.9]}, {id: low5, at: [5.6, 1.9]}, {id: low6, at: [4.8, 2.7]}, {id: low7, at: [5.6, 2.7]},
  {id: low8, at: [4.8, 3.5]}, {id: low9, at: [5.6, 3.5]}, {id: base0, at: [1, 0.3], pinned: true},
  {id: base1, at: [3.8, 0.3], pinned: true},
  ]

strands: [
  [tall0, tall1], [tall0, tall2], [tall0, tall3], [tall1, tall2], [tall1, tall3], [tall1, base0], [tall2, tall3],
  [tall2, tall4], [tall2, tall5], [tall3, tall4], [tall3, tall5], [tall4, tall5], [tall4, tall6], [tall4, tall7],
  [tall5, tall6], [tall5, tall7], [tall6, tall7], [tall6, tall8], [tall6, tall9], [tall7, tall8], [tall7, tall9],
  [tall8, tall9], [tall8, tall10], [tall8, tall11], [tall9, tall10], [tall9, tall11], [tall10, tall11],
  [tall10, tall12], [tall10, tall13], [tall11, tall12], [tall11, tall13], [tall12, tall13], [tall12, tall14],
  [tall12, tall15], [tall13, tall14], [tall13, tall15], [tall14, tall15], [mid0, mid1], [mid0, mid2], [mid0, mid3],
  [mid0, base0], [mid1, mid2], [mid1, mid3], [mid1, base1], [mid2, mid3], [mid2, mid4], [mid2, mid5], [mid3, mid4],
  [mid3, mid5], [mid4, mid5], [mid4, mid6], [mid4, mid7], [mid5, mid6], [mid5, mid7], [mid6, mid7], [mid6, mid8],
  [mid6, mid9], [mid7, mid8], [mid7, mid9], [mid8, mid9], [mid8, mid10], [mid8, mid11], [mid9, mid10], [mid9, mid11],
  [mid10, mid11], [low0, low1], [low0, low2], [low0, low3], [low0, base1], [low1, low2], [low1, low3], [low2, low3],
  [low2, low4], [low2, low5], [low3, low4], [low3, low5], [low4, low5], [low4, low6], [low4, low7], [low5, low6],
  [low5, low7], [low6, low7], [low6, low8], [low6, low9], [low7, low8], [low7, low9], [low8, low9],
  ]
