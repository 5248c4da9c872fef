# How this language is written and voiced. `docs/adding-a-language.md` explains each key.

script: Arabic
direction: rtl
other-scripts: {Latin: en}

folding:
  same-letters:
    ٱ: ا
    ى: ي
    ی: ي
    ے: ي
    ة: ه
    ۀ: ه
    ہ: ه
    ھ: ه
    ک: ك
    گ: ك
  ignored: ـء

keyboard: ض ص ث ق ف غ ع ه خ ح ج د ش س ي ب ل ا ت ن م ك ط ئ ء ؤ ر لا ى ة و ز ظ ذ

espeak: ar
whisper: ar
natural-voices:
  ar_JO-kareem-medium: 63
