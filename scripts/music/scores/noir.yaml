# Late-night jazz in D minor. The theme climbs the minor chord and slips through G sharp on to A.
tunes:
  call: . a4 d5 e5 f5 - - g#5 | a5 - - - - f5 d5 b4 | c5 - - d5 - - . . | . bb4 c#5 e5 g5 - f5 e5
  answer: . a4 d5 e5 f5 - - g#5 | a5 - - - - g5 d5 bb4 | d5 - - bb4 c#5 - - e5 | d5 - - - - - . .
  changes: Dm9 | Dm69 | Bb9 | A7b9 | Dm9 | Gm9 | Em7b5 A7b9 | Dm69
  bridge: d5 - - f5 a5 - g5 f5 | e5 - - - - - . . | c5 - - e5 g5 - f5 e5 | d5 - - - - - . . |
    bb4 - - d5 g5 - f5 e5 | c#5 - - e5 bb5 - a5 g5 | f5 - - d5 ab5 - f5 d5 | e5 - - - c#5 - . .
  fifths: Gm9 | C9 | Fmaj9 | Bbmaj7 | Em7b5 | A7b9 | Bb9 | A7b9
  major: . a4 d5 e5 f#5! - - g#5 | a5! - - - - f#5 d5 b4 | d5 - - e5! - - . . | . b4 c#5 e5 g5 - f#5 e5 |
    . a4 d5 e5 f#5! - - a5 | b5! - - - bb5 - g5 e5 | a5 - - f#5 g5 - e5 c#5 | d5! - - - . . . .

pieces:
  lobby:
    bpm: 104
    swing: 0.66
    room: [1.5, -11]
    band:
      muted-trumpet: { level: -2, pan: 0.2 }
      vibes: { level: -1, pan: -0.4 }
      sax: { level: -6, pan: 0.45 }
      piano: { level: -6, pan: -0.25, voices: 4 }
      bass: { level: -3, from: g1 }
      swirl: { level: -17, pan: 0.2 }
      brush: { level: -14, pan: 0.2 }
      ride: { level: -17, pan: 0.5 }
    sections:
      - &trio
        dynamic: 72
        chords: $changes
        muted-trumpet: $call | $answer
        piano: C - . C' . . . . | . . C - - . . . | C - - . . C? - . | . C' . . C - . .
        bass: W W W W
        swirl: x x? x x?
        brush: . . x . . . x x?
      - <<: *trio
        dynamic: [70, 80]
        chords: $fifths
        muted-trumpet: .
        vibes: $bridge
        ride: x . x x? x . x x?
      - <<: *trio
        dynamic: 78
        sax: f3 - - a3 | b3 - - . | ab3 - - f3 | g3 - - . | f3 - - a3 | bb3 - - . | g3 - - - | f3 - - .
        vibes: . | . | . . . . . f5 ab5 c6 | bb5 - . . | . | . | . | . . . (a5 b5) d6 - a5 -
        ride: x . x x? x . x x?

  thinking:
    bpm: 69
    swing: 0.62
    loose: 16
    room: [1.9, -9]
    band:
      vibes: { level: -1, pan: 0.35 }
      solo: { on: soft-piano, level: -1, pan: -0.15 }
      soft-piano: { level: -4, pan: -0.3, from: e3, voices: 4 }
      bass: { level: -3, from: g1 }
      swirl: { level: -20, pan: 0.25 }
      brush: { level: -20, pan: 0.25 }
    sections:
      - &ballad
        dynamic: 58
        chords: Dm9 | Dm69 | Gm9 | A7sus A7b9
        soft-piano: C | . C - - | C | C C
        bass: B - - - F - - F?
        swirl: x x? x x?
      - <<: *ballad
        chords: $changes
        vibes: . a4 d5 e5 f5 - - g#5 | a5 - - - | . . c5 d5 | e5 - . . |
          . a4 d5 e5 f5 - - - | d5 - - . | . bb4 c#5 e5 | d5 - - .
      - <<: *ballad
        chords: $fifths
        solo: d5 - - f5 a5 - - - | . . e5 - | c5 - - e5 g5 - - - | . . d5 - |
          bb4 - - d5 g5 - - - | . . e5 c#5 | d5 - c5 - | c#5 - . .
        brush: . x . x
      - <<: *ballad
        chords: Bbmaj9 | Am7 | Gm9 | Fmaj9 | Ebmaj9 | Dm9 | Em7b5 | A7sus A7b9
        bass: W W W W
        brush: . x . x
        vibes: . . f5 c5 | e5 - - . | . | . | . . bb4 f5 | e5 - - . | . | .
        solo: . | . | . . d5 a4 | c5 - - . | . | . | . g4 bb4 d5 e5 - - - | d5 - c#5 -
      - <<: *ballad
        chords: $changes
        solo: . a4 d5 e5 f5 - - g#5 | a5 - - - - f5 d5 b4 | c5 - - . | . | . | . | . | .
        vibes: . | . | . | . . g4 e4 | f4 - a4 - | bb4 - - d5 | g4 - - e4 | f4 - - .

  last-minute:
    bpm: 120
    loose: 4
    room: [1.2, -13]
    band:
      muted-trumpet: { level: -2, pan: 0.25 }
      vibes: { level: -2, pan: -0.4 }
      piano: { level: -4, pan: -0.25, from: a3 }
      bass: { level: -1 }
      kick: { level: -9 }
      rim: { level: -11, pan: 0.2 }
      ride: { level: -12, pan: 0.45 }
    sections:
      - &chase
        dynamic: [78, 86]
        chords: Dm | Dm | Gm6 | A7 | Dm | Dm | Bb7 | A7
        vibes: a4 d5 e5 f5 . . . g#5 | a5 - . . | bb4 d5 e5 g5 . . . a5 | g5 - e5 - |
          a4 d5 e5 f5 . . . g#5 | a5 - . . | ab5 - f5 d5 ab5 - f5 d5 | e5 - c#5 -
        bass:
          d2! d2 f2 d2 a2 g#2 g2 f2 | d2! d2 f2 d2 a1 a1 c2 c#2 | g1! g1 bb1 g1 d2 e2 d2 bb1 | a1! a1 c#2 a1 e2 g2 e2 c#2 |
          d2! d2 f2 d2 a2 g#2 g2 f2 | d2! d2 f2 d2 a1 a1 c2 b1 | bb1! bb1 d2 bb1 f2 ab2 f2 d2 | a1! a1 c#2 a1 e2 g2 e2 c#2
        piano: C'! . . C' . . C' .
        kick: x x
        rim: . x . x
        ride: x x? x x? x x? x x?
      # The last ten seconds begin in this section's second bar, so it stays over their D.
      - <<: *chase
        dynamic: [86, 98]
        chords: Dm | Dm | Dm6 | Dm6 | Dm7 | Dm7 | Bb7 | A7
        bass:
          d2! d2 f2 d2 a2 g#2 g2 f2 | d2! d2 f2 d2 a1 a1 c2 c#2 | d2! d2 f2 d2 a2 g#2 g2 f2 | d2! d2 f2 d2 a1 a1 c2 c#2 |
          d2! d2 f2 d2 a2 g#2 g2 f2 | d2! d2 f2 d2 a1 a1 c2 b1 | bb1! bb1 d2 bb1 f2 ab2 f2 d2 | a1! a1 c#2 a1 e2 g2 e2 c#2
        vibes: .
        muted-trumpet: a4' d5' e5' f5! - - . g#5 | a5! - . . | b4' d5' e5' f5! - - . g#5 | a5! - . . |
          c5' d5' e5' f5! - - . g#5 | a5'! . . a5' . . a5' . | ab5! - f5 d5 ab5 - f5 d5 | e5 - g5 -

  break:
    bpm: 116
    room: [1.4, -11]
    band:
      sax: { level: 0, pan: 0.2 }
      vibes: { level: -1, pan: 0.4 }
      guitar: { level: -4, pan: -0.45, voices: 4 }
      bass: { level: -3, from: g1 }
      rim: { level: -16, pan: -0.15 }
      shaker: { level: -18, pan: 0.5 }
    sections:
      - &bossa
        dynamic: 70
        chords: Fmaj9 | F69 | G9 | G9 | Gm9 | C9 | Am7 D7b9 | Gm9 C9
        sax: . c4 f4 g4 a4 - - b4 | c5 - - - - a4 f4 d4 | a4 - - - - - . . | . . d4 f4 a4 - g4 f4 |
          a4 - - bb4 a4 - f4 d4 | e4 - - g4 - - . . | c4 - e4 g4 f#4 - - a4 | f4 - - - e4 - . .
        guitar: C - C - . C - C | - C - . C - C -
        bass: B - - B? F - - F?
        rim: x . . x . . x . | . . x . . x . .
        shaker: x x? x? x x x? x? x
      - <<: *bossa
        chords: Bbmaj7 | Bbm6 | Am7 | D7b9 | Gm9 | C9 | Fmaj9 | F69 | Gm9 | C9 | Fmaj9 | Gm9 C9
        sax: . | . | . | . | . d4 g4 a4 bb4 - - c5 | d5 - - - - bb4 g4 e4 | g4 - - - a4 - - - | f4 - - . | . | . | . | .
        vibes:
          f5 - - a5 - - f5 d5 | db5 - - g5 - - . . | e5 - - g5 - - e5 c5 | eb5 - - f#5 - - . . | g5 - . . | . | . | . |
          . d5 f5 a5 - - g5 f5 | e5 - - d5 - - bb4 g4 | a4 - - c5 e5 - - - | d5 - . .

  reveal:
    bpm: 66
    room: [2.3, -7]
    band:
      tremolo: { level: -2, pan: 0.2, from: d3 }
      vibes: { level: -4, pan: -0.4 }
      soft-piano: { level: -4, pan: -0.15 }
      bass: { level: -1, from: g1 }
      swirl: { level: -20, pan: 0.35 }
    sections:
      - dynamic: 60
        chords: Dm | Bb/D | Dm6 | Bb/D | Gm/D | Eb/D | Ddim7 | Asus A
        tremolo: C
        bass: B . . B? B . . . | B . . B? B . B? .
        soft-piano: d2+d3 | . | . | . | d2+bb2 | . | d2+b2 | a1+a2
        vibes: . a4 d5 e5 | f5 - - . | . | . . . g#4 | g4 - bb4 d5 | eb5 - - . | . . f5 g#5 | a5 - - .
        swirl: . x . x

  podium:
    bpm: 148
    swing: 0.64
    room: [1.4, -11]
    band:
      trumpet: { level: 0, pan: 0.15 }
      sax: { level: -3, pan: -0.35 }
      brass: { level: -4, pan: 0.4, from: a3, voices: 4 }
      piano: { level: -7, pan: -0.4, voices: 4 }
      bass: { level: -3, from: g1 }
      ride: { level: -12, pan: 0.4 }
      snare: { level: -12, pan: -0.1 }
      crash: { level: -11, pan: -0.3 }
    sections:
      - &shout
        dynamic: 96
        chords: D69 | D6 | G69 | A9 | D69 D9 | G6 Gm6 | D6/A A9 | D69
        trumpet: $major
        sax: $major-12
        brass: C'! . . . . . . . | . C' . . . . . . | . . . . . C' C'! . | C' . . .
        piano: C - . C' . . . . | . . C - . C' . .
        bass: W W W W
        ride: x . x x? x . x x?
        snare: . x . x | . x . x | . x . x | . . x . . x? (x x? x) x!
        crash: x . . . | . | . | .
      - <<: *shout
        dynamic: [90, 102]
        chords: G69 | G#dim7 | D6/A | B7 | E9 | E9 | Em9 | A9
        trumpet: b5! - . b5 a5 g5 e5 d5 | f5! - - d5 - - . . | a5! - . a5 f#5 e5 d5 b4 | d#5! - - f#5 - - . . |
          . | . b4 e5 f#5 g#5 - b5 - | b5! - - g5 - - e5 g5 | a5'! . a5'! . a5! - . .
        sax: . | . . . . . b3 d4 f4 | f#4 - . . | . . . . . a3 b3 d#4 | e4 - g#4 b4 d5 - b4 g#4 | f#4 - e4 - | g4 - - - | c#4' e4' g4 .
        brass: C! - - . . . . . | C - - C' . . . .
