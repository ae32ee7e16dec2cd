# Weightless: long bells over E flat lydian.
tempo: 62
beats: 4
home: Bb
level: 0.3
room: 3.8
wet: 0.7
parts:
  bell: {instrument: bell, gain: 0.55, pan: 0.2}
  voice: {instrument: glide, gain: 0.34, pan: -0.1}
  stars: {instrument: celesta, gain: 0.15, pan: -0.5, octave: 1}
  pad: {instrument: pad, gain: 0.15, pan: 0.1}
  deep: {instrument: pad, gain: 0.26}
chords:
  Eb: Eb2 Bb3 D4 G4 Bb4
  F/Eb: Eb2 A3 C4 F4 A4
  Gm: G2 Bb3 D4 F4 A4
  Cm: C2 Bb3 Eb4 G4 D5
  Bb/D: D2 Bb3 D4 F4 C5
  F: F2 A3 C4 F4 G4
  Ab: Ab2 Ab3 C4 Eb4 G4
sections:
  orbit:
    chords: Eb F/Eb Eb F/Eb Gm Cm Bb/D F
    bell: >
      G5 . Bb5 D6 | C6 . A5 . | G5 . D5 Bb4 | C5 . . . |
      D5 . F5 A5 | G5 . Eb5 D5 | F5 . Bb4 . | C5 . . .
    stars: "- - - 3 - 4 - - | - - - - - 5 4 3"
    pad: 2+3+4
    deep: "1"
  far side:
    chords: Cm Gm Ab Eb Cm Bb/D Eb F
    voice: >
      G4 . . Eb5 | D5 . . . | C5 . Eb5 G5 | G5 . . - |
      Eb5 . D5 C5 | F5 . . D5 | Bb4 . D5 G5 | A5 . . -
    stars: 2 3 4 5 - 4 - -
    pad: 2+3+4
    deep: "1"
  earthrise:
    chords: Eb F/Eb Gm Cm Ab F Eb Eb
    bell: >
      G5 . Bb5 D6 | C6 . A5 F5 | D5 . F5 A5 | G5 . . . |
      Eb5 . G5 C6 | A5 . F5 C5 | D5 . . . | -
    voice: "Bb4 . . . | A4 . C5 . | Bb4 . . . | . . G4 . | C5 . . . | . . A4 . | G4 . . . | . -"
    stars: "- 2 - 4 - 3 - 5 | - - 4 - - 3 - -"
    pad: 2+3+4
    deep: "1"
form: [orbit, far side, earthrise]
