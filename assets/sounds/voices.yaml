# A voice for each look of goo. `timbre` colours the cries in effects.yaml, and `accent` is the noise of its body.
# A kind's own `voice` number then sets how high it all sounds.
round:  # "wah"
  timbre: {formants: [[520, 950, 800], [1000, 1500, 1900]], vibrato: [17, 0.012]}
leafy:  # a reed, and a rustle
  timbre: {partials: [1, 0.08, 0.4, 0.05, 0.14], vibrato: [24, 0.035]}
  accent: [{pitch: 3600, noise: 2200, length: 0.03, gain: 0.14, grains: 4, spread: 0.12, scatter: 0.3}]
drop:  # gargles
  timbre: {partials: [1, 0.06], vibrato: [31, 0.11]}
  accent: [{pitch: [800, 1700], length: 0.05, decay: 0.02, gain: 0.45, grains: 2, spread: 0.14, scatter: 0.3}]
balloon:  # rubbed rubber
  timbre: {partials: [1, 0.5, 0.33, 0.18, 0.1], tremolo: [58, 0.55], waver: 0.03}
burr:  # through the nose, and tacky
  timbre: {formants: [[420, 500], [2300, 1900]], tremolo: [36, 0.5]}
  accent: [{pitch: 1900, noise: 1400, length: 0.012, release: 0.008, gain: 0.3, grains: 6, spread: 0.1, scatter: 0.5}]
shell:  # hollow, with a knock
  timbre: {partials: [1, 0, 0.45, 0, 0.2, 0, 0.08], damping: 3}
  accent: [{pitch: 1150, ratios: [1, 2.4], partials: [1, 0.4], length: 0.06, attack: 0.001, decay: 0.012, gain: 0.8}]
nut:  # rings
  timbre: {ratios: [1, 2, 2.76, 5.4], partials: [1, 0.4, 0.45, 0.15]}
  accent: [{pitch: 2100, ratios: [1, 1.51, 2.32], partials: [1, 0.5, 0.3], length: 0.25, decay: 0.06, gain: 0.3}]
ribbed:  # a grunt: "hup"
  timbre: {formants: [[850, 700, 450], [1500, 1200, 900]], tremolo: [44, 0.7], waver: 0.04}
  accent: [{pitch: 1100, noise: 900, length: 0.05, gain: 0.25}]
wick:  # "ee", fizzing
  timbre: {formants: [[450, 400], [1900, 2600]], vibrato: [40, 0.03]}
  accent: [{pitch: [3500, 4600], noise: 1800, length: 0.14, attack: 0.02, decay: 0.06, gain: 0.22}]
bomb:  # "oh", from a barrel
  timbre: {formants: [[1000, 760], [1700, 1400]], vibrato: [11, 0.03]}
  accent: [{pitch: [330, 220], length: 0.1, decay: 0.04, gain: 0.7}]
glass:  # no throat at all
  timbre: {ratios: [2, 4.9], partials: [0.3, 0.06]}
  accent: [{pitch: 2350, ratios: [1, 2.32], partials: [1, 0.3], length: 0.25, attack: 0.001, decay: 0.05, gain: 0.8}]
roller:  # an opera singer's "oo", with a slosh
  timbre: {formants: [[700, 900, 650], [1500, 1900, 1400]], vibrato: [6.5, 0.05]}
  accent: [{pitch: [420, 760], length: 0.07, decay: 0.03, gain: 0.35, grains: 3, spread: 0.2, scatter: 0.4}]
parcel:  # muffled, and its paper crackles
  timbre: {partials: [1, 0.22, 0.04], tremolo: [21, 0.4]}
  accent: [{pitch: 2800, noise: 2400, length: 0.015, release: 0.01, gain: 0.25, grains: 7, spread: 0.14, scatter: 0.5}]
block:  # a square wave, and a wooden knock
  timbre: {partials: [1, 0, 0.33, 0, 0.2, 0, 0.14, 0, 0.11]}
  accent: [{pitch: 620, ratios: [1, 2.76], partials: [1, 0.3], length: 0.08, attack: 0.001, decay: 0.018, gain: 0.9}]
jelly:  # wobbles
  timbre: {partials: [1, 0.3, 0.08], vibrato: [10, 0.16]}
  accent: [{pitch: [260, 380, 300], vibrato: [14, 0.2], length: 0.25, decay: 0.1, gain: 0.5}]
hose:  # down a tube, and slurping
  timbre: {partials: [0.5, 0.1, 1, 0.1, 0.5], tremolo: [27, 0.6]}
  accent: [{pitch: [600, 1400], noise: 350, length: 0.12, attack: 0.03, gain: 0.4}]
nozzle:  # a toy siren, with a spurt
  timbre: {partials: [0.6, 1, 0.3, 0.2], vibrato: [8, 0.12]}
  accent: [{pitch: 2600, noise: 1800, length: 0.07, decay: 0.03, gain: 0.3}]
sponge:  # squelches
  timbre: {formants: [[380, 800, 420], [1200, 2100, 1100]], waver: 0.07}
  accent: [{pitch: [1500, 700], noise: 500, length: 0.13, attack: 0.03, tremolo: [55, 0.9], gain: 0.45}]
fleece:  # bleats
  timbre: {formants: [[780, 860], [1750, 1650]], tremolo: [13, 0.85], vibrato: [13, 0.04]}
painter:  # prim, with the swish of a brush
  timbre: {formants: [[380, 520, 420], [2100, 1700, 2400]], vibrato: [9, 0.02]}
  accent: [{pitch: [2400, 4200], noise: 1500, length: 0.07, attack: 0.03, gain: 0.12}]
beret:  # a hum
  timbre: {partials: [1, 0.45, 0.05, 0.12], vibrato: [7, 0.03]}
