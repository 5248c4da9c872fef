"""Turns a message id into words, for one listener."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import asdict, dataclass
from functools import cache, lru_cache, reduce
from itertools import count, takewhile

import babel

from voicegame.words import locales
from voicegame.words.lazy_bundle import LazyBundle

Value = str | int


@dataclass(frozen=True)
class Phrasebook:
    language: str
    gender: str = "male"  # Every message gets this as $you.
    brief: bool = False
    spoken: bool = False  # The player has no keys, and must be told what to say instead.
    on_page: bool = False  # In a browser, `page_NAME` stands in for a message that names a key or a file.

    def __call__(self, key: str, /, **values: Value) -> str:
        """`key` is a message or `message.attribute`. An attribute that is missing gives the message.

        The value `language` may be a language's code, which is then put as its name.
        """
        return _recently_formatted(self, key, **values)

    def _format(self, key: str, /, **values: Value) -> str:
        if values.get("language") in locales.languages():
            values["language"] = self.language_name(str(values["language"]))
        name, _, attribute = key.partition(".")
        bundle = _bundle(self.language)
        message = bundle.get_message(name)
        has_own_form = attribute in message.attributes or (self.spoken and "spoken" in message.attributes)
        if self.on_page and not has_own_form and bundle.has_message(f"page_{name}"):
            message = bundle.get_message(f"page_{name}")
        briefly = f"{attribute}-brief" if attribute in message.attributes else "brief"
        pattern = (self.brief and message.attributes.get(briefly)) or message.attributes.get(attribute)
        pattern = pattern or (self.spoken and message.attributes.get("spoken")) or message.value
        assert pattern is not None
        text, errors = bundle.format_pattern(pattern, {"you": self.gender, **values})
        if errors:
            raise LookupError(key, errors)
        return _with_capital(str(text).replace("\n", " "))

    def has(self, name: str) -> bool:
        return _bundle(self.language).has_message(name)

    def synonyms(self, name: str) -> tuple[str, ...]:
        """Other ways to say a menu item."""
        has_any = self.has(name) and "also" in _bundle(self.language).get_message(name).attributes
        return tuple(self(f"{name}.also").split(" / ")) if has_any else ()

    def first(self, *names: str) -> str | None:
        """The first of these messages that exists."""
        return next(filter(self.has, names), None)

    def term(self, kind: str, name: Value, /, **values: Value) -> str:
        """A role, a phase or the like. One that only a newer server knows is read as its id."""
        key = f"{kind}-{name}"
        return self(key, **values) if self.has(key) else str(name)

    def series(self, prefix: str) -> list[str]:
        """`PREFIX-1`, `PREFIX-2` and so on, as far as they go."""
        return [self(key) for key in takewhile(self.has, (f"{prefix}-{number}" for number in count(1)))]

    def language_name(self, code: str) -> str:
        """What this language calls another, or itself. Where its messages do not say, Babel may."""
        if code == self.language:
            return _own_name(code)
        if self.has(f"language-{code}"):
            return self(f"language-{code}")
        return _babel_name(code, self.language) or _own_name(code)

    def listing(self, items: Iterable[str], last: str = "list-and") -> str:
        """As in "a, b and c". `last` is the message that joins the last two."""
        *rest, final = list(items) or [""]
        if not rest:
            return final
        return self(last, a=reduce(lambda a, b: self(f"{last}.more", a=a, b=b), rest), b=final)

    def duration(self, seconds: float) -> str:
        total = max(1, round(seconds))
        return self("duration", total=total, minutes=total // 60, seconds=total % 60)


@dataclass(frozen=True)
class GamePhrasebook(Phrasebook):
    """A rule set's own wording: its message `RULES_NAME` stands in for the shared message `NAME`."""

    rules: str = ""

    @classmethod
    def of(cls, words: Phrasebook, rules: str) -> "GamePhrasebook":
        return cls(**{**asdict(words), "rules": rules})

    def __call__(self, key: str, /, **values: Value) -> str:
        return super().__call__(self.key(key), **values)

    def has(self, name: str) -> bool:
        return super().has(self.key(name))

    def key(self, shared: str) -> str:
        return _game_key(self.language, self.rules, shared)


# A server builds every browser's menu afresh after each event, mostly from the same few messages.
_recently_formatted = lru_cache(maxsize=8192)(Phrasebook._format)


@lru_cache(maxsize=8192)
def _game_key(language: str, rules: str, shared: str) -> str:
    own = f"{rules}_{shared}"
    return own if _bundle(language).has_message(own.partition(".")[0]) else shared


@cache
def _own_name(code: str) -> str:
    """A folder that is not yet translated still has the name of the one that it was copied from."""
    words = Phrasebook(code)
    others = (f"language-{other}" for other in locales.languages() if other != code)
    name = words("language-name")
    if name in map(words, filter(words.has, others)):
        return _babel_name(code, code) or code
    return name


def _babel_name(code: str, in_language: str) -> str | None:
    with suppress(ValueError, babel.UnknownLocaleError):
        return babel.Locale.parse(code, sep="-").get_display_name(babel.Locale.parse(in_language, sep="-"))
    return None


def _with_capital(text: str) -> str:
    """A sentence may open with a count or a role, which are written in lower case."""
    return text[0].upper() + text[1:] if text.endswith((".", "?", "!")) else text


def _by_gender(gender: str, masculine: str, feminine: str) -> str:
    return feminine if gender == "female" else masculine


@cache
def _bundle(language: str) -> LazyBundle:
    def words(name: str, number: int) -> str:
        """`WORDS("votes", $count)`: another message, given a number. Arabic counts need it."""
        return Phrasebook(language)(name, n=number, units=number % 10, tens=number - number % 10)

    def code(name: str) -> str:
        """`CODE($language)`: the code of the language with this name, for a message that inflects it."""
        return next(
            (each for each in locales.languages() if Phrasebook(language).language_name(each) == name), ""
        )

    return LazyBundle(language, {"WORDS": words, "GENDER": _by_gender, "CODE": code})
