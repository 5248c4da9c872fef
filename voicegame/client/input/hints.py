"""Text that Whisper reads before it listens. It teaches the names, and the words that are likely now."""

from itertools import cycle

from voicegame.client.intent import LABEL, POLL_ANSWERS, Intent, is_on_one_player, seat_slots
from voicegame.client.scene import Context, Scene
from voicegame.protocol.actions import STATEMENTS
from voicegame.words.folding import unvowelled
from voicegame.words.phrasebook import Phrasebook


def hint(scene: Scene) -> str:
    context = scene.context
    words, names = Phrasebook(context.language), context.names.values()
    if scene.dictation:
        return words(f"listen-for-{scene.dictation}", names=". ".join(names))
    parts, due = [], next((choice for choice in context.choices if choice.due), None)
    if due and due.action in POLL_ANSWERS.values() and not context.focus:
        return words("listen-for-poll")
    if due and due.slots and not seat_slots(due) and not context.focus:
        return " ".join(
            f"{unvowelled(phrase)}." for phrase, each in scene.labels if each.action == due.action
        )
    if action := _asked_about_players(context):
        key = words.first(f"listen-for-{action}") or "listen-for-move"
        # Once for each name: after a verb that it has read only once, Whisper expects that same name.
        secret = [
            each.action for each in context.choices if each.secret and context.grammar.knows(each.action)
        ]
        verbs = cycle(map(context.grammar.line, dict.fromkeys([action, *secret])))
        parts += [words(key, verb=next(verbs), name=name) for name in names]
    if Intent("yes") in context.focus:
        parts.append(words("listen-for-answer"))
    elif action:
        parts += [
            words("listen-for-number"),
            words("listen-for-skip" if action == "vote" else "listen-for-done"),
        ]
    else:
        parts += _items(scene)
        parts += [words("listen-for-number")] if scene.numbers else []
    return " ".join(parts)


def _asked_about_players(context: Context) -> str:
    """The action that is most likely to be said with a name."""
    actions = [each.action for each in context.focus if each.seat]
    if context.is_question or not context.focus:
        choices = sorted(context.choices, key=lambda choice: (not choice.due, choice.action in STATEMENTS))
        actions += [choice.action for choice in choices if is_on_one_player(choice)]
    return next(filter(context.grammar.knows, actions), "")


def _items(scene: Scene) -> list[str]:
    context, commands = scene.context, scene.context.grammar
    labels = [unvowelled(each.text).partition(":")[0] for _, each in scene.labels if each.action == LABEL]
    moves = context.focus or [Intent(choice.action) for choice in context.choices]
    lines = [
        commands.line(move.action, **dict.fromkeys(("language", "role"), move.args[0]) if move.args else {})
        for move in moves
        if commands.knows(move.action)
    ]
    return [f"{text[:1].upper()}{text[1:].rstrip('.')}." for text in dict.fromkeys([*labels, *lines])]
