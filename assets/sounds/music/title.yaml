# A wobbly waltz in F. The notation is described in goo/audio/score.py.
tempo: 126
beats: 3
home: F
level: 0.36
room: 1.9
wet: 0.34
parts:
  tune: {instrument: celesta, gain: 0.8, pan: 0.1}
  reed: {instrument: clarinet, gain: 0.42, pan: -0.15, octave: -1}
  flute: {instrument: ocarina, gain: 0.5, pan: 0.15}
  pah: {instrument: pizzicato, gain: 0.2, pan: -0.35}
  harp: {instrument: harp, gain: 0.25, pan: -0.3}
  oom: {instrument: bass, gain: 0.55}
  drops: {instrument: bubble, gain: 0.26, pan: 0.5, octave: 1}
chords:  # the bass, its partner, and three above
  F: F2 C3 A3 C4 F4
  A7: A2 E3 G3 C#4 E4
  Dm: D2 A2 A3 D4 F4
  F7: F2 C3 A3 C4 Eb4
  Bb: Bb2 F2 Bb3 D4 F4
  Bbm: Bb2 F2 Bb3 Db4 F4
  Gm: G2 D3 Bb3 D4 G4
  G7: G2 D3 B3 D4 F4
  C7: C3 G2 Bb3 C4 E4
  Am: A2 E3 A3 C4 E4
  D7: D2 A2 A3 C4 F#4
sections:
  theme:
    chords: &chords F A7 Dm F7 Bb F G7 C7  F A7 Dm F7 Bb Bbm C7 F
    tune: &tune >
      C5 . . F5 A5 . | G5 . E5 | F5 . . E5 D5 . | C5 . A4 | D5 . . F5 Bb5 . | A5 . F5 | D5 E5 F5 | G5 . . |
      C5 . . F5 A5 . | C#6 . A5 | D6 . . A5 F5 . | Eb5 . C5 | D5 . . F5 Bb5 . | Db6 Bb5 F5 | G5 . . A5 E5 . | F5 . .
    oom: &oom 1 . -
    pah: &pah "- 3+4+5 3+4+5"
  middle:
    chords: Bb C7 Am Dm Gm C7 F F7  Bb C7 Am D7 Gm G7 C7 C7
    flute: >
      F5 . D5 | E5 . G5 | E5 . . D5 C5 . | A4 . . | Bb4 D5 G5 | E5 . . D5 C5 . | A4 . C5 | Eb5 . - |
      D5 F5 Bb5 | G5 . E5 | C5 E5 A5 | F#5 . D5 | G5 . . F5 D5 . | B4 D5 F5 | E5 . . | . - -
    oom: 1 . .
    harp: 2 3 4 5 4 3
  again:
    chords: *chords
    tune: "- | - | - | - - 5 | - | - | - | - - G5 | - | - | A5 . . | A5 . . | F5 . . | F5 . . | E5 . . | A5 C6 F6"
    oom: *oom
    pah: *pah
    reed: *tune
    drops: "- | - - - - 4 5 | - | - - 5 - 4 -"
  breath:
    chords: Dm Bb F C7 Dm Bb Gm C7
    tune: "A5 . . | F5 . D5 | C5 . . | - | A5 . . | Bb5 . F5 | D5 . . | E5 D5 Bb4"
    oom: 1 . .
    harp: 2 3 4 5 - -
form: [theme, middle, again, breath]
