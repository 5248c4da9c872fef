"""What the player knows of one game: the table, the phase, the time left and their choices."""

from voicegame.client.game.countdown import Countdown
from voicegame.client.game.offers import Offers
from voicegame.client.intent import POLL_LIST
from voicegame.client.line import PUBLIC, Privacy, secret
from voicegame.client.narration import queries
from voicegame.client.narration.wording import WATCHING, Wording
from voicegame.client.settings_store import SettingsStore
from voicegame.protocol.messages import ONE_ROOM, Choice, Seated
from voicegame.protocol.view import TableView
from voicegame.words.phrasebook import GamePhrasebook, Phrasebook


class Seat:
    def __init__(self, settings: SettingsStore, seated: Seated, countdown: Countdown) -> None:
        self.room, self.game, self.rules = seated.room, seated.game, seated.rules
        self.game_settings = seated.settings
        self.is_in_one_room = ONE_ROOM in seated.settings
        self.view = TableView(seated.seat or WATCHING, seated.players)
        self.countdown = countdown
        self.offers = Offers()
        self.phase_id = ""
        self.poll_list: frozenset[int] | None = None  # If set, the only names to get a yes in this round.
        self._settings = settings
        self._wording: tuple[Phrasebook, Wording] | None = None

    @property
    def choices(self) -> tuple[Choice, ...]:
        # The server does not list this one, since the released client could not put it into words.
        unsay = [Choice("unsay")] if self.view.can_unsay else []
        return (*self.offers.choices, *unsay, *self._poll_list_choices())

    @property
    def uncalled(self) -> tuple[int, ...]:
        """The other players on whom this round's poll is open, or is still to come."""
        view = self.view
        return tuple(seat for seat in view.living if view.phase.target <= seat != view.seat)

    @property
    def wording(self) -> Wording:
        words = self._settings.current.words
        if not self._wording or self._wording[0] is not words:
            self._wording = words, Wording(GamePhrasebook.of(words, self.rules), self.view)
        return self._wording[1]

    @property
    def is_called_night(self) -> bool:
        return self.is_in_one_room and bool(self.view.phase.roles) and not self.view.ending

    def question(self, choice: Choice) -> str:
        words, question = self.wording.words, self.offers.question(choice)
        key = words.first(f"ask-{question}-{self.view.role}", f"ask-{question}")
        return words(key) if key else choice.action

    def answer_to(self, query: str) -> str:
        answer = queries.answer(query, self.wording, self.countdown.time_left())
        if query == "role" and self.view.phase.dark and (asked := self.offers.asked):
            return f"{answer} {self.question(asked)}"
        return answer

    def privacy_of(self, *actions: str, cover: str = "cover-question") -> Privacy:
        """The privacy of a question about these actions. In the dark, any question tells a role, and `cover`
        is said instead. By day, only silence hides a secret action."""
        if self.view.phase.dark:
            return secret(self._settings.current.words(cover))
        return secret() if any(each.secret and each.action in actions for each in self.choices) else PUBLIC

    def _poll_list_choices(self) -> list[Choice]:
        if not (self.view.is_in_round and self.view.is_alive and self.uncalled):
            return []
        return [Choice(POLL_LIST), Choice(POLL_LIST, {"target": self.uncalled})]
