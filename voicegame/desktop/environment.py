"""What the player's environment asks of the game."""

import locale
import os
import sys

from voicegame.words import locales


def is_accessible_requested() -> bool:
    """Whether `ACCESSIBLE` is set, which asks terminal programs to suit a screen reader."""
    return os.environ.get("ACCESSIBLE", "").lower() not in ("", "0", "false")


def lacks_cpp_runtime() -> bool:
    """On Windows, the built-in voice and the speech models need Microsoft's C++ library."""
    if sys.platform == "win32":
        import ctypes

        try:
            ctypes.CDLL("msvcp140")
        except OSError:
            return True
    return False


def system_language() -> str:
    if os.name == "nt":
        import ctypes

        name = locale.windows_locale.get(getattr(ctypes, "windll").kernel32.GetUserDefaultUILanguage(), "")  # noqa: B009
    else:
        name = os.environ.get("LC_ALL") or os.environ.get("LC_MESSAGES") or os.environ.get("LANG", "")
    tag = name.partition(".")[0].partition("@")[0].lower().replace("_", "-")
    known = (code for code in (tag, tag.partition("-")[0]) if code in locales.languages())
    return next(known, locales.DEFAULT_LANGUAGE)
