"""Sends each connected member of a room whatever they have not had yet."""

from collections.abc import Iterable, Mapping

from msgspec.structs import replace

from voicegame.protocol import messages as wire
from voicegame.server.rooms import notices, roster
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

    def send_room(self, match: RoomMatch | None, knocking: tuple[wire.Player, ...]) -> None:
        """Describe the room to each member for whom it has changed. `match` is None between games."""
        lobby = self._lobby
        everybody = roster.members(lobby, match, self._links)
        if match:
            roster.update_for_living(lobby, match, everybody)
        room = wire.Room(
            self._code,
            lobby.host,
            tuple(everybody.values()),
            replace(lobby.plan, players=len(match.header.players) if match else lobby.size),
            f"{lobby.games}.0",
            playing=bool(match),
            games=lobby.games,
            door=lobby.door,
            secret="" if lobby.is_listed else lobby.secret,
            owner=lobby.owner,
            strangers=match.header.strangers if match else lobby.has_strangers,
            score=lobby.evening.standings,
        )
        for account, link in self._links.items():
            choices = () if match else lobby.choices(account, link.revision)
            message = replace(room, choices=choices, ticket=link.voice_ticket)
            if match and (match.is_living(account) or account == lobby.loudspeaker):
                message = replace(message, members=tuple(lobby.known_to_living.values()))
            elif account == lobby.host:
                message = replace(message, knocking=knocking)
            if message != link.sent_room:
                link.sent_room = message
                self._outbox.post(link.send, message)

    def send_notice(self, notice: wire.Notice, accounts: Iterable[int]) -> None:
        for link in (self._links[account] for account in accounts):
            if message := notice if link.revision else notices.as_chat(notice, self._lobby.plan.language):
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
