"""Offers the speech model, fetches it, and holds the player's place while they wait for it."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from voicegame.client.clock import Clock, Timer
from voicegame.client.device import Device
from voicegame.client.dialogue import Dialogue
from voicegame.client.intent import Intent
from voicegame.client.jobs import ConvertModel, DownloadModel, Failure
from voicegame.client.line import Line, Priority
from voicegame.client.menu import Item, Menu
from voicegame.client.outbox import Outbox
from voicegame.client.output.announcer import Announcer
from voicegame.client.screens.progress import ProgressReport
from voicegame.client.settings.model import Settings
from voicegame.client.settings_store import SettingsStore

RETRY_SECONDS = 20

Then = Callable[[], object]


@dataclass
class SpeechModels:
    _announcer: Announcer
    _dialogue: Dialogue
    _settings: SettingsStore
    _device: Device
    _outbox: Outbox
    _clock: Clock
    _job: int = 0
    _retry: Timer | None = None
    _after_waiting: Then | None = None

    @property
    def megabytes(self) -> dict[str, int]:
        return self._device.model_megabytes

    def is_ready(self, model: str = "") -> bool:
        return (model or self._settings.current.speech_model) in self._device.ready_models

    def name(self, model: str) -> str:
        return self._dialogue.words(f"model-{model}") if model in self.megabytes else model

    def at_launch(self, then: Then, *, may_download: bool) -> None:
        """Call `then` once the player can be heard, or has chosen not to be."""
        settings = self._settings.current

        def decline() -> None:
            self._settings.override(listen="off")
            then()

        if settings.listen == "off" or self.is_ready():
            then()
        elif may_download or settings.speech_model not in self.megabytes:
            self.wait_for(settings.speech_model, then)
        else:
            self._dialogue.start_at(partial(self.offer, partial(self.wait_for, then=then), decline))

    def offer(self, agree: Callable[[str], object], decline: Then) -> Menu:
        words, sizes, usual = self._dialogue.words, self.megabytes, self._settings.current.speech_model
        usual = usual if usual in sizes else Settings().speech_model
        items = [
            Item(words("yes"), partial(agree, usual), Intent("yes")),
            Item(words("no"), decline, Intent("no")),
            *(
                Item(words("voice-offer", voice=self.name(model), megabytes=size), partial(agree, model))
                for model, size in sizes.items()
                if model != usual
            ),
        ]
        return Menu(self._settings.in_any_language("model-offer", megabytes=sizes[usual]), items)

    def wait_for(self, model: str, then: Then, **changes: str) -> None:
        """Nothing is asked until the answer can be heard, unless the player would rather use the keys."""
        self._after_waiting, say = then, self._settings.in_any_language
        self.fetch(model, **changes)
        self._dialogue.start_at(lambda: Menu(say("model-wait"), [Item(say("model-meanwhile"), self._go_on)]))

    def forget_waiting(self) -> None:
        """The player has gone on by another way."""
        self._after_waiting = None

    def fetch(self, model: str, **changes: object) -> None:
        """`changes` are made to the settings once it is ready."""
        self._outbox.cancel(self._job)
        self._clock.cancel(self._retry)
        if size := self.megabytes.get(model):
            self._dialogue.answer(self._settings.in_any_language("model-fetching", megabytes=size))
            self._download(model, changes)
        else:
            self._convert(model, changes)

    def _download(self, model: str, changes: dict[str, object], *, is_retry: bool = False) -> None:
        progress = ProgressReport(self._announcer, self._settings, "model-progress", 10)

        def finish(failure: Failure | None) -> None:
            progress.close()
            # Without keys, nobody could start it again.
            must_retry = self._settings.current.listen == "hands-free" and (self._after_waiting or is_retry)
            if not failure:
                self._convert(model, changes)
            elif failure.reason == "network" and must_retry:
                if not is_retry:
                    self._announcer.warn("refused-model-network")
                    self._announcer.warn("model-retrying")
                retry = partial(self._download, model, changes, is_retry=True)
                self._retry = self._clock.after(RETRY_SECONDS, retry)
            else:
                self._finish(model, changes, failure)

        self._job = self._outbox.start(DownloadModel(model), finish, progress.report)

    def _convert(self, model: str, changes: dict[str, object]) -> None:
        self._announcer.tell(Line(self._settings.in_any_language("model-converting"), "", Priority.TALK))
        self._job = self._outbox.start(ConvertModel(model), partial(self._finish, model, changes))

    def _finish(self, model: str, changes: dict[str, object], failure: Failure | None) -> None:
        if failure:
            self._announcer.warn(f"refused-model-{failure.reason}")
        else:
            self._device.ready_models.add(model)
            self._settings.change(speech_model=model, **changes)
        if not self.is_ready():
            self._settings.override(listen="off")
        self._go_on()

    def _go_on(self) -> None:
        then, self._after_waiting = self._after_waiting, None
        if then:
            then()
