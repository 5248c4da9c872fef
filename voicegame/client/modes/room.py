"""A room with other people: its news, its lobby, its voice chat, and the games that are played in it."""

from collections.abc import Callable, Iterable, Iterator

from msgspec import structs

from voicegame.client.dialogue import Dialogue
from voicegame.client.game.room_context import RoomContext
from voicegame.client.intent import Intent
from voicegame.client.line import Line, Persona, Priority
from voicegame.client.menu import Item, Menu
from voicegame.client.modes.base import TableMode
from voicegame.client.modes.game import GameMode, NewGameMode
from voicegame.client.narration.chat_cue import chat_cue
from voicegame.client.online import room_facts, room_news
from voicegame.client.online.host_controls import HostControls
from voicegame.client.online.one_room_device import OneRoomDevice
from voicegame.client.online.people import People
from voicegame.client.online.room_settings import RoomSettings
from voicegame.client.online.voice_chat import VoiceChat
from voicegame.client.output.announcer import Announcer
from voicegame.client.screens.chat import offer_phrases
from voicegame.client.server_link import ServerLink
from voicegame.protocol import messages as wire
from voicegame.words.grammar import grammar

LOBBY = "lobby"  # The topic of lines that are out of date once a game begins.


class RoomMode(TableMode):
    def __init__(
        self,
        announcer: Announcer,
        dialogue: Dialogue,
        device: OneRoomDevice,
        new_game: NewGameMode,
        new_voice_chat: Callable[[ServerLink, People, int], VoiceChat],
        link: ServerLink,
        people: People,
        me: int,
        state: wire.Room,
    ) -> None:
        self.state = state
        self.voice_chat = new_voice_chat(link, people, me)
        self.settings = RoomSettings(dialogue, link, lambda: self.state.plan)
        self.host_controls = HostControls(dialogue, link, lambda: self.state, me)
        self._announcer = announcer
        self._dialogue = dialogue
        self._device = device
        self._new_game = new_game
        self._link = link
        self._people = people
        self.me = me

    @property
    def can_arrange(self) -> bool:
        return self.state.host == self.me and not self.state.playing

    @property
    def is_loudspeaker(self) -> bool:
        return any(each.loudspeaker and each.player.account == self.me for each in self.state.members)

    @property
    def games(self) -> tuple[wire.Game, ...]:
        return self._link.games

    @property
    def players(self) -> tuple[wire.Player, ...]:
        game = self.find(GameMode)
        return game.players if game else _everybody(self.state)

    @property
    def choices(self) -> tuple[wire.Choice, ...]:
        return self.state.choices

    @property
    def phase_id(self) -> str:
        return self.state.phase_id

    def introduce(self) -> None:
        self._dialogue.reset()
        texts = room_facts.introduction(self._dialogue.words, self.state, self.me, self.games)
        self._tell_news(map(room_news.News, texts), LOBBY)
        self._follow_room()

    def receive(self, message: wire.ServerMessage) -> None:
        game = self.find(GameMode)
        match message:
            case wire.Room():
                self._take_state(message)
                self._follow_room()
            case wire.Said() if not self._people.is_ignored(message.player.account):
                self._tell_chat(message)
            case wire.Notice(reason="motion"):
                self._tell_news(room_news.motion(self._dialogue.words, self.state, message, self.me), "")
            case wire.Floor():
                self.voice_chat.take_floor(message)
            case wire.Stalled() if game:
                game.set_stalled(not message.over)
            case wire.Seated() if not (game and message.game and message.game == game.seat.game):
                self._sit(message)
                self._follow_room()
            case wire.Update() if game and message.missed and message.first < len(game.seat.view.events):
                events = (*game.seat.view.events[: message.first], *message.events)
                self._forget(game)
                self._sit(game.seated).update(structs.replace(message, first=0, events=events))
            case wire.Update() if game:
                game.update(message)

    def refresh(self) -> None:
        self.voice_chat.refresh(self.state, self.players)

    def close(self) -> None:
        self.voice_chat.close()
        self._device.close()
        self._announcer.drop(LOBBY)

    def menu(self) -> Menu:
        words = self._dialogue.words
        items = [
            Item(words("room-start"), intent=Intent("start"))
            if choice.action == "start"
            else self._dialogue.action_item(choice.action)
            for choice in self.choices
        ]
        return Menu(words("room-lobby"), items)

    def move(self, intent: Intent) -> None:
        if intent == Intent("say"):
            offer_phrases(self._dialogue, self.move)
        else:
            self._link.act(self.phase_id, intent)

    def question_before(self, intent: Intent) -> str:
        return self._question_before_start() if intent.action == "start" else ""

    def simple_moves(self) -> Iterator[Intent]:
        words = grammar(self._dialogue.words.language, self.state.plan.rules)
        return (Intent(choice.action) for choice in self.choices if words.knows(choice.action))

    def line(self, intent: Intent) -> str:
        return grammar(self._dialogue.words.language, self.state.plan.rules).line(intent.action)

    def say_code(self) -> None:
        self._dialogue.answer(room_facts.code(self._dialogue.words, self.state))

    def say_score(self) -> None:
        self._dialogue.answer(room_facts.score(self._dialogue.words, self.state, self.me))

    def say_who_is_there(self) -> None:
        self._dialogue.answer(room_facts.members(self._dialogue.words, self.state))

    def open_settings(self) -> None:
        if self.can_arrange:
            self.settings.open()
        else:
            self.settings.read()

    def act_on_person(self, intent: Intent) -> None:
        state, is_for_door = self.state, intent.action in ("let-in", "turn-away")
        is_host = state.host == self.me and not (state.playing and state.strangers)

        def others() -> list[wire.Player]:
            everybody = self.state.knocking if is_for_door else _everybody(self.state)
            return [player for player in everybody if player.account != self.me]

        if not intent.args:
            self._people.ask_whom(intent.action, others, is_host=is_host)
        elif not 0 < intent.seat <= len(self.players):
            self._dialogue.refuse("refused-no-such-seat", most=len(self.players))
        elif (player := self.players[intent.seat - 1]).account == self.me:
            self._dialogue.refuse("refused-not-yourself")
        elif player.bot:
            self._dialogue.refuse("refused-only-people")
        elif is_for_door and player not in state.knocking:
            self._dialogue.refuse("refused-not-knocking")
        else:
            self._people.perform(intent.action, player, is_host=is_host)

    def _take_state(self, state: wire.Room) -> None:
        old, self.state = self.state, state
        if (game := self.find(GameMode)) and state.games < old.games:
            self._forget(game)
            self.introduce()
            return
        if game:
            renamed = {member.player.account: member.player for member in state.members}
            game.seat.view.players = tuple(renamed.get(each.account, each) for each in game.players)
        elif self._dialogue.top.is_guess and _accounts(old) != _accounts(state)[: len(_accounts(old))]:
            self._dialogue.cancel()  # The number in it may now be somebody else's.
        if state.playing and not old.playing:
            self._announcer.drop(LOBBY)
        news = room_news.changes(self._dialogue.words, old, state, self.me, self.games)
        self._tell_news(news, "" if state.playing else LOBBY)

    def _question_before_start(self) -> str:
        words, state = self._dialogue.words, self.state
        names = [player.name(words.language) for player in room_facts.not_ready(state)]
        if state.host != self.me or state.playing:
            return ""
        if state.plan.in_one_room and (bots := room_facts.bot_count(state)):
            return words("start-with-bots", count=bots)
        return words("start-anyway", names=words.listing(names)) if names else ""

    def _follow_room(self) -> None:
        self._device.follow(self.state, self.me, has_game=bool(self.child))

    def _person_at(self, seat: int) -> wire.Player | None:
        referees = [each.player for each in self.state.members if each.referee]
        found = self.players[seat - 1 : seat] if seat else referees
        return next((player for player in found if not player.bot), None)

    def _sit(self, seated: wire.Seated) -> GameMode:
        self.close_child()
        room_context = RoomContext(self._person_at, self._people.is_ignored, self._question_before_start)
        return self.enter(self._new_game(self._link, seated, room_context))

    def _forget(self, game: GameMode) -> None:
        """The server has gone back to a backup, so some of the game no longer happened."""
        self.close_child()
        game.forget()
        self._announcer.warn("game-restored")

    def _tell_news(self, news: Iterable[room_news.News], topic: str) -> None:
        """What other people do is heard like their talk: after the game's own news, and not if muted."""
        lines = []
        for text, account, cue in news:
            priority = Priority.NEWS if account in (0, self.me) else Priority.TALK
            line = Line(text, "narrator", priority, cue, topic, account=account)
            if self._people.is_ignored(account) and account != self.state.host:
                self._announcer.remember(line)
            else:
                lines.append(line)
        self._announcer.tell(*lines)

    def _own_names(self) -> list[str]:
        return [
            name for each in _everybody(self.state) if each.account == self.me for name in each.names.values()
        ]

    def _tell_chat(self, said: wire.Said) -> None:
        player = said.player
        line = Line(
            room_facts.about(self._dialogue.words, "said-table", player, self.me, text=said.text),
            "chat",
            Priority.ANSWER if player.account == self.me else Priority.TALK,
            "" if player.account == self.me else chat_cue(said.text, self._own_names()),
            LOBBY,
            quote=said.text,
            persona=Persona(player.gender == "female", player.account),
            speaker="" if player.account == self.me else player.name(self._dialogue.words.language),
            account=player.account,
            is_caption=said.caption,
        )
        self._announcer.tell(line)


def _everybody(room: wire.Room) -> tuple[wire.Player, ...]:
    return (*(member.player for member in room.members), *room.knocking)


def _accounts(room: wire.Room) -> list[int]:
    return [player.account for player in _everybody(room)]


# Given the link, the other people, the player's account and the room.
NewRoomMode = Callable[[ServerLink, People, int, wire.Room], RoomMode]
