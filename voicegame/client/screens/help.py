"""The spoken rules, roles and keys."""

from functools import partial

from voicegame.client.dialogue import Dialogue
from voicegame.client.intent import Intent
from voicegame.client.menu import Item, Menu
from voicegame.client.settings import keymap
from voicegame.protocol.messages import Arg, Game
from voicegame.words.phrasebook import GamePhrasebook, Phrasebook


def read_rules(dialogue: Dialogue, game: Game) -> None:
    dialogue.answer(" ".join(dialogue.words.series(f"rules-{game.rules}")))


def read_keys(dialogue: Dialogue) -> None:
    words, keys = dialogue.words, keymap.keys_by_action(dialogue.settings.keys)
    bound = [
        words("setting", name=key_name(words, key), value=words(f"action-{action.replace('_', '-')}")) + "."
        for action, key in keys.items()
    ]
    keyboard = [words("keys-menus"), *bound, words("keys-typing")]
    keyboard += [words("keys-talk")] * (dialogue.settings.listen == "key")
    dialogue.answer(" ".join(words.series("spoken-commands") if words.spoken else keyboard))


def key_name(words: Phrasebook, key: str) -> str:
    return (
        words("key-f", n=int(key[1:]))
        if key[1:].isdecimal()
        else words(f"key-{keymap.CHARACTERS.get(key, key)}")
    )


def roles_menu(dialogue: Dialogue, game: Game) -> Menu:
    words = dialogue.words
    items = [
        Item(
            role_title(dialogue, role),
            partial(explain, dialogue, role, game.rules),
            Intent("explain", (role,)),
        )
        for role in game.roles
    ]
    return Menu(words("roles-title"), items)


def explain(dialogue: Dialogue, role: Arg, rules: str = "") -> None:
    words = GamePhrasebook.of(dialogue.words, rules)
    if words.has(f"about-{role}"):
        dialogue.answer(f"{role_title(dialogue, role)}. {words(f'about-{role}')}")
    else:
        dialogue.refuse("refused-not-now")


def role_title(dialogue: Dialogue, role: Arg) -> str:
    key = dialogue.words.first(f"role-{role}", f"finding-{role}")
    return dialogue.words(key, gender="male").capitalize() if key else str(role)
