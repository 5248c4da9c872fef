"""Which spoken commands are answered at the first pause, without waiting to hear whether more follows."""

from voicegame.client.actions import Trait, has_trait
from voicegame.client.intent import LABEL, Intent, Understood
from voicegame.client.scene import Scene


def may_answer_early(heard: Understood, scene: Scene) -> bool:
    """Only if it would cost nothing to learn that it was the start of something else, or taken back."""
    if not heard.sure or len(heard.intents) != 1 or scene.dictation or scene.other_languages:
        return False
    intent = heard.intents[0]
    if intent.action != LABEL:
        # Anything but an aside closes the open question, which the rest of the sentence may answer.
        return has_trait(intent.action, Trait.ANSWERED_EARLY) and (
            not scene.context.is_question or has_trait(intent.action, Trait.KEEPS_QUESTION)
        )
    is_at_table = bool(scene.context.players)
    return not (is_at_table or scene.context.is_question or _begins_another(intent, scene))


def _begins_another(intent: Intent, scene: Scene) -> bool:
    """As "play" begins "play online"."""
    own = tuple(f"{phrase.casefold()} " for phrase, meant in scene.labels if meant == intent)
    return any(phrase.casefold().startswith(own) for phrase, meant in scene.labels if meant != intent)
