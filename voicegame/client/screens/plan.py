"""What to play: the rules, size, pace, line-up and settings, for practice or for a room."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any

from msgspec.structs import replace

from voicegame.client.dialogue import Dialogue
from voicegame.client.menu import Item, Menu, MenuBuilder
from voicegame.client.screens.manual import role_title
from voicegame.protocol.messages import ONE_ROOM, Game, Plan
from voicegame.words.phrasebook import Phrasebook

MOST_OF_A_ROLE = 7


def game_of(rules: str, games: Sequence[Game]) -> Game:
    return next((game for game in games if game.rules == rules), games[0])


def in_one_room(plan: Plan) -> Plan:
    """The plan for playing in one room, where people talk aloud and must unlock a phone to vote."""
    settings = {**plan.settings, ONE_ROOM: "yes", "pace": "untimed"}
    return replace(plan, settings=settings, talk="text", public=False, players=None, roles=())


def apart(plan: Plan) -> Plan:
    """Undoes `in_one_room`."""
    settings = {name: value for name, value in plan.settings.items() if name not in (ONE_ROOM, "pace")}
    return replace(plan, settings=settings, talk="voice")


def facts(words: Phrasebook, plan: Plan, game: Game) -> dict[str, str]:
    """Each part of a plan in words, by an id."""
    counts = Counter(plan.roles).items()
    lineup = words.listing(
        words("lineup-entry", role=words.term("role", role, gender="male"), count=count)
        for role, count in counts
    )
    values = {
        "size": words("players", count=_size(plan, game)),
        "pace": words.term("pace", plan.settings.get("pace", "standard")),
        "rules": words.term("game", game.rules),
        "lineup": lineup or words("lineup-standard"),
        **{
            name: _value(words, name, plan.settings.get(name, usual)) for name, usual in game.defaults.items()
        },
    }
    return {
        name: words("setting", name=words.term("plan", name), value=value) for name, value in values.items()
    }


class PlanMenu:
    def __init__(
        self,
        dialogue: Dialogue,
        games: Sequence[Game],
        plan: Callable[[], Plan],
        on_change: Callable[[Plan, str], object],
    ) -> None:
        """`on_change` is given the new plan, and the words that were picked."""
        self._dialogue = dialogue
        self._games = games
        self._plan = plan
        self._on_change = on_change

    @property
    def game(self) -> Game:
        return game_of(self._plan().rules, self._games)

    def items(self) -> list[Item]:
        dialogue = self._dialogue
        menus: dict[str, MenuBuilder] = {
            "size": self._sizes,
            "pace": partial(self._values, "pace", self.game.paces),
            "rules": self._rules,
            "lineup": self._lineup,
            **{name: partial(self._values, name, values) for name, values in self.game.settings.items()},
        }
        labels = facts(dialogue.words, self._plan(), self.game)
        return [dialogue.submenu(labels[name], menu) for name, menu in menus.items() if name in labels]

    def _sizes(self) -> Menu:
        words, sizes = self._dialogue.words, self.game.sizes
        items = [self._option(words("players", count=size), players=size, roles=()) for size in sizes]
        return Menu(words("plan-size"), items, numbers=sizes)

    def _rules(self) -> Menu:
        words, plan = self._dialogue.words, self._plan()
        kept = {name: value for name, value in plan.settings.items() if name in ("pace", ONE_ROOM)}
        items = [
            self._option(
                words.term("game", game.rules), rules=game.rules, players=None, roles=(), settings=kept
            )
            for game in self._games
        ]
        return Menu(words("plan-rules"), items)

    def _values(self, name: str, values: Iterable[str]) -> Menu:
        words, settings = self._dialogue.words, self._plan().settings
        items = [
            self._option(_value(words, name, value), settings={**settings, name: value}) for value in values
        ]
        numbers = [int(value) for value in values if value.isdecimal()]
        return Menu(words.term("plan", name), items, numbers=numbers if len(numbers) == len(items) else ())

    def _roles(self) -> tuple[str, ...]:
        plan = self._plan()
        return plan.roles or self.game.lineups.get(_size(plan, self.game), ())

    def _lineup(self) -> Menu:
        dialogue, words, counts = self._dialogue, self._dialogue.words, Counter(self._roles())
        items = [
            dialogue.submenu(
                words("setting", name=role_title(words, role), value=str(counts[role])),
                partial(self._counts, role),
            )
            for role in self.game.roles[1:]
        ]
        return Menu(words("plan-lineup"), [*items, self._option(words("lineup-standard"), roles=())])

    def _counts(self, role: str) -> Menu:
        """The game's first role is the plain one, which makes up the numbers."""
        roles, plain, items = self._roles(), self.game.roles[0], []
        for count in range(MOST_OF_A_ROLE + 1):
            special = [*(each for each in roles if each not in (role, plain)), *[role] * count]
            changed = (*special, *[plain] * (len(roles) - len(special)))
            items.append(self._option(str(count), roles=changed, players=len(changed)))
        return Menu(role_title(self._dialogue.words, role), items, numbers=range(len(items)))

    def _option(self, label: str, **changes: Any) -> Item:
        return Item(label, lambda: self._on_change(replace(self._plan(), **changes), label), closes_menu=True)


def _size(plan: Plan, game: Game) -> int:
    return plan.players or len(plan.roles) or game.usual_size


def _value(words: Phrasebook, name: str, value: str) -> str:
    return words(key) if (key := words.first(f"{name}-{value}")) else value
