"""Remembers what a page has on its screen, so that only the parts that have changed are sent."""

from voicegame.client.inputs import Moment
from voicegame.client.overview import Overview
from voicegame.runner.qr_code import qr_rows
from voicegame.web import messages, rendering

MOST_CLOCK_ERROR_SECONDS = 2


class ScreenChanges:
    def __init__(self) -> None:
        self._shown: dict[type, messages.PageMessage] = {}
        self._qr_code: tuple[messages.QrMessage, Moment] | None = None
        self._clock_set_at = 0.0

    def forget_shown(self) -> None:
        """Another page has come, whose screen is empty."""
        self._shown = {}

    def show_qr_code(self, text: str, moment: Moment) -> None:
        """The code stays for as long as that moment's menu does."""
        self._qr_code = messages.QrMessage(tuple(qr_rows(text))), moment

    def take(self, view: Overview, now: float) -> list[messages.PageMessage]:
        """The messages that bring the screen up to date. They then count as shown."""
        if self._qr_code and self._qr_code[1] != view.moment:
            self._qr_code = None
        parts: list[messages.PageMessage] = [
            *rendering.screen(view),
            self._qr_code[0] if self._qr_code else messages.QrMessage(()),
        ]
        changed = [part for part in parts if part != self._shown.get(type(part))]
        if not self._is_clock_right(clock := rendering.clock(view), now):
            self._clock_set_at = now
            changed.append(clock)
        self._shown |= {type(part): part for part in changed}
        return changed

    def _is_clock_right(self, clock: messages.ClockMessage, now: float) -> bool:
        """The page counts down by itself."""
        old = self._shown.get(messages.ClockMessage)
        if (
            isinstance(old, messages.ClockMessage)
            and old.seconds
            and clock.seconds
            and old.speed == clock.speed
        ):
            on_page = old.seconds - (now - self._clock_set_at) * old.speed
            return abs(on_page - clock.seconds) < MOST_CLOCK_ERROR_SECONDS
        return old == clock
