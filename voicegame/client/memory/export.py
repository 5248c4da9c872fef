"""A past game as plain text, or as a page for a browser."""

from html import escape
from typing import NamedTuple

from voicegame.client.line import Line
from voicegame.client.memory.chapters import chapters
from voicegame.client.memory.recall import marks_and_notes
from voicegame.client.memory.record import GameRecord
from voicegame.client.narration.wording import Wording
from voicegame.words import locales
from voicegame.words.scripts import by_script

PAGE = """<!DOCTYPE html>
<html lang="{language}" dir="{direction}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>{title}</title>
<style>
:root {{ color-scheme: light dark }}
body {{ font: 1.2rem/1.8 system-ui, sans-serif; max-width: 45rem; margin: auto; padding: 1rem }}
</style>
</head>
<body>
<main>
<h1>{title}</h1>
<nav aria-label="{contents}"><ol>
{links}
</ol></nav>
{sections}
</main>
</body>
</html>
"""


class Section(NamedTuple):
    title: str
    lines: list[Line]


def parts(record: GameRecord, wording: Wording) -> list[Section]:
    words, ending = wording.words, wording.view.ending
    seats = [
        words("export-seat", seat=seat, name=wording.name(seat), role=wording.role(role, seat))
        for seat, role in enumerate(ending.roles if ending else (), 1)
    ]
    found = [
        *(Section(chapter.title, [line for _, line in chapter.lines]) for chapter in chapters(wording)),
        Section(words("export-seats"), list(map(Line, seats))),
        Section(words("action-notes"), list(map(Line, marks_and_notes(wording, record)))),
    ]
    return [part for part in found if part.lines]


def as_text(title: str, game: list[Section]) -> str:
    blocks = ("\n".join([part.title, *(line.text for line in part.lines)]) for part in game)
    return "\n\n".join([title, *blocks]) + "\n"


def as_page(title: str, game: list[Section], wording: Wording) -> str:
    words = wording.words
    links = (f'<li><a href="#part-{index}">{escape(part.title)}</a></li>' for index, part in enumerate(game))
    sections = (
        "\n".join(
            [
                f'<section>\n<h2 id="part-{index}">{escape(part.title)}</h2>',
                *(_paragraph(line, words.language) for line in part.lines),
                "</section>",
            ]
        )
        for index, part in enumerate(game)
    )
    return PAGE.format(
        language=words.language,
        direction=locales.language(words.language).direction,
        title=escape(title),
        contents=escape(words("export-contents")),
        links="\n".join(links),
        sections="\n".join(sections),
    )


def _paragraph(line: Line, language: str) -> str:
    """A player's own words may run the other way, and in another language."""
    quote = f'<bdi lang="{_language(line.quote, language)}">{escape(line.quote)}</bdi>' if line.quote else ""
    return f"<p>{escape(line.text.removesuffix(line.quote))}{quote}</p>"


def _language(text: str, usual: str) -> str:
    runs = by_script(text, usual)
    return max(runs, key=lambda run: len(run[0]), default=("", usual))[1]
