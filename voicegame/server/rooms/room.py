"""A room: its members, and the games that they play one after another.

Each public method changes the room at once and ends in `publish`. Nothing here waits: the outbox holds
the messages back until the journal has what caused them. Members' requests come by way of `requests.py`.
"""

from collections.abc import Callable, Sequence
from random import Random

from msgspec.structs import replace

from voicegame.protocol import messages as wire
from voicegame.protocol.actions import LATER_STATEMENTS
from voicegame.protocol.checksum import events_checksum
from voicegame.protocol.events import ABANDONED
from voicegame.rules.commands import RefusedError
from voicegame.server import limits
from voicegame.server.rooms import seating
from voicegame.server.rooms.audience import voice_audience
from voicegame.server.rooms.controls import GameControls
from voicegame.server.rooms.door import Doorkeeper, new_secret
from voicegame.server.rooms.journal import Journal, RequestReceipt, SavedRoom
from voicegame.server.rooms.link import ClientLink
from voicegame.server.rooms.match import RoomMatch, new_header
from voicegame.server.rooms.outbox import RoomOutbox
from voicegame.server.rooms.table import SPECTATOR
from voicegame.server.rooms.updates import UpdateSender
from voicegame.server.voice.relay import VoiceMember, VoiceRelay


class GameRoom:
    controls: GameControls  # Of the latest game.

    def __init__(
        self,
        saved: SavedRoom,
        journal: Journal | None,
        rng: Random,
        speed: float,
        on_close: Callable[["GameRoom"], None],
        *,
        is_practice: bool = False,
    ) -> None:
        self.code, self.epoch, self.lobby, self.receipts = saved[:4]
        self.speed = speed
        self.links: dict[int, ClientLink] = {}  # By account.
        self.match: RoomMatch | None = None
        self.outbox = RoomOutbox(journal, self.code, self.epoch, self._announce_stall, self.abandon)
        self.relay = VoiceRelay(self._send_floor, self._note_public_speech)
        self.recent_speakers: set[int] = set()  # Heard by the whole room since attendance was last checked.
        self.door = Doorkeeper(self.lobby)
        self.limiters = limits.AccountLimiters(speed)
        self.is_closed = False
        self._rng = rng
        self._on_close = on_close
        self._is_practice = is_practice
        self._updates = UpdateSender(self.code, speed, self.lobby, self.links, self.outbox)
        self._was_running = False
        if not (is_practice or self.lobby.secret):
            self.lobby.secret = new_secret()
        if saved.header:
            self._open_match(match := RoomMatch(saved.header, rng, speed, self.tick, saved.events))
            if is_practice and match.is_paused:
                match.use_control("resume")
            for account in match.seats:
                member = self.lobby.members.get(account)
                match.set_held_by_bot(account, is_held=not member or member.held)
            self._was_running = match.is_running
            match.reschedule(stands_still=True)

    @property
    def running_match(self) -> RoomMatch | None:
        return self.match if self.match and self.match.is_running else None

    @property
    def phase_id(self) -> str:
        match = self.running_match
        return f"{self.lobby.games}.{match.table.state.phase.number if match else 0}"

    def phase_id_for(self, account: int) -> str:
        return self.phase_id + self.links[account].phase_suffix if self.running_match else self.phase_id

    def choices(self, account: int) -> tuple[wire.Choice, ...]:
        if match := self.running_match:
            revision = self.links[account].revision
            moves = match.moves(account)
            if not revision:
                moves = tuple(each for each in moves if each.action not in LATER_STATEMENTS)
            return (*moves, *self.controls.choices(account, revision))
        if self._is_practice:
            return (wire.Choice("start", due=True),)
        return self.lobby.choices(account, self.links[account].revision)

    def enter(
        self,
        player: wire.Player,
        link: ClientLink,
        hello: wire.Hello | None = None,
        *,
        is_guest: bool = False,
    ) -> None:
        """Admit a player, or reconnect a member, whose `hello` says what their client has already."""
        account = player.account
        if self.is_closed:
            raise RefusedError("no-such-room")
        if account not in self.lobby.members:
            self._admit(player, is_guest=is_guest)
        if (old := self.links.get(account)) and old is not link:
            self.outbox.post(old.send, wire.Outside("elsewhere"))
        self.links[account] = link
        self.set_held_by_bot(account, is_held=False)
        self.send_room()
        if (match := self.match) and (match.is_running or (hello and hello.game)):
            self._send_missed(match, account, hello)
        if self.outbox.is_stalled:
            link.send(wire.Stalled())
        self.publish(lobby_changed=True)

    def disconnect(self, account: int) -> None:
        del self.links[account]
        if self._is_practice:
            self.abandon()
        else:
            self.send_room()
            self.publish()

    def remove(self, account: int, reason: str = "") -> None:
        """A member who leaves forfeits. One who is put out, with a `reason`, is replaced by a bot."""
        if match := self.running_match:
            match.catch_up()
            if match.is_living(account):
                self.lobby.known_to_living.pop(account, None)
            if reason:
                match.set_held_by_bot(account, is_held=True)
            elif not self._is_practice:  # A practice game is kept, to be resumed.
                match.table.forfeit(match.seat(account))
        if (link := self.links.pop(account, None)) and reason:
            self.outbox.post(link.send, wire.Outside(reason))
        if not match and self.lobby.plan.public and len(self.lobby.gave_up) < limits.REMEMBERED:
            self.lobby.gave_up.add(account)
        self.receipts.pop(account, None)
        self.lobby.remove(account, self.links)
        self.publish(lobby_changed=True)

    def rename(self, player: wire.Player, *, is_guest: bool) -> None:
        """The names at a table are fixed until its game ends."""
        member = self.lobby.members[player.account]
        member.guest = is_guest
        if self.running_match:
            member.renamed = player
        else:
            self.lobby.rename(player.account, player)
        self.publish(lobby_changed=True)

    def set_held_by_bot(self, account: int, *, is_held: bool) -> None:
        """Give a member's seat to a bot, or give it back. The caller publishes."""
        member = self.lobby.members[account]
        if member.held != is_held and self.match:
            member.held = is_held
            self.match.note_holding(account, is_held=is_held)
            self.match.set_held_by_bot(account, is_held=is_held)

    def count(self, rate: limits.RateLimit, account: int) -> None:
        """Raises `RefusedError` past the limit. In practice there is nobody else to disturb."""
        if not self._is_practice:
            self.limiters.count(rate, account)

    def refuse_if_stalled(self) -> None:
        if self.outbox.is_stalled:
            raise RefusedError("storage")

    def notify(self, notice: wire.Notice, *accounts: int) -> None:
        """With no accounts, everybody is told."""
        self._updates.send_notice(notice, accounts or self.links)

    def acknowledge(self, account: int, link: ClientLink, request: int) -> None:
        """Accept a request. With no `await` since it was carried out, its id is saved with its events."""
        if account in self.lobby.members:
            self.receipts[account] = self.outbox.entry.receipts[account] = RequestReceipt(
                link.client_key, request
            )
        self.outbox.post(link.send, wire.Accepted(request))

    def deal(self, roles: Sequence[str] | None = None) -> None:
        lobby = self.lobby
        lobby.assign_nicknames(lobby.members)
        setup = replace(lobby.setup(), spared=frozenset({1} if self._is_practice else ()))
        watchers = (member.player for member in lobby.members.values() if member.watching)
        people = tuple(member.with_nickname for member in lobby.sitting)
        players = seating.fill(people, lobby.size, self._rng, watchers)
        header = new_header(setup, players, lobby.referee, strangers=lobby.has_strangers)
        self._open_match(match := RoomMatch(header, self._rng, self.speed, self.tick, roles=roles))
        self.outbox.entry.games.append(header)
        lobby.games, lobby.game, lobby.gave_up = lobby.games + 1, header.id, set()
        if not self._is_practice:
            lobby.turn_evening()
        for member in lobby.members.values():
            member.ready = member.held = False
        for account, link in self.links.items():
            link.phase_suffix = ""
            self._updates.send_seated(match, account)
        self.publish()

    def tick(self) -> None:
        if match := self.running_match:
            match.catch_up()
            self.publish()

    def publish(self, *, lobby_changed: bool = False, past: bool = False) -> None:
        """Save what has changed, and then send it. With `past`, events are for the history and not news."""
        if self.is_closed:
            return
        entry, match, is_running = self.outbox.entry, self.match, bool(self.running_match)
        if match and self._was_running and not is_running:
            self._finish_game(match)
        if not (self.lobby.members or self._is_practice):
            self.lobby.put_away()
        if lobby_changed or is_running != self._was_running:
            entry.lobby, entry.playing = self.lobby, is_running
            self._was_running = is_running
            self.send_room()
        elif match and any(member.voted_out_by for member in self.lobby.members.values()):
            self.send_room()  # A death cancels a vote. Told later, that would show when the dead come and go.
        if match:
            if page := match.take_unsaved_page():
                entry.pages.append(page)
            for account in self.links:
                phase_id, choices = self.phase_id_for(account), self.choices(account)
                self._updates.send_update(match, account, phase_id, choices, past=past)
            match.reschedule(stands_still=self.outbox.is_stalled or not self.links)
        self.update_relay()
        self.outbox.save()
        if not self.lobby.members:
            self.close()

    def send_room(self) -> None:
        if not self._is_practice:
            self._updates.send_room(self.running_match, tuple(self.door.knocking.values()))

    def update_relay(self) -> None:
        """Tell the voice relay who may hear whom now."""
        match, plan, members = self.running_match, self.lobby.plan, {}
        for account, link in self.links.items():
            if link.voice_socket and not self.is_closed:
                seat = match.seat(account) if match else SPECTATOR
                audience = voice_audience(account, plan, match, self.phase_id)
                members[account] = VoiceMember(link.voice_socket, seat, audience)
        self.relay.update(members, plan)

    def abandon(self) -> None:
        """Close without saving more, and disconnect the members, who will look for it on another node."""
        self.outbox.stop()
        for link in self.links.values():
            link.hang_up()
        self.links.clear()
        self.close()

    def close(self) -> None:
        self.is_closed = True
        if self.match:
            self.match.reschedule(stands_still=True)
        self.update_relay()
        self._on_close(self)
        if self.match:  # Callbacks keep the room itself alive until garbage is next collected.
            self.match = None
            del self.controls

    def _send_missed(self, match: RoomMatch, account: int, hello: wire.Hello | None) -> None:
        """Send the events that the client lacks, or all of them if it has any that did not happen here."""
        seen = hello.seen if hello and hello.game == match.header.id else 0
        if hello and hello.game and hello.checksum:
            ours = match.events_for(account)
            if seen != hello.seen or seen > len(ours) or events_checksum(ours[:seen]) != hello.checksum:
                seen, self.links[account].phase_suffix = 0, f".{hello.checksum}"
        self._updates.send_missed(match, account, self.phase_id_for(account), self.choices(account), seen)

    def _open_match(self, match: RoomMatch) -> None:
        self.match, self.controls = match, GameControls(self.lobby, match, is_practice=self._is_practice)

    def _admit(self, player: wire.Player, *, is_guest: bool) -> None:
        account, lobby, match = player.account, self.lobby, self.running_match
        self.refuse_if_stalled()
        self.count(limits.ENTRIES, account)
        if not self._is_practice:
            lobby.turn_evening()
        lobby.admit(player, is_guest=is_guest)
        self.door.forget(account)
        if match and (seat := match.seat(account)):
            lobby.members[account].player = match.header.players[seat - 1]
            lobby.members[account].renamed = player
        elif match:
            lobby.assign_nicknames([account], match.header.players)
        else:
            lobby.assign_nicknames(lobby.members)
        if account == lobby.owner and not match:
            lobby.set_host(account)

    def _finish_game(self, match: RoomMatch) -> None:
        lobby = self.lobby
        if match.table.state.winner == ABANDONED:
            self.notify(wire.Notice(ABANDONED))
        elif not self._is_practice:
            lobby.evening.count_game(match.header.players, match.winning_seats())
        lobby.known_to_living = {}
        for account, member in lobby.members.items():
            if member.renamed:
                lobby.rename(account, member.renamed)

    def _announce_stall(self) -> None:
        for link in self.links.values():
            link.send(wire.Stalled(over=not self.outbox.is_stalled))
        self.publish()

    def _send_floor(self, account: int, floor: wire.Floor) -> None:
        if link := self.links.get(account):
            self.outbox.post(link.send, floor)

    def _note_public_speech(self, account: int) -> None:
        self.recent_speakers.add(account)
        if match := self.running_match:
            match.hear_voice(account)
