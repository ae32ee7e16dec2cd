# The night shift: a tango on tiptoe, in G minor.
tempo: 96
beats: 4
home: Bb
level: 0.34
room: 1.7
wet: 0.3
parts:
  reed: {instrument: clarinet, gain: 0.42, pan: 0.15}
  mallets: {instrument: marimba, gain: 0.7, pan: 0.1}
  cogs: {instrument: marimba, gain: 0.24, pan: -0.45}
  strings: {instrument: pizzicato, gain: 0.17, pan: -0.35}
  tuba: {instrument: tuba, gain: 0.42}
  press: {instrument: thud, gain: 0.3}
  anvil: {instrument: anvil, gain: 0.06, pan: 0.55}
  steam: {instrument: steam, gain: 0.07, pan: -0.5}
  ratchet: {instrument: block, gain: 0.09, pan: 0.4}
chords:
  Gm: G2 D3 G3 Bb3 D4
  Cm: C2 G2 G3 C4 Eb4
  D7: D2 A2 F#3 C4 D4
  Eb: Eb2 Bb2 G3 Bb3 Eb4
  F: F2 C3 A3 C4 F4
  Bb: Bb2 F2 Bb3 D4 F4
  A7: A2 E2 G3 C#4 E4
sections:
  wind up:
    chords: Gm Gm Eb D7
    cogs: 3 5 4 5 3 5 4 5
    tuba: &habanera 1 . - 2 1 - 2 -
    ratchet: "- - x - - o x -"
    steam: "- | - - - x"
  shift:
    chords: Gm Gm Cm Gm Eb Cm A7 D7
    reed: >
      D4 - G4 A4 Bb4 . A4 G4 | D5 . . C#5 D5 - - - | Eb5 . C5 - G4 . A4 C5 | Bb4 . G4 - D4 . - - |
      Eb4 - G4 Bb4 Eb5 . D5 Bb4 | C5 . . Bb4 G4 - Eb4 - | E4 . G4 . A4 . C#5 . | D5 . . . - - - -
    strings: &offbeats "- - 3+4+5 - - - 3+4+5 -"
    tuba: *habanera
    press: x - o -
    anvil: "- | - - - x"
  second shift:
    chords: Gm Gm Cm Gm Eb D7 Gm Gm
    mallets: >
      D5 - G5 A5 Bb5 . A5 G5 | D5 D5 - C#5 D5 - G5 - | Eb5 . G5 - C6 . Bb5 A5 | Bb5 . G5 - D5 . - - |
      G5 - Eb5 G5 Bb5 . G5 Eb5 | D5 . F#5 A5 C6 . A5 F#5 | G5 . D5 Bb4 G4 . - - | -
    reed: "Bb3 . . . | . - | C4 . Eb4 . | D4 . . - | Bb3 . . . | A3 . C4 . | Bb3 . . . | - - - - - D4 Eb4 E4"
    strings: *offbeats
    tuba: *habanera
    press: x - o -
    ratchet: "- - x - - o x -"
    steam: "- | - | - | - - - x"
  skylight:
    chords: Cm F Bb Eb Cm Gm A7 D7
    reed: >
      G4 . . . Eb5 . D5 C5 | A4 . . . C5 . . - | F4 . . . D5 . C5 Bb4 | G4 . . . Bb4 . . - |
      Eb4 . G4 . C5 . Eb5 . | D5 . . . Bb4 . G4 . | A4 . . G4 E4 . G4 . | F#4 . . . A4 . - -
    cogs: 3 4 5 4 3 4 5 4
    tuba: 1 . 2 -
    anvil: "- - - o | -"
  clocking off:
    chords: Gm Gm Cm Gm Eb D7 Gm Gm
    reed: >
      D4 - G4 A4 Bb4 . A4 G4 | D5 . . C#5 D5 - - - | Eb5 . C5 - G4 . A4 C5 | Bb4 . G4 - D4 . - - |
      G4 - Eb4 G4 Bb4 . G4 Eb4 | D4 . F#4 A4 C5 . A4 F#4 | G4 . . . . . - - | -
    mallets: "- | - - - - - Bb5 G5 D5 | - | - - - - - G5 Bb5 D6 | - | - | - - D5 - Bb4 - G4 - | -"
    strings: *offbeats
    tuba: *habanera
    press: x - o -
    anvil: "- | - - - x"
form: [wind up, shift, second shift, skylight, clocking off]
