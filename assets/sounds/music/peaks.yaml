# A musical box's waltz in A, over a tick and a tock. A horn answers from across the valley.
tempo: 104
beats: 3
home: A
level: 0.32
room: 2.8
wet: 0.45
parts:
  box: {instrument: celesta, gain: 0.55, pan: 0.15}
  horn: {instrument: horn, gain: 0.36, pan: -0.2}
  chime: {instrument: bell, gain: 0.35, pan: 0.4}
  cogs: {instrument: pizzicato, gain: 0.2, pan: -0.4}
  air: {instrument: pad, gain: 0.1}
  bass: {instrument: bass, gain: 0.4}
  tick: {instrument: block, gain: 0.09, pan: 0.5}
chords:
  A: A2 E3 A3 C#4 E4
  D: D2 F#3 A3 D4 F#4
  Dm: D2 F3 A3 D4 F4
  E: E2 E3 G#3 B3 E4
  F#m: F#2 F#3 A3 C#4 F#4
  Bm: B2 F#3 B3 D4 F#4
  C#m: C#2 E3 G#3 C#4 E4
sections:
  wound up:
    chords: A C#m D A Bm F#m D E  A C#m D Dm A E A A
    box: >
      E5 A5 C#6 | B5 . G#5 | A5 F#5 D5 | E5 . . | D5 F#5 B5 | A5 . C#5 | D5 E5 F#5 A5 G#5 F#5 | E5 . . |
      E5 A5 C#6 | E6 . B5 | D6 A5 F#5 | F5 . A5 | E5 C#5 A5 | G#5 . B5 | A5 . . | . - -
    cogs: "- 3+4 3+5"
    bass: "1"
    tick: x - - | o - -
  valley:
    chords: F#m D A E F#m D Bm E  D E C#m F#m Bm Dm E E
    horn: >
      C#4 . F#4 | A4 . . | E4 . C#4 | B3 . . | C#4 F#4 G#4 | A4 . B4 | F#4 . D4 | E4 . . |
      F#4 . A4 | B4 . G#4 | E4 . G#4 | A4 . . | B4 F#4 D4 | F4 . A4 | G#4 . . | . - -
    box: "- | - A5 F#5 | - | - B5 G#5"
    cogs: 2 3 4 5 4 3
    air: 3+4
    bass: "1"
  running down:
    chords: A E A E D Dm A E
    chime: C#5 A4 B4 | E4 . . | A4 B4 C#5 | B4 . . | F#5 D5 A4 | F5 . . | E5 . . | -
    air: 2+3+4
    bass: "1"
    tick: x o o | x o o | x - o | x - o | x - - | o - - | o - - | -
form: [wound up, valley, wound up, running down]
