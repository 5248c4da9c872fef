"""One browser's client: it runs the core, and stays in step with whichever page is attached to it.

While no page is, the seat's line to the room is dropped, and the narrator waits in mid-sentence. So a
page that comes back hears what it missed, as a terminal does after a lost connection.
"""

import asyncio
from collections import deque
from collections.abc import Coroutine

import msgspec
from msgspec.structs import replace
from websockets.asyncio.server import ServerConnection, broadcast
from websockets.frames import CloseCode

from voicegame.client import effects, inputs
from voicegame.client.core import Core
from voicegame.client.line import Line, Priority
from voicegame.client.settings import keymap
from voicegame.client.settings.model import Settings
from voicegame.protocol import events as ev
from voicegame.protocol import messages as wire
from voicegame.runner.ambience import AMBIENCES
from voicegame.runner.core_runner import CoreRunner
from voicegame.runner.cues import CUE_SHAPES
from voicegame.runner.dialling import Dial
from voicegame.server.limits import UNREAD_BYTES, UNREAD_VOICE_BYTES
from voicegame.web import limits, messages, rendering
from voicegame.web.bot_games import BotGames
from voicegame.web.browser_files import BrowserFiles
from voicegame.web.listening import BrowserListening
from voicegame.web.screen_changes import ScreenChanges
from voicegame.web.voice_chat import BrowserVoiceChat
from voicegame.words import locales
from voicegame.words.folding import plain

GATHER_SECONDS = 0.1  # News comes in several messages, and is drawn once.
ANSWER_SECONDS = 1  # For this long after the player has done something, nothing waits.
KEY_ACTIONS = {"back", "leave", *(action.replace("_", "-") for action in keymap.DEFAULTS)}


class BrowserSeat(CoreRunner):
    def __init__(
        self, visit: str, core: Core, bots: BotGames, dial: Dial, settings: Settings, settings_text: str
    ) -> None:
        super().__init__(core, bots, dial)
        self.voice_chat = BrowserVoiceChat(self.post, self._send, self._send_voice, self.network, dial)
        self._visit = visit
        self._bots = bots
        self._settings = settings
        self._files = BrowserFiles(self.post, self._send, settings_text)
        self._listening = BrowserListening(self.post)
        self._socket: ServerConnection | None = None
        self._left_at = self._loop.time()
        self._story: deque[messages.LineMessage] = deque(maxlen=limits.STORY_LINES)
        self._saying: messages.SayMessage | None = None
        self._ambience = ""
        self._unsent: list[messages.PageMessage] = []
        self._screen = ScreenChanges()
        self._touched_at = 0.0
        self._is_screen_stale = False
        self._flushing: asyncio.TimerHandle | None = None
        self._tasks: set[asyncio.Task[None]] = set()

    @property
    def seconds_away(self) -> float:
        return 0 if self._socket else self._loop.time() - self._left_at

    def is_attached_to(self, socket: ServerConnection) -> bool:
        return socket is self._socket

    def start(self, at: inputs.StartAt) -> None:
        self._spawn(self.network.run())
        self.post(inputs.Started(at))
        self._listening.follow(self._settings)

    def attach(self, socket: ServerConnection, hello: messages.HelloMessage) -> None:
        if self._socket:
            self._spawn(self._socket.close(messages.MOVED))
        is_new = hello.visit != self._visit
        is_reloaded, seen = not (is_new or hello.lines), 0 if is_new else hello.lines
        self._socket, self._is_screen_stale = socket, True
        self._screen.forget_shown()
        self._touched_at = self._loop.time()
        self._unsent = [
            messages.WelcomeMessage(self._visit, dict(CUE_SHAPES), is_new),
            rendering.style(self._settings),
            self._ambience_message(),
        ]
        missed = (replace(line, is_past=is_reloaded) for line in self._story if line.number > seen)
        self._send(*missed, *self._files.unanswered, *filter(None, [self._saying]))
        self.voice_chat.attach()
        self.network.resume()
        if is_reloaded:
            self.post(inputs.ScreenRedrawn())

    def detach(self, socket: ServerConnection) -> None:
        if socket is self._socket:
            self._socket, self._left_at = None, self._loop.time()
            self._listening.drop()
            self.voice_chat.close()
            self.network.suspend()
            self.post(inputs.VoiceSocketLost())
            self.post(inputs.PlayerLeft())
            self._spawn(self._bots.save())

    def receive(self, message: messages.FromPage) -> None:
        match message:
            case messages.TapMessage():
                self.post(inputs.ItemTapped(message.label, message.moment))
            case messages.ReachMessage():
                self.post(inputs.ButtonReached(plain(message.label)))
            case messages.PressMessage() if message.action in KEY_ACTIONS:
                self.post(inputs.KeyPressed(message.action))
            case messages.TypedMessage():
                self.post(inputs.LineTyped(message.text, message.moment))
            case messages.ChooseMessage():
                self.post(inputs.SpeechChosen(message.speech))
            case messages.SaidMessage() if self._saying and self._saying.say == message.say:
                self._saying = None
                self.post(inputs.SayEnded(message.say))
            case messages.VoicelessMessage() if message.language in locales.languages():
                self.post(inputs.Trouble("voice-lost", {"language": message.language}))
            case messages.DoneMessage():
                self._files.finish(message)
            case messages.UplinkMessage():
                self.post(inputs.UplinkFailed("cannot-open") if message.failed else inputs.UplinkOpened())
            case messages.UtteranceMessage():
                self._listening.receive(message)
            case messages.HiddenMessage():
                self.post(inputs.PlayerLeft())
            case messages.PingMessage():
                self._send(message)

    def post(self, event: inputs.Input) -> None:
        if isinstance(event, inputs.KeyboardInput | inputs.ListeningInput):
            self._touched_at = self._loop.time()
        if _may_change_screen(event):
            self._is_screen_stale = True
            self._send()
        super().post(event)

    def apply(self, effect: effects.Effect) -> None:
        match effect:
            case effects.Show():
                self._show(effect.line)
            case effects.Say():
                self._saying = rendering.say(effect, self._settings)
                self._send(self._saying)
            case effects.StopSaying():
                self._saying = None
                self._send(messages.HushMessage())
            case effects.Chime():
                self._send(messages.SayMessage(0, cue=effect.cue.name))
            case effects.UseAmbience():
                self._ambience = effect.name
                self._send(self._ambience_message())
            case effects.ShowQrCode():
                self._screen.show_qr_code(effect.text, self.core.overview().moment)
            case effects.Vibrate():
                self._send(messages.VibrateMessage())
            case effects.StartJob():
                self._files.start(effect.number, effect.job)
            case effects.Recognise():
                self._listening.recognise(effect)
            case effects.UseVoiceChat() | effects.UseMicrophone():
                self.voice_chat.apply(effect)
            case effects.UseSettings():
                self._settings = effect.settings
                self._send(rendering.style(effect.settings), self._ambience_message())
                self._listening.follow(effect.settings)
            case _:
                super().apply(effect)

    async def close(self, code: int = CloseCode.GOING_AWAY) -> None:
        socket, self._socket = self._socket, None
        self.voice_chat.close()
        self.network.suspend()
        await self._bots.close()
        await super().close()
        for task in self._tasks:
            task.cancel()
        if socket:
            self._spawn(socket.close(code))  # A locked phone would keep us waiting.

    def _ambience_message(self) -> messages.AmbienceMessage:
        return messages.AmbienceMessage(AMBIENCES.get(self._ambience), self._settings.ambience_volume / 100)

    def _show(self, told: Line) -> None:
        number = self._story[-1].number + 1 if self._story else 1
        line = rendering.line(number, told, self._settings, is_asked_secret=self.core.has_just_read_secret)
        self._story.append(line)
        self._is_screen_stale |= told.priority != Priority.TALK
        self._send(line)

    def _spawn(self, work: Coroutine[object, object, None]) -> None:
        self._tasks.add(task := asyncio.create_task(work))
        task.add_done_callback(self._tasks.discard)

    def _send(self, *more: messages.PageMessage) -> None:
        """What comes close together goes in one frame, with the screen as it is by then."""
        if not self._socket:
            return
        self._unsent += more
        now = self._loop.time()
        is_news = self._is_screen_stale and now > self._touched_at + ANSWER_SECONDS
        due = now + GATHER_SECONDS if is_news else now
        if self._flushing and self._flushing.when() > due:
            self._flushing.cancel()
            self._flushing = None
        self._flushing = self._flushing or self._loop.call_at(due, self._flush)

    def _flush(self) -> None:
        self._flushing = None
        if self._socket and self._is_screen_stale:
            self._is_screen_stale = False
            self._unsent += self._screen.take(self.core.overview(), self._loop.time())
        unsent, self._unsent = self._unsent, []
        if not (unsent and (socket := self._socket)):
            return
        if socket.transport.get_write_buffer_size() > UNREAD_BYTES:
            socket.transport.abort()
        else:
            broadcast([socket], msgspec.json.encode(unsent).decode())

    def _send_voice(self, frame: bytes) -> None:
        if (socket := self._socket) and socket.transport.get_write_buffer_size() < UNREAD_VOICE_BYTES:
            broadcast([socket], frame)


def _may_change_screen(event: inputs.Input) -> bool:
    """Drawing it is most of a seat's work, and most inputs are only talk, or the end of a sentence."""
    if isinstance(event, inputs.Received) and isinstance(update := event.message, wire.Update):
        is_talk = {type(each) for each in update.events} in ({ev.SaidEvent}, {ev.StatedEvent})
        return not is_talk or update.choices is not None
    return not isinstance(event, inputs.SayEnded | inputs.VoiceHeard | inputs.ButtonReached)
