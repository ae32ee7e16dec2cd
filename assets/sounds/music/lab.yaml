# Thinking music in A: soft keys, and something bubbling in a flask.
tempo: 84
beats: 4
home: A
level: 0.3
room: 1.6
wet: 0.3
parts:
  keys: {instrument: keys, gain: 0.2, pan: -0.25}
  tune: {instrument: keys, gain: 0.55, pan: 0.15}
  glass: {instrument: celesta, gain: 0.45, pan: 0.25}
  flask: {instrument: bubble, gain: 0.2, pan: 0.5, octave: 1}
  bass: {instrument: bass, gain: 0.5}
  clock: {instrument: block, gain: 0.05, pan: -0.5}
  brush: {instrument: shaker, gain: 0.05, pan: 0.4}
chords:
  A: A2 E2 G#3 C#4 E4
  F#m: F#2 C#3 A3 C#4 E4
  Bm: B2 F#2 A3 D4 F#4
  E7: E2 B2 G#3 D4 F#4
  D: D2 A2 A3 C#4 F#4
  C#m: C#2 G#2 G#3 B3 E4
  Dm: D2 A2 A3 B3 F4
sections:
  set-up:
    chords: A F#m Bm E7
    keys: &comping 3+4+5 . . 3+4+5 . . - -
    bass: &walk 1 . . - 2 . - 2
    flask: "- - 3 - - 5 - 4 | - - - 5 - - 3 -"
    clock: x o x o
  guess:
    chords: A F#m Bm E7 C#m F#m Bm E7
    tune: >
      - - C#5 E5 G#5 . E5 . | F#5 . . C#5 . . - - | - - B4 D5 F#5 . A5 . | G#5 . . E5 . . - - |
      - - E5 G#5 B5 . G#5 . | A5 . F#5 E5 C#5 . - - | D5 . F#5 . C#5 . B4 . | B4 . . . - - - -
    keys: *comping
    bass: *walk
    brush: "- - x - - - x o"
  trial:
    chords: D Dm C#m F#m Bm E7 A A
    glass: >
      F#5 . A5 . C#6 . . A5 | B5 . . . F5 . . . | E5 . G#5 . B5 . . G#5 | A5 . . . C#5 . . . |
      D5 E5 F#5 . A5 . F#5 . | G#5 . . F#5 E5 . D5 . | C#5 . . . | -
    keys: 3+4+5 . . .
    bass: *walk
    flask: "- | - - - - - 3 4 5"
    brush: "o - x - o - x o"
  result:
    chords: A F#m Bm E7 D Dm A E7
    tune: >
      - - C#5 E5 G#5 . E5 . | F#5 . . A5 . . - - | - - D5 F#5 A5 . B5 . | G#5 . . E5 . . - - |
      F#5 . C#5 . A4 . C#5 . | D5 . . F5 . . B4 . | C#5 . . . . . - - | -
    keys: *comping
    bass: *walk
    flask: "- | - - - - - 5 4 3"
    clock: x o x o
form: [set-up, guess, trial, result]
