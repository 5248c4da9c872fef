"""From a typed line to what it may mean: by the grammar, in the player's own words, or on another layout."""

from voicegame.client.input import own_words
from voicegame.client.input.by_grammar import by_grammar, in_context
from voicegame.client.intent import BARE_VALUE, Intent, Understood
from voicegame.client.scene import Context
from voicegame.protocol.actions import OPINIONS, QUESTIONS
from voicegame.words.chat_meaning import meanings
from voicegame.words.cues import has_question_mark
from voicegame.words.layouts import on_other_layouts

MAX_LINE_LENGTH = 1000
SHORTEST_ON_OTHER_LAYOUT = 3


def understand(line: str, context: Context) -> Understood:
    """The grammar comes first, unless it has to guess and the player's own words are plainer."""
    strict = _unless_asked(by_grammar(line, context), line, context)
    is_possible = any(each.action in context.actions or each in context.focus for each in strict.intents)
    if strict.sure and (is_possible or any(each.args for each in strict.intents)):
        return strict
    loose = in_own_words(line, context)
    if strict.sure:  # By day, "let's vote" is no vote, but it does mean something.
        return loose if any(map(context.allows, loose.intents)) else strict
    if strict.intents and not loose.sure and (strict.close or not any(each.args for each in loose.intents)):
        return strict
    return loose if loose.intents else _on_other_layout(line, context)


def in_own_words(line: str, context: Context) -> Understood:
    guess = own_words.guess(line, context)
    is_vague = not guess or guess.actions == (BARE_VALUE,)
    if is_vague and (remark := _as_remark(line, context)):
        # With a pick due, "it must be Omar" is more likely that pick. "Omar is innocent" never is.
        is_pick_due = any(choice.due and choice.slots for choice in context.choices)
        if not (guess and is_pick_due and remark.action == "accuse"):
            return Understood([remark] if context.allows(remark) else [], is_talk=True)
    if not guess:
        return Understood([])
    offered = (*context.possible_actions, BARE_VALUE)
    actions = [each for each in guess.actions if each in offered]
    if guess == own_words.NAMELESS_VOTE:  # It ends the talk, and names nobody in a vote.
        return Understood([Intent("done")] if "done" in offered and not actions else [])
    intents = in_context(Intent((actions or guess.actions)[0], (guess.seat,) if guess.seat else ()), context)
    if is_vague and intents[0].action in (BARE_VALUE, *(() if context.focus else OPINIONS)):
        return Understood([])
    return Understood(intents, guess.is_sure and bool(actions) and not is_vague)


def _as_remark(line: str, context: Context) -> Intent | None:
    """To the game, "don't vote for Omar" is an order that asks for nothing, and no defence."""
    found = [] if own_words.has_verb(line, context) else meanings(line, context.seat, context.spellings)
    return next((Intent(*each) for each in found if each.action not in QUESTIONS), None)


def _on_other_layout(line: str, context: Context) -> Understood:
    for other in on_other_layouts(line) if len(line) >= SHORTEST_ON_OTHER_LAYOUT else ():
        if other != line and (found := by_grammar(other, context)).exact:
            return Understood([each for each in found.intents if context.allows(each)])
    return Understood([])


def _unless_asked(found: Understood, line: str, context: Context) -> Understood:
    """A question is never a move, an accusation or a yes."""
    if not has_question_mark(line):
        return found
    kept = list(filter(context.may_be_asked, found.intents))
    return found._replace(intents=kept) if kept else Understood([])
