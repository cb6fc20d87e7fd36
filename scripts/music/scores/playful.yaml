# A village comedy in D major. The theme sidles up by semitones, hops, and looks over its shoulder.
tunes:
  call: f#3' g3' g#3' a3' d4' . a3' . | b3' a3' g#3' a3' f#3 - . . | e3' f#3' g3' a3' c#4' . a3' . | b3' a3' g#3' a3' e3 - . .
  answer: f#3' g3' g#3' a3' d4' . c4' . | b3' d4' g4' d4' bb3! - - . | a3' f#3' a3' d4' c#4' a3' b3' c#4' | d4' . a3' . d3' . . .
  polka: D | D | A7 | A7 | D D7 | G Gm | D/A A7 | D
  trio: b4 - - d5 g5 - f#5 e5 | d5 - - b4 g4 - . . | a4 - - d5 f#5 - e5 d5 | a4 - - f#4 d4 - . . |
    g#4 - b4 d5 e5 - d5 b4 | c#5 - e5 g#5 a5 - e5 c#5 | b4' c#5' d5' d#5' e5' . g#4' . | a4' . g5' . e5' . c#5' .
  green: G | G | D | D | E7 | A | E7 | A7
  sneak: f3' g3' g#3' a3' d4' . a3' . | a3' bb3' g#3' a3' f3' . . .

pieces:
  lobby:
    bpm: 126
    room: [1.1, -12]
    band:
      bassoon: { level: 0, pan: 0.2 }
      clarinet: { level: 0, pan: -0.25 }
      solo: { on: accordion, level: -1, pan: 0.3 }
      marimba: { level: -4, pan: -0.45, from: a3 }
      accordion: { level: -8, pan: 0.4, from: a3 }
      tuba: { level: -4, from: g1 }
      brush: { level: -15, pan: -0.2 }
      tick: { level: -15, pan: 0.5 }
    sections:
      - &band
        dynamic: 80
        chords: $polka
        bassoon: $call | $answer
        clarinet: . | . . . . . a5' f#5' d5' | . | . . . . . g5' e5' c#5' | . | . | . | .
        accordion: . C' . C'
        tuba: B' . F' .
        brush: . x . x
        tick: . | . | . | . | . | . | . | . . . . . . x x
      - <<: *band
        chords: $green
        bassoon: .
        clarinet: .
        accordion: .
        solo: $trio
        marimba: . . C C? . . C .
      - dynamic: 86
        chords: Bm | F#7 | Em | A7
        marimba: d5 c#5 b4 c#5 d5 . f#5 . | e5 d5 c#5 d5 e5 . a#4 . | g5 f#5 e5 f#5 g5 . b4 . | c#5 e5 a5 g5 e5 c#5 a4 .
        bassoon: b2' . f#3' . | a#2' . f#3' . | b2' . g3' . | a3' g3' e3' c#3'
        tuba: B' . . .
        tick: . x . x
      - <<: *band
        dynamic: 72
        clarinet: $call+12 | $answer+12
        marimba: $call+24 | $answer+24
        bassoon: d3 - f#3 - | d3 - a2 - | c#3 - e3 - | g3 - c#3 - | d3 - f#3 - | g3 - d3 - | f#3 - g3 - | f#3' . d3' .

  thinking:
    bpm: 88
    swing: 0.58
    loose: 13
    room: [1.5, -10]
    band:
      bassoon: { level: -1, pan: 0.25 }
      clarinet: { level: -1, pan: -0.25 }
      celesta: { level: -4, pan: 0.35 }
      marimba: { level: -2, pan: -0.35, from: g3 }
      accordion: { level: -10, pan: 0.4, from: g3 }
      bass: { level: -3, from: g1 }
      swirl: { level: -21, pan: 0.2 }
    sections:
      - &stroll
        dynamic: 60
        chords: D6 | Bm7 | Em7 | A7
        marimba: . C . C? | . 1 (2 3) .
        bass: B . F .
        swirl: . x . x
      - <<: *stroll
        chords: $polka
        bassoon: f#3 g3 g#3 a3 d4' . a3' . | f#3 - . . | e3 f#3 g3 a3 c#4' . a3' . | e3 - . . | . | b3 - bb3 - | a3 - g3 - | f#3 - . .
      - <<: *stroll
        chords: $green
        accordion: C
        marimba: . 1 . 3 | . 2 . .
        clarinet: b4 - - d5 | g4 - - . | a4 - - d5 | f#4 - - . | . | . | g#4 - b4 d5 | c#5 - - .
      - <<: *stroll
        chords: Bm | F#7 | Bm | B7 | Em | Bm | E7 | A7
        marimba: d5 c#5 b4 c#5 d5 . f#5 . | e5 . a#4 . | b4 . . . | . C . C? | g5 f#5 e5 f#5 g5 . b4 . | d5 . f#4 . | . C . C? | . C . .
        bassoon: . | . | . . d3' f#3' | a3 - . . | . | . | g#3 - e3 - | g3 - - .
      - <<: *stroll
        chords: Gmaj7 | Gm6 | F#m7 | B7 | Em7 | A7 | D6 | A7
        accordion: C
        marimba: 1 2 3 .
        celesta: . . f#5 d5 | e5 - - . | . . e5 c#5 | d#5 - - . | . . d5 b4 | c#5 - e5 - | d5 - - . | .
      - <<: *stroll
        chords: $polka
        clarinet: f#4 g4 g#4 a4 d5' . a4' . | b4 a4 g#4 a4 f#4 - . . | . | . | f#4 - c5 - | b4 - bb4 - | a4 - c#5 - | d5 - . .
        bassoon: . | . | e3 f#3 g3 a3 c#4' . a3' . | g3 - . . | . | . | . | . . d3' .

  last-minute:
    bpm: 120
    loose: 4
    room: [1.0, -13]
    band:
      clarinet: { level: 0, pan: -0.25 }
      xylophone: { level: -2, pan: 0.35 }
      bassoon: { level: -4, pan: 0.25 }
      accordion: { level: -5, pan: -0.4, from: a3 }
      tuba: { level: -3, from: g1 }
      side-drum: { level: -12, pan: 0.15 }
      tock: { level: -11, pan: 0.45 }
    sections:
      - &galop
        dynamic: [82, 90]
        chords: Dm | Dm | A7 | A7 | Dm D7 | Gm | Dm/A | A7
        clarinet: (f4 g4) (g#4 a4) d5' a4' (f4 g4) (g#4 a4) d5' a4' | (a4 bb4) (g#4 a4) f4' a4' d5' f5' d5' . |
          (e4 f4) (g4 a4) c#5' a4' (e4 f4) (g4 a4) c#5' a4' | (a4 bb4) (g#4 a4) e4' a4' c#5' e5' c#5' . |
          (f4 g4) (g#4 a4) d5' a4' (f#4 g4) (a4 bb4) c5' a4' | (bb4 c5) (c#5 d5) g5' d5' bb4' d5' g5' . |
          (f5 e5) (d5 e5) f5' d5' a4' d5' f5' d5' | (e5 d5) (c#5 d5) e5' c#5' a4' . . .
        accordion: . C' . C' . C' . C'
        tuba: B' F' B' F'
        side-drum: . x . (x? x?) . x . x
        tock: x x
      # The last ten seconds begin in this section's second bar, so it stays over their D.
      - <<: *galop
        dynamic: [88, 100]
        chords: Dm | Dm | Gm/D | Gm/D | Dm | Dm | Bb7 | A7
        clarinet: . | a5! - f5 - | . | bb5! - g5 - | . | d6! - a5 - | ab5' f5' d5' f5' ab5' f5' d5' f5' | c#5' e5' a5 -
        xylophone:
          (f5 g5) (g#5 a5) d6 a5 (f5 g5) (g#5 a5) d6 a5 | f5 a5 f5 a5 d5 a5 d5 a5 | (g5 a5) (bb5 c6) d6 bb5 (g5 a5) (bb5 c6) d6 bb5 | g5 bb5 g5 bb5 d5 bb5 d5 bb5 |
          (a5 b5) (c#6 d6) f6 d6 (a5 b5) (c#6 d6) f6 d6 | a5 d6 a5 d6 f6 d6 f6 d6 | f6 d6 bb5 d6 f6 d6 bb5 d6 | c#6 e6 a5~ -
        bassoon: d3' f3' a3' f3' | d3' f3' a3' f3' | d3' g3' bb3' g3' | d3' g3' bb3' g3' | d3' f3' a3' f3' | d3' f3' a3' f3' | d3' f3' ab3' f3' | g3' e3' c#3' a2'

  break:
    bpm: 150
    beats: 3
    room: [1.3, -11]
    band:
      accordion: { level: 0, pan: 0.25 }
      clarinet: { level: -1, pan: -0.3 }
      guitar: { level: -6, pan: -0.4, from: g3 }
      tuba: { level: -5, from: g1 }
      brush: { level: -17, pan: 0.3 }
    sections:
      - &waltz
        dynamic: 76
        chords: G | G | G | D7 | D7 | D7 | D7 | G | G | G7 | C | Cm | G/D | A7 | D7 | G
        accordion:
          b4 (c5 c#5) d5 | g5 - d5 | b4 (d5 c5) b4 | a4 - . | a4 (b4 c5) d5 | f#5 - d5 | e5 (d5 c#5) d5 | b4 - . |
          b4 (c5 c#5) d5 | g5 - f5 | e5 g5 e5 | eb5 - c5 | b4 d5 g5 | e5 - c#5 | c5 a4 f#4 | g4 - .
        guitar: . C C?
        tuba: B' . . | F' . .
        brush: . x x?
      - <<: *waltz
        chords: Em | B7 | B7 | Em | Am | Em | A7 | D7 | C | Cm | G | E7 | A7 | D7 | G | D7
        clarinet: g4 - b4 | d#5 - b4 | a4 b4 c5 b4 a4 f#4 | g4 - . | c5 - e5 | g5 - e5 | c#5 d5 e5 f#5 g5 e5 | f#5 - . |
          g5 - e5 | eb5 - c5 | b4 - d5 | e5 d5 b4 | c#5 - e5 | d5 c5 a4 | b4 - - | a4 - .
        accordion: . | . | . | . b4' e5' | . | . | . | . a4' c5' | e5? - c5? | g4? - - | g4? - - | g#4? - - | g4? - - | f#4? - - | g4? - - | .
        tuba: B' . .

  reveal:
    bpm: 72
    room: [1.9, -9]
    band:
      bassoon: { level: -2, pan: 0.25 }
      clarinet: { level: -4, pan: -0.3 }
      marimba: { level: -4, pan: -0.35, from: f3 }
      tremolo: { level: -6, pan: 0.3, from: d3 }
      bass: { level: -1, from: g1 }
      tock: { level: -19, pan: 0.45 }
    sections:
      - dynamic: 60
        chords: Dm | Dm | Gm | Gm6 | Dm | Bb7 | Em7b5 | A7
        bassoon: $sneak | . | . | f3' g3' g#3' a3' d4' . . . | ab3 - - . | . | . . . . . a2' b2' c#3'
        clarinet: . | . | g3' a3' bb3' c4' d4' . bb3' . | e4 - - . | . | . | g3 - bb3 - | a3 - - .
        marimba: . C? . C?
        tremolo: C
        bass: B . F .
        tock: x x? x x?

  podium:
    bpm: 138
    room: [1.3, -11]
    band:
      trumpet: { level: 0, pan: 0.2 }
      clarinet: { level: -3, pan: -0.35 }
      glockenspiel: { level: -10, pan: 0.45 }
      trombone: { level: -5, pan: 0.35 }
      accordion: { level: -6, pan: -0.4, from: a3 }
      tuba: { level: -3, from: g1 }
      side-drum: { level: -11, pan: -0.1 }
      bass-drum: { level: -10 }
      cymbals: { level: -11, pan: 0.2 }
    sections:
      - &parade
        dynamic: 98
        chords: $polka
        trumpet: $call+12 | $answer+12
        clarinet: $call+24 | f#5' g5' g#5' a5' d6' . c6' . | b5 - bb5 - | a5' f#5' a5' d6' c#6' a5' b5' c#6' | d6' a5' d5' .
        trombone: d3 - f#3 - | d3 - . (a2 b2) | c#3 - e3 - | g3 - . (e3 c#3) | d3 - f#3 - | g3 - d3 - | f#3 - g3 - | f#3' . d3' .
        accordion: . C' . C'
        tuba: B' . F' .
        side-drum: x . x (x? x?) x . x x? | x . x (x? x?) x~ - x! .
        bass-drum: x x
        cymbals: x . . . | . | . | .
      - <<: *parade
        chords: $green
        trumpet: $trio
        clarinet: $trio
        glockenspiel: $trio+24
        trombone: g3 - d3 - | b2 d3 g3 b3 | f#3 - a3 - | f#3 d3 a2 d3 | g#3 - - - | a3 - e3 - | g#3 - d3 - | c#3' e3' g3' a3'
