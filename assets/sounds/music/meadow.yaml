# Morning: an easy stroll in G.
tempo: 88
beats: 4
home: G
level: 0.32
room: 1.8
wet: 0.34
parts:
  tune: {instrument: kalimba, gain: 0.8, pan: 0.15}
  flute: {instrument: ocarina, gain: 0.42, pan: 0.1}
  harp: {instrument: harp, gain: 0.24, pan: -0.4}
  bass: {instrument: bass, gain: 0.46}
  pad: {instrument: pad, gain: 0.08, pan: 0.3}
  shaker: {instrument: shaker, gain: 0.06, pan: 0.5}
chords:
  G: G2 D3 G3 B3 D4
  D/F#: F#2 D3 F#3 A3 D4
  Em: E2 E3 G3 B3 E4
  C: C2 E3 G3 C4 E4
  Am: A2 E3 G3 C4 E4
  D: D2 D3 F#3 A3 D4
  Dsus: D2 D3 G3 A3 D4
  Bm: B2 D3 F#3 B3 D4
  Cm: C2 Eb3 G3 C4 Eb4
sections:
  question:
    chords: G D/F# Em C G Am Dsus D
    tune: >
      B4 . D5 . G5 . . D5 | A5 . F#5 . D5 . . . | E5 . G5 . B5 . A5 G5 | E5 . . . - - D5 E5 |
      D5 . B4 . G4 . B4 D5 | C5 . E5 . A5 . G5 E5 | D5 . . E5 G5 . A5 . | F#5 . . .
    harp: 2 4 5 4 3 4 5 4
    bass: 1 . . .
  answer:
    chords: G D/F# Em C Am D G G
    tune: &answer >
      B4 . D5 . G5 . . D5 | A5 . F#5 . D5 . F#5 A5 | B5 . G5 . E5 . G5 B5 | C6 . . B5 G5 . E5 . |
      A5 . E5 . C5 . E5 G5 | F#5 . . E5 D5 . A4 . | B4 . A4 . G4 . . . | -
    harp: 2 4 5 4 3 4 5 4
    bass: 1 . . 1 . . 2 .
    shaker: "- o x o"
  hilltop:
    chords: C D Bm Em C G Am D
    flute: >
      E5 . . G5 | F#5 . A5 . | D5 . . . . . B4 D5 | E5 . . - |
      G5 . . E5 | D5 . . . B4 . G4 . | A4 . B4 . C5 . E5 . | D5 . . -
    harp: 2 3 4 5 - 4 5 -
    bass: 1 . . 1 . . 2 .
    pad: 3+4+5
    shaker: "o - x o o - x -"
  together:
    chords: G D/F# Em C Am D G G
    tune: *answer
    flute: "G4 . B4 . | A4 . . . | G4 . B4 . | E5 . . . | C5 . . . | A4 . F#4 . | G4 . . . | . -"
    harp: 2 4 5 4 3 4 5 4
    bass: 1 . . 1 . . 2 .
    shaker: "o - x o o - x -"
  dew:
    chords: C Cm G Dsus
    tune: "- G5 E5 C5 | - G5 Eb5 C5 | B4 . . . | - - - A4"
    harp: 2 3 4 5 - - - -
    bass: "1"
    pad: 3+4+5
form: [question, answer, hilltop, together, dew]
