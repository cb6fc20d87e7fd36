# Every mood centres on D, so a cue that sounds over music keeps to D, E, G and A, which suit major and minor alike.
# At 60 bpm a beat is a second.
tunes:
  fanfare: (a4' a4' a4') d5! - (a4' d5' f#5') | a5! - (bb5' bb5' bb5') (c6' c6' c6') | d6! - - -

pieces:
  stage-opens:
    bpm: 120
    seconds: 3.2
    loose: 3
    room: [1.8, -9]
    band:
      brass: { level: 0, pan: 0.2 }
      harp: { level: -3, pan: -0.4 }
      bells: { level: -6, pan: 0.3 }
      timpani: { level: -3 }
      cymbals: { level: -10, pan: -0.2 }
    sections:
      - dynamic: 100
        brass: (a3+a4' d4+d5' e4+e5') d4+a4+d5+a5! - -
        harp: (d4 e4 a4 d5 e5 a5) d5+a5+d6 - -
        bells: . d5 - -
        timpani: (a2 a2? a2) d3! - -
        cymbals: . x - -

  minute-left:
    bpm: 120
    seconds: 3
    loose: 0
    room: [1.8, -10]
    band:
      bells: { level: 0, pan: -0.15 }
      vibes: { level: -4, pan: 0.3 }
      tock: { level: -9, pan: 0.4 }
    sections:
      - dynamic: 100
        bells: d5 a4 d5 -
        vibes: a5+d6 e5+a5 a5+d6 -
        tock: x x x .

  last-seconds:
    bpm: 60
    beats: 10
    seconds: 10
    loose: 0
    room: [0.9, -14]
    band:
      tick: { level: -3, pan: 0.2 }
      marimba: { level: 0, pan: -0.2 }
      timpani: { level: -2 }
      tremolo: { level: -8, pan: 0.2 }
    sections:
      - dynamic: [76, 122]
        tick: x x x x x x x x x x
        marimba: d5 d5 d5 d5 d5 a5 a5 d5+d6 d5+d6 d5+d6
        timpani: d3? d3? d3? d3? d3 d3 d3 d3! d3! d3!
        tremolo: . . . . d4? - d4+a4 - d4+a4+d5! -

  time-up:
    bpm: 120
    seconds: 3.2
    loose: 0
    room: [1.8, -9]
    band:
      brass: { level: 0, pan: 0.15 }
      bells: { level: -3, pan: -0.3 }
      timpani: { level: -2 }
      gong: { level: -4 }
    sections:
      - dynamic: 112
        brass: (d4+a4+d5' d3+a3+d4!) - - .
        bells: d4+d5
        timpani: (a2 d2!) - - -
        gong: x

  right-answer:
    bpm: 120
    seconds: 1.8
    loose: 0
    room: [1.3, -10]
    band:
      vibes: { level: 0, pan: -0.2 }
      glockenspiel: { level: -4, pan: 0.3 }
      pizzicato: { level: -5 }
    sections:
      - dynamic: 100
        vibes: (d5 a5 d5+a5+d6!) - . .
        glockenspiel: (d6 a6 d7!) - . .
        pizzicato: (. . d3+a3+d4) - . .

  board:
    bpm: 120
    seconds: 2.4
    loose: 2
    room: [1.5, -10]
    band:
      harp: { level: 0, pan: -0.3 }
      marimba: { level: -2, pan: 0.3 }
      horns: { level: -3, pan: 0.1 }
      triangle: { level: -13, pan: 0.4 }
    sections:
      - dynamic: [92, 108]
        harp: (d3 a3 d4 e4) (a4 d5 e5 a5) d5+a5+d6 -
        marimba: (d4 e4 g4 a4) (d5 e5 g5 a5) a5+d6! .
        horns: . . d4+a4 .
        triangle: . . x -

  clue:
    bpm: 120
    seconds: 1.6
    loose: 0
    room: [1.5, -8]
    band:
      vibes: { level: 0, pan: 0.25 }
      celesta: { level: -3, pan: -0.3 }
      pizzicato: { level: -2 }
    sections:
      - dynamic: 100
        vibes: (d5 g#5 a5!) - . .
        celesta: (d6 g#6 a6) - . .
        pizzicato: d3+a3 . . .

  cleared:
    bpm: 120
    seconds: 0.9
    loose: 0
    room: [0.9, -8]
    band:
      thud: { level: 0 }
      rim: { level: -13, pan: 0.1 }
      tock: { level: -10, pan: -0.1 }
      piano: { level: 1 }
      trombone: { level: -2, pan: 0.2 }
    sections:
      - dynamic: 118
        thud: x . . .
        rim: x . . .
        tock: x . . .
        piano: d2+d3+a3 . . .
        trombone: (d3+a3 .) . . .

  suspense:
    bpm: 60
    seconds: 12
    loose: 0
    room: [2.2, -8]
    band:
      tremolo: { level: 0, pan: -0.25 }
      low: { on: tremolo, level: -2, pan: 0.25 }
      timpani: { level: -3 }
      bass-drum: { level: -3 }
      cymbal-roll: { level: -12, pan: 0.3 }
    sections:
      - dynamic: [68, 88]
        chords: A7b9
        tremolo: a3+e4 - bb3+e4+g4 -
        low: a1+a2
        timpani: a2~
        bass-drum: (x! x . .) (x! x . .) (x! x . .) (x! x . .)
      - dynamic: [88, 116]
        chords: A7b9
        tremolo: c#4+g4+bb4 e4+bb4+c#5 g4+c#5+e5 bb4+e5+g5
        low: a1+a2
        timpani: a2~
        bass-drum: (x x? . x) (x? . x x?) (. x x? .) (x x? x x?)
        cymbal-roll: x
      - dynamic: [104, 1]
        chords: A7
        tremolo: c#5+g5+a5 - - .
        low: a1+a2 - - .
        timpani: a2~ - - .

  unmasking:
    bpm: 100
    seconds: 5
    loose: 2
    room: [2.5, -7]
    band:
      brass: { level: 0, pan: 0.25 }
      trombone: { level: -4, pan: -0.2 }
      tremolo: { level: -3, pan: -0.35 }
      piano: { level: -4 }
      timpani: { level: -2 }
      bass-drum: { level: -3 }
      cymbals: { level: -5, pan: 0.3 }
      gong: { level: -6, pan: -0.2 }
    sections:
      - dynamic: [124, 100]
        brass: d4+a4+d5+f5+a5! - - .
        trombone: d3+a3+f4! - - .
        tremolo: d2+d3+a4+f5+d6
        piano: d1+d2+a2+d3!
        timpani: d2! (. d3~?) - d2
        bass-drum: x!
        cymbals: x!
        gong: x!

  place:
    bpm: 120
    seconds: 0.8
    loose: 0
    room: [0.8, -12]
    band:
      marimba: { level: 0, pan: -0.15 }
      pizzicato: { level: -3, pan: 0.2 }
      tom: { level: -6 }
    sections:
      - dynamic: 104
        marimba: (a4 d5+a5! - -) . . .
        pizzicato: (. d4+a4 - -) . . .
        tom: (x? x - -) . . .

  winner:
    bpm: 126
    seconds: 11
    loose: 4
    room: [2, -9]
    band:
      trumpet: { level: 0, pan: 0.2 }
      brass: { level: -2, pan: -0.3, from: a3, voices: 4 }
      tuba: { level: -6, from: a1 }
      timpani: { level: -4 }
      cymbals: { level: -7, pan: 0.3 }
      applause: { level: -2, pan: -0.5 }
      balcony: { on: applause, level: -2, pan: 0.5 }
    sections:
      - dynamic: 108
        chords: D | D - Bb C | D
        trumpet: $fanfare
        brass: C' C! - C' | C! - (C' C' C') (C' C' C') | C!
        tuba: B' B - B' | B - B B | B
        timpani: a2 d3! . a2 | d3! . bb2 c3 | d3~ - - d3!
        cymbals: . x - - | . | x!
        applause: . c4 - - | - | -
        balcony: . . a3 - | - | -
      - dynamic: [108, 30]
        applause: c4! | - | -
        balcony: a3! | - | -

  applause:
    bpm: 60
    beats: 3
    seconds: 6
    loose: 0
    room: [1.2, -10]
    band:
      applause: { level: 0, pan: -0.5 }
      balcony: { on: applause, level: 0, pan: 0.5 }
    sections:
      - { dynamic: 110, applause: c4, balcony: a3 }
      - { dynamic: [110, 10], applause: c4, balcony: a3 }

  drumroll:
    bpm: 60
    beats: 3
    seconds: 5
    loose: 0
    room: [1.3, -11]
    band:
      side-drum: { level: 0, pan: -0.1 }
      bass-drum: { level: -3 }
      cymbals: { level: -1, pan: 0.25 }
    sections:
      - { dynamic: [76, 120], side-drum: x~ }
      - { dynamic: 120, side-drum: x! . ., bass-drum: x, cymbals: x }

  rimshot:
    bpm: 130
    seconds: 2.4
    loose: 0
    room: [0.9, -13]
    band:
      snare: { level: 0, pan: -0.1 }
      tom: { level: 0, pan: 0.2 }
      kick: { level: -4 }
      crash: { level: -1, pan: -0.25 }
    sections:
      - dynamic: 112
        snare: (x! . . .) . . .
        tom: (. . x! .) . . .
        kick: (. . x .) (. x) . .
        crash: . (. x) - -

  trombone:
    bpm: 116
    seconds: 3.8
    loose: 0
    room: [0.9, -14]
    band:
      trombone: { level: 0 }
    sections:
      - dynamic: 108
        trombone: (f3^ - - - .) (e3^ - - - .) (eb3^ - - - .) d3^ | - - (- .) .

  gong:
    bpm: 60
    seconds: 6
    loose: 0
    room: [2.5, -8]
    band:
      gong: { level: 0 }
      bass-drum: { level: -7 }
      timpani: { level: -9 }
      low-bells: { level: -1 }
    sections:
      - { dynamic: 116, gong: x, bass-drum: x, timpani: d2, low-bells: d4+a4 }
