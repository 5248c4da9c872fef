# How this language is written and voiced. `docs/adding-a-language.md` explains each key.

script: Latin
direction: ltr
other-scripts: {Arabic: ar}

folding:
  same-letters: {ı: i, đ: d, ł: l}
  ignored: "'’‘ʼʿʾ`"

espeak: en-us
whisper: en
natural-voices:
  en_US-ljspeech-medium: 64
  en_US-john-medium: 64
  en_GB-cori-high: 114
