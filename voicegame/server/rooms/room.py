"""A room: its people, and game after game.

Each public method changes the room at once and ends in `publish`. Nothing here waits: the scribe holds
the messages back until the journal has what caused them.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import partial
from random import Random

from msgspec.structs import replace

from voicegame.protocol import messages as wire
from voicegame.rules.commands import RefusedError
from voicegame.server import limits
from voicegame.server.link import Link
from voicegame.server.rooms import seating, updates
from voicegame.server.rooms.journal import Journal, Receipt, SavedRoom
from voicegame.server.rooms.lobby import ACTIONS as LOBBY_ACTIONS
from voicegame.server.rooms.match import CONTROLS, Match, new_header
from voicegame.server.rooms.outbox import Scribe
from voicegame.server.voice.relay import Relay
from voicegame.words.folding import plain


class Room:
    def __init__(
        self,
        saved: SavedRoom,
        journal: Journal | None,
        rng: Random,
        speed: float,
        on_close: Callable[["Room"], None],
        *,
        is_practice: bool = False,
    ) -> None:
        self.code, self.epoch, self.lobby, self.receipts = saved[:4]
        self.speed = speed
        self.links: dict[int, Link] = {}  # By account.
        self.match: Match | None = None
        self.scribe = Scribe(journal, self.code, self.epoch, self._tell_of_stall, self.abandon)
        self.relay = Relay(self)
        self.is_closed = False
        self._rng = rng
        self._on_close = on_close
        self.is_practice = is_practice
        self._chat: defaultdict[int, limits.Meter] = defaultdict(partial(limits.Meter, limits.CHAT))
        self._was_running = False
        if saved.header:
            self.match = match = Match(saved.header, rng, speed, self.tick, saved.events)
            match.can_pause = is_practice
            for account in match.seats:
                member = self.lobby.members.get(account)
                match.hold(account, is_held=not member or member.held)
            self._was_running = match.is_running
            match.keep_time(stands_still=True)

    @property
    def running(self) -> Match | None:
        return self.match if self.match and self.match.is_running else None

    @property
    def phase_id(self) -> str:
        return f"{self.lobby.games}.{self.running.table.state.phase.number if self.running else 0}"

    def choices(self, account: int) -> tuple[wire.Choice, ...]:
        if match := self.running:
            return match.choices(account, is_host=account == self.lobby.host)
        return (wire.Choice("start", due=True),) if self.is_practice else self.lobby.choices(account)

    def enter(self, player: wire.Player, link: Link, game: str = "", seen: int = 0) -> None:
        """For the first time, or again. A client that returns has `seen` that many events of `game`."""
        account = player.account
        if self.is_closed:
            raise RefusedError("no-such-room")
        if account not in self.lobby.members:
            self._refuse_if_stalled()
            self.lobby.admit(player)
            self._tell_apart(account)
        if (old := self.links.get(account)) and old is not link:
            self.scribe.post(old.send, wire.Outside("elsewhere"))
        self.links[account] = link
        self.hold(account, is_held=False)
        self._send_room()
        if (match := self.match) and (match.is_running or game):
            updates.send_missed(self, match, account, link, seen if game == match.header.id else 0)
        if self.scribe.is_stalled:
            link.send(wire.Stalled())
        self.publish(is_changed=True)

    def disconnect(self, account: int) -> None:
        del self.links[account]
        if self.is_practice:
            self.abandon()
        else:
            self._send_room()
            self.publish()

    def remove(self, account: int, reason: str = "") -> None:
        """Somebody who leaves is out of the game. With a `reason` they are made to, and a bot plays on."""
        if match := self.running:
            match.catch_up()
            if reason:
                match.hold(account, is_held=True)
            elif not self.is_practice:  # That one can be resumed.
                match.table.forfeit(match.seat(account))
        if (link := self.links.pop(account, None)) and reason:
            self.scribe.post(link.send, wire.Outside(reason))
        self._chat.pop(account, None)
        self.receipts.pop(account, None)
        self.lobby.remove(account, self.links)
        self.publish(is_changed=True)

    def rename(self, player: wire.Player) -> None:
        member = self.lobby.members[player.account]
        member.player, member.nickname = player, 0
        self._tell_apart(player.account)
        self.publish(is_changed=True)

    def hold(self, account: int, *, is_held: bool) -> None:
        """A bot takes their seat, or gives it back. The caller publishes."""
        member = self.lobby.members[account]
        if member.held != is_held and self.match:
            member.held = is_held
            self.match.hold(account, is_held=is_held)

    def handle(self, account: int, request: wire.RoomRequest) -> None:
        """Raises `RefusedError`."""
        self._refuse_if_stalled()
        if self.lobby.members[account].held:
            self.hold(account, is_held=False)
            self.publish(is_changed=True)
        match request:
            case wire.Act():
                self._act(account, request)
            case wire.Hand():
                self.relay.raise_hand(account, is_up=request.up)
            case wire.Caption():
                self.relay.caption(account, request.turn, self._chat_text(account, request.text))
            case wire.Kick() if self.lobby.vote_out(account, request.account):
                self.lobby.barred.add(request.account)
                self.remove(request.account, "kicked")
            case wire.Kick():
                self.publish(is_changed=True)
            case wire.Arrange() if account != self.lobby.host:
                raise RefusedError("host-only")
            case wire.Arrange() if self.running:
                raise RefusedError("between-games")
            case wire.Arrange():
                self.lobby.arrange(request.plan)
                self.publish(is_changed=True)

    def acknowledge(self, account: int, link: Link, request: int) -> None:
        """Call this with no `await` since the request was carried out, so that both are saved as one."""
        if account in self.lobby.members:
            self.receipts[account] = self.scribe.entry.receipts[account] = Receipt(link.client, request)
        self.scribe.post(link.send, wire.Accepted(request))

    def deal(self, roles: Sequence[str] | None = None) -> None:
        lobby = self.lobby
        lobby.tell_apart(lobby.members)
        setup = replace(lobby.setup(), spared=frozenset({1} if self.is_practice else ()))
        players = seating.fill(tuple(member.as_heard for member in lobby.sitting), lobby.size, self._rng)
        self.match = Match(
            new_header(setup, players, lobby.referee), self._rng, self.speed, self.tick, roles=roles
        )
        self.match.can_pause = self.is_practice
        self.scribe.entry.games.append(self.match.header)
        lobby.games, lobby.game = lobby.games + 1, self.match.header.id
        for member in lobby.members.values():
            member.ready = member.held = False
        for account, link in self.links.items():
            updates.send_seat(self, self.match, account, link)
        self.publish()

    def tick(self) -> None:
        if match := self.running:
            match.catch_up()
            self.publish()

    def publish(self, *, is_changed: bool = False, past: bool = False) -> None:
        """`is_changed` is about the lobby."""
        if self.is_closed:
            return
        entry, match, is_running = self.scribe.entry, self.match, bool(self.running)
        if is_changed or is_running != self._was_running:
            entry.lobby, entry.playing = self.lobby, is_running
            self._was_running = is_running
            self._send_room()
        if match:
            if page := match.unsaved():
                entry.pages.append(page)
            for account, link in self.links.items():
                updates.send_update(self, match, account, link, past=past)
            match.keep_time(stands_still=self.scribe.is_stalled or not self.links)
        self.relay.refresh()
        self.scribe.save()
        if not self.lobby.members:
            self.close()

    def abandon(self) -> None:
        """Stop, and save nothing more. Its people will look for it on another node."""
        self.scribe.stop()
        for link in self.links.values():
            link.hang_up()
        self.links.clear()
        self.close()

    def close(self) -> None:
        self.is_closed = True
        if self.match:
            self.match.keep_time(stands_still=True)
        self.relay.refresh()
        self._on_close(self)

    def _act(self, account: int, act: wire.Act) -> None:
        if (match := self.running) and match.is_behind:
            self.tick()
        if act.phase_id != self.phase_id:
            raise RefusedError("late")
        has_words = act.action == "say" or (act.text and not act.args)
        act = replace(act, text=self._chat_text(account, act.text) if has_words else "")
        if not (match := self.running):
            self._act_between_games(account, act)
        elif act.action in LOBBY_ACTIONS:
            raise RefusedError("between-games")
        else:
            match.act(account, act, is_host=account == self.lobby.host)
            self.publish(past=act.action == "fast-forward")

    def _act_between_games(self, account: int, act: wire.Act) -> None:
        member, action = self.lobby.members[account], act.action
        if all(choice.action != action for choice in self.choices(account)):
            raise RefusedError(self._why_not(action))
        if action == "start":
            self.deal()
        elif action == "say":
            for link in self.links.values():
                self.scribe.post(link.send, wire.Said(member.as_heard, act.text))
        else:
            self.lobby.take_part(account, action)
            self.publish(is_changed=True)

    def _why_not(self, action: str) -> str:
        if action == "start":
            return "host-only"
        if action in (*LOBBY_ACTIONS, *CONTROLS):
            return self.lobby.why_not(action)
        return "game-over" if self.match else "not-begun"

    def _chat_text(self, account: int, text: str) -> str:
        if not (text := plain(text)):
            raise RefusedError("chat-empty")
        if len(text) > wire.MAX_CHAT_LENGTH:
            raise RefusedError("chat-too-long", most=wire.MAX_CHAT_LENGTH)
        self._chat[account].count()
        return text

    def _refuse_if_stalled(self) -> None:
        if self.scribe.is_stalled:
            raise RefusedError("storage")

    def _tell_apart(self, newcomer: int) -> None:
        """Nobody else's name changes in the middle of a game."""
        if match := self.running:
            self.lobby.tell_apart([newcomer], match.header.players)
        else:
            self.lobby.tell_apart(self.lobby.members)

    def _tell_of_stall(self) -> None:
        for link in self.links.values():
            link.send(wire.Stalled(over=not self.scribe.is_stalled))
        self.publish()

    def _send_room(self) -> None:
        if not self.is_practice:
            updates.send_room(self)
