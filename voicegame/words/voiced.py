"""A rule set's own way of putting things."""

from dataclasses import asdict, dataclass

from voicegame.words.phrasebook import Phrasebook, Value


@dataclass(frozen=True)
class Voiced(Phrasebook):
    """Where there is a message `RULES_NAME`, it stands in for the shared message `NAME`."""

    rules: str = ""

    @classmethod
    def of(cls, words: Phrasebook, rules: str) -> "Voiced":
        return cls(**{**asdict(words), "rules": rules})

    def __call__(self, key: str, /, **values: Value) -> str:
        return super().__call__(self.key(key), **values)

    def has(self, name: str) -> bool:
        return super().has(self.key(name))

    def key(self, shared: str) -> str:
        own = f"{self.rules}_{shared}"
        return own if super().has(own.partition(".")[0]) else shared
