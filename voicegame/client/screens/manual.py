"""The spoken rules, roles and keys."""

from dataclasses import dataclass

from voicegame.client.dialogue import Dialogue
from voicegame.client.intent import Intent
from voicegame.client.menu import Item, Menu
from voicegame.client.settings import keymap
from voicegame.client.settings_store import SettingsStore
from voicegame.protocol.messages import Arg, Game
from voicegame.words.phrasebook import GamePhrasebook, Phrasebook


@dataclass
class Manual:
    _dialogue: Dialogue
    _settings: SettingsStore

    def read_rules(self, game: Game) -> None:
        self._dialogue.answer(" ".join(self._dialogue.words.series(f"rules-{game.rules}")))

    def read_keys(self) -> None:
        words, settings = self._dialogue.words, self._settings.current
        texts = [words("keys-menus")]
        for action, key in keymap.keys_by_action(settings.keys).items():
            if settings.in_browser and not keymap.works_in_browser(key):
                continue
            name = words(f"action-{action.replace('_', '-')}")
            texts.append(words("setting", name=keymap.key_name(key, words), value=name) + ".")
        texts.append(words("keys-typing"))
        if settings.listen == "key":
            texts.append(words("keys-talk"))
        self._dialogue.answer(" ".join(words.series("spoken-commands") if words.spoken else texts))

    def open_roles(self, game: Game) -> None:
        def build() -> Menu:
            words = self._dialogue.words
            items = [Item(role_title(words, role), intent=Intent("explain", (role,))) for role in game.roles]
            return Menu(words("roles-title"), items)

        self._dialogue.enter(build)

    def explain(self, role: Arg, game: Game) -> None:
        words = GamePhrasebook.of(self._dialogue.words, game.rules)
        if words.has(f"about-{role}"):
            self._dialogue.answer(f"{role_title(self._dialogue.words, role)}. {words(f'about-{role}')}")
        else:
            self._dialogue.refuse("refused-not-now")


def role_title(words: Phrasebook, role: Arg) -> str:
    key = words.first(f"role-{role}", f"finding-{role}")
    return words(key, gender="male").capitalize() if key else str(role)
