"""The ways into a room."""

from dataclasses import dataclass
from functools import partial

from msgspec.structs import replace

from voicegame.client.clock import Clock
from voicegame.client.dialogue import Dialogue
from voicegame.client.menu import Item, Menu
from voicegame.client.screens.plan import in_one_room
from voicegame.client.screens.spelling import CodeEntry
from voicegame.client.server_link import ServerLink
from voicegame.client.settings_store import SettingsStore
from voicegame.protocol import messages as wire

KNOCK_AGAIN_SECONDS = 2


@dataclass
class RoomFinder:
    _dialogue: Dialogue
    _settings: SettingsStore
    _clock: Clock
    _link: ServerLink

    def items(self, kept: str) -> list[Item]:
        """`kept` is the code of the player's own room, if they have one."""
        dialogue, send = self._dialogue, self._link.send
        entry = CodeEntry(dialogue, lambda code: self.enter(wire.Join(0, code)))
        return [
            *([dialogue.item("find-kept", partial(self.enter, wire.Join(0, kept)))] if kept else []),
            dialogue.item("find-join", partial(dialogue.open, entry.menu))._replace(takes=entry.take),
            dialogue.item("find-create", partial(self.enter, wire.Create(0))),
            dialogue.item("find-game", partial(dialogue.enter, self._paces)),
            dialogue.item("find-browse", partial(send, wire.Browse(0))),
            dialogue.item("one-room-title", partial(self.enter, wire.Create(0, in_one_room(wire.Plan())))),
        ]

    def enter(self, request: wire.Entrance) -> None:
        if not isinstance(request, wire.Join):
            settings = self._settings.current
            talk = request.plan.talk if request.plan.in_one_room else settings.table_talk
            plan = replace(request.plan, language=settings.language, talk=talk)
            request = replace(request, plan=plan)
        self._link.send(request, None, self._stop_waiting, {"knocked": partial(self._wait, request)})

    def show(self, rooms: tuple[wire.Listing, ...]) -> None:
        dialogue, words = self._dialogue, self._dialogue.words
        items = [
            Item(
                words(
                    "listing-playing" if room.playing else "listing",
                    host=room.host.name(words.language),
                    count=room.people,
                    rules=words.term("game", room.plan.rules),
                    pace=words.term("pace", room.plan.settings.get("pace", "")),
                ),
                partial(self.enter, wire.Join(0, room.code)),
            )
            for room in rooms
        ]
        if items:
            dialogue.enter(lambda: Menu(words("find-browse"), items), words("find-browse"))
        else:
            dialogue.answer(words("listing-none"))

    def _wait(self, request: wire.Entrance) -> None:
        """Ask again for as long as the menu that says so is open."""
        dialogue = self._dialogue

        def knock_again() -> None:
            if dialogue.is_open(self._waiting) and self._link.is_up:
                self._link.send(request, None, self._stop_waiting, {"knocked": wait})
            elif dialogue.is_open(self._waiting):
                wait()

        def wait() -> None:
            self._clock.after(KNOCK_AGAIN_SECONDS, knock_again)

        dialogue.return_to(0)
        dialogue.open(self._waiting)
        wait()

    def _waiting(self) -> Menu:
        return Menu(self._dialogue.words("refused-knocked"), [])

    def _stop_waiting(self) -> None:
        if self._dialogue.is_open(self._waiting):
            self._dialogue.return_to(0)

    def _paces(self) -> Menu:
        words = self._dialogue.words
        items = [
            Item(
                words.term("pace", pace),
                partial(self.enter, wire.Find(0, wire.Plan(settings={"pace": pace}))),
            )
            for pace in self._link.games[0].paces
        ]
        return Menu(words("find-pace"), items)
