# A slow sea song in six-eight, in D dorian.
tempo: 58
beats: 2
home: C
level: 0.32
room: 2.3
wet: 0.4
parts:
  squeeze: {instrument: concertina, gain: 0.55, pan: 0.15}
  whistle: {instrument: ocarina, gain: 0.4, pan: -0.1}
  buoy: {instrument: bell, gain: 0.3, pan: 0.45}
  harp: {instrument: harp, gain: 0.28, pan: -0.4}
  bass: {instrument: bass, gain: 0.46}
  surf: {instrument: surf, gain: 0.05, pan: 0.2}
chords:
  Dm: D2 D3 A3 D4 F4
  C: C2 C3 G3 C4 E4
  G: G2 D3 G3 B3 D4
  Am: A2 E3 A3 C4 E4
  F: F2 C3 A3 C4 F4
sections:
  verse:
    chords: Dm C Dm G F C Am Am  Dm C F G Dm C Dm Dm
    squeeze: >
      D4 . F4 A4 . A4 | G4 . E4 C4 . E4 | F4 G4 A4 D5 . C5 | B4 . . G4 . . |
      A4 . C5 F5 . C5 | E5 . D5 C5 . G4 | A4 . . . . . | . . . - E4 F4 |
      D4 . F4 A4 . A4 | G4 . C5 E5 . D5 | C5 . A4 F4 G4 A4 | B4 . . D5 . B4 |
      A4 . F4 D4 . F4 | G4 . E4 C4 . E4 | D4 . . . . . | . -
    harp: 2 3 4 5 4 3
    bass: 1 .
    surf: x | - | - | -
  gulls:
    chords: F C G Dm F C G Am
    whistle: >
      A5 . . F5 . A5 | G5 . . E5 . . | D5 . G5 B5 . G5 | A5 . . . . - |
      C6 . . A5 . F5 | G5 . E5 C5 . E5 | D5 . . B4 . D5 | E5 . . . . -
    squeeze: "F4 | E4 | D4 | F4 | A4 | G4 | G4 | E4"
    harp: 2 4 5 3 4 5
    bass: 1 2
    surf: x | - | - | -
  home:
    chords: Dm C F G Dm C Dm Dm
    whistle: >
      D5 . F5 A5 . A5 | G5 . C6 G5 . E5 | C5 . A5 F5 G5 A5 | B5 . . G5 . D5 |
      A5 . F5 D5 . F5 | G5 . E5 C5 . E5 | D5 . . . . . | . -
    squeeze: "A4 F4 | E4 G4 | A4 C5 | B4 G4 | F4 A4 | G4 E4 | F4 . | . -"
    harp: 2 3 4 5 4 3
    bass: 1 2
    surf: x | - | - | -
  slack water:
    chords: Dm G Dm G F C Am Am
    buoy: "A5 - | - B4 | D5 - | - | C5 - | - G5 | E5 - | -"
    harp: 2 3 4 5 - -
    bass: "1"
    surf: x | - | o | -
form: [verse, gulls, home, slack water]
