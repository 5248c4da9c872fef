"""What the installer's shortcuts start: the game, in a window that stays open while there is more to read."""

import os
import sys
from contextlib import suppress

import platformdirs

from voicegame.cli import main
from voicegame.cli.launch_settings import LaunchSettings

INTERRUPTED = 130


def launch() -> None:
    # With the player's other files, the uninstaller can remove the models and touch no other program's.
    cache = platformdirs.user_cache_path("voicegame", appauthor=False)
    os.environ.setdefault("HF_HOME", str(cache / "huggingface"))
    try:
        main()
    except SystemExit as ending:
        if sys.stdin.isatty() and ("check" in sys.argv or ending.code not in (0, None, INTERRUPTED)):
            with suppress(EOFError, KeyboardInterrupt):
                input(LaunchSettings(sys.argv[1:]).current.words("installer-close"))
        raise


if __name__ == "__main__":
    launch()
