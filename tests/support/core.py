"""The client core alone, with no I/O: time is a number, and files are a dict."""

from collections import deque
from datetime import datetime
from itertools import count

from voicegame.cli.course import COURSE
from voicegame.client import effects, inputs, jobs
from voicegame.client.core import Core, CoreSetup
from voicegame.client.device import Device
from voicegame.client.input.phrase_tree import PhraseTree
from voicegame.client.input.transcribed import meanings
from voicegame.client.intent import Understood
from voicegame.client.modes.game import GameMode
from voicegame.client.modes.room import RoomMode
from voicegame.client.settings.model import Settings
from voicegame.client.settings.parsing import LoadedSettings
from voicegame.protocol import events as ev
from voicegame.protocol import messages as wire
from voicegame.server.sessions.session import offered_games
from voicegame.words.folding import fold
from voicegame_audio.listening.models import DOWNLOAD_MEGABYTES

DATE = datetime(2026, 3, 14, 20, 0)
PART_SECONDS = 0.0625
WITH_MODEL = {"ready_models": {Settings().speech_model}}


def new_core(loaded, welcome, order=None, date=DATE, **device):
    device = Device(**{"model_megabytes": DOWNLOAD_MEGABYTES, "keeps_transcript": True, **device})
    device.ready_models = set(device.ready_models)  # The core adds to it.
    practice = wire.Practice(0, loaded.settings.player, **order or {})
    return Core(CoreSetup(loaded, device, date, welcome, practice, COURSE))


def overridden(loaded, **settings):
    return LoadedSettings(loaded.settings.changed(**settings), loaded.answered.union(settings), ())


def _understood(scene, heard, sure):
    """`heard` is words to look up, or a made-up verdict of the recogniser."""
    if not isinstance(heard, str):
        return heard
    found = set(meanings(PhraseTree(scene), fold(heard)))
    assert len(found) <= 1, found
    return next((Understood(list(m.intents), sure and not m.is_weak) for m in found), Understood([]))


class Observer:
    """Keeps a core's effects, and speaks to it with no model. A subclass has `core` and `post`."""

    def __init__(self):
        self.effects = []
        self.told, self.shown, self.sent = [], [], []
        self.started, self.heard, self.cues, self.personas = [], [], [], []
        self.saying = None
        self._utterances = count(1)

    def observe(self, effect):
        self.effects.append(effect)
        match effect:
            case effects.Transcribe():
                self.told.append(effect.text)
            case effects.Show():
                self.shown.append(effect.line.text)
            case effects.Send():
                self.sent.append(effect.request)
            case effects.Say(part=effects.SoundCue()):
                self.saying = effect
                self.cues.append(effect.part.name)
            case effects.Say():
                self.saying = effect
                self.started.append(effect.part.text)
            case effects.StopSaying():
                self.saying = None

    def end_part(self):
        say, self.saying = self.saying, None
        if not isinstance(say.part, effects.SoundCue):
            self.heard.append(say.part.text)
            self.personas.append(getattr(say.part, "persona", None))
        self.post(inputs.SayEnded(say.number))

    def latest(self, kind):
        return next((each for each in reversed(self.effects) if isinstance(each, kind)), None)

    @property
    def game(self):
        return self.core._root.find(GameMode)

    @property
    def room(self):
        return self.core._root.find(RoomMode)

    @property
    def view(self):
        return self.game.seat.view

    @property
    def settings(self):
        return self.core._settings.current

    @property
    def words(self):
        return self.settings.words

    @property
    def menu(self):
        return self.core._dialogue.current()

    @property
    def history(self):
        return [line.text for line in self.core._announcer._history.lines()]

    def name(self, seat):
        return self.game.seat.wording.name(seat)

    def every(self, kind):
        return [each for each in self.effects if isinstance(each, kind)]

    def change(self, **settings):
        """As the settings menu would."""
        self.core._settings.change(**settings)
        self.post(inputs.TimerRang())

    def start_listening(self):
        """The model has loaded and the microphone is open, with no word of it."""
        self.core._listening.has_recogniser, self.core._listening._obstacle = True, ""

    def begin_speaking(self):
        """Returns the core's `Recognise`, or None if it is not listening."""
        number = next(self._utterances)
        self.post(inputs.UtteranceBegan(number))
        asked = self.latest(effects.Recognise)
        return asked if asked and asked.utterance == number else None

    def pause_speaking(self, begun, heard, *, sure=True):
        self.post(inputs.UtterancePaused(begun.utterance, _understood(begun.scene, heard, sure)))

    def finish_speaking(self, begun, heard, *, sure=True, seconds=3):
        if not begun:
            return
        heard = _understood(begun.scene, heard, sure)
        self.post(inputs.UtteranceEnded(begun.utterance))
        self.post(inputs.UtteranceHeard(begun.utterance, heard, seconds))


class CorePlayer(Observer):
    """Each way in returns all that is told in answer. A spoken part takes `PART_SECONDS`."""

    def __init__(self, welcome=None, order=None, files=None, device=None, **settings):
        super().__init__()
        loaded = overridden(LoadedSettings(Settings(), frozenset(), ()), **settings)
        welcome = welcome or wire.Welcome(wire.VERSION, offered_games())
        self.core = new_core(loaded, welcome, order, **device or {})
        self.now, self.files = 0.0, {} if files is None else files
        self.is_held = False  # While it is, the part being spoken does not end.
        self._timer = self._part_ends = None
        self._inbox = deque()
        self._phases = 0
        self.start_listening()

    def post(self, event):
        before = len(self.told)
        self._inbox.append(event)
        while self._inbox:
            for effect in self.core.handle(self._inbox.popleft(), self.now):
                self.observe(effect)
                self.apply(effect)
        return " ".join(self.told[before:])

    def apply(self, effect):
        match effect:
            case effects.SetTimer():
                self._timer = effect.at
            case effects.Say():
                self._part_ends = self.now + PART_SECONDS
            case effects.StartJob() if (result := self._do(effect.job)) is not NotImplemented:
                self._inbox.append(inputs.JobFinished(effect.number, result))

    def wait(self, seconds):
        return self.wait_until(self.now + seconds)

    def wait_until(self, moment):
        before = len(self.told)
        last = moment + 1e-9  # Sums of seconds are not exact.
        while due := [at for at in (self._timer, self._end_of_part()) if at and at <= last]:
            self.now = max(self.now, min(due))
            if min(due) == self._timer:
                self._timer = None
                self.post(inputs.TimerRang())
            else:
                self.end_part()
        self.now = moment
        return " ".join(self.told[before:])

    def hear_out(self):
        """Wait until the narrator has nothing more to say."""
        assert not self.is_held
        while self.core._queue._waiting:
            self.wait(PART_SECONDS)
        return self.heard

    def start(self, at="menu", **how):
        return self.post(inputs.Started(at, **how))

    def jobs(self, kind):
        """All of that kind that were ever started."""
        return [each.job for each in self.every(effects.StartJob) if isinstance(each.job, kind)]

    def job_number(self, kind):
        """Of the latest of that kind."""
        return [each.number for each in self.every(effects.StartJob) if isinstance(each.job, kind)][-1]

    def progress(self, kind, percent):
        return self.post(inputs.JobProgressed(self.job_number(kind), percent))

    def finish(self, kind, result=None):
        return self.post(inputs.JobFinished(self.job_number(kind), result))

    def press(self, action):
        return self.post(inputs.KeyPressed(action))

    def type(self, line, begun=None):
        return self.post(inputs.LineTyped(line, begun))

    def say(self, heard, *, begun=None, **how):
        before = len(self.told)
        self.finish_speaking(begun or self.begin_speaking(), heard, **how)
        return " ".join(self.told[before:])

    def choose(self, label):
        """With Down and Enter."""
        for _ in range(100):
            if self.press("down").startswith(label):
                return self.press("pick")
        raise AssertionError(f"{label!r} is not in the menu")

    def receive(self, message, source="practice"):
        return self.post(inputs.Received(source, message))

    def seat(self, *names, me=1, role="citizen", rules="classic"):
        """Sit at a made-up table, whose events the test then feeds in."""
        players = tuple(wire.Player({"en": en, "ar": ar}, gender) for en, ar, gender in names)
        self.receive(wire.Seated("000000", rules, me, players, 1))
        return self.feed(ev.RoleEvent(target=me, role=role))

    def feed(self, *events, choices=()):
        self._phases += any(isinstance(event, ev.PhaseEvent) for event in events)
        return self.receive(
            wire.Update(len(self.view.events), events, f"made-up {self._phases}", tuple(choices))
        )

    def _end_of_part(self):
        return self._part_ends if self.saying and not self.is_held else None

    def _do(self, job):
        """Downloads and hosting are left for the test to finish."""
        match job:
            case jobs.LoadFile():
                return jobs.StoredFile(job.name, self.files.get(job.name))
            case jobs.LoadFolder():
                return [data for name, data in self.files.items() if name.startswith(f"{job.name}/")]
            case jobs.SaveFile() | jobs.ExportFile():
                self.files[job.name] = job.text.encode()
                return job.name if isinstance(job, jobs.ExportFile) else None
            case jobs.SaveSettings():
                return None
            case jobs.ListVoices():
                return []
        return NotImplemented
