# The built-in kinds of goo. What a kind leaves out is as for common goo.
# Stored levels depend on these numbers: they belong to level format 1.
common:
  about: Two strands, and it stays where you put it.
vine:
  about: Up to three strands. Pluck it off and use it again.
  color: "#3fae49"
  look: leafy
  voice: 1.2
  strands: 3
  pluckable: true
drip:
  about: One slack strand, for chains that hang.
  color: "#58c4f0"
  look: drop
  voice: 1.45
  needs: 1
  strands: 1
  rope: true
  pluckable: true
balloon:
  about: Lifts on a rope. Move it as you like, but mind the spikes.
  color: "#f2557f"
  look: balloon
  voice: 1.7
  mass: 0.5
  needs: 1
  strands: 1
  stiffness: 0.3
  strength: 3
  rope: true
  pluckable: true
  terminal: true
  lift: 45
sticky:
  about: Once attached, it grips whatever it touches.
  color: "#f2b632"
  look: burr
  voice: 1.1
  sticky: true
shell:
  about: Spikes cannot hurt it.
  color: "#efe6d2"
  look: shell
  voice: 0.85
  spikeproof: true
steel:
  about: Heavy, with up to four rigid rods.
  color: "#8494a8"
  look: nut
  voice: 0.6
  radius: 0.18
  mass: 4
  strands: 4
  shortest: 0.4
  rigid: true
muscle:
  about: Its strands lengthen and shorten in rhythm.
  color: "#b04ad0"
  look: ribbed
  voice: 0.75
  pulse: 0.2
fuse:
  about: Fire runs along its strands.
  color: "#e8622c"
  look: wick
  voice: 1.3
  flammable: true
bomb:
  about: Explodes when lit, and breaks what is breakable.
  color: "#7a1f2b"
  look: bomb
  voice: 0.5
  radius: 0.22
  mass: 2
  climbs: false
  pluckable: true
  flammable: true
  blast: 2.2
marble:
  about: Not goo at all. It falls, bounces and can be thrown.
  color: "#7fd6c8"
  look: glass
  inert: true
roller:
  about: Too big to lift. It rolls to a whistle, and a grinder lets out the goo inside.
  color: "#ee7fa8"
  look: roller
  voice: 0.45
  radius: 0.65
  mass: 8
  climbs: false
  shape: disc
  cargo: true
  contains: 8
cargo:
  about: No hand can pick it up. Build to it, and it walks to the pipe.
  color: "#e3b877"
  look: parcel
  voice: 0.95
  cargo: true
block:
  about: Pick it up and stack it. It bears a load.
  color: "#5b7be0"
  look: block
  voice: 0.7
  radius: 0.3
  mass: 3
  inert: true
  shape: box
jelly:
  about: Soft and unbreakable. It rolls to a whistle, and a saw makes two of it.
  color: "#52d6a0"
  look: jelly
  voice: 0.65
  radius: 0.75
  mass: 8
  inert: true
  softness: 0.5
hose:
  about: Sucks up liquid and passes it along its strands.
  color: "#1fa39a"
  look: hose
  voice: 0.9
  needs: 1
  pluckable: true
  hose: true
nozzle:
  about: Put it on a hose, and it sprays away from its strands. It kicks.
  color: "#e04848"
  look: nozzle
  voice: 1.15
  mass: 1.5
  strength: 2
  pluckable: true
  terminal: true
  hose: true
  spray: 8
sponge:
  about: When it is wet, it and its strands swell.
  color: "#ecd94e"
  look: sponge
  strength: 1.5
  swell: 1.7
wool:
  about: When it is wet, it and its strands shrink.
  color: "#c9b3f0"
  look: fleece
  voice: 1.35
  radius: 0.19
  strength: 1.5
  swell: 0.6
