"""What a line would have been, had it been typed under another keyboard layout."""

from collections.abc import Iterator

from voicegame.words import locales

QWERTY = "qwertyuiop[]asdfghjkl;'zxcvbnm,./`"


def on_other_layouts(line: str) -> Iterator[str]:
    for code in locales.languages():
        if letters := locales.language(code).keyboard.split():
            keys = list(zip(QWERTY, letters, strict=True))
            yield line.lower().translate(str.maketrans(dict(keys)))
            # One key may give two letters, which two other keys give too.
            for order in (
                sorted(keys, key=lambda pair: -len(pair[1])),
                sorted(keys, key=lambda pair: len(pair[1])),
            ):
                latin = line
                for key, letter in order:
                    latin = latin.replace(letter, key)
                yield latin
