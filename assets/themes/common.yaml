# What every theme has unless it says otherwise. The keys are those of goo/level/themes.py.
backdrop: true
tint: "#ffffff"
sun: [0, 0, 0, 0]
sun_size: 0
halo: 0
paper: false
weather: none
layers: none
foreground: none
later: {}
palette:
  zenith: "#4aa3dc"
  middle: "#a5dbe6"
  horizon: "#fdf3cf"
  glow: "#fffbe0"
  light: "#ffffff"
  mist: "#d9efe0"
  dusk: "#b4bcd2"
  aura: "#cfe6ff"
  cloud: "#fffdf4"
  cloud_shade: "#b5cde8"
  silhouette: "#101a1c"
  leaf: "#2f7d48"
  leaf_light: "#a9d957"
  wood: "#b47b48"
  stone: "#9c9aa4"
  iron: "#3b3a4d"
  accent: "#e8564f"
  petal: "#fff6e4"
  lamp: "#ffc845"
  crystal: "#62e0e6"
  pipe: "#d98a3d"
  shallows: "#5fd0dc"
  depths: "#14508c"
  cave: "#c4b5b4"
  chalk: "#ffffff"
surfaces:
  rock:
    {pattern: earth, color: "#8a573a", deep: "#33202b", rim: "#d9a066", outline: "#2b1a22", turf: "#c0e650",
     turf_shade: "#459a3a", depth: 0.16, drips: 0.12, blades: 0.15, rough: 0.1, caves: true}
  ice:
    {pattern: ice, color: "#93d6f0", deep: "#3f86c9", rim: "#ffffff", outline: "#2f6ca8", turf: "#ffffff",
     turf_shade: "#cfeeff", depth: 0.07, drips: 0.05, darkens: 0.6}
  rubber:
    {pattern: dimples, color: "#e8508c", deep: "#8a2264", rim: "#ffc2dc", outline: "#4f123f", turf: "#ffd3e6",
     turf_shade: "#ff86b6", depth: 0.11, darkens: 0.6}
  rubble:
    {pattern: bricks, color: "#d6a877", deep: "#7c5340", rim: "#ffe6bd", outline: "#40281f", turf: "#000000",
     turf_shade: "#000000", rough: 0.05, darkens: 0.35}
  red_planet:
    {pattern: craters, color: "#d9907a", deep: "#3a2560", rim: "#ffd9c2", outline: "#3a2560", turf: "#ffe9d0",
     turf_shade: "#e8a388", depth: 0.1, rough: 0.04, darkens: 0.9, litter: [rock, crystal, mushroom]}
  green_planet:
    {pattern: craters, color: "#7fc4a4", deep: "#1c3a60", rim: "#d6ffe6", outline: "#3a2560", turf: "#e4ffd0",
     turf_shade: "#7fd09a", depth: 0.1, rough: 0.04, darkens: 0.9, litter: [rock, crystal, mushroom]}
  gold_planet:
    {pattern: craters, color: "#dcb86c", deep: "#4a2c58", rim: "#fff0c4", outline: "#3a2560", turf: "#fff8dc",
     turf_shade: "#e8c070", depth: 0.1, rough: 0.04, darkens: 0.9, litter: [rock, crystal, mushroom]}
