# A chamber mystery in D minor. The theme falls through a turn and two tiptoe steps, over a bass that sinks by semitones.
tunes:
  call: a5 - (g5 f5) e5 f5' . d5' . | e5 - (d5 c#5) b4 c#5' . a4' . | d5' f#5' a5' f#5' g5 - bb5 g5 | f5 - - - e5 - . .
  answer: a5 - (g5 f5) e5 f5' . d5' . | bb5 - (a5 g5) f5 g5' . eb5' . | d5 - f5 d5 c#5 - e5 c#5 | d5 - - - . . . .
  lament: Dm | A/C# | D7/C Gm/Bb | Dm/A A | Dm | Gm Eb/G | Dm/A A7 | Dm
  sequence: F | C/E | Dm | Am/C | Bb | Gm | E7/G# | A
  song: a4 - c5 f5 a5 - g5 f5 | g5 - - e5 c5 - . . | f4 - a4 d5 f5 - e5 d5 | e5 - - c5 a4 - . . |
    d5 - f5 a5 bb5 - a5 f5 | g5 - bb5 a5 g5 f5 e5 d5 | b4 - e5 - d5 - c#5 b4 | c#5 - - - e5 - . .
  major:
    a5! - (g5 f#5) e5 f#5' . d5' . | e5! - (d5 c#5) b4 c#5' . a4' . | d5' f#5' a5' f#5' g5 - b5 g5 | f#5 - - - e5 - . . |
    a5! - (g5 f#5) e5 f#5' . d5' . | b5! - (a5 g5) f#5 g5' . e5' . | f#5 - a5 f#5 e5 - (d5 c#5) e5 | d5! - - - - - . .

pieces:
  lobby:
    bpm: 104
    room: [1.8, -9]
    band:
      oboe: { level: 0, pan: 0.15 }
      violins: { level: -1, pan: -0.35 }
      bassoon: { level: -6, pan: 0.35 }
      harpsichord: { level: -7, pan: -0.3, from: a3 }
      pizzicato: { level: -7, pan: 0.4, from: g3 }
      low-pizzicato: { level: -4, pan: 0.1, from: e2 }
    sections:
      - &tiptoe
        dynamic: 74
        chords: $lament
        oboe: $call | $answer
        pizzicato: . C . C
        low-pizzicato: B B
        harpsichord: . | . | . | . . . . . 1 2 3 | . | . | C C | 1 2 3 2 C - . .
      - dynamic: [70, 80]
        chords: $sequence
        violins: $song
        harpsichord: 1 3 2 3 1 3 2 3
        low-pizzicato: B O F O
      - <<: *tiptoe
        dynamic: 78
        harpsichord: 1 2 3 2 1 2 3 2
        bassoon: . . a3 - | - - e3 g3 | f#3 a3 bb3 d4 | d4 - c#4 . | . . a3 - | bb3 - - - | a3 - - g3 | f3 - . .

  thinking:
    bpm: 76
    loose: 14
    room: [2.1, -8]
    band:
      oboe: { level: -2, pan: 0.2 }
      flute: { level: -2, pan: -0.25 }
      clarinet: { level: -2, pan: 0.3 }
      harp: { level: -2, pan: -0.4, from: a3 }
      pizzicato: { level: -4, pan: 0.4, from: g3 }
      slow-strings: { level: -8, from: f3 }
      low-pizzicato: { level: -4, pan: 0.1, from: e2 }
    sections:
      - &clockwork
        dynamic: 58
        chords: $lament
        harp: 1 2 3 2 1 2 3 - | 1 2 3 - 2 - . .
        low-pizzicato: B B?
        oboe: . | . | . | . | a5 - (g5 f5) e5 f5 - d5 - | bb4 - - - | a4 - - c#5 | d5 - - .
      - dynamic: 58
        chords: $sequence
        slow-strings: C
        pizzicato: . 1 3 2 | . 2 . .
        low-pizzicato: B . F? .
        flute: a4 - c5 f5 | g5 - - . | f4 - a4 d5 | e5 - - . | . | . | b4 - d5 - | c#5 - - .
      - <<: *clockwork
        chords: Gm | Dm/F | Edim | Dm | Gm/Bb | C7 | F | F
        oboe: .
        clarinet: d5 - (c5 bb4) a4 bb4 - g4 - | a4 - - . | . | . | g4 - bb4 d5 | c5 - bb4 - | a4 - - - | .
      - dynamic: 58
        chords: Bb | F/A | Gm | Dm/F | Eb | Bb/D | Gm6/E | Asus A
        slow-strings: C
        low-pizzicato: B . . .
        harp: d5 - f5 - bb5 - a5 g5 | f5 - c5 - | bb4 - d5 - g5 - f5 e5 | d5 - a4 - | g4 bb4 eb5 g5 | f5 - d5 - | g5 - e5 bb4 | d5 - c#5 -
      - dynamic: 58
        chords: $lament
        pizzicato: . 2 3 2 | . 1 . C?
        low-pizzicato: B B?
        slow-strings: . | . | . | . | C | C | C | C - - .
        clarinet: $call-12 | . | . | . | .
        flute: . | . | . | . | a5 - f5 - | g5 - - eb5 | d5 - c#5 - | d5 - - .

  last-minute:
    bpm: 120
    loose: 4
    room: [1.4, -11]
    band:
      violins: { level: 0, pan: -0.3 }
      oboe: { level: -2, pan: 0.2 }
      harpsichord: { level: -4, pan: 0.4, from: a3 }
      strings: { level: -5, pan: -0.1, from: g3 }
      cellos: { level: -2, pan: 0.2, from: e2 }
      timpani: { level: -6 }
      tock: { level: -14, pan: -0.4 }
    sections:
      - &storm
        dynamic: [80, 88]
        chords: Dm | A/C# | D7/C | Gm/Bb | Dm/A | Gm | G#dim7 | A
        violins:
          a5 - (g5 f5) e5 f5' d5' f5' d5' | e5 - (d5 c#5) b4 c#5' a4' c#5' e5' | f#5 - (e5 f#5) g5 a5' f#5' d5' f#5' | g5' d5' g5' a5' bb5 - g5 - |
          a5 - (g5 f5) e5 f5' d5' f5' a5' | bb5 - (a5 g5) f5 g5' d5' g5' bb5' | b5' f5' d5' f5' b5' f5' d5' f5' | e5' c#5' e5' g5' a5 - . .
        harpsichord: 1 3 2 3 1 3 2 3 1 3 2 3 1 3 2 3
        cellos: B'! B' B' B' B'! B' B' B'
        timpani: d3 . . . | a2 . . . | d3 . . . | . | a2 . . . | . | d3 . d3 . | a2 a2 a2~ -
        tock: x x
      # The last ten seconds begin in this section's second bar, so it stays over their D.
      - <<: *storm
        dynamic: [86, 100]
        chords: Dm | Dm | Gm/D | Gm/D | Dm | Dm | G#dim7 | A
        violins:
          d5' d5' (e5 f5) e5 d5' d5' a4' d5' | f5' f5' (g5 a5) g5 f5' f5' d5' f5' | g5' g5' (a5 bb5) a5 g5' g5' d5' g5' | bb5' bb5' (a5 g5) a5 bb5' bb5' g5' bb5' |
          a5' a5' (g5 f5) g5 a5' a5' f5' a5' | d6' d6' a5' d6' d6' d6' a5' d6' | d6' b5' g#5' b5' d6' b5' g#5' b5' | c#6 - a5 - e5' f5' g5' g#5'
        oboe: . | f5 - d5 - | . | g5 - d5 - | . | a5 - f5 - | d5 - f5 - | e5 - c#5 -
        strings: C'! . . C' . . C' .
        timpani: d3 d3 | d3 d3 | d3 d3 | d3 d3 | d3 d3 | d3 d3 | d3 d3 | a2 a2 a2~ -

  break:
    bpm: 112
    beats: 3
    room: [1.8, -9]
    band:
      flute: { level: 0, pan: -0.2 }
      oboe: { level: -1, pan: 0.25 }
      harpsichord: { level: -7, pan: -0.4, from: a3 }
      pizzicato: { level: -7, pan: 0.4, from: g3 }
      cello: { level: -5, pan: 0.2, from: e2 }
    sections:
      - &minuet
        dynamic: 72
        chords: F | C/E | F | C | F/A | Bb | F/C - C7 | F
        flute: c6 (bb5 a5) g5 | g5' e5' c5' | f5 g5 a5 bb5 c6 a5 | g5 - . | c6 (bb5 a5) f5 | d6 (c6 bb5) f5 | a5 (c6 a5) g5 | f5 - .
        pizzicato: . C C?
        cello: B - .
      - dynamic: 76
        chords: A7/C# | Dm | G7/B | C | D7/F# | Gm | C/G - G7 | C7
        oboe: e5 (g5 f5) e5 | f5' d5' a4' | d5 (f5 e5) d5 | e5' c5' g4' | a4 d5 f#5 g5 a5 d5 | bb5 g5 d5 | e5 (g5 e5) d5 | c5 e5 g5
        harpsichord: 1 2 3 2 3 2
        cello: B - O'
      - <<: *minuet
        dynamic: 66
        oboe: a5 (g5 f5) c5 | c5' g4' g4' | a4 c5 f5 | e5 - . | f5 - c5 | f5 - d5 | c5 f5 bb4 | a4 - .
        harpsichord: 1 2 3 2 3 2

  reveal:
    bpm: 66
    room: [2.4, -7]
    band:
      tremolo: { level: -2, pan: -0.2, from: d3 }
      cellos: { level: -3, pan: 0.25, from: d2 }
      low-pizzicato: { level: -2, pan: 0.1, from: e2 }
      harp: { level: -4, pan: -0.4 }
      timpani: { level: -7 }
    sections:
      - dynamic: 60
        chords: Dm | A/C# | Cdim7 | G/B | Gm/Bb | Dm/A | G#dim7 | Asus A
        tremolo: C
        cellos: d3 | c#3 | c3 | b2 | bb2 | a2 | g#2 | a2
        low-pizzicato: B B? B B?
        harp: a5 - (g5 f5) e5 f5 - d5 - | . | f#5 - eb5 - | . | g5 - (f5 eb5) c5 d5 - bb4 - | . | f5 - d5 - | . . e5 -
        timpani: d2 . . . | . | . | . | . | a2 . . . | . | . . a2~? -

  podium:
    bpm: 116
    room: [1.9, -9]
    band:
      trumpet: { level: 0, pan: 0.2 }
      violins: { level: -2, pan: -0.4 }
      horns: { level: -6, pan: 0.4, from: a3 }
      harpsichord: { level: -9, pan: -0.25, from: a3 }
      cellos: { level: -4, pan: 0.2, from: e2 }
      timpani: { level: -5 }
      cymbals: { level: -11, pan: -0.2 }
    sections:
      - &procession
        dynamic: 96
        chords: D | A/C# | D7/C G/B | D/A A | D | G Em/G | D/A A7 | D
        trumpet: $major
        violins: $major
        horns: C - . C' C' . C' .
        harpsichord: 1 2 3 2 1 2 3 2
        cellos: B' O' B' O'
        timpani: d3! . . . | a2 . . . | d3 . . . | a2 (a2 a2) a2 . | d3! . . . | . | a2 a2 a2~ - | d3! a2 d3 .
        cymbals: x . . . | . | . | .
      - <<: *procession
        dynamic: [88, 102]
        chords: G | D/F# | Em A7 | D | E7/G# | A A7
        violins:
          b5 a5 g5 a5 b5 d6 b5 g5 | a5 g5 f#5 g5 a5 d6 a5 f#5 | g5 f#5 e5 g5 c#5 e5 a5 g5 | f#5 d5 f#5 a5 d6 - a5 - |
          b5 a5 g#5 a5 b5 d6 c#6 b5 | c#6 - a5 - (e5 f#5) (g5 a5) (b5 a5) (g5 e5)
        trumpet: d5 - . . | d5 - . . | . | d5' (d5' d5') f#5 a5 | e5 - - - | e5' (e5' e5') g5 -
        horns: C
        timpani: . | . | . . a2 . | d3 . d3 . | . | a2 a2 a2~ -
        cymbals: .
