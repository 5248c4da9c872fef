"""What a spoken command leads to: it is done and read back, asked about, or asked for again."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from voicegame.client.controls import Controls
from voicegame.client.intent import ANY_TIME, Intent
from voicegame.client.line import Line
from voicegame.client.listening.numbered import open_numbered
from voicegame.client.listening.scene import LABEL, TEXT, Scene, label_phrases, name_phrases
from voicegame.client.menu import Item
from voicegame.client.understanding import BARE_VALUE, Context, Understood
from voicegame.words import locales

QUESTION_SECONDS = 15  # After that, a "yes" is more likely meant for somebody in the room.
SHORT_SECONDS = 2.5  # With the quiet around it.
SPOKEN_NUMBERS = (*range(10), *range(10, 601, 10))
ANSWERS = ("yes", "no")
NO_MOVES = (*ANY_TIME, *ANSWERS, LABEL, BARE_VALUE)
# What a mishearing would make hard to undo by voice.
ALWAYS_ASKED = ("quit", "move-on", "fast-forward", "language")


class Occasion(NamedTuple):
    """How things stood when the player began to speak."""

    scene: Scene
    phase: str
    submenu: object
    is_invited: bool  # They pressed Space first.
    is_hasty: bool  # A pick had just been missed, and the words may have been meant for it.


class Orders:
    def __init__(self, controls: Controls) -> None:
        self._controls = controls
        self._app = controls.app
        self._dialogue = controls.dialogue
        self._failures = 0
        self._failed_in = ""  # The phase.
        self._doubted: tuple[object, Intent] | None = None

    def occasion(self, *, is_invited: bool) -> Occasion:
        scene, session = self.scene(), self._app.session
        if self._app.attention.is_asleep and not is_invited:
            scene = Scene(Context(scene.context.language, focus=[Intent("start-listening")]))
        is_hasty = session is not None and session.has_just_missed_a_pick()
        return Occasion(scene, self._controls.moment(), self._dialogue.menus.submenu, is_invited, is_hasty)

    def scene(self) -> Scene:
        dialogue = self._dialogue
        menu = dialogue.menus.current()
        context = self._controls.context(menu)
        is_at_table = bool(self._app.session) and not dialogue.menus.depth
        labels = label_phrases(menu.items, in_part=not (is_at_table or menu.dictation))
        others = [each for each in locales.languages() if each != context.language]
        return Scene(
            context,
            labels + name_phrases(context.language) if menu.dictation == "name" else labels,
            tuple(SPOKEN_NUMBERS if menu.on_number else menu.numbers),
            menu.dictation,
            () if dialogue.knows_language else tuple(others),
        )

    def follow(self, heard: Understood, occasion: Occasion, seconds: float) -> None:
        dialogue, actions = self._dialogue, {intent.action for intent in heard.intents}
        if self._app.attention.is_asleep and not occasion.is_invited:
            if actions == {"start-listening"}:
                self._app.perform(heard.intents[0])
            return
        if not heard.intents:
            is_awaited = dialogue.menus.depth or not self._app.session
            if occasion.is_invited or heard.almost or (is_awaited and seconds < SHORT_SECONDS):
                self._ask_again(is_invited=occasion.is_invited)
            return
        dialogue.announcer.drop_answers()
        setup, is_timeless = self._app.listening, actions <= set(ANY_TIME) - {"pick"}
        if occasion.phase != self._controls.moment() and not is_timeless:
            dialogue.refuse("refused-late")
        elif occasion.submenu is not dialogue.menus.submenu and not is_timeless:
            dialogue.refuse("heard-unclear")
        elif setup.needs_headphones and not (setup.is_asking and actions <= set(NO_MOVES)):
            setup.ask_about_headphones()
        else:
            self._act(heard._replace(sure=False) if occasion.is_hasty and actions - set(NO_MOVES) else heard)

    def _act(self, heard: Understood) -> None:
        dialogue, intent = self._dialogue, heard.intents[0]
        if heard.sure and intent.action != "no":
            self._failures = 0
        if intent.action == TEXT:
            self._ask(dialogue.words("heard-name", name=intent.text), intent)
        elif intent.action == "say" and not self.scene().context.allows(intent):
            self._app.perform(Intent("say"))  # The server tells why not, and needs no words for that.
        elif intent.action == "say" and intent.text:
            self._ask(dialogue.words("heard-chat", text=intent.text), intent)
        elif len(heard.intents) > 1:
            self._controls.ask_which(heard)
            self._lapse_later()
        elif intent.action in ANSWERS and not heard.sure:
            self._hear_twice(intent)
        elif not heard.sure:
            self._ask(dialogue.words("did-you-say", command=self._describe(intent)), intent, self._misheard)
        elif self._is_risky(intent):
            self._ask(self._describe(intent), intent)
        else:
            self._carry_out(intent)

    def _is_risky(self, intent: Intent) -> bool:
        """Unless it answers the open menu, or the game asks about it anyway."""
        session, menus = self._app.session, self._dialogue.menus
        if intent.action == "quit":
            return not session or bool(session.view.ending)
        if intent.action == "language":
            return bool(intent.args) and self._dialogue.knows_language
        return intent.action in ALWAYS_ASKED and not menus.is_asking

    def _carry_out(self, intent: Intent) -> None:
        menu = self._dialogue.menus.current()
        if intent.action == TEXT and menu.on_text:
            menu.on_text(intent.text)
        elif item := self._item(intent):
            item.pick()
        elif intent.action in (LABEL, TEXT):
            self._dialogue.refuse("heard-unclear")
        else:
            self._controls.carry_out(intent, menu)

    def _item(self, intent: Intent) -> Item | None:
        menu = self._dialogue.menus.current()
        if intent.action == BARE_VALUE and intent.args[0] in menu.numbers:
            return menu.items[menu.numbers.index(intent.args[0])]
        label = intent.text if intent.action == LABEL else None
        return next((item for item in menu.items if item.label == label), None)

    def _describe(self, intent: Intent) -> str:
        if item := self._item(intent):
            return item.label.rstrip(".?؟")
        return str(intent.args[0]) if intent.action == BARE_VALUE else self._controls.describe(intent)

    def _ask(self, question: str, intent: Intent, on_no: Callable[[], object] = lambda: None) -> None:
        dialogue, moves = self._dialogue, self._app.moves
        if dialogue.menus.is_asking and not (self._item(intent) or intent.action == "back"):
            dialogue.menus.pop()
        cover = moves.cover("cover-question") if moves else None
        dialogue.confirm(question, partial(self._carry_out, intent), cover=cover, on_no=on_no)
        if intent.action != "say":  # A long message takes a while to read back.
            self._lapse_later()

    def _lapse_later(self) -> None:
        menus = self._dialogue.menus
        if self._app.session and menus.is_asking:
            asyncio.get_running_loop().call_later(QUESTION_SECONDS, menus.close, menus.submenu)

    def _hear_twice(self, answer: Intent) -> None:
        """To "did you say no?", neither yes nor no would be a clear answer."""
        doubt = (self._dialogue.menus.submenu, answer)
        if doubt == self._doubted:
            self._carry_out(answer)
        else:
            self._doubted = doubt
            self._dialogue.answer(
                self._dialogue.words("heard-perhaps", answer=self._dialogue.words(f"spoken-{answer.action}"))
            )

    def _count_failure(self) -> int:
        phase = self._controls.moment()
        self._failures, self._failed_in = 1 + self._failures * (phase == self._failed_in), phase
        return self._failures

    def _misheard(self) -> None:
        if self._count_failure() == 2:
            open_numbered(self._dialogue)

    def _ask_again(self, *, is_invited: bool) -> None:
        """Once, then with numbers. After that, what is not understood is taken for talk."""
        dialogue, failures = self._dialogue, self._count_failure()
        if failures == 2 and dialogue.knows_language:
            dialogue.announcer.drop_answers()
            open_numbered(dialogue)
        elif failures <= 2 or is_invited:
            dialogue.announcer.tell(Line(dialogue.in_any_language("heard-unclear"), cue="error"))
