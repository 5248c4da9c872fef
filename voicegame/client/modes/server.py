"""A visit to one server: signing in, and going into rooms and out of them."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace

from voicegame.client.clock import Clock
from voicegame.client.device import Device
from voicegame.client.dialogue import Dialogue
from voicegame.client.effects import Disconnect, Reconnect, Resumption
from voicegame.client.inputs import ArrivalPlan, Connected, Route
from voicegame.client.intent import Intent
from voicegame.client.menu import Menu
from voicegame.client.modes.base import Mode
from voicegame.client.modes.game import GameMode
from voicegame.client.modes.room import NewRoomMode, RoomMode
from voicegame.client.online.account import AccountScreens
from voicegame.client.online.address import is_exposed, is_on_this_machine
from voicegame.client.online.invitations import Invitations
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
        device: Device,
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
        self._hosted_url, self._own_url = pending.friends_url, connected.welcome.url
        self.invitations = Invitations(dialogue, device, outbox, self._friends_url, self._room_state)
        self._named_by = settings.current  # The settings whose name the server has.
        self._account: wire.Account | None = None
        self._is_leaving = False  # The room's last messages are still on their way.
        self._people = People(dialogue, link)
        self._finder = RoomFinder(dialogue, settings, clock, link)
        player, exposed = settings.current.player, is_exposed(connected.route.url)
        self._screens = AccountScreens(
            dialogue,
            link,
            player,
            self.plan.name,
            pending.token,
            is_exposed=exposed,
            allows_guests=connected.welcome.guests,
        )

    @property
    def is_guest(self) -> bool:
        return bool(self._account and self._account.guest)

    def arrive(self, account: wire.Account | None) -> None:
        plan, screens = self.plan, self._screens
        screens.is_guest = bool(account and account.guest)
        if account and not (account.guest and not account.room and (plan.register or plan.password)):
            self._take_account(account)
            return
        self._remember()
        self._dialogue.reset()
        if plan.register:
            screens.register(plan.password)
        elif plan.password:
            screens.sign_in(plan.password)
        elif isinstance(plan.request, wire.Join):  # Whoever was invited is asked for nothing.
            screens.sit_down()
        elif plan.sign_in:
            screens.sign_in_if_known(screens.sit_down if plan.request else self._dialogue.say_title)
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
            case wire.Refused(reason="name-taken" | "name") if not self._account or (
                self.is_guest and self._dialogue.depth
            ):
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
                if isinstance(message, wire.Room):
                    self._note_kept(message)

    def leave_room(self) -> None:
        if not self.link.is_up:  # The server's own menu would be of no use.
            self._on_exit()
            return
        self._send_leave()
        self._step_outside()

    def is_at(self, urls: Sequence[str]) -> bool:
        return not urls or not set(urls).isdisjoint(self._route.urls)

    def join(self, request: wire.Join) -> None:
        """Join that room as soon as the player has signed in, and has left any lobby."""
        self.plan = self.plan._replace(request=request)
        if self.child:
            self._send_leave()
            self.close_child()
            self._dialogue.reset()
        if self._account:
            self._follow_plan()
        else:
            self._screens.sit_down()

    def make_account(self) -> None:
        if self.is_guest:
            self._screens.open_for_guest()
        else:
            self._dialogue.refuse("account-exists")

    def say_goodbye(self) -> None:
        """The program is ending. A seat in a running game is kept, to come back to."""
        if (room := self.find(RoomMode)) and not room.state.playing:
            self._send_leave()

    def menu(self) -> Menu:
        dialogue, words = self._dialogue, self._dialogue.words
        disconnect = dialogue.item("online-exit", self._on_exit)
        if not self._account:
            entrance = self._screens.entrance_menu()
            return entrance._replace(items=[*entrance.items, disconnect])
        account = dialogue.submenu(words("account-title"), self._account_menu)
        own = [dialogue.item("action-make-account", self.make_account)] if self.is_guest else []
        return Menu(
            words("online-title"), [*self._finder.items(self._account.kept), *own, account, disconnect]
        )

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

    def _friends_url(self) -> str:
        """An address on this machine is no use to anybody else."""
        url = self._route.url
        own = self._own_url if is_on_this_machine(url) and not is_on_this_machine(self._own_url) else ""
        return self._hosted_url() or own or url

    def _room_state(self) -> wire.Room | None:
        return room.state if (room := self.find(RoomMode)) else None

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
                self._screens.token, self._screens.is_guest = "", False
                self._step_outside("signed-out")
            return
        self._people.blocked = account.blocked
        self._screens.is_guest = account.guest
        is_new = not was or was.guest != account.guest
        if is_new or (was and was.name != account.name):
            self._remember(account.name, self._screens.token)
        if is_new:
            dialogue.reset()
            key = "signed-in-as-guest" if account.guest else "signed-in"
            dialogue.answer(dialogue.words(key, name=account.player.name(dialogue.words.language)))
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
        if wanted and not state.playing and not (isinstance(wanted, wire.Join) and wanted.code == state.code):
            # A lobby that they never left must not keep them from the room that they asked for.
            self._send_leave()
            self._follow_plan()
            return
        invites, self.plan = self.plan.invites, ArrivalPlan()
        me = self._account.player.account if self._account else 0
        (room := self.enter(self._new_room(self.link, self._people, me, state))).introduce()
        if invites:
            self.invitations.open()
        elif room.is_loudspeaker and not state.playing:
            self.invitations.show_qr_code()

    def _note_kept(self, room: wire.Room) -> None:
        if account := self._account:
            elsewhere = "" if account.kept == room.code else account.kept
            self._account = replace(
                account, kept=room.code if room.owner == account.player.account else elsewhere
            )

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
