"""The game that the player is in, if any, on whichever server."""

from collections.abc import Callable

from voicegame.client.connection import Connection
from voicegame.client.dialogue import Dialogue
from voicegame.client.game.moves import Moves
from voicegame.client.game.session import Session
from voicegame.client.line import Line
from voicegame.client.memory.archive import Archive
from voicegame.client.memory.questions import Memory
from voicegame.client.menu import Item
from voicegame.protocol import messages as wire


class Seat:
    def __init__(
        self, dialogue: Dialogue, more_items: Callable[[], list[Item]], on_sit: Callable[[], None]
    ) -> None:
        self.session: Session | None = None
        self.moves: Moves | None = None
        self.memory: Memory | None = None
        self.archive = Archive(dialogue.store.path.with_name("games"))
        self.is_ignored: Callable[[wire.Player], bool] = lambda _: False
        self._dialogue = dialogue
        self._more_items = more_items
        self._on_sit = on_sit

    def receive(self, message: wire.ServerMessage, connection: Connection) -> None:
        match message:
            case wire.Seated() if not (self.session and message.game and message.game == self.session.game):
                self._sit(message, connection)
            case wire.Update() if self.session and self.memory:
                self.session.update(message)
                self.memory.follow()
            case wire.Refused():
                self.explain(message.reason, message.details)

    def stand_up(self) -> None:
        if self.session:
            self.session.close()
            self._dialogue.announcer.hush()
        self.session = self.moves = self.memory = None

    def explain(self, reason: str, details: dict[str, wire.Arg]) -> None:
        """A refusal that tells something of a role has a message `cover-refused-REASON`."""
        dialogue = self._dialogue
        words = self.session.wording().words if self.session else dialogue.words
        if self.session and isinstance(target := details.get("target"), int):
            wording = self.session.wording()
            details = {**details, "target": wording.name(target), "targetGender": wording.gender(target)}
        try:
            text = words(f"refused-{reason}", **details)
        except LookupError:  # Only a newer server knows this reason.
            text = words("refused-not-now")
        if cover := words.first(f"cover-refused-{reason}"):
            dialogue.announcer.tell(Line(text, "private", cue="error", cover=words(cover)))
        else:
            dialogue.announcer.tell(Line(text, cue="error"))

    def _sit(self, seated: wire.Seated, connection: Connection) -> None:
        dialogue = self._dialogue
        self.stand_up()
        self._on_sit()
        if dialogue.settings.verbosity == "learning":
            dialogue.hints_given.clear()
        self.session = Session(dialogue, connection, seated, self.is_ignored)
        self.moves = Moves(dialogue, self.session, self._more_items)
        self.memory = Memory(dialogue, self.session, self.archive)
        dialogue.menus.replace_all(self.moves.menu)
