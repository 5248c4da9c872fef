"""Which key does what. No letter can be bound, since under an Arabic layout it would be another."""

from collections.abc import Mapping

from voicegame.words.phrasebook import Phrasebook

FIXED = {"up": "up", "down": "down", "enter": "pick", "c-d": "quit"}
DEFAULTS = {
    "hush": "escape",
    "help": "f1",
    "time": "f2",
    "alive": "f3",
    "votes": "f4",
    "role": "f5",
    "repeat": "f6",
    "slower": "f7",
    "faster": "f8",
    "microphone": "f9",
    "listen": "space",
    "earlier": "pageup",
    "later": "pagedown",
    "first": "home",
    "last": "end",
    "previous_history": "left",
    "next_history": "right",
}
# The habit of other accessible games.
SECOND_KEYS = {",": "earlier", ".": "later", "[": "previous_history", "]": "next_history"}
CHARACTERS = {
    "space": "space",
    ",": "comma",
    ".": "full-stop",
    "[": "left-bracket",
    "]": "right-bracket",
    "/": "slash",
    "=": "equals",
}
EDITING = ("enter", "c-d", "home", "end", "left", "right", *CHARACTERS)  # These act only on an empty line.
# F10 and F11 belong to the terminal.
ASSIGNABLE = tuple(dict.fromkeys([*DEFAULTS.values(), "f12", "c-pageup", "c-pagedown", *CHARACTERS]))


def keys_by_action(chosen: Mapping[str, str]) -> dict[str, str]:
    """An action whose usual key has been given to another has none."""
    return {action: key for action, key in DEFAULTS.items() if key not in chosen.values()} | dict(chosen)


def actions_by_key(chosen: Mapping[str, str], *, single_keys: bool) -> dict[str, str]:
    actions = SECOND_KEYS | {key: action for action, key in keys_by_action(chosen).items()} | FIXED
    return {
        key: action.replace("_", "-")
        for key, action in actions.items()
        if single_keys or key not in CHARACTERS
    }


def works_in_browser(key: str) -> bool:
    """Only Escape and the function keys do. The others scroll a page, or press its buttons."""
    return key == "escape" or key[1:].isdecimal()


def reassigned(chosen: Mapping[str, str], action: str, key: str) -> dict[str, str]:
    """If the key is taken, the two actions swap."""
    keys = keys_by_action(chosen)
    spare = keys.get(action) or next(each for each in ASSIGNABLE if each not in keys.values())
    return {**chosen, **{other: spare for other, its_key in keys.items() if its_key == key}, action: key}


def key_name(key: str, words: Phrasebook) -> str:
    if key[1:].isdecimal():
        return words("key-f", n=int(key[1:]))
    return words(f"key-{CHARACTERS.get(key, key)}")


def name_of_key_for(action: str, chosen: Mapping[str, str], words: Phrasebook) -> str:
    """The name of an action's key, or nothing if it has none."""
    key = keys_by_action(chosen).get(action)
    return key_name(key, words) if key else ""
