"""What a spoken command leads to: it is done and read back, asked about, or asked for again."""

import asyncio
import time
from collections.abc import Callable
from functools import partial

from voicegame.client.controls import Controls
from voicegame.client.intent import ANY_TIME, TIMELESS, Intent
from voicegame.client.line import Line
from voicegame.client.listening.misses import Misses
from voicegame.client.listening.occasion import Occasion
from voicegame.client.listening.scene import LABEL, TEXT
from voicegame.client.menu import Item
from voicegame.client.understanding import BARE_VALUE, Understood
from voicegame.words.codes import spelled

# After a while, a "yes" is more likely meant for somebody in the room.
GUESS_SECONDS, QUESTION_SECONDS = 15, 30
SHORT_SECONDS = 2.5  # With the quiet around it.
ANSWERS = ("yes", "no")
NO_MOVES = (*ANY_TIME, *ANSWERS, LABEL, BARE_VALUE)
HARMLESS = ("repeat", "help", "hush")  # Asking about these would be more of a nuisance than doing them.
HARD_TO_UNDO = ("move-on", "fast-forward")
TELLING = ("role", "earlier", "later", "first", "last")  # These read secrets out.


class Orders:
    def __init__(self, controls: Controls) -> None:
        self._controls = controls
        self._app = controls.app
        self._dialogue = controls.dialogue
        self._menus = controls.dialogue.menus
        self._misses = Misses(controls)
        self._is_second_try = False
        self._doubted: tuple[object, Intent] | None = None

    def follow(self, heard: Understood, occasion: Occasion, seconds: float) -> None:
        app, actions = self._app, {intent.action for intent in heard.intents}
        if occasion.is_talk:
            is_woken = heard.sure and actions == {LABEL}
            if is_woken and app.attention.is_on_air and not app.attention.is_taking_command:
                app.perform(Intent("listen"))
        elif app.attention.is_asleep and not occasion.is_invited:
            if actions & {"start-listening", "listen"}:
                app.perform(Intent("start-listening"))
        elif actions:
            self._dialogue.announcer.drop_answers()
            if self._is_timely(actions, occasion):
                is_shaky = occasion.is_shaky and actions - set(NO_MOVES)
                self._act(heard._replace(sure=False) if is_shaky else heard, occasion)
        elif not app.listening.needs_headphones:  # Or it might answer the screen reader without end.
            is_awaited = (self._menus.depth or not (app.session or app.room)) and seconds < SHORT_SECONDS
            if occasion.is_invited or heard.almost or is_awaited:
                self._misses.ask_again(is_invited=occasion.is_invited)
        if app.attention.is_on_air and not occasion.is_talk:
            self._stay_off_air_if_unfinished(occasion, is_understood=bool(actions))

    def _stay_off_air_if_unfinished(self, occasion: Occasion, *, is_understood: bool) -> None:
        """The answer to a question, or a second try, is no more for the table than the command was."""
        has_asked = self._menus.submenu and self._menus.submenu is not occasion.submenu
        must_repeat = not has_asked and (self._menus.is_asking or not is_understood)
        self._is_second_try = must_repeat and not self._is_second_try
        if has_asked or self._is_second_try:
            self._app.perform(Intent("listen"))

    def _is_timely(self, actions: set[str], occasion: Occasion) -> bool:
        """If not, the player is told."""
        dialogue, setup, submenu = self._dialogue, self._app.listening, self._menus.submenu
        is_timeless = actions <= set(TIMELESS) - {"pick"}
        is_old = self._app.session and submenu and time.monotonic() > submenu.read_at + QUESTION_SECONDS
        is_lasting_answer = submenu and not submenu.fleeting and submenu.asking and actions <= set(ANSWERS)
        if occasion.phase != self._controls.moment() and not (is_timeless or is_lasting_answer):
            dialogue.refuse("refused-late")
        elif occasion.submenu is not submenu and not is_timeless:
            dialogue.refuse("heard-unclear")
        elif setup.needs_headphones and not (setup.is_asking and actions <= set(NO_MOVES)):
            setup.ask_about_headphones()
        elif actions == {"yes"} and is_old and not occasion.is_invited:
            dialogue.say_title()
        else:
            return True
        return False

    def _act(self, heard: Understood, occasion: Occasion) -> None:
        words, intent = self._dialogue.words, heard.intents[0]
        item = self._item(intent)
        intent = (item and item.intent) or intent
        carry_out = item.pick if item else partial(self._carry_out, intent)
        if heard.sure and intent.action != "no":
            self._misses.forget()
        if intent.action == TEXT and occasion.scene.dictation == "code":
            self._ask(words("heard-code", code=spelled(words, intent.text)), intent, carry_out)
        elif intent.action == TEXT and occasion.scene.dictation == "note":
            carry_out()
        elif intent.action == TEXT:
            self._ask(words("heard-name", name=intent.text), intent, carry_out)
        elif intent.action == "say" and not occasion.scene.context.allows(intent):
            self._app.perform(Intent("say"))  # The server tells why not, and needs no words for that.
        elif intent.action == "say" and intent.text:
            self._ask(
                words("heard-chat", text=intent.text + "." * intent.text[-1].isalnum()), intent, carry_out
            )
        elif len(heard.intents) > 1:
            self._controls.ask_which(heard)
            self._lapse_later()
        elif not (heard.sure or intent.action in HARMLESS):
            self._check(intent, item, carry_out)
        elif (item and item.is_drastic) or self._is_risky(intent, occasion):
            self._ask(self._describe(intent, item), intent, carry_out)
            self._lapse_later()
        else:
            carry_out()

    def _item(self, intent: Intent) -> Item | None:
        """The item that was meant, if it was put as a number, a label or "select"."""
        menu = self._menus.current()
        if intent.action == BARE_VALUE and intent.args[0] in menu.numbers:
            return menu.items[menu.numbers.index(intent.args[0])]
        if intent.action == "pick":
            return self._menus.selected(menu)
        return next((item for item in menu.items if Intent(LABEL, text=item.label) == intent), None)

    def _is_risky(self, intent: Intent, occasion: Occasion) -> bool:
        """Unless the game asks about it anyway."""
        session, dialogue = self._app.session, self._dialogue
        if intent.action == "quit":
            return not self._app.asks_before_quitting
        if intent.action == "language":
            return bool(intent.args) and dialogue.knows_language
        if intent.action in TELLING:
            return bool(session) and dialogue.settings.secrets == "on-request" and not occasion.is_invited
        return intent.action in HARD_TO_UNDO

    def _carry_out(self, intent: Intent) -> None:
        menu = self._menus.current()
        if intent.action == TEXT and menu.on_text:
            menu.on_text(intent.text)
        elif intent.action in (LABEL, TEXT):
            self._dialogue.refuse("heard-unclear")
        else:
            self._controls.carry_out(intent, menu)

    def _describe(self, intent: Intent, item: Item | None) -> str:
        if item and not intent.args:
            return item.label.rstrip(".?؟")
        if intent.action in ANSWERS:
            return self._dialogue.words(f"spoken-{intent.action}")
        return str(intent.args[0]) if intent.action == BARE_VALUE else self._controls.describe(intent)

    def _check(self, intent: Intent, item: Item | None, carry_out: Callable[[], object]) -> None:
        """An answer must be heard twice: to "did you say no?", neither yes nor no would be clear."""
        dialogue, description = self._dialogue, self._describe(intent, item)
        if intent.action not in (*ANSWERS, "back") and dialogue.knows_language:
            question = dialogue.words("did-you-say", command=description)
            self._ask(question, intent, carry_out, self._misses.deny_guess)
            self._lapse_later()
        elif self._doubted == (self._menus.submenu, intent):
            carry_out()
        else:
            self._doubted = (self._menus.submenu, intent)
            dialogue.announcer.aside(Line(dialogue.in_any_language("heard-perhaps", answer=description)))

    def _ask(
        self,
        question: str,
        intent: Intent,
        on_yes: Callable[[], object],
        on_no: Callable[[], object] = lambda: None,
    ) -> None:
        menus, moves = self._menus, self._app.moves
        if menus.is_asking and (menus.submenu is self._misses.guess or intent.action not in NO_MOVES):
            menus.pop()
        cover = (
            moves.cover("cover-question", intent.action) if moves and intent.action not in ANY_TIME else None
        )
        self._dialogue.confirm(
            question, on_yes, fleeting=intent.action != "fast-forward", cover=cover, on_no=on_no
        )

    def _lapse_later(self) -> None:
        menus = self._menus
        if menus.is_asking:
            self._misses.guess = menus.submenu
            if self._app.session:
                asyncio.get_running_loop().call_later(GUESS_SECONDS, menus.close, menus.submenu)
