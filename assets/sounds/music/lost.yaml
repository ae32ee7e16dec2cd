# A shrug, not a scolding. It is written in C and played in the key of the level's music.
tempo: 112
beats: 4
home: C
level: 0.3
room: 1.2
wet: 0.3
parts:
  reed: {instrument: clarinet, gain: 0.5}
  strings: {instrument: pizzicato, gain: 0.4, pan: -0.2}
chords:
  Am: A2 E3 C4
sections:
  shrug:
    chords: Am
    reed: E4 D4 C4 B3 A3 . . .
    strings: "- - - - 1+2+3 - - A2"
form: [shrug]
