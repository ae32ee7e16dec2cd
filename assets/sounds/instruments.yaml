# Instruments, as layers (see SynthLayer in goo.audio.synth). A pitch is a multiple of the note's; for drums it is in Hz.
# A layer with no length sounds for as long as its note is held.
kalimba:
  - {partials: [1, 0.12, 0.04], damping: 4, length: 1.5, attack: 0.003, decay: 0.42, release: 0.4}
  - {pitch: 5.9, length: 0.12, attack: 0.001, decay: 0.025, gain: 0.16}
marimba:
  - {ratios: [1, 4, 9.9], partials: [1, 0.3, 0.06], damping: 5, length: 0.9, attack: 0.003, decay: 0.22, release: 0.2}
celesta:
  - {ratios: [1, 2, 3, 4.07], partials: [1, 0.2, 0.05, 0.12], damping: 1.6, length: 2.2, attack: 0.002, decay: 0.6, release: 0.6}
bell:
  - {ratios: [1, 2, 2.76, 5.4], partials: [1, 0.3, 0.12, 0.04], damping: 0.6, tremolo: [3.1, 0.25], length: 4, attack: 0.004, decay: 1.1, release: 1.2}
harp:
  - {partials: [1, 0.5, 0.26, 0.15, 0.08, 0.05], damping: 2.2, length: 1.9, attack: 0.004, decay: 0.55, release: 0.5}
pizzicato:
  - {partials: [1, 0.65, 0.4, 0.25, 0.16, 0.1, 0.06], damping: 7, length: 0.5, attack: 0.005, decay: 0.13, release: 0.15}
keys:
  - {partials: [1, 0.32, 0.1, 0.06], damping: 1.4, tremolo: [4.2, 0.2], attack: 0.005, decay: 1.1, release: 0.25}
  - {pitch: 7, length: 0.1, attack: 0.002, decay: 0.03, gain: 0.04}
ocarina:
  - {partials: [1, 0.14, 0.09, 0.02], vibrato: [5.1, 0.004], attack: 0.05, decay: 2.2, release: 0.14}
  - {pitch: 2, noise: 900, length: 0.14, attack: 0.02, release: 0.1, gain: 0.05}
clarinet:
  - {partials: [1, 0.05, 0.46, 0.05, 0.2, 0.03, 0.07], vibrato: [4.6, 0.002], attack: 0.04, decay: 1.8, release: 0.1}
concertina:
  - {partials: [1, 0.5, 0.36, 0.17, 0.11, 0.05], attack: 0.07, decay: 2.6, release: 0.16, gain: 0.6}
  - {pitch: 1.004, partials: [1, 0.4, 0.24, 0.1], attack: 0.09, decay: 2.6, release: 0.16, gain: 0.25}
horn:
  - {partials: [1, 0.7, 0.45, 0.27, 0.15, 0.08, 0.04], damping: 0.6, vibrato: [5.4, 0.003], attack: 0.025, decay: 1.2, release: 0.12}
glide:
  - {partials: [1, 0.08, 0.03], vibrato: [4.4, 0.007], attack: 0.3, decay: 4, release: 0.7}
pad:
  - {pitch: 0.9985, partials: [1, 0.3, 0.14, 0.05], attack: 0.9, release: 1.2, gain: 0.6}
  - {pitch: 1.002, partials: [1, 0.22, 0.1], attack: 1.2, release: 1.2, gain: 0.3}
bass:
  - {partials: [1, 0.55, 0.24, 0.1, 0.04], damping: 1.8, attack: 0.008, decay: 0.7, release: 0.12}
tuba:
  - {partials: [1, 0.8, 0.5, 0.26, 0.12, 0.05], damping: 1.5, attack: 0.03, decay: 0.6, release: 0.08}
bubble:
  - {pitch: [0.7, 1, 1, 1, 1, 1], partials: [1, 0.1], length: 0.26, attack: 0.004, decay: 0.08, release: 0.06}
shaker:
  - {pitch: 5200, noise: 3000, length: 0.08, attack: 0.012, decay: 0.025}
block:
  - {pitch: 880, ratios: [1, 2.6], partials: [1, 0.3], length: 0.08, attack: 0.001, decay: 0.015}
thud:
  - {pitch: [120, 62, 54], partials: [1, 0.25], length: 0.25, attack: 0.003, decay: 0.08, release: 0.08}
anvil:
  - {pitch: 1175, ratios: [1, 1.5, 2.41, 3.2], partials: [1, 0.5, 0.35, 0.15], damping: 5, length: 0.6, attack: 0.001, decay: 0.13, release: 0.2}
steam:
  - {pitch: [3400, 2600], noise: 2400, length: 0.5, attack: 0.06, decay: 0.16, release: 0.2}
surf:
  - {pitch: [420, 1100, 900, 500], noise: 1200, length: 5.5, attack: 2.2, release: 3.2}
