"""A visit to one server: signing in, and going into rooms and out of them."""

from collections.abc import Callable, Sequence
from functools import partial

from voicegame.client.clock import Clock
from voicegame.client.dialogue import Dialogue
from voicegame.client.effects import Disconnect, Reconnect, Resumption
from voicegame.client.inputs import ArrivalPlan, Connected, Route
from voicegame.client.intent import Intent
from voicegame.client.menu import Menu
from voicegame.client.modes.base import Mode
from voicegame.client.modes.game import GameMode
from voicegame.client.modes.room import NewRoomMode, RoomMode
from voicegame.client.online.account import AccountScreens
from voicegame.client.online.address import is_exposed
from voicegame.client.online.known_servers import KnownServer, KnownServers
from voicegame.client.online.people import People
from voicegame.client.online.reconnection import Reconnection
from voicegame.client.online.room_finder import RoomFinder
from voicegame.client.online.server_picker import PendingConnection
from voicegame.client.outbox import Outbox
from voicegame.client.output.announcer import Announcer
from voicegame.client.server_link import ServerLink
from voicegame.client.settings_store import SettingsStore
from voicegame.protocol import messages as wire
from voicegame.protocol.checksum import events_checksum


class ServerMode(Mode):
    def __init__(
        self,
        announcer: Announcer,
        dialogue: Dialogue,
        settings: SettingsStore,
        outbox: Outbox,
        clock: Clock,
        known: KnownServers,
        new_room: NewRoomMode,
        connected: Connected,
        pending: PendingConnection,
        on_exit: Callable[[], object],
    ) -> None:
        self.link = link = ServerLink(outbox, dialogue, "online", connected.welcome.games)
        self.reconnection = Reconnection(announcer, clock, link, self._dial_again)
        self.plan = pending.plan  # Until it has been carried out.
        self._dialogue = dialogue
        self._settings = settings
        self._outbox = outbox
        self._known = known
        self._new_room = new_room
        self._on_exit = on_exit
        self._route = connected.route
        self._named_by = settings.current  # The settings whose name the server has.
        self._account: wire.Account | None = None
        self._is_leaving = False  # The room's last messages are still on their way.
        self._people = People(dialogue, link)
        self._finder = RoomFinder(dialogue, settings, link)
        player, exposed = settings.current.player, is_exposed(connected.route.url)
        self._screens = AccountScreens(
            dialogue, link, player, self.plan.name, pending.token, is_exposed=exposed
        )

    def arrive(self, account: wire.Account | None) -> None:
        if account:
            self._take_account(account)
            return
        self._remember()
        self._dialogue.reset()
        if self.plan.register:
            self._screens.register(self.plan.password)
        elif self.plan.sign_in:
            self._screens.sign_in(self.plan.password)
        else:
            self._dialogue.say_title()

    def come_back(self, connected: Connected) -> None:
        account, self._route = connected.welcome.account, connected.route
        self.reconnection.succeed()
        self._take_account(account)
        if self.child and not (account and account.room):
            self._step_outside("outside-closed")

    def take_route(self, route: Route) -> None:
        self._route = route
        if self._account:
            self._remember(self._account.name, self._screens.token)

    def receive(self, message: wire.ServerMessage) -> None:
        room = self.find(RoomMode)
        match message:
            case wire.SignedIn():
                self._take_account(message.account)
            case wire.Rooms():
                self._finder.show(message.rooms)
            case wire.Refused(reason="name-taken") if not self._account:
                self._screens.ask_for_name("name-ask-another")
            case _ if self._is_leaving:
                pass
            case wire.Room() if not (room and room.state.code == message.code):
                self._enter_room(message)
            case wire.Outside():
                self._step_outside(
                    self._dialogue.words.first(f"outside-{message.reason}") or "outside-closed"
                )
            case _ if room:
                if isinstance(message, wire.Stalled):
                    key, cue = ("room-unstalled", "") if message.over else ("refused-storage", "error")
                    self.reconnection.tell(key, cue)
                room.receive(message)

    def leave_room(self) -> None:
        self._send_leave()
        self._step_outside()

    def is_at(self, urls: Sequence[str]) -> bool:
        return not urls or not set(urls).isdisjoint(self._route.urls)

    def join(self, code: str) -> None:
        """As soon as the player has signed in, and has left any lobby."""
        self.plan = self.plan._replace(request=wire.Join(0, code))
        if self.child:
            self._send_leave()
            self.close_child()
            self._dialogue.reset()
        if self._account:
            self._follow_plan()
        else:
            self._dialogue.say_title()

    def say_goodbye(self) -> None:
        """The program is ending. A seat in a running game is kept, to come back to."""
        if (room := self.find(RoomMode)) and not room.state.playing:
            self._send_leave()

    def menu(self) -> Menu:
        dialogue, words = self._dialogue, self._dialogue.words
        disconnect = dialogue.item("online-exit", self._on_exit)
        if not self._account:
            return Menu(self._screens.entrance_title(), [*self._screens.entrance_items(), disconnect])
        account = dialogue.submenu(words("account-title"), self._account_menu)
        return Menu(words("online-title"), [*self._finder.items(), account, disconnect])

    def move(self, intent: Intent) -> None:
        self._dialogue.refuse("refused-no-game")

    def refresh(self) -> None:
        """A name that is changed in the settings changes on the server too."""
        before, self._named_by = self._named_by, self._settings.current
        if before is self._named_by or not (account := self._account):
            return
        if (old := before.player) != (new := self._named_by.player):
            changed = {
                language: name for language, name in new.names.items() if old.names.get(language) != name
            }
            own = next(language for language, name in account.player.names.items() if name == account.name)
            player = wire.Player(account.player.names | changed, new.gender)
            self.link.send(wire.Rename(0, player.names[own], player))

    def close(self) -> None:
        self.reconnection.stop()
        self._outbox.put(Disconnect())

    def _dial_again(self) -> None:
        resumption = Resumption()
        if game := self.find(GameMode):
            events = game.seat.view.events
            resumption = Resumption(game.seat.game, len(events), events_checksum(events))
        self._outbox.put(Reconnect(self._screens.token, resumption))

    def _take_account(self, account: wire.Account | None) -> None:
        dialogue, was, self._account = self._dialogue, self._account, account
        if account is None:
            if was:
                self._remember(instead_of=self._screens.token)
                self._screens.token = ""
                self._step_outside("signed-out")
            return
        self._people.blocked = account.blocked
        if not was or was.name != account.name:
            self._remember(account.name, self._screens.token)
        if not was:
            dialogue.reset()
            dialogue.answer(dialogue.words("signed-in", name=account.player.name(dialogue.words.language)))
            if not account.room:
                self._follow_plan()

    def _follow_plan(self) -> None:
        if request := self.plan.request:
            self.plan = self.plan._replace(request=None)
            self._finder.enter(request)
        else:
            self.plan = ArrivalPlan()
            self._dialogue.say_title()

    def _enter_room(self, state: wire.Room) -> None:
        wanted = self.plan.request
        if wanted and not state.playing and wanted != wire.Join(0, state.code):
            # A lobby that they never left must not keep them from the room that they asked for.
            self._send_leave()
            self._follow_plan()
            return
        self.plan, me = ArrivalPlan(), self._account.player.account if self._account else 0
        self.enter(self._new_room(self.link, self._people, me, state)).introduce()

    def _send_leave(self) -> None:
        def finish() -> None:
            self._is_leaving = False

        self._is_leaving = True
        self.link.send(wire.Leave(0), finish, finish)

    def _step_outside(self, why: str = "") -> None:
        self.close_child()
        self._dialogue.reset()
        if why:
            self._dialogue.answer(self._dialogue.words(why))
        self._dialogue.say_title()

    def _remember(self, name: str = "", token: str = "", instead_of: str = "") -> None:
        self._known.remember(KnownServer(self._route.urls, name, token, self._route.other_nodes), instead_of)

    def _account_menu(self) -> Menu:
        unblock = self._dialogue.item("action-unblock", partial(self._people.ask_whom, "unblock", list))
        items = self._screens.account_items(self._account) if self._account else []
        return Menu(self._dialogue.words("account-title"), [*items, unblock])


# Given the server's answer, the connection that was pending, and the way back to the main menu.
NewServerMode = Callable[[Connected, PendingConnection, Callable[[], object]], ServerMode]
