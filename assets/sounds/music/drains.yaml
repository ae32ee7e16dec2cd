# Somebody small, a long way down: a slow waltz of drips in D minor, which cheers up.
tempo: 84
beats: 3
home: F
level: 0.3
room: 3.4
wet: 0.48
parts:
  thumbs: {instrument: kalimba, gain: 0.62, pan: 0.1}
  voice: {instrument: ocarina, gain: 0.3, pan: -0.15}
  ripples: {instrument: harp, gain: 0.2, pan: -0.4}
  vault: {instrument: pad, gain: 0.12}
  bass: {instrument: bass, gain: 0.4}
  drip: {instrument: bubble, gain: 0.16, pan: 0.6, octave: 1}
  drop: {instrument: bubble, gain: 0.11, pan: -0.6, octave: 1}
chords:
  Dm: D2 A3 D4 F4 A4
  Bb: Bb1 Bb3 D4 F4 A4
  Gm: G2 G3 D4 G4 Bb4
  A: A1 A3 C#4 E4 A4
  F: F2 A3 C4 F4 A4
  C: C2 G3 C4 E4 G4
sections:
  leak:
    chords: Dm Dm Bb A
    drip: &drip "5 - - | - - - 4 - - | - 5 - | - - - - - 3"
    drop: &drop "- - 3 | - | - - - - - 4 | 2 - -"
    vault: &vault 2+3+4
    bass: &bass 1 . -
  sorry:
    chords: Dm Dm Bb F Gm Dm A A
    thumbs: &sorry >
      A4 . D5 | F5 . . E5 D5 . | D5 . F4 | A4 . - | Bb4 . D5 | A4 . . G4 F4 . | E4 F4 G4 | A4 . -
    drip: *drip
    vault: *vault
    bass: *bass
  answer:
    chords: Dm Dm Bb F Gm A Dm Dm
    voice: >
      A4 . D5 | F5 . . E5 D5 . | F5 . G5 | A5 . - | G5 . . F5 D5 . | E5 . C#5 | D5 . . | -
    thumbs: "- | - | - | - - - F5 C5 A4 | - | - | - | - - A4 D5 E5 F5"
    ripples: "- 2+3 3+4"
    drop: *drop
    bass: *bass
  upward:
    chords: Bb C F Dm Gm C F A
    voice: >
      D5 . F5 | E5 . G5 | A5 . . G5 F5 . | D5 . - | Bb4 D5 G5 | G5 . . F5 E5 . | F5 . . | E5 . -
    ripples: 2 3 4 5 4 3
    vault: *vault
    drip: *drip
    bass: 1 . 1
  echo:
    chords: Dm Dm Bb F Gm Dm A A
    thumbs: *sorry
    voice: "F4 . . | A4 . . | Bb4 . . | C5 . - | D5 . . | F5 . . | C#5 . . | . . -"
    ripples: "- 2+3 3+4"
    drop: *drop
    bass: *bass
form: [leak, sorry, answer, upward, echo]
