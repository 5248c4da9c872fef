"""A stay on one server: signing in, going into rooms, and coming back whenever the connection drops."""

import asyncio
import random
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Protocol

from voicegame.client.connection import HOPELESS, Connection, UnreachableError
from voicegame.client.dialogue import Dialogue
from voicegame.client.game.seat import Seat
from voicegame.client.line import Line
from voicegame.client.menu import Item, Menu
from voicegame.client.online.account import AccountScreens
from voicegame.client.online.finding import Finding
from voicegame.client.online.known import KnownServers, Server
from voicegame.client.online.people import People
from voicegame.client.online.room import Room
from voicegame.client.talk.service import Talk
from voicegame.protocol import messages as wire
from voicegame_audio.speech import Priority

FIRST_RETRY_SECONDS, LONGEST_RETRY_SECONDS = 0.1, 1.5


@dataclass
class Errand:
    """What was asked for before connecting, by the command line or by choosing to host."""

    request: wire.Entrance | None = None
    name: str = ""
    sign_in: bool = False
    register: bool = False
    password: str | None = None
    on_failure: Callable[[], object] = lambda: None


class Home(Protocol):
    talk: Talk

    def go_home(self) -> None: ...

    def common_items(self) -> list[Item]: ...


class Visit:
    def __init__(
        self,
        dialogue: Dialogue,
        seat: Seat,
        home: Home,
        connection: Connection,
        known: KnownServers,
        errand: Errand,
    ) -> None:
        self.connection = connection
        self.account: wire.Account | None = None
        self.room: Room | None = None
        self.people = People(dialogue, connection)
        self._dialogue = dialogue
        self._seat = seat
        self._home = home
        self._known = known
        self._errand = errand
        self._screens = AccountScreens(dialogue, connection, errand.name)
        self._finding = Finding(dialogue, connection)
        self._is_leaving = False
        self._player = dialogue.settings.player
        seat.is_ignored = self.people.is_ignored
        connection.on_unsent = partial(dialogue.refuse, "refused-not-connected")

    async def run(self) -> None:
        """Call this once connected. Raises `UnreachableError` if the server will never have us back."""
        self._dialogue.store.watchers.append(self._follow_name)
        try:
            self._arrive(self.connection.welcome.account)
            while True:
                await self.connection.run(self._receive)
                await self._reconnect()
        finally:
            self._dialogue.store.watchers.remove(self._follow_name)

    def leave_room(self) -> None:
        self._send_leave()
        self._step_outside()

    def _send_leave(self) -> None:
        self._is_leaving = True  # The room's last messages are still on their way.
        self.connection.send(wire.Leave(0), partial(setattr, self, "_is_leaving", False))

    async def _reconnect(self) -> None:
        connection, delay = self.connection, FIRST_RETRY_SECONDS
        is_lost = not connection.redirect
        if is_lost:
            self._tell("connection-lost", "error")
        while not connection.is_open:
            session = self._seat.session
            try:
                await connection.open(*((session.game, session.seen) if session else ()))
            except UnreachableError as error:
                if error.reason in HOPELESS:
                    raise
                if not is_lost:
                    is_lost = True
                    self._tell("connection-lost", "error")
                # Not all at once, or a server that has just come back would be swamped.
                await asyncio.sleep(delay * random.uniform(0.5, 1.5))
                delay = min(2 * delay, LONGEST_RETRY_SECONDS)
        if is_lost:
            self._dialogue.announcer.drop("connection")
            self._tell("connection-back")
        account = connection.welcome.account
        self._note_account(account)
        if self.room and not (account and account.room):
            self._step_outside("outside-closed")

    def _receive(self, message: wire.ServerMessage) -> None:
        match message:
            case wire.SignedIn():
                self._note_account(message.account)
            case wire.Nodes():
                if self.account:
                    self._remember(self.account.name, self.connection.token)
            case wire.Rooms():
                self._finding.show(message.rooms)
            case wire.Refused():
                self._refused(message)
            case _ if self._is_leaving:
                pass
            case wire.Room():
                self._take_room(message)
            case wire.Outside():
                self._step_outside(
                    self._dialogue.words.first(f"outside-{message.reason}") or "outside-closed"
                )
            case wire.Said() if self.room:
                self.room.hear(message)
            case wire.Stalled():
                self._tell(
                    "room-unstalled" if message.over else "refused-storage", "" if message.over else "error"
                )
                if self._seat.session:
                    self._seat.session.stand_still(not message.over)
            case _ if self.room:
                self._seat.receive(message, self.connection)
        self._home.talk.follow(self, message)

    def _refused(self, refusal: wire.Refused) -> None:
        self._seat.explain(refusal.reason, refusal.details)
        if not self.room:
            self._errand.on_failure()
        if refusal.reason == "name-taken" and not self.account:
            self._screens.ask_for_name("name-ask-another")

    def _arrive(self, account: wire.Account | None) -> None:
        errand = self._errand
        if account:
            self._note_account(account)
            return
        self._remember()
        self._dialogue.menus.replace_all(self._entrance_menu)
        if errand.register:
            self._screens.register(errand.password)
        elif errand.sign_in:
            self._screens.sign_in(errand.password)
        else:
            self._dialogue.say_title()

    def _note_account(self, account: wire.Account | None) -> None:
        dialogue, connection = self._dialogue, self.connection
        was, self.account = self.account, account
        if account is None:
            if was:
                self._remember(instead_of=connection.token)
                connection.token = ""
                self._step_outside("signed-out")
            return
        self.people.blocked = account.blocked
        if not was or was.name != account.name:
            self._remember(account.name, connection.token)
        if was:
            return
        dialogue.menus.replace_all(self._menu)
        dialogue.answer(dialogue.words("signed-in", name=account.player.name(dialogue.words.language)))
        if not account.room:
            self._run_errand()

    def _run_errand(self) -> None:
        request, self._errand.request = self._errand.request, None
        if request:
            self._finding.enter(request)
        else:
            self._errand = Errand()
            self._dialogue.say_title()

    def _take_room(self, state: wire.Room) -> None:
        if self.room and self.room.state.code == state.code:
            self.room.update(state)
            return
        wanted = self._errand.request
        if wanted and not state.playing and wanted != wire.Join(0, state.code):
            # A lobby that they never left must not keep them from the room that they asked for.
            self._send_leave()
            self._run_errand()
            return
        self._errand = Errand()
        me = self.account.player.account if self.account else 0
        self.room = room = Room(self._dialogue, self.connection, self._seat, self.people, me, state)
        title = partial(self._dialogue.words, "room-lobby")
        self._dialogue.menus.replace_all(
            lambda: Menu(title(), room.lobby_items() + self._home.common_items())
        )
        room.introduce()

    def _step_outside(self, why: str = "") -> None:
        self._seat.stand_up()
        self.room = None
        self._home.talk.follow(self)
        self._dialogue.menus.replace_all(self._menu if self.account else self._entrance_menu)
        if why:
            self._dialogue.answer(self._dialogue.words(why))
        self._dialogue.say_title()

    def _follow_name(self) -> None:
        """A name changed in the settings changes on the server too."""
        old, self._player = self._player, self._dialogue.settings.player
        if not (account := self.account) or old == self._player:
            return
        changed = {
            language: name for language, name in self._player.names.items() if old.names.get(language) != name
        }
        own = next(language for language, name in account.player.names.items() if name == account.name)
        player = wire.Player(account.player.names | changed, self._player.gender)
        self.connection.send(wire.Rename(0, player.names[own], player))

    def _remember(self, name: str = "", token: str = "", instead_of: str = "") -> None:
        server = Server(tuple(self.connection.urls), name, token, tuple(self.connection.nodes))
        if not self._known.remember(server, instead_of) and token:
            self._dialogue.warn("servers-unsaved", file=str(self._known.path))

    def _tell(self, key: str, cue: str = "") -> None:
        self._dialogue.announcer.tell(
            Line(self._dialogue.words(key), "narrator", Priority.NEWS, cue, "connection")
        )

    def _entrance_menu(self) -> Menu:
        return Menu(self._screens.entrance_title(), [*self._screens.entrance_items(), self._exit_item()])

    def _menu(self) -> Menu:
        dialogue = self._dialogue

        def account_menu() -> Menu:
            unblock = dialogue.item("action-unblock", partial(self.people.ask_whom, "unblock", list))
            items = self._screens.account_items(self.account) if self.account else []
            return Menu(dialogue.words("account-title"), [*items, unblock])

        account = dialogue.submenu(dialogue.words("account-title"), account_menu)
        return Menu(dialogue.words("online-title"), [*self._finding.items(), account, self._exit_item()])

    def _exit_item(self) -> Item:
        return self._dialogue.item("online-exit", self._home.go_home)
