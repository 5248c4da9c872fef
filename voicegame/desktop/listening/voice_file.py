"""`own-voice.npz`: the takes of the player's voice, as features and never as sound. This is format 1.

`index` is JSON, with the version and each take's model, language and phrase. Take N is `clear-N` and
`muffled-N`.
"""

import io
import zipfile
from collections import defaultdict
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import msgspec
import numpy as np

from voicegame.client.jobs import OWN_VOICE_FILE, Failure
from voicegame.desktop.files import write_whole
from voicegame_audio.listening.own_voice import OwnVoice, Take

FORMAT_VERSION = 1
MOST_PHRASES = 100  # For one model and language.
MOST_TAKES = 5  # Of one phrase.
FIRST_TAKES_KEPT = 2  # The lesson's. Later ones make way for each other.


class Label(NamedTuple):
    model: str  # One model's features mean nothing to another.
    language: str
    phrase: str


class _Index(msgspec.Struct):
    version: int
    takes: list[Label]


class VoiceFile:
    def __init__(self, folder: Path) -> None:
        self.path = folder / OWN_VOICE_FILE
        self._own_voice = lru_cache(1)(self._load)

    def own_voice(self, model: str, language: str) -> OwnVoice | None:
        """None if nothing has been taught, or the file cannot be read."""
        try:
            status = self.path.stat()
        except OSError:
            return None
        return self._own_voice(model, language, (status.st_mtime_ns, status.st_size))

    def _load(self, model: str, language: str, _version_on_disk: object) -> OwnVoice | None:
        takes = self.read() or {}
        own = {label.phrase: each for label, each in takes.items() if label[:2] == (model, language)}
        return OwnVoice(own) if own else None

    def read(self) -> dict[Label, list[Take]] | None:
        """None if it is damaged, or of a later format."""
        takes: dict[Label, list[Take]] = defaultdict(list)
        try:
            with np.load(io.BytesIO(self.path.read_bytes())) as arrays:
                index = msgspec.json.decode(arrays["index"].tobytes(), type=_Index)
                for number, label in enumerate(index.takes):
                    takes[label].append(Take(*(arrays[f"{kind}-{number}"] for kind in Take._fields)))
        except FileNotFoundError:
            return takes
        except (OSError, ValueError, KeyError, EOFError, TypeError, zipfile.BadZipFile):
            return None
        return takes if index.version == FORMAT_VERSION else None

    def add(self, new: dict[Label, list[Take]], *, replaces: bool) -> Failure | None:
        """A file that cannot be read is kept under another name."""
        old = self.read()
        takes = dict(old or {})
        for label, added in new.items():
            own = [*(() if replaces else takes.get(label, ())), *added]
            takes[label] = own[:FIRST_TAKES_KEPT] + own[FIRST_TAKES_KEPT:][FIRST_TAKES_KEPT - MOST_TAKES :]
            if sum(each[:2] == label[:2] for each in takes) > MOST_PHRASES:
                return Failure("voice-full", {"most": MOST_PHRASES})
        rows = [(label, take) for label, own in takes.items() for take in own]
        index = msgspec.json.encode(_Index(FORMAT_VERSION, [label for label, _ in rows]))
        arrays = {
            f"{kind}-{number}": frames
            for number, (_, take) in enumerate(rows)
            for kind, frames in take._asdict().items()
        }
        np.savez(data := io.BytesIO(), allow_pickle=False, index=np.frombuffer(index, np.uint8), **arrays)
        failure = write_whole(self.path, data.getvalue(), 0o600, keeps_old=old is None)
        return failure and Failure("voice-unsaved", failure.details)
