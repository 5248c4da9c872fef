"""A room: its members, and the games that they play one after another.

Each public method changes the room at once and ends in `publish`. Nothing here waits: the outbox holds
the messages back until the journal has what caused them.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import partial
from random import Random

from msgspec.structs import replace

from voicegame.protocol import messages as wire
from voicegame.protocol import voice
from voicegame.protocol.checksum import events_checksum
from voicegame.rules.commands import RefusedError
from voicegame.server import limits
from voicegame.server.rooms import seating
from voicegame.server.rooms.audience import voice_audience
from voicegame.server.rooms.journal import Journal, RequestReceipt, SavedRoom
from voicegame.server.rooms.link import ClientLink
from voicegame.server.rooms.lobby import ACTIONS as LOBBY_ACTIONS
from voicegame.server.rooms.match import CONTROLS, RoomMatch, new_header
from voicegame.server.rooms.outbox import RoomOutbox
from voicegame.server.rooms.table import SPECTATOR
from voicegame.server.rooms.updates import UpdateSender
from voicegame.server.voice.relay import VoiceMember, VoiceRelay
from voicegame.words.folding import plain


class GameRoom:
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
        self.is_closed = False
        self._rng = rng
        self._on_close = on_close
        self._is_practice = is_practice
        self._updates = UpdateSender(self.code, speed, self.lobby, self.links, self.outbox)
        self._chat_limiters: defaultdict[int, limits.RateLimiter] = defaultdict(
            partial(limits.RateLimiter, limits.CHAT)
        )
        self._was_running = False
        if saved.header:
            self.match = match = RoomMatch(
                saved.header, rng, speed, self.tick, saved.events, can_pause=is_practice
            )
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

    def choices(self, account: int) -> tuple[wire.Choice, ...]:
        if match := self.running_match:
            return match.choices(account, is_host=account == self.lobby.host)
        return (wire.Choice("start", due=True),) if self._is_practice else self.lobby.choices(account)

    def enter(self, player: wire.Player, link: ClientLink, hello: wire.Hello | None = None) -> None:
        """Admit a player, or reconnect a member, whose `hello` says what their client has already."""
        account = player.account
        if self.is_closed:
            raise RefusedError("no-such-room")
        if account not in self.lobby.members:
            self._refuse_if_stalled()
            self.lobby.admit(player)
            self._assign_nicknames(account)
        if (old := self.links.get(account)) and old is not link:
            self.outbox.post(old.send, wire.Outside("elsewhere"))
        self.links[account] = link
        self.set_held_by_bot(account, is_held=False)
        self._send_room()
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
            self._send_room()
            self.publish()

    def remove(self, account: int, reason: str = "") -> None:
        """A member who leaves forfeits. One who is put out, with a `reason`, is replaced by a bot."""
        if match := self.running_match:
            match.catch_up()
            if reason:
                match.set_held_by_bot(account, is_held=True)
            elif not self._is_practice:  # A practice game is kept, to be resumed.
                match.table.forfeit(match.seat(account))
        if (link := self.links.pop(account, None)) and reason:
            self.outbox.post(link.send, wire.Outside(reason))
        self._chat_limiters.pop(account, None)
        self.receipts.pop(account, None)
        self.lobby.remove(account, self.links)
        self.publish(lobby_changed=True)

    def rename(self, player: wire.Player) -> None:
        member = self.lobby.members[player.account]
        member.player, member.nickname = player, 0
        self._assign_nicknames(player.account)
        self.publish(lobby_changed=True)

    def set_held_by_bot(self, account: int, *, is_held: bool) -> None:
        """Give a member's seat to a bot, or give it back. The caller publishes."""
        member = self.lobby.members[account]
        if member.held != is_held and self.match:
            member.held = is_held
            self.match.set_held_by_bot(account, is_held=is_held)

    def handle(self, account: int, request: wire.RoomRequest) -> None:
        """Carry out a member's request. Raises `RefusedError`."""
        self._refuse_if_stalled()
        if self.lobby.members[account].held:
            self.set_held_by_bot(account, is_held=False)
            self.publish(lobby_changed=True)
        match request:
            case wire.Act():
                self._act(account, request)
            case wire.Hand():
                self.relay.raise_hand(account, is_up=request.up)
            case wire.Caption():
                self._caption(account, request.turn, self._checked_chat(account, request.text))
            case wire.Kick() if self.lobby.vote_out(account, request.account):
                self.lobby.barred.add(request.account)
                self.remove(request.account, "kicked")
            case wire.Kick():
                self.publish(lobby_changed=True)
            case wire.Arrange() if account != self.lobby.host:
                raise RefusedError("host-only")
            case wire.Arrange() if self.running_match:
                raise RefusedError("between-games")
            case wire.Arrange():
                self.lobby.arrange(request.plan)
                self.publish(lobby_changed=True)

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
        players = seating.fill(tuple(member.with_nickname for member in lobby.sitting), lobby.size, self._rng)
        self.match = RoomMatch(
            new_header(setup, players, lobby.referee),
            self._rng,
            self.speed,
            self.tick,
            roles=roles,
            can_pause=self._is_practice,
        )
        self.outbox.entry.games.append(self.match.header)
        lobby.games, lobby.game = lobby.games + 1, self.match.header.id
        for member in lobby.members.values():
            member.ready = member.held = False
        for account, link in self.links.items():
            link.phase_suffix = ""
            self._updates.send_seated(self.match, account)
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
        if lobby_changed or is_running != self._was_running:
            entry.lobby, entry.playing = self.lobby, is_running
            self._was_running = is_running
            self._send_room()
        if match:
            if page := match.take_unsaved_page():
                entry.pages.append(page)
            for account in self.links:
                phase_id, choices = self._phase_id_for(account), self.choices(account)
                self._updates.send_update(match, account, phase_id, choices, past=past)
            match.reschedule(stands_still=self.outbox.is_stalled or not self.links)
        self.update_relay()
        self.outbox.save()
        if not self.lobby.members:
            self.close()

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

    def _phase_id_for(self, account: int) -> str:
        return self.phase_id + self.links[account].phase_suffix if self.running_match else self.phase_id

    def _send_missed(self, match: RoomMatch, account: int, hello: wire.Hello | None) -> None:
        """Send the events that the client lacks, or all of them if it has any that did not happen here."""
        seen = hello.seen if hello and hello.game == match.header.id else 0
        if hello and hello.game and hello.checksum:
            ours = match.events_for(account)
            if seen != hello.seen or seen > len(ours) or events_checksum(ours[:seen]) != hello.checksum:
                seen, self.links[account].phase_suffix = 0, f".{hello.checksum}"
        self._updates.send_missed(match, account, self._phase_id_for(account), self.choices(account), seen)

    def _act(self, account: int, act: wire.Act) -> None:
        if (match := self.running_match) and match.is_behind:
            self.tick()
        if act.phase_id != self._phase_id_for(account):
            raise RefusedError("late")
        has_words = act.action == "say" or (act.text and not act.args)
        act = replace(act, text=self._checked_chat(account, act.text) if has_words else "")
        if not (match := self.running_match):
            self._act_between_games(account, act)
        elif act.action in LOBBY_ACTIONS:
            raise RefusedError("between-games")
        else:
            match.act(account, act, is_host=account == self.lobby.host)
            self.publish(past=act.action == "fast-forward")

    def _act_between_games(self, account: int, act: wire.Act) -> None:
        action = act.action
        if all(choice.action != action for choice in self.choices(account)):
            raise RefusedError(self._why_not(action))
        if action == "start":
            self.deal()
        elif action == "say":
            self._chat_between_games(account, act.text)
        else:
            self.lobby.change_participation(account, action)
            self.publish(lobby_changed=True)

    def _caption(self, account: int, turn: int, text: str) -> None:
        audience, match = self.relay.caption_audience(account, turn), self.running_match
        # After a whole night, the speaker may be dead and know too much.
        if match and audience.game == match.header.id and match.table.state.half <= audience.half + 1:
            match.caption(account, audience.channel, audience.seats, text)
            self.publish()
        elif not match and audience.channel == voice.TABLE:
            self._chat_between_games(account, text, is_caption=True)
        else:
            raise RefusedError("caption-late")

    def _chat_between_games(self, account: int, text: str, *, is_caption: bool = False) -> None:
        said = wire.Said(self.lobby.members[account].with_nickname, text, is_caption)
        for link in self.links.values():
            self.outbox.post(link.send, said)

    def _why_not(self, action: str) -> str:
        if action == "start":
            return "host-only"
        if action in (*LOBBY_ACTIONS, *CONTROLS):
            return self.lobby.why_not(action)
        return "game-over" if self.match else "not-begun"

    def _checked_chat(self, account: int, text: str) -> str:
        if not (text := plain(text)):
            raise RefusedError("chat-empty")
        if len(text) > wire.MAX_CHAT_LENGTH:
            raise RefusedError("chat-too-long", most=wire.MAX_CHAT_LENGTH)
        self._chat_limiters[account].count()
        return text

    def _refuse_if_stalled(self) -> None:
        if self.outbox.is_stalled:
            raise RefusedError("storage")

    def _assign_nicknames(self, newcomer: int) -> None:
        """Nickname those whose names sound alike. In the middle of a game, only the newcomer."""
        if match := self.running_match:
            self.lobby.assign_nicknames([newcomer], match.header.players)
        else:
            self.lobby.assign_nicknames(self.lobby.members)

    def _announce_stall(self) -> None:
        for link in self.links.values():
            link.send(wire.Stalled(over=not self.outbox.is_stalled))
        self.publish()

    def _send_room(self) -> None:
        if not self._is_practice:
            self._updates.send_room(is_playing=bool(self.running_match))

    def _send_floor(self, account: int, floor: wire.Floor) -> None:
        if link := self.links.get(account):
            self.outbox.post(link.send, floor)

    def _note_public_speech(self, account: int) -> None:
        self.recent_speakers.add(account)
        if match := self.running_match:
            match.hear_voice()
