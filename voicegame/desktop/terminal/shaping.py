"""Draws Arabic on terminals that would show it backwards and unjoined."""

import textwrap

from voicegame.words.folding import is_arabic, unvowelled


def shaped(text: str, width: int) -> str:
    """Lines are broken first, or a long sentence would read from the bottom up."""
    if not is_arabic(text):
        return text
    import arabic_reshaper
    from bidi import get_display

    direction = "R" if is_arabic(next(filter(str.isalpha, text), text)) else "L"
    rows = textwrap.wrap(unvowelled(text), max(width, 1))
    return "\n".join(get_display(arabic_reshaper.reshape(row), base_dir=direction) for row in rows)
