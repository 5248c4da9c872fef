"""The ways to give friends a room's link."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from voicegame.client.device import Device
from voicegame.client.dialogue import Dialogue
from voicegame.client.effects import ShowQrCode
from voicegame.client.jobs import CopyText, Failure, ShareLink
from voicegame.client.menu import Menu
from voicegame.client.online import address
from voicegame.client.outbox import Outbox
from voicegame.protocol import messages as wire
from voicegame.words import codes


@dataclass
class Invitations:
    _dialogue: Dialogue
    _device: Device
    _outbox: Outbox
    _friends_url: Callable[[], str]
    _room: Callable[[], wire.Room | None]

    @property
    def link(self) -> str:
        """The room's link, which is empty outside a room."""
        room = self._room()
        return address.invitation(self._friends_url(), room.code, room.secret) if room else ""

    def open(self) -> None:
        dialogue = self._dialogue
        if self._has_link():
            dialogue.enter(self._menu, fleeting=True)
            dialogue.answer(dialogue.words("room-invitation", link=self.link))  # Last, since it is long.

    def copy(self) -> None:
        if self._has_link():
            self._outbox.start(CopyText(self.link), partial(self._report, "link-copied"))

    def share(self) -> None:
        if not self._device.can_share:
            self._dialogue.refuse("refused-cannot-share")
        elif self._has_link():
            job = ShareLink(self.link, self._dialogue.words("link-share-text"))
            self._outbox.start(job, partial(self._report, "link-shared"))

    def spell(self) -> None:
        """Spell the link, without its secret wherever the code alone lets people in."""
        if self._has_link() and (room := self._room()):
            words = self._dialogue.words
            start, secret = (codes.spelled(words, each) for each in self.link.partition("#")[::2])
            key = "link-spelled-whole" if room.door.entry == "locked" else "link-spelled"
            self._dialogue.answer(words(key, start=start, secret=secret))

    def show_qr_code(self) -> None:
        if self._has_link():
            self._outbox.put(ShowQrCode(self.link))
            self._dialogue.answer(self._dialogue.words("link-qr-shown"))

    def _menu(self) -> Menu:
        actions = ("copy-link", "share-link", "spell-link", "qr-code")
        offered = (each for each in actions if each != "share-link" or self._device.can_share)
        items = [self._dialogue.action_item(each)._replace(closes_menu=each != "qr-code") for each in offered]
        return Menu(self._dialogue.words("invite-title"), items)

    def _has_link(self) -> bool:
        if not self.link:
            self._dialogue.refuse("refused-no-invitation")
        return bool(self.link)

    def _report(self, success: str, failure: Failure | None) -> None:
        if failure:
            self._dialogue.refuse(f"refused-{failure.reason}")
        else:
            self._dialogue.answer(self._dialogue.words(success))
