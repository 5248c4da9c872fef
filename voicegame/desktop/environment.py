"""What the player's environment asks of the game."""

import locale
import os

from voicegame.words import locales


def is_accessible_requested() -> bool:
    """Whether `ACCESSIBLE` is set, which asks terminal programs to suit a screen reader."""
    return os.environ.get("ACCESSIBLE", "").lower() not in ("", "0", "false")


def system_language() -> str:
    if os.name == "nt":
        import ctypes

        name = locale.windows_locale.get(getattr(ctypes, "windll").kernel32.GetUserDefaultUILanguage(), "")  # noqa: B009
    else:
        name = os.environ.get("LC_ALL") or os.environ.get("LC_MESSAGES") or os.environ.get("LANG", "")
    tag = name.partition(".")[0].partition("@")[0].lower().replace("_", "-")
    known = (code for code in (tag, tag.partition("-")[0]) if code in locales.languages())
    return next(known, locales.DEFAULT_LANGUAGE)
