"""Templates in hassil's syntax: [optional], (either|or), <rule> and {list}."""

import re
from collections.abc import Mapping
from typing import Any

from voicegame.words.folding import fold

SYNTAX = re.compile(r"(\{[^}]*\}|<[^>]*>|[\[\]()|\s])")


def fold_template(template: str) -> str:
    pieces = SYNTAX.split(template)
    return "".join(piece if index % 2 else fold(piece) for index, piece in enumerate(pieces))


def parse_rules(rules: Mapping[str, str]) -> dict[str, Any]:
    from hassil import parse_sentence  # It is slow to import, and is not needed before the first word.

    return {name: parse_sentence(text) for name, text in rules.items()}


def unfold(template: str, parsed_rules: dict[str, Any]) -> set[str]:
    """Every phrase that it stands for, with its lists left in braces."""
    from hassil import parse_sentence
    from hassil.sample import sample_sentence

    phrases = sample_sentence(parse_sentence(template), expansion_rules=parsed_rules, expand_lists=False)
    return {" ".join(phrase.split()) for phrase in phrases}
