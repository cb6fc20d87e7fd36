# Who reads which part, for scripts/narrate. The game itself does not read this file.
en:
  cast:
    narrator: {voice: en_GB-cori-high, pace: 0.95}
    sorrel: {voice: en_US-john-medium, pitch: 1.08}
    mick: {voice: en_US-john-medium, pitch: 0.93, pace: 0.92}
    victor: {voice: en_US-john-medium, pitch: 0.87}
    leo: {voice: en_US-john-medium, pace: 0.93}
    rose: {voice: en_US-ljspeech-medium, pitch: 0.9, pace: 0.9}
    nina: {voice: en_US-ljspeech-medium, pitch: 0.98}
    rita: {voice: en_US-ljspeech-medium, pitch: 1.1, pace: 1.05}
  say:
    read Trollope: red Trollup
    courgette: corzhet
    courgettes: corzhets
    Eighty-four: '84'
    eighty-four: '84'
    # Spoken naturally, the chairman's mistake sounds like correct English.
    could of: 'could, ov,'
    Could of: Could. Ov
