"""The ways into a room."""

from dataclasses import dataclass
from functools import partial

from msgspec.structs import replace

from voicegame.client.dialogue import Dialogue
from voicegame.client.menu import Item, Menu
from voicegame.client.screens.spelling import CodeEntry
from voicegame.client.server_link import ServerLink
from voicegame.client.settings_store import SettingsStore
from voicegame.protocol import messages as wire


@dataclass
class RoomFinder:
    _dialogue: Dialogue
    _settings: SettingsStore
    _link: ServerLink

    def items(self) -> list[Item]:
        dialogue, send = self._dialogue, self._link.send
        entry = CodeEntry(dialogue, lambda code: send(wire.Join(0, code)))
        return [
            dialogue.item("find-join", partial(dialogue.open, entry.menu))._replace(takes=entry.take),
            dialogue.item("find-create", partial(self.enter, wire.Create(0))),
            dialogue.item("find-game", partial(dialogue.enter, self._paces)),
            dialogue.item("find-browse", partial(send, wire.Browse(0))),
        ]

    def enter(self, request: wire.Entrance) -> None:
        if not isinstance(request, wire.Join):
            settings = self._settings.current
            plan = replace(request.plan, language=settings.language, talk=settings.table_talk)
            request = replace(request, plan=plan)
        self._link.send(request)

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
