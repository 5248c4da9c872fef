"""Whether each voice worked when it was last tried, so that a launch waits only for those that did."""

import hashlib
from contextlib import suppress

import platformdirs

FOLDER = platformdirs.user_cache_path("voicegame", appauthor=False) / "voices"


class TrackRecord:
    def __init__(self, *voice: str) -> None:
        name = hashlib.sha256(repr(voice).encode()).hexdigest()[:12]
        self._file = FOLDER / name

    def has_worked(self) -> bool | None:
        """None if it was never tried."""
        with suppress(OSError):
            return self._file.read_bytes() == b"worked"
        return None

    def note(self, *, has_worked: bool) -> None:
        with suppress(OSError):
            self._file.parent.mkdir(parents=True, exist_ok=True)
            self._file.write_bytes(b"worked" if has_worked else b"failed")
