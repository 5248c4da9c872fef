"""Hosting a server on this computer, for its own network or, through a tunnel, for anybody."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from voicegame.client.dialogue import Dialogue
from voicegame.client.inputs import ArrivalPlan
from voicegame.client.jobs import Failure, Hosted, HostServer
from voicegame.client.line import Line, Priority
from voicegame.client.menu import Item, Menu
from voicegame.client.narration.refusals import refusal
from voicegame.client.online import address
from voicegame.client.outbox import Outbox
from voicegame.client.output.announcer import Announcer
from voicegame.client.screens.plan import in_one_room
from voicegame.protocol import messages as wire
from voicegame.words import codes


@dataclass
class Hosting:
    _announcer: Announcer
    _dialogue: Dialogue
    _outbox: Outbox
    _connect: Callable[[Sequence[str], ArrivalPlan], object]
    hosted: Hosted | None = None
    _job: int = 0

    def items(self) -> list[Item]:
        dialogue = self._dialogue
        return [
            dialogue.item("server-host", partial(dialogue.enter, self._menu)),
            dialogue.item("one-room-title", partial(self._host, in_one_room(wire.Plan())), is_drastic=True),
        ]

    def cancel(self) -> None:
        self._outbox.cancel(self._job)

    def friends_url(self, urls: Sequence[str]) -> str:
        """Where others reach the server that has these URLs, if it is the one hosted here."""
        if not (hosted := self.hosted) or hosted.url not in urls:
            return ""
        return hosted.tunnel or next((address.urls_for(each)[-1] for each in hosted.addresses), "")

    def directions(self) -> str:
        words, hosted = self._dialogue.words, self.hosted
        if hosted and hosted.tunnel:
            return words("hosting-tunnel", address=address.short(hosted.tunnel))
        told = (
            words("hosting-address", address=each, spelled=codes.spelled(words, each))
            for each in (hosted.addresses if hosted else ())
        )
        return " ".join(told) or words("hosting-alone")

    def note_tunnel(self, url: str) -> None:
        if not (hosted := self.hosted):
            return
        if not url:
            self._announcer.warn("tunnel-lost")
        elif url != hosted.tunnel:
            self.hosted = hosted._replace(tunnel=url)
            self._announcer.warn("tunnel-moved")
        else:
            self._announcer.tell(Line(self._dialogue.words("tunnel-back"), priority=Priority.NEWS))

    def _menu(self) -> Menu:
        dialogue, plan = self._dialogue, wire.Plan()
        through_tunnel = partial(self._host, plan, anywhere=True)
        items = [
            dialogue.item("host-here", partial(self._host, plan), is_drastic=True),
            dialogue.item(
                "host-anywhere", lambda: dialogue.confirm(dialogue.words("tunnel-question"), through_tunnel)
            ),
        ]
        return Menu(dialogue.words("host-where"), items)

    def _host(self, plan: wire.Plan, *, anywhere: bool = False) -> None:
        self.cancel()
        self._dialogue.answer(self._dialogue.words("tunnel-starting" if anywhere else "hosting-starting"))
        if self.hosted and bool(self.hosted.tunnel) == anywhere:
            self._visit(plan, self.hosted)
        else:
            self.hosted = None
            self._job = self._outbox.start(HostServer(anywhere), partial(self._visit, plan))

    def _visit(self, plan: wire.Plan, hosted: Failure | Hosted) -> None:
        if isinstance(hosted, Failure):
            self._announcer.tell(refusal(hosted.reason, hosted.details, self._dialogue.words))
            return
        self.hosted = hosted
        if not hosted.tunnel:
            self._announcer.tell(Line(self.directions(), "narrator", Priority.NEWS))
        arrival = ArrivalPlan(wire.Create(0, plan), register=True, password="", invites=bool(hosted.tunnel))
        self._connect([hosted.url], arrival)
