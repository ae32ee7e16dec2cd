# The sorts of weather that a theme can name. The keys are those of goo/level/weather.py.
pollen: {count: 50, life: 9, radius: 0.004, color: glow, spray: [0.025, 0.4, 1.5], flutter: 0.004, soft: 0.9}
petals: {count: 12, life: 10, radius: 0.004, color: petal, spray: [0.09, -0.4, 0.4], flutter: 0.012, tail: 0.1}
leaves: {count: 45, life: 9, radius: 0.008, color: "#e08a30", fade: "#b04828", fade_opacity: 0.3,
         velocity: [-0.06, -0.05], spray: [0.05, -2.4, 0.8], flutter: 0.02, tumble: 2.5}
rain: {count: 170, life: 1.5, radius: 0.0014, color: petal, opacity: 0.75, velocity: [-0.35, -0.8],
       spray: [0.5, -2.0, 0.1], tail: 0.035}
downpour: {count: 700, life: 1.1, radius: 0.0015, color: petal, opacity: 0.6, velocity: [-0.2, -1.3],
           spray: [0.6, -1.7, 0.05], tail: 0.04}
gusts: {count: 12, life: 2.5, radius: 0.0022, color: petal, opacity: 0.4, spray: [0.9, 3.2, 0.1], tail: 0.25, soft: 0.8}
snow: {count: 380, life: 9, radius: 0.005, color: "#ffffff", velocity: [-0.02, -0.06], spray: [0.05, -1.6, 0.6],
       flutter: 0.01, soft: 0.5}
blizzard: {count: 800, life: 2.5, radius: 0.004, color: "#ffffff", velocity: [-0.6, -0.22], spray: [0.4, 3.5, 0.3],
           flutter: 0.008, soft: 0.6, tail: 0.02}
fog: {count: 22, life: 22, radius: 0.11, color: mist, opacity: 0.45, velocity: [0.015, 0], spray: [0.01, 0, 0.3],
      soft: 1.6, dawn: 0.45}
dust: {count: 220, life: 4, radius: 0.002, color: horizon, opacity: 0.8, velocity: [0.25, 0.01], spray: [0.2, 0, 0.25],
       flutter: 0.006, tail: 0.06}
embers: {count: 70, life: 5, radius: 0.003, color: "#ffa440", opacity: 0.7, brightness: 2, spray: [0.13, 1.2, 0.7],
         flutter: 0.008, tail: 0.08, soft: 0.5}
soot: {count: 30, life: 8, radius: 0.002, color: iron, opacity: 0.6, spray: [0.05, -0.8, 0.8], flutter: 0.006}
bubbles: {count: 70, life: 8, radius: 0.01, color: "#ffffff", opacity: 0.6, velocity: [0, 0.05], spray: [0.05, 1.57, 0.3],
          flutter: 0.008, hollow: 0.002}
confetti: {count: 110, life: 7, radius: 0.006, color: accent, fade: lamp, fade_opacity: 0.8, velocity: [0, -0.08],
           spray: [0.06, -1.57, 1.2], flutter: 0.014, tumble: 5}
fireflies: {count: 26, life: 7, radius: 0.005, color: crystal, opacity: 0.9, glows: true, spray: [0.02, 0, 6.283],
            flutter: 0.006, soft: 1.3}
stars: {count: 170, life: 6, radius: 0.002, color: "#ffffff", fade: aura, fade_opacity: 0.3, in_the_sky: true, soft: 0.8}
meteors: {count: 2, life: 9, radius: 0.002, color: aura, glows: true, velocity: [-1.1, -0.45], in_the_sky: true,
          drag: 1.6, tail: 0.3, shrinks: true, dawn: 0.02}
