"""How things stand when the player begins to speak."""

from typing import NamedTuple

from voicegame.client.controls import Controls
from voicegame.client.dialogue import Dialogue
from voicegame.client.intent import Intent
from voicegame.client.listening.scene import Scene, label_phrases, name_phrases
from voicegame.client.understanding import Context
from voicegame.words import locales

SCALE_NUMBERS = (*range(10), *range(10, 601, 10))


class Occasion(NamedTuple):
    scene: Scene
    phase: str
    submenu: object
    is_invited: bool  # They pressed Space first.
    is_shaky: bool  # A move is only asked about, as when it may be meant for a pick just missed.
    is_talk: bool = False  # The table can hear it, so it can only be the wake word.

    @classmethod
    def now(cls, controls: Controls, *, is_invited: bool = False) -> "Occasion":
        app, dialogue = controls.app, controls.dialogue
        if app.attention.is_on_air and not is_invited:
            context = Context(dialogue.settings.language, free_actions=())
            return cls(
                Scene(context, _wake_word(dialogue, None)),
                controls.moment(),
                None,
                is_invited,
                is_shaky=False,
                is_talk=True,
            )
        if app.attention.is_asleep and not is_invited:
            scene = Scene(Context(dialogue.settings.language, focus=[Intent("start-listening")]))
        else:
            scene = _scene(controls)
        is_shaky = app.session is not None and app.session.has_just_missed_a_pick()
        is_shaky |= app.attention.was_just_cut_off and not is_invited
        return cls(scene, controls.moment(), dialogue.menus.submenu, is_invited, is_shaky)


def _wake_word(dialogue: Dialogue, intent: Intent | None) -> tuple[tuple[str, Intent], ...]:
    return label_phrases([dialogue.item("wake-word", lambda: None)._replace(intent=intent)], in_part=False)


def _scene(controls: Controls) -> Scene:
    dialogue = controls.dialogue
    menu = dialogue.menus.current()
    context = controls.context(menu)
    is_at_table = bool(controls.app.session) and not dialogue.menus.depth
    labels = label_phrases(menu.items, in_part=not (is_at_table or menu.dictation))
    labels += _wake_word(dialogue, Intent("listen")) if controls.app.room else ()
    others = [each for each in locales.languages() if each != context.language]
    return Scene(
        context,
        labels + name_phrases(context.language) if menu.dictation == "name" else labels,
        tuple(SCALE_NUMBERS if menu.on_number else menu.numbers),
        menu.dictation,
        () if dialogue.knows_language else tuple(others),
    )
