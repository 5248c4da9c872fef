"""What speech that is taken down word for word stands for: a name, a code, an address, a note or chat."""

from voicegame.client.intent import TEXT, Intent
from voicegame.client.scene import Scene
from voicegame.words import codes
from voicegame.words.folding import plain
from voicegame.words.grammar import CHAT_MARKS
from voicegame.words.phrasebook import Phrasebook

FEWEST_SPELLED = 2  # One character alone is an item of the menu, and is heard better as that.


def dictated(text: str, scene: Scene) -> Intent | None:
    context, text = scene.context, plain(text).lstrip(CHAT_MARKS)
    words = context.grammar
    if scene.dictation not in ("", "chat"):
        intent = Intent(TEXT, text=_for_menu(text, scene))
    elif (worded := words.free_text_command(text)) and context.allows(Intent(worded[0], text=worded[1])):
        intent = Intent(worded[0], text=worded[1])
    else:
        chat = words.chat(text) if context.players else None
        intent = Intent("say", text=text if chat is None and scene.dictation else chat or "")
    return intent if any(char.isalnum() for char in intent.text) else None


def _for_menu(text: str, scene: Scene) -> str:
    words = Phrasebook(scene.context.language)
    letters, characters = (codes.alphabet(words, each) for each in ("alphabet", "address-alphabet"))
    match scene.dictation:
        case "name":
            name = scene.context.grammar.introduced_name(text)
            return _if_several(codes.characters_in(name, letters)).title() or name
        case "code":
            return _if_several(codes.digits_in(text))
        case "address":
            address = codes.characters_in(text, characters, keeps_words=True)
            return address if "." in address or ":" in address or address == "localhost" else ""
        case "letters":
            is_spelled = any(_if_several(codes.characters_in(text, each)) for each in (letters, characters))
            return text if is_spelled else ""
        case "note":
            return text
    return ""


def _if_several(characters: str) -> str:
    return characters if len(characters) >= FEWEST_SPELLED else ""
