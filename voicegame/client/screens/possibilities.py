"""The answer to "what can I do now?"."""

from voicegame.client.dialogue import Dialogue
from voicegame.client.game.seat import Seat

MOST_CHOICES = 12


def say_what_is_possible(dialogue: Dialogue, seat: Seat) -> None:
    words, menu = dialogue.words, dialogue.menus.current()
    labels, example = [item.label for item in menu.items], ""
    if seat.session and seat.moves and not dialogue.menus.depth:
        terms = seat.session.wording().words
        is_shared = dialogue.settings.secrets == "on-request"
        choices = (choice for choice in seat.session.choices if not (choice.secret and is_shared))
        labels = list(dict.fromkeys(terms.term("action", choice.action) for choice in choices))
        example = next(seat.moves.lines(), "")
    if len(labels) > MOST_CHOICES and not words.spoken:
        labels[MOST_CHOICES - 2 : -1] = [words("and-more")]
    possible = words("possible", title=menu.title, choices=words.listing(labels, "list-or"))
    dialogue.answer(
        " ".join([possible, words("how-in-game", example=example) if example else words("hint-menu")])
    )
