"""Prints the installer's words, from `locales/`, as a header for NSIS. Give it NSIS's folder of languages."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

import babel

from voicegame.words import locales
from voicegame.words.phrasebook import Phrasebook


def header(nsis_languages: Path) -> Iterator[str]:
    """NSIS has the buttons' words. A language that it lacks is left out, and the first is the fallback."""
    names = {code: str(babel.Locale.parse(code, sep="-").english_name) for code in locales.default_first()}
    names = {code: name for code, name in names.items() if (nsis_languages / f"{name}.nlf").exists()}
    ids = {code: f"${{LANG_{name.upper()}}}" for code, name in names.items()}
    books = {code: Phrasebook(code) for code in names}
    source = (locales.folder() / locales.DEFAULT_LANGUAGE / "installer.ftl").read_text(encoding="utf-8")
    for code, words in books.items():
        yield f'LoadLanguageFile "{nsis_languages / names[code]}.nlf"'
        for key in re.findall(r"(?m)^([a-z-]+) =", source):
            yield f"LangString {key} {ids[code]} {_quoted(words(key))}"

    yield "!macro UseLanguage CODE"
    for code in books:
        yield f'${{IfThen}} ${{CODE}} == "{code}" ${{|}} StrCpy $LANGUAGE {ids[code]} ${{|}}'
    yield "!macroend"

    yield '!macro AskLanguage\nPush ""'
    for code, words in books.items():
        yield f"Push {ids[code]}\nPush {_quoted(words.language_name(code))}"
    title, question = (
        _quoted(" ".join(words(key) for words in books.values()))
        for key in ("installer-title", "installer-language")
    )
    yield f"Push A\nLangDLL::LangDialog {title} {question}\n!macroend"


def _quoted(text: str) -> str:
    return '"' + text.replace("$", "$$").replace('"', '$\\"') + '"'


if __name__ == "__main__":
    sys.stdout.buffer.write("\n".join([*header(Path(sys.argv[1])), ""]).encode("utf-8-sig"))
