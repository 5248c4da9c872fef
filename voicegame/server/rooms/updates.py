"""Sends each connected member of a room whatever they have not had yet."""

from collections.abc import Mapping

from msgspec.structs import replace

from voicegame.protocol import messages as wire
from voicegame.server.rooms.link import ClientLink
from voicegame.server.rooms.lobby import Lobby
from voicegame.server.rooms.match import RoomMatch
from voicegame.server.rooms.outbox import RoomOutbox

Choices = tuple[wire.Choice, ...]


class UpdateSender:
    def __init__(
        self, code: str, speed: float, lobby: Lobby, links: Mapping[int, ClientLink], outbox: RoomOutbox
    ) -> None:
        self._code = code
        self._speed = speed
        self._lobby = lobby
        self._links = links
        self._outbox = outbox

    def send_room(self, *, is_playing: bool) -> None:
        """Describe the room to each member for whom it has changed."""
        lobby = self._lobby
        members = tuple(
            wire.Member(
                member.with_nickname,
                ready=member.ready,
                watching=member.watching,
                away=account not in self._links,
                held=member.held and is_playing,
                votes_out=len(member.voted_out_by),
                referee=account == lobby.referee,
            )
            for account, member in lobby.members.items()
        )
        plan, phase_id = replace(lobby.plan, players=lobby.size), f"{lobby.games}.0"
        for account, link in self._links.items():
            choices = () if is_playing else lobby.choices(account)
            message = wire.Room(
                self._code,
                lobby.host,
                members,
                plan,
                phase_id,
                choices,
                is_playing,
                link.voice_ticket,
                lobby.games,
            )
            if message != link.sent_room:
                link.sent_room = message
                self._outbox.post(link.send, message)

    def send_seated(self, match: RoomMatch, account: int) -> None:
        header, link = match.header, self._links[account]
        link.sent_game, link.sent_event_count, link.sent_choices = header.id, 0, None
        seated = wire.Seated(
            self._code,
            header.setup.rules,
            match.seat(account),
            header.players,
            self._speed,
            header.id,
            dict(header.setup.settings),
        )
        self._outbox.post(link.send, seated)

    def send_missed(self, match: RoomMatch, account: int, phase_id: str, choices: Choices, seen: int) -> None:
        """Seat somebody who arrives in mid-game, and send all but the first `seen` of their events."""
        self.send_seated(match, account)
        link = self._links[account]
        link.sent_event_count, link.sent_choices = len(match.events_for(account)), choices
        first = min(seen, link.sent_event_count)
        events, left = match.missed(account, first), match.seconds_left()
        self._outbox.post(link.send, wire.Update(first, events, phase_id, choices, missed=True, left=left))

    def send_update(
        self, match: RoomMatch, account: int, phase_id: str, choices: Choices, *, past: bool
    ) -> None:
        """Send new events and changed choices, if any. An empty update would betray a secret move."""
        link = self._links[account]
        if link.sent_game != match.header.id:
            return
        first = link.sent_event_count
        events = tuple(match.events_for(account)[first:])
        changed = choices if choices != link.sent_choices else None
        if events or changed is not None:
            self._outbox.post(link.send, wire.Update(first, events, phase_id, changed, past))
            link.sent_event_count, link.sent_choices = first + len(events), choices
