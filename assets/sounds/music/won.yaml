# The fanfare. It is written in C and played in the key of the level's music.
tempo: 150
beats: 4
home: C
level: 0.5
room: 1.4
wet: 0.3
parts:
  horn: {instrument: horn, gain: 0.5, pan: 0.1}
  band: {instrument: horn, gain: 0.17, pan: -0.3}
  sparkle: {instrument: celesta, gain: 0.34, pan: 0.4}
  tuba: {instrument: tuba, gain: 0.45}
  drum: {instrument: thud, gain: 0.5}
chords:
  C: C3 G3 C4 E4
sections:
  fanfare:
    chords: C C
    horn: "G4 C5 E5 G5 . E5 F5 . A5 G5 . B5 | C6 . . -"
    band: "- - - 2+3+4 . - A3+C4+F4 . - B3+D4+G4 . - | C4+E4+G4 . . -"
    sparkle: "- | C5 E5 G5 C6 E6 G6 C7 - - - - - - - - -"
    tuba: "- C3 F2 G2 | C2 . . -"
    drum: "- x o o | x"
form: [fanfare]
