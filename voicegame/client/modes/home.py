"""The main menu, and the ways from it to a practice game or a server and back."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from voicegame.client import inputs
from voicegame.client.dialogue import Dialogue
from voicegame.client.game.room_context import RoomContext
from voicegame.client.game.seat import Seat
from voicegame.client.game.tutorial import Course, Tutorial
from voicegame.client.intent import Intent
from voicegame.client.menu import Item, Menu
from voicegame.client.modes.base import Mode
from voicegame.client.modes.game import GameMode, NewGameMode
from voicegame.client.modes.practice import PracticeMode
from voicegame.client.modes.room import RoomMode
from voicegame.client.modes.server import NewServerMode, ServerMode
from voicegame.client.narration.refusals import refusal, refusal_in_game
from voicegame.client.online import address
from voicegame.client.online.server_picker import ServerPicker
from voicegame.client.output.announcer import Announcer
from voicegame.client.screens.plan import game_of
from voicegame.client.screens.practice_table import PracticeTable
from voicegame.client.screens.speech_model import SpeechModels
from voicegame.client.shutdown import REFUSED, Shutdown
from voicegame.protocol import messages as wire


@dataclass(eq=False)
class HomeMode(Mode):
    _announcer: Announcer
    _dialogue: Dialogue
    _shutdown: Shutdown
    _models: SpeechModels
    _practice: PracticeTable
    servers: ServerPicker
    _course: Course
    _new_tutorial: Callable[[Course, Seat], Tutorial]
    _new_game: NewGameMode
    _new_server: NewServerMode
    _wants_tutorial: bool = False
    _quits_if_refused: bool = False  # The command line asked for the game that is being dealt.

    @property
    def game_spec(self) -> wire.Game:
        """The game that is being played or set up."""
        room = self.find(RoomMode)
        return game_of(room.state.plan.rules, room.games) if room else self._practice.game

    @property
    def is_playing(self) -> bool:
        return bool((game := self.find(GameMode)) and game.is_running)

    def open(self) -> None:
        self._leave_everything()
        self._dialogue.say_title()
        if hint := self._announcer.hint("hint-home"):
            self._dialogue.answer(hint)

    def play(self, *, is_from_command_line: bool = False) -> None:
        self.servers.cancel()
        self._quits_if_refused = is_from_command_line
        self._practice.deal(None if is_from_command_line else self._practice.menu_plan)

    def pause_practice(self) -> None:
        """Pause a practice game, if it is timed and so would go on without the player."""
        if (game := self.find(GameMode)) and self.find(PracticeMode):
            left = game.seat.countdown.time_left()
            if left.seconds is not None and not left.is_paused:
                game.move(Intent("pause"))

    def teach(self) -> None:
        if self.is_playing or self.find(RoomMode):
            self._dialogue.refuse("tutorial-not-now")
            return
        if self.find(ServerMode):
            self._leave_everything()
        self.servers.cancel()
        self._wants_tutorial = True
        self._practice.deal(self._course.plan, self._course.role)

    def can_go_to(self, line: str) -> bool:
        """Whether it is a code, an address or a link, at a menu of online play. In a room, an address alone
        is more likely talk."""
        room = self.find(RoomMode)
        if self.is_playing or not (self.find(ServerMode) or self.servers.is_open):
            return False
        found = address.join_target(line)
        return bool(found and (not room or found.code not in ("", room.state.code)))

    def go_to(self, line: str) -> None:
        found, server = address.join_target(line), self.find(ServerMode)
        assert found
        if server and found.join and server.is_at(found.urls):
            server.join(found.join)
            return
        if server:
            server.say_goodbye()
            self._leave_everything()
        self.servers.go_to(found)

    def question_before_leaving(self) -> str:
        if self.is_playing:
            return self._dialogue.words("leave-online" if self.find(RoomMode) else "action-leave")
        return self._dialogue.words("leave-room") if self.find(RoomMode) else ""

    def leave(self) -> None:
        if (server := self.find(ServerMode)) and server.child:
            server.leave_room()
        elif self.is_playing:
            self._leave_everything()
            self._practice.leave_unfinished(self._say_title_if_at_home)
        else:
            self._practice.link.send(wire.Leave(0))
            self.open()

    def question_before_quitting(self) -> str:
        if self.servers.hosting.hosted:
            return self._dialogue.words("quit-hosting")
        key = "quit-online" if self.find(RoomMode) else "action-quit"
        return self._dialogue.words(key) if self.is_playing else ""

    def quit_saving_game(self) -> None:
        """A practice game is left first, so that the player hears if it could not be saved."""
        if self.is_playing and self.find(PracticeMode):
            self._leave_everything()
            self._practice.link.send(wire.Leave(0), self.quit, partial(self._shutdown.begin, 0))
        else:
            self.quit()

    def quit(self, exit_code: int = 0) -> None:
        if server := self.find(ServerMode):
            server.say_goodbye()
        self._shutdown.begin(exit_code, has_last_words=bool(exit_code))

    def menu(self) -> Menu:
        dialogue, words = self._dialogue, self._dialogue.words
        items = [Item(words("home-play"), intent=Intent("start"))]
        if self._practice.has_saved_game:
            items.append(Item(words("home-resume"), intent=Intent("resume")))
        items.append(dialogue.item("friends-title", self.servers.open))
        items.append(dialogue.submenu(words("practice-title"), self._practice.menu))
        return Menu(words("home-title"), items)

    def move(self, intent: Intent) -> None:
        if intent.action == "start":
            self.play()
        elif intent.action == "resume":
            self.servers.cancel()
            self._practice.resume()
        else:
            self._dialogue.refuse("refused-no-game")

    def take_connection(self, event: inputs.ConnectionInput) -> None:
        server = self.find(ServerMode)
        match event:
            case inputs.Connected() if server:
                server.come_back(event)
            case inputs.Connected() if pending := self.servers.take_pending():
                self.enter(self._new_server(event, pending, self.open)).arrive(event.welcome.account)
            case inputs.TunnelChanged():
                self.servers.hosting.note_tunnel(event.url)
            case inputs.RouteChanged() if server:
                server.take_route(event.route)
            case inputs.ConnectionLost() if server:
                server.reconnection.begin(is_expected=event.is_expected)
            case inputs.ConnectFailed() if server and event.reason not in inputs.HOPELESS:
                server.reconnection.try_again()
            case inputs.ConnectFailed() if server:
                self._leave_everything()
                self._explain(event.reason, event.details)
                self.open()
            case inputs.ConnectFailed() if pending := self.servers.take_pending():
                self._explain(event.reason, event.details)
                if pending.plan.quits_on_failure:
                    self.quit(REFUSED)

    def receive(self, event: inputs.Received) -> None:
        message, server = event.message, self.find(ServerMode) if event.source == "online" else None
        if isinstance(message, wire.Notice) and self._dialogue.words.has(f"notice-{message.reason}"):
            self._announcer.warn(f"notice-{message.reason}", **message.details)
        elif isinstance(message, wire.Refused) and not (server and server.link.expects(message)):
            self._explain(message.reason, message.details)
            if server.plan.quits_on_failure if server else self._quits_if_refused:
                self.quit(REFUSED)
        if server:
            server.receive(message)
        elif event.source == "practice":
            self._receive_practice(message)
        if isinstance(message, wire.Answer) and (server or event.source == "practice"):
            (server.link if server else self._practice.link).settle(message)

    def _receive_practice(self, message: wire.ServerMessage) -> None:
        if isinstance(message, wire.Seated):
            self.close_child()
            self._models.forget_waiting()
            game = self._new_game(self._practice.link, message, RoomContext())
            practice = self.enter(PracticeMode(game))
            if self._wants_tutorial:
                practice.tutorial = self._new_tutorial(self._course, game.seat)
            self._wants_tutorial = self._quits_if_refused = False
        elif isinstance(message, wire.Update) and isinstance(self.child, PracticeMode):
            self.child.update(message)
            self._practice.has_saved_game = self.is_playing

    def _explain(self, reason: str, details: dict[str, wire.Arg]) -> None:
        if game := self.find(GameMode):
            self._announcer.tell(refusal_in_game(reason, details, game.seat.wording))
        else:
            self._announcer.tell(refusal(reason, details, self._dialogue.words))

    def _leave_everything(self) -> None:
        self._models.forget_waiting()
        self.servers.cancel()
        self.close_child()
        self._dialogue.reset()

    def _say_title_if_at_home(self) -> None:
        if not (self.child or self._dialogue.depth):
            self.open()
