"""The whole client, with no I/O: `handle` takes an input and the time, and returns effects.

A front end turns its keys, sounds and sockets into the inputs of `inputs.py`, carries out the effects of
`effects.py` in order, and draws `view()`. The parts are put together here, each with only what it uses.
"""

from datetime import datetime
from functools import partial
from typing import NamedTuple

from voicegame.client import inputs, overview, view
from voicegame.client.ambience import Ambience
from voicegame.client.clock import Clock
from voicegame.client.device import Device
from voicegame.client.dialogue import Dialogue
from voicegame.client.effects import Effect, SetTimer, Situation
from voicegame.client.game.tutorial import Course, Tutorial
from voicegame.client.input.completion import Completion, completions
from voicegame.client.input.pipeline import Attempt, Pipeline
from voicegame.client.input.questions import Questions
from voicegame.client.input.retries import Retries
from voicegame.client.input.snapshots import Snapshots
from voicegame.client.input.spoken import SpokenCommands
from voicegame.client.input.typed import TypedLines
from voicegame.client.intent import LABEL, Intent
from voicegame.client.jobs import Failure
from voicegame.client.listening_state import ListeningState
from voicegame.client.memory.archive import Archive
from voicegame.client.menu import Menu
from voicegame.client.modes.game import GameMode
from voicegame.client.modes.home import HomeMode
from voicegame.client.modes.room import RoomMode
from voicegame.client.modes.root import RootMode
from voicegame.client.modes.server import ServerMode
from voicegame.client.online.known_servers import KnownServers
from voicegame.client.online.one_room_device import OneRoomDevice
from voicegame.client.online.server_picker import ServerPicker
from voicegame.client.online.voice_chat import VoiceChat
from voicegame.client.outbox import Outbox
from voicegame.client.output.airtime import Airtime
from voicegame.client.output.announcer import Announcer
from voicegame.client.output.history import History
from voicegame.client.output.reader_watch import ReaderWatch
from voicegame.client.output.speech_queue import SpeechQueue
from voicegame.client.root_menu import RootMenu
from voicegame.client.scene import Scene
from voicegame.client.screens.first_start import FirstStart
from voicegame.client.screens.history_keys import HistoryKeys
from voicegame.client.screens.listening_setup import ListeningSetup
from voicegame.client.screens.manual import Manual
from voicegame.client.screens.past_games import PastGames
from voicegame.client.screens.practice_table import PracticeTable
from voicegame.client.screens.settings_menu import SettingsMenu
from voicegame.client.screens.speech_model import SpeechModels
from voicegame.client.screens.voice_lesson import VoiceLesson
from voicegame.client.screens.voices import VoicePicker
from voicegame.client.secrets_guard import SecretsGuard
from voicegame.client.server_link import ServerLink
from voicegame.client.settings.parsing import LoadedSettings
from voicegame.client.settings_store import SettingsStore
from voicegame.client.shutdown import Shutdown
from voicegame.protocol import messages as wire


class CoreSetup(NamedTuple):
    """What the core is given once, before any input."""

    settings: LoadedSettings
    device: Device
    date_at_zero: datetime  # The local date and time at which the front end's clock reads 0.
    practice_server: wire.Welcome
    practice_order: wire.Practice  # The table that the command line asked for.
    course: Course


class Core:
    def __init__(self, setup: CoreSetup) -> None:
        self._device = device = setup.device
        self._outbox = outbox = Outbox()
        self._clock = clock = Clock(setup.date_at_zero)
        self._queue = queue = SpeechQueue(outbox, clock)
        self._settings = settings = SettingsStore(outbox, setup.settings, self._warn_of_unsaved_settings)
        history = History()
        self._announcer = announcer = Announcer(
            outbox, queue, history, Airtime(clock), settings, device, self.situation
        )
        self._reader = ReaderWatch(announcer, queue, device, clock)
        self._dialogue = dialogue = Dialogue(announcer, clock, self._build_root_menu)
        self._listening = listening = ListeningState(announcer, queue, settings, clock)
        self._secrets = secrets = SecretsGuard(dialogue, settings)
        self._shutdown = Shutdown(announcer, outbox, clock)
        archive, known = Archive(outbox, announcer), KnownServers(outbox, announcer)

        self._models = models = SpeechModels(announcer, dialogue, settings, device, outbox, clock)
        self._listening_setup = listening_setup = ListeningSetup(dialogue, settings, models)
        voices = VoicePicker(announcer, dialogue, settings, outbox)

        new_game = partial(GameMode, announcer, dialogue, settings, clock, history, archive, secrets)
        new_voice_chat = partial(VoiceChat, announcer, dialogue, settings, device, outbox, clock, listening)
        new_room = partial(
            RoomMode,
            announcer,
            dialogue,
            OneRoomDevice(announcer, settings, secrets),
            new_game,
            new_voice_chat,
        )
        link = ServerLink(outbox, dialogue, "practice", setup.practice_server.games)
        self._home = home = HomeMode(
            announcer,
            dialogue,
            self._shutdown,
            models,
            PracticeTable(
                dialogue,
                settings,
                link,
                setup.practice_order,
                has_saved_game=setup.practice_server.unfinished,
            ),
            ServerPicker(announcer, dialogue, device, outbox, known),
            setup.course,
            partial(Tutorial, announcer, settings),
            new_game,
            partial(ServerMode, announcer, dialogue, settings, device, outbox, clock, known, new_room),
        )
        self._first_start = FirstStart(dialogue, settings, voices, listening_setup, home.open, home.teach)
        self._root = root = RootMode(
            announcer,
            dialogue,
            settings,
            listening,
            SettingsMenu(dialogue, settings, device, voices, listening_setup),
            HistoryKeys(announcer, dialogue, history),
            Manual(dialogue, settings),
            PastGames(announcer, dialogue, outbox, archive, setup.practice_server.games),
            VoiceLesson(announcer, dialogue, settings, device, outbox, clock, listening),
            home,
        )

        self._ambience = Ambience(outbox, settings, root)
        self._snapshots = snapshots = Snapshots(dialogue, settings, root)
        retries = Retries(announcer, dialogue, settings, root, snapshots)
        questions = Questions(announcer, dialogue, settings, clock, root, retries)
        self._pipeline = pipeline = Pipeline(announcer, dialogue, settings, clock, root, snapshots, questions)
        self._typed = TypedLines(announcer, dialogue, settings, root, snapshots, pipeline)
        self._spoken = SpokenCommands(
            announcer, dialogue, outbox, listening, listening_setup, root, snapshots, retries, pipeline
        )
        self._timer_at: float | None = None
        self._view: view.View | None = None

    def handle(self, event: inputs.Input, now: float) -> list[Effect]:
        if not isinstance(event, inputs.KeyTouched):  # A paste can bring thousands, and they change no menu.
            self._view = None
        self._clock.advance(now)
        self._dispatch(event)
        for mode in self._root.stack():
            mode.refresh()
        self._ambience.refresh()
        self._queue.play_next()
        if (at := self._clock.next_ring) is not None and (
            at != self._timer_at or isinstance(event, inputs.TimerRang)
        ):
            self._outbox.put(SetTimer(at))
        self._timer_at = at
        return self._outbox.take_all()

    def view(self) -> view.View:
        self._view = self._view or view.menu_view(self._dialogue, self._snapshots.moment())
        return self._view

    def overview(self) -> overview.Overview:
        """For a screen that shows more than the menu."""
        return overview.overview(self._dialogue, self._settings, self._root, self._snapshots.moment())

    @property
    def has_just_read_secret(self) -> bool:
        return self._announcer.has_just_read_secret

    def situation(self) -> Situation:
        return view.situation(self._dialogue, self._root)

    def scene(self) -> Scene:
        """What could be said now, for a recogniser to get ready for."""
        return self._snapshots.scene()

    def completions(self, text: str) -> list[Completion]:
        menu, game = self._dialogue.current(), self._root.find(GameMode)
        return completions(text, self._snapshots.context(menu), menu, game.seat.view if game else None)

    def _dispatch(self, event: inputs.Input) -> None:
        match event:
            case inputs.KeyboardInput() if not self._shutdown.has_begun:
                self._take_keyboard(event)
            case inputs.Received():
                self._home.receive(event)
            case inputs.ConnectionInput():
                self._home.take_connection(event)
            case inputs.SoundInput():
                self._take_sound(event)
            case inputs.ListeningInput() if not self._shutdown.has_begun:
                self._take_listening(event)
            case inputs.VoiceChatInput() if room := self._root.find(RoomMode):
                room.voice_chat.handle(event)
            case inputs.JobProgressed():
                self._outbox.report_progress(event.job, event.percent)
            case inputs.JobFinished():
                self._outbox.finish(event.job, event.result)
            case inputs.PlayerLeft():
                self._home.pause_practice()
            case inputs.Trouble():
                self._announcer.warn(event.message, **event.values)
            case inputs.Started():
                self._models.at_launch(partial(self._start, event.at), may_download=event.may_download)
            case inputs.Stopped():
                self._home.quit(event.exit_code)
                if event.is_urgent:
                    self._shutdown.end()

    def _start(self, at: inputs.StartAt) -> None:
        if isinstance(at, inputs.Visit):
            self._first_start.ask_name_if_invited(
                at.plan, partial(self._home.servers.connect, at.urls, at.plan)
            )
        elif at == "saved-game":
            self._home.move(Intent("resume"))
        elif at == "practice":
            self._home.play(is_from_command_line=True)
        else:
            self._first_start.ask_next()

    def _take_keyboard(self, event: inputs.KeyboardInput) -> None:
        match event:
            case inputs.KeyTouched():
                self._reader.note_key()
            case inputs.KeyPressed():
                self._pipeline.submit(Attempt("key", [Intent(event.action)]))
            case inputs.ItemTapped():
                self._pipeline.submit(Attempt("tap", [Intent(LABEL, text=event.label)], begun=event.drawn))
            case inputs.ButtonReached():
                self._dialogue.read_label(event.label)
            case inputs.ScreenRedrawn():
                if (game := self._root.find(GameMode)) and game.seat.countdown.time_left().seconds:
                    game.answer_query(Intent("time"))
                self._dialogue.say_title()
            case inputs.SpeechChosen():
                self._root.settings_menu.set_speech(event.way)
            case inputs.LineTyped():
                self._typed.submit(event)
            case inputs.LineEdited():
                self._typed.echo(event)

    def _take_sound(self, event: inputs.SoundInput) -> None:
        device = self._device
        match event:
            case inputs.SayEnded():
                self._reader.note_ended(event)
            case inputs.PassageNotRead():
                self._reader.note_not_read(event)
            case inputs.SoundChanged():
                device.can_narrate, device.speakers = event.can_narrate, event.speakers
                device.has_screen_reader, device.microphones = event.has_screen_reader, event.microphones
            case inputs.SoundMoved():
                self._secrets.hold()
                if self._root.find(GameMode):
                    self._announcer.hush()
                    self._secrets.ask_if_held()

    def _take_listening(self, event: inputs.ListeningInput) -> None:
        match event:
            case inputs.UtteranceBegan():
                self._spoken.begin(event.utterance)
            case inputs.UtterancePaused():
                self._spoken.pause(event)
            case inputs.UtteranceEnded():
                self._spoken.end(event)
            case inputs.UtteranceHeard():
                self._spoken.hear(event)
            case inputs.MicrophoneChanged() if self._listening.note_microphone(event.trouble):
                setup, root = self._listening_setup, self._root
                root.lesson.introduce(
                    may_ask=setup.was_chosen and not (setup.needs_headphones or root.is_at_table)
                )
                setup.ask_about_headphones()
            case inputs.RecogniserChanged():
                self._listening.note_recogniser(event.state)

    def _build_root_menu(self) -> Menu:
        return RootMenu(self._dialogue, self._root).build()

    def _warn_of_unsaved_settings(self, failure: Failure) -> None:
        self._announcer.warn("settings-unsaved", **failure.details)
