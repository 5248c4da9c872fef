"""Reads a line by the grammar. Where two readings are about as good, both are returned."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from voicegame.client.intent import (
    BARE_VALUE,
    POLL_LIST,
    Intent,
    Understood,
    is_on_one_player,
    is_on_two_players,
    seat_slots,
)
from voicegame.client.scene import Context
from voicegame.protocol.actions import OPINIONS, STATEMENTS
from voicegame.protocol.messages import Arg, Player
from voicegame.words import given_names, locales, names
from voicegame.words.cues import lexicon
from voicegame.words.folding import fold, is_arabic, name_key
from voicegame.words.grammar import Grammar, Match, grammar

MOST_WORDS = 14
MOST_WORDS_IN_NAME = 4
SURE = 0.8  # A name farther off than this is asked about.
CLEAR_LEAD = 0.25
MENDED_WORD = 0.5
SHARED_SLOTS = ("role", "target", "finding")


class _Reading(NamedTuple):
    cost: float
    intent: Intent
    name: str  # What was taken for a name, if anything.
    is_exact: bool  # No typo was mended, and any name is spelled in a usual way.
    name_cost: float


def by_grammar(line: str, context: Context) -> Understood:
    """Commands are understood in every language, and the player's own comes first."""
    order = sorted(locales.languages(), key=lambda language: language != context.language)
    grammars = [grammar(language, context.rules) for language in order]
    for words in grammars:
        if (text := words.chat(line)) is not None and not _is_command(line, words):
            return Understood([Intent("say", text=text)], sure=True, exact=True, close=True)
    folded = fold(line)
    if not 0 < len(folded.split()) <= MOST_WORDS:
        return Understood([])
    readings = [reading for words in grammars for reading in _read(folded, words, context, 0)]
    readings = readings or [reading for words in grammars for reading in _read_pair(folded, words, context)]
    if worded := _with_free_text(line, grammars, readings, context):
        return Understood([worded], sure=True, close=True)
    for words in grammars if not readings else ():
        for mended in words.typo_corrections(folded):
            readings += _read(mended, words, context, MENDED_WORD)
    return _best(readings, context)


def _with_free_text(
    line: str, grammars: list[Grammar], readings: list[_Reading], context: Context
) -> Intent | None:
    """Asked for a profession, "I am a doctor" is one, and no claim."""
    due = {choice.action for choice in context.choices if choice.due}
    awaited = [choice.action for choice in context.choices if choice.worded and choice.action in due]
    meant = {reading.intent.action for reading in readings}
    for action, text in filter(None, (words.free_text_command(line) for words in grammars)):
        if (action in context.actions and not meant) or (action in awaited and meant == {"claim"}):
            return Intent(action, text=text)
    is_bare_role = meant == {"explain"} and len(line.split()) == 1
    return Intent(awaited[0], text=line.strip()) if awaited and is_bare_role else None


def _is_command(line: str, words: Grammar) -> bool:
    """Whether a line that opens like chat is a command, as "say something" and "say that again" are."""
    parts = fold(line).split()
    starts = (match for size in (2, 3) for match in words.matches(" ".join(parts[:size]), ()))
    has_only_signs = len(parts) == 1 and words.chat(line)  # Folding drops an emoji.
    is_command = (not has_only_signs and any(words.matches(fold(line), ()))) or any(
        match.action == "repeat" for match in starts
    )
    return line.lstrip()[:1].isalpha() and is_command


def _read(folded: str, words: Grammar, context: Context, cost: float) -> Iterator[_Reading]:
    candidates = _name_candidates(folded, words, context.players)
    for match in words.matches(folded, candidates):
        name = str(match.values.get("name", ""))
        for target, distance in _targets(match, candidates.get(name), context):
            if match.action == BARE_VALUE and distance > SURE:
                continue  # With no verb, "hi" is more likely chat than a try at Huda.
            args = in_slot_order(match.action, {**match.values, "target": target}, context)
            for intent in in_context(Intent(match.action, args), context):
                if name and intent.action == BARE_VALUE and context.focus:
                    continue  # A number may pick a menu item, but a player's name never does.
                is_exact = not cost and (not name or _is_spelled(name, target, match.action, context))
                yield _Reading(cost + distance, intent, name, is_exact, distance)


def _is_spelled(name: str, seat: Arg | None, action: str, context: Context) -> bool:
    """After a verb, any likely way to write an Arabic name in Latin letters will do."""
    own = [fold(each) for each in context.spellings[int(seat or 0) - 1]]
    if name_key(name) in map(name_key, own) or names.is_spelling_of(name, own):
        return True
    is_loose = action != BARE_VALUE and not is_arabic(name)
    return is_loose and any(names.distance(name, each) <= SURE for each in own if is_arabic(each))


def _read_pair(folded: str, words: Grammar, context: Context) -> Iterator[_Reading]:
    """A move on one player, and then a second player, as in "protect Sara and Omar"."""
    actions = {choice.action for choice in context.choices if is_on_two_players(choice)}
    parts, plain = folded.split(), replace(context, choices=(), focus=())
    for cut in range(1, len(parts)) if actions else ():
        for move in _read(" ".join(parts[:cut]), words, plain, 0):
            for other in _read(" ".join(parts[cut:]), words, plain, 0):
                if move.intent.action in actions and move.intent.seat and other.intent.action == BARE_VALUE:
                    intent = move.intent._replace(args=move.intent.args + other.intent.args)
                    is_exact = move.is_exact and other.is_exact
                    yield other._replace(cost=move.cost + other.cost, intent=intent, is_exact=is_exact)


def _name_candidates(folded: str, words: Grammar, players: Sequence[Player]) -> dict[str, dict[int, float]]:
    """Each stretch of the line that could be a name, with its distance from each seat that it might be."""
    parts = folded.split()
    spans = {" ".join(parts[i : i + n]) for i in range(len(parts)) for n in range(1, MOST_WORDS_IN_NAME + 1)}
    # Arabic joins a one-letter preposition to the name.
    spans |= {span[1:] for span in spans if span[1:2].isalpha() and span not in words.vocabulary}
    seats = [(seat, fold(name)) for seat, player in enumerate(players, 1) for name in player.names.values()]
    candidates: dict[str, dict[int, float]] = {}
    for span in spans:
        # "for" is never a slip for "Noor", though a player may really be called "Two".
        farthest = 0 if words.vocabulary.intersection(span.split()) else names.FARTHEST
        for seat, name in seats:
            if (distance := names.distance(span, name)) <= farthest:
                near = candidates.setdefault(span, {})
                near[seat] = min(distance, near.get(seat, distance))
    # Nor is any other word that the game knows. The cues are slow to load, so a near name does without.
    return {
        span: near
        for span, near in candidates.items()
        if min(near.values()) < names.START_OF_NAME or not _has_cue(span)
    }


def _has_cue(span: str) -> bool:
    return any(word in lexicon("commands") for word in span.split())


def _targets(
    match: Match, named: dict[int, float] | None, context: Context
) -> list[tuple[Arg | None, float]]:
    seat = match.values.get("seat")
    if seat == "me":
        seat = context.seat
    if named is None:
        return [(seat, 0.0)]
    return [(each, distance) for each, distance in named.items() if seat in (None, each)]


def in_slot_order(action: str, values: Mapping[str, Arg | None], context: Context) -> tuple[Arg, ...]:
    """A grammar's values as arguments, in the order of the choice that takes them.

    A grammar calls the player `target`, whatever the choice calls its slot."""
    given = {slot: arg for slot, arg in values.items() if arg is not None and slot not in ("name", "seat")}
    orders = (
        list(dict.fromkeys("target" if slot in seat_slots(choice) else slot for slot in choice.slots))
        for choice in context.choices
        if choice.action == action
    )
    usual = [*SHARED_SLOTS, *sorted(given.keys() - set(SHARED_SLOTS))]
    order = next((order for order in orders if given.keys() <= set(order)), usual)
    return tuple(given[slot] for slot in order if slot in given)


def _own_arg(answer: Intent, answers: Sequence[Intent]) -> tuple[Arg, ...]:
    """The argument that tells it from the other answers, which is usually its last."""
    rivals = [
        each.args for each in answers if each.action == answer.action and len(each.args) == len(answer.args)
    ]
    own = [arg for at, arg in enumerate(answer.args) if any(args[at] != arg for args in rivals)]
    return tuple(own[-1:]) or answer.args[-1:]


def in_context(intent: Intent, context: Context) -> list[Intent]:
    """A value on its own answers the open question. An action on its own picks among its answers."""
    if intent.action != BARE_VALUE:
        answers = [each for each in context.focus if each.action == intent.action]
        return answers if len(answers) == 1 and not intent.args else [intent]
    if answers := [each for each in context.focus if _own_arg(each, context.focus) == intent.args]:
        return answers
    if not isinstance(intent.args[0], int):
        due = (Intent(choice.action, intent.args) for choice in context.choices if choice.due)
        begun = [each for each in due if not context.focus and any(map(each.begins, context.choices))]
        return begun[:1] or [Intent("explain", intent.args)]
    if intent.args[0] in context.numbers:
        return [intent]
    if context.is_question:  # "2" may mean the second answer, so it must not be taken for a seat.
        return [intent]
    if asked := {each._replace(args=each.args[:-1]) for each in context.focus if each.seat}:
        return [each._replace(args=each.args + intent.args) for each in sorted(asked)]
    if context.focus:  # Some other menu is open, such as the settings.
        return [intent]
    # A name alone is too little to go on for a wink or a nomination that nobody asked for.
    light = [choice for choice in context.choices if choice.due or not (choice.secret or choice.confirm)]
    on_a_player = [choice for choice in light if is_on_one_player(choice)]
    picks = [choice for choice in on_a_player if choice.action not in (*STATEMENTS, POLL_LIST)]
    opinions = [choice for choice in on_a_player if choice.action in OPINIONS]
    meant = [choice for choice in picks if choice.due] or picks or opinions
    return [Intent(choice.action, intent.args) for choice in meant] or [intent]


def _best(readings: list[_Reading], context: Context) -> Understood:
    if not readings:
        return Understood([])
    best = min(readings, key=lambda reading: reading.cost)
    margin = CLEAR_LEAD if best.cost else 0
    close = list(dict.fromkeys(reading.intent for reading in readings if reading.cost <= best.cost + margin))
    intents, is_close = meant(close, context), best.cost <= SURE and not _is_another_name(best)
    is_sure = is_close and (best.is_exact or all(map(context.is_harmless, intents)))
    return Understood(intents, is_sure, best.cost == 0, is_close)


def meant(rivals: list[Intent], context: Context) -> list[Intent]:
    """Some words serve two actions, such as "shoot" and "cancel". The one that is possible now is meant."""
    actions = set(context.actions)
    possible = [each for each in context.focus if each in rivals]
    possible += [each for each in rivals if each.action in actions and each not in possible]
    if not possible:
        return [each for each in rivals if each.action == rivals[0].action]
    # Just after a line of chat, "undo" is about that.
    bare = sorted((each for each in possible if not each.args), key=lambda each: each.action != "unsay")
    return [each for each in possible if each not in bare[1:]]


def _is_another_name(reading: _Reading) -> bool:
    """Hussein is one letter from Hassan in Arabic, but it is a name of its own and no slip."""
    if not reading.name or reading.name_cost <= names.START_OF_NAME:
        return False
    return given_names.nearest(reading.name)[0] < min(reading.name_cost - CLEAR_LEAD, names.START_OF_NAME)
