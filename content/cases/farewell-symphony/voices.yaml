# Who reads which part, for scripts/narrate. The game itself does not read this file.
en:
  cast:
    narrator: {voice: en_US-john-medium, pace: 0.92}
    falk: {voice: en_GB-cori-high, pace: 0.9}
    oskar: {voice: en_US-john-medium, pitch: 1.12, pace: 1.05}
    vera: {voice: en_US-ljspeech-medium}
    bruno: {voice: en_US-john-medium, pitch: 0.88}
    irma: {voice: en_US-ljspeech-medium, pitch: 0.91, pace: 0.95}
    zoe: {voice: en_US-ljspeech-medium, pitch: 1.08}
    jakob: {voice: en_US-john-medium, pitch: 1.06, pace: 0.95}
    baron: {voice: en_US-john-medium, pitch: 0.94, pace: 0.9}
  say:
    Castell: Kas-tell
    Gallach: Gallack
    IOU: I owe you
    trapdoor: trap door
    viola: veeola
