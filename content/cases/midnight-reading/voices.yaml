# Who reads which part, for scripts/narrate. The game itself does not read this file.
en:
  cast:
    narrator: {voice: en_GB-cori-high, pace: 0.88}
    wiik: {voice: en_US-john-medium, pace: 0.92}
    nils: {voice: en_US-john-medium, pitch: 0.9, pace: 0.92}
    jonas: {voice: en_US-john-medium, pitch: 1.12}
    anders: {voice: en_US-john-medium, pitch: 0.86, pace: 0.85}
    otto: {voice: en_US-john-medium, pitch: 1.06}
    marta: {voice: en_US-ljspeech-medium, pitch: 0.92, pace: 0.95}
    signe: {voice: en_US-ljspeech-medium, pitch: 1.04, pace: 0.92}
  say:
    Wiik: Veek
    Rehn: Rain
    Nils: Nills
    Ottar: Ott-tar
    Jonas: Yo-nass
    Einar: Eye-nar
