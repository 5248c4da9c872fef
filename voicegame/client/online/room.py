"""The room that the player is in: its news, its menu, and what can be done there."""

from collections.abc import Callable
from functools import partial
from typing import get_args

from msgspec.structs import replace

from voicegame.client.connection import Connection
from voicegame.client.dialogue import Dialogue
from voicegame.client.game.moves import NOT_MOVES, chat_menu
from voicegame.client.game.seat import Seat
from voicegame.client.intent import Intent
from voicegame.client.line import Line
from voicegame.client.menu import Item, Menu
from voicegame.client.online import changes, people
from voicegame.client.screens.plan import PlanMenu
from voicegame.protocol import messages as wire
from voicegame.words import codes
from voicegame.words.grammar import grammar
from voicegame_audio.speech import Priority
from voicegame_audio.voices.base import Persona


class Room:
    def __init__(
        self,
        dialogue: Dialogue,
        connection: Connection,
        seat: Seat,
        others: people.People,
        me: int,
        state: wire.Room,
    ) -> None:
        self.state = state
        self.me = me
        self._dialogue = dialogue
        self._connection = connection
        self._seat = seat
        self._people = others
        self.plan = PlanMenu(
            dialogue, connection.games, lambda: self.state.plan, lambda plan, _: self._arrange(plan)
        )
        self._actions: dict[str, Callable[[], object]] = {
            "code": lambda: dialogue.answer(self._code()),
            "members": lambda: dialogue.answer(changes.members(dialogue.words, self.state)),
            "plan": self._open_plan,
            "add-bot": partial(self._resize, 1),
            "remove-bot": partial(self._resize, -1),
        }

    @property
    def is_host(self) -> bool:
        return self.state.host == self.me

    @property
    def players(self) -> tuple[wire.Player, ...]:
        """Whom a name or a number in a command means."""
        session = self._seat.session
        return session.view.players if session else tuple(member.player for member in self.state.members)

    def introduce(self) -> None:
        words, state = self._dialogue.words, self.state
        texts = [self._code()]
        if not state.playing:
            facts = changes.plan_facts(words, state.plan, self._connection.games)
            texts += [changes.members(words, state), f"{facts['rules']}. {facts['pace']}."]
            texts += [f"{facts['talk']}."] * (state.plan.talk != "voice") + [
                f"{facts['queue']}."
            ] * state.plan.queue
            texts.append(words("room-hint-host" if self.is_host else "room-hint-guest"))
        mine = (each for each in state.members if each.player.account == self.me and each.watching)
        texts += [words("room-referees.you" if each.referee else "room-watching") for each in mine]
        self._dialogue.announcer.tell(
            *(Line(text, "narrator", Priority.NEWS, topic="lobby") for text in texts)
        )

    def update(self, state: wire.Room) -> None:
        old, self.state = self.state, state
        if session := self._seat.session:
            renamed = {member.player.account: member.player for member in state.members}
            session.view.players = tuple(renamed.get(each.account, each) for each in session.view.players)
        if state.playing and not old.playing:
            self._dialogue.announcer.drop("lobby")
        news = changes.changes(self._dialogue.words, old, state, self.me, self._connection.games)
        topic = "" if state.playing else "lobby"
        self._dialogue.announcer.tell(*(Line(text, "narrator", Priority.NEWS, topic=topic) for text in news))

    def hear(self, said: wire.Said) -> None:
        player = said.player
        if not self._people.is_ignored(player):
            text = changes.about(self._dialogue.words, "said-table", player, self.me, text=said.text)
            priority = Priority.ANSWER if player.account == self.me else Priority.TALK
            persona = Persona(player.gender == "female", player.account)
            self._dialogue.announcer.tell(
                Line(
                    text,
                    "chat",
                    priority,
                    topic="lobby",
                    quote=said.text,
                    persona=persona,
                    is_caption=said.caption,
                )
            )

    def takes(self, intent: Intent) -> bool:
        return intent.action in (*self._actions, *people.ACTIONS) or not self._seat.session

    def perform(self, intent: Intent) -> None:
        dialogue, action = self._dialogue, "members" if intent.action == "alive" else intent.action
        if action in self._actions:
            self._actions[action]()
        elif action in people.ACTIONS:
            self._deal_with(intent)
        elif action == "say" and not intent.text:
            dialogue.open(partial(chat_menu, dialogue, self.perform), fleeting=True)
        elif len(intent.text) > wire.MAX_CHAT_LENGTH:
            dialogue.refuse("refused-chat-too-long", most=wire.MAX_CHAT_LENGTH)
        else:
            dialogue.menus.close_fleeting()
            self._connection.send(wire.Act(0, self.state.phase_id, *intent))

    def describe(self, intent: Intent) -> str | None:
        if intent.action not in people.ACTIONS or not 0 < intent.seat <= len(self.players):
            return None
        words = self._dialogue.words
        return words(f"do-{intent.action}", target=self.players[intent.seat - 1].name(words.language))

    def lines(self) -> tuple[str, ...]:
        words = grammar(self._dialogue.settings.language, self.state.plan.rules)
        actions = (choice.action for choice in self.state.choices if choice.action not in NOT_MOVES)
        return tuple(map(words.line, filter(words.knows, actions)))

    def lobby_items(self) -> list[Item]:
        words, bots = self._dialogue.words, ("add-bot", "remove-bot") if self.is_host else ()
        offered = [self._item(choice.action) for choice in self.state.choices]
        offered = [
            each._replace(label=words("room-start")) if each.intent == Intent("start") else each
            for each in offered
        ]
        return [*offered, *map(self._item, ("code", "members", "plan", *bots)), self._people_item()]

    def item_in_game(self) -> Item:
        def build() -> Menu:
            bots = ("add-bot", "remove-bot") if self.is_host and not self.state.playing else ()
            items = [*map(self._item, ("code", "members", "plan", *bots)), self._people_item()]
            return Menu(self._dialogue.words("room-title"), items)

        return self._dialogue.submenu(self._dialogue.words("room-title"), build)

    def _item(self, action: str) -> Item:
        intent = Intent(action)
        return Item(self._dialogue.words.term("action", action), partial(self.perform, intent), intent)

    def _people_item(self) -> Item:
        title = self._dialogue.words("people-title")
        return self._dialogue.submenu(title, lambda: Menu(title, list(map(self._item, people.ACTIONS))))

    def _code(self) -> str:
        return self._dialogue.words("room-code", code=codes.spelled(self._dialogue.words, self.state.code))

    def _deal_with(self, intent: Intent) -> None:
        def others() -> list[wire.Player]:
            return [member.player for member in self.state.members if member.player.account != self.me]

        if not intent.args:
            self._people.ask_whom(intent.action, others, is_host=self.is_host)
        elif not 0 < intent.seat <= len(self.players):
            self._dialogue.refuse("refused-no-such-seat", most=len(self.players))
        elif (player := self.players[intent.seat - 1]).account == self.me:
            self._dialogue.refuse("refused-not-yourself")
        elif player.bot:
            self._dialogue.refuse("refused-only-people")
        else:
            self._people.perform(intent.action, player, is_host=self.is_host)

    def _open_plan(self) -> None:
        dialogue = self._dialogue

        def build() -> Menu:
            plan = self.state.plan
            opening = replace(plan, public=not plan.public)
            toggle = dialogue.item(
                "make-private" if plan.public else "make-public", partial(self._arrange, opening)
            )
            return Menu(dialogue.words("action-plan"), [*self.plan.items(), toggle, *self._talk_items()])

        if self.is_host and not self.state.playing:
            dialogue.enter(build, dialogue.words("action-plan"))
        else:
            facts = changes.plan_facts(dialogue.words, self.state.plan, self._connection.games)
            dialogue.answer(" ".join(f"{fact}." for fact in facts.values()))

    def _talk_items(self) -> list[Item]:
        dialogue, plan = self._dialogue, self.state.plan
        ways = [
            dialogue.item(f"make-{talk}", partial(self._arrange, replace(plan, talk=talk)))
            for talk in get_args(wire.Talk)
            if talk != plan.talk
        ]
        queue = partial(self._arrange, replace(plan, queue=not plan.queue))
        return [*ways, dialogue.item("make-no-queue" if plan.queue else "make-queue", queue)]

    def _resize(self, step: int) -> None:
        plan = self.state.plan
        self._arrange(replace(plan, players=(plan.players or 0) + step, roles=()))

    def _arrange(self, plan: wire.Plan) -> None:
        """A change is read to everybody as news, so only the lack of one needs an answer."""
        before = self.state.plan

        def check() -> None:
            if self.state.plan == before:
                self._dialogue.answer(self._dialogue.words("room-unchanged"))

        self._connection.send(wire.Arrange(0, plan), check)
