# Graph paper, ruled in metres.
palette:
  zenith: "#f4f6f0"
  horizon: "#e6eeec"
  glow: "#8fb8d0"         # the ruling
  mist: "#e6eeec"
  dusk: "#d8dde4"
  pipe: "#5f93c4"
  chalk: "#3f6f9f"
paper: true
surfaces:
  rock:
    {pattern: hatching, color: "#a9c0d4", deep: "#8aa5c0", rim: "#dbe8f2", outline: "#22395c", turf: "#2f4d78",
     turf_shade: "#2f4d78", depth: 0.04, drips: 0, blades: 0, rough: 0, caves: false, darkens: 0.5}
