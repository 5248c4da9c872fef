import subprocess
import sys

import pytest

from voicegame.client.actions import free_actions
from voicegame.client.input.parser import understand
from voicegame.client.scene import Context
from voicegame.client.settings.model import Settings
from voicegame.client.settings.parsing import edited, read_settings
from voicegame.words import locales
from voicegame.words.folding import fold, unvowelled
from voicegame.words.given_names import suggest, welcome
from voicegame.words.grammar import grammar
from voicegame.words.phrasebook import Phrasebook
from voicegame.words.scripts import by_script

NAMING = ("setting-name", "setting-voice", "check-language", "voice-replaced", "voice-lost")


def meaning(line, language):
    understood = understand(line, Context(language, free_actions=free_actions(in_room=False)))
    return [str(intent) for intent in understood.intents], understood.sure


def english_and_arabic():
    found = []
    for language in ("en", "ar"):
        words = Phrasebook(language)
        for name in ("Sarah", "Omar", "عمر", "Rostam", "برهان", "Иван"):
            found += [suggest(name).names[language], welcome(words, suggest(name).names)]
        for line in ("language english", "English", "Arabic", "العربية", "no", "hi", "help", "say hi"):
            found.append(meaning(line, language))
        found += [words(key, language=code) for key in NAMING for code in ("en", "ar")]
        found.append(by_script("Vote for أحمد, ٣ or 3. Иван", language))
    return found


@pytest.mark.parametrize(
    ("code", "of"), [("fr", "en"), ("fa", "en"), ("no", "en"), ("xx", "en"), ("aa", "ar"), ("pt-br", "en")]
)
def test_an_unedited_copy_works_and_disturbs_no_other_language(copy_language, code, of):
    before = english_and_arabic()
    copy_language(code, of)
    assert english_and_arabic() == before
    words, names = Phrasebook(code), suggest("Rostam").names
    assert welcome(words, names) == welcome(Phrasebook(of), names)
    assert by_script(words("yes"), code) == [(words("yes"), code)]
    for language in locales.languages():
        assert meaning(grammar(language).line("language", language=code), language) == (
            [f"language {code}"],
            True,
        )
    text = edited("", {"language": code, f"name_{code}": "Noor", f"voice_{code}": "espeak"})
    loaded = read_settings(text, Settings())
    assert (loaded.settings, loaded.problems) == (Settings(code, {code: "Noor"}, voices={code: "espeak"}), ())


def test_a_language_that_no_other_names_is_named_by_babel_or_by_itself(copy_language):
    copy_language("fr")
    basics = copy_language("zz") / "basics.ftl"
    basics.write_text(basics.read_text("utf-8").replace("name = English", "name = Zedish"), "utf-8")
    assert [Phrasebook("en")("setting-voice", language=code) for code in ("fr", "zz")] == [
        "French voice",
        "Zedish voice",
    ]
    assert unvowelled(Phrasebook("ar")("setting-name", language="fr")) == "الاسم بالفرنسية"
    assert meaning("switch to français", "en") == meaning("الفرنسية", "ar") == (["language fr"], True)


def test_a_language_that_no_library_knows_counts_as_english_does(copy_language):
    copy_language("xx")
    assert [Phrasebook("xx").duration(seconds) for seconds in (1, 8)] == ["1 second", "8 seconds"]


def test_persian_goes_to_its_own_voice(copy_language):
    (copy_language("fa", of="ar") / "language.yaml").write_text("script: Arabic\ndirection: rtl\n")
    assert by_script("سلام Sara ۳", "fa") == [("سلام", "fa"), ("Sara", "en"), ("۳", "fa")]
    assert by_script("سلام", "en") == by_script("سلام", "ar") == [("سلام", "ar")]
    assert (locales.language("fa").espeak, locales.language("fa").whisper) == ("fa", "fa")


def test_a_third_script_has_its_own_voice_folding_and_name(copy_language):
    (copy_language("ru") / "language.yaml").write_text(
        "script: Cyrillic\ndirection: ltr\nfolding: {same-letters: {ъ: ь}}\n", "utf-8"
    )
    assert by_script("Hi Иван", "ar") == [("Hi", "en"), ("Иван", "ru")]
    assert fold("объект") == fold("обьект")
    assert welcome(Phrasebook("en"), {"en": "Ivan", "ar": "إيفان", "ru": "Иван"}) == (
        "Welcome, Ivan. In Arabic your name is إيفان. In Russian your name is Иван. "
        "You can change them in the settings."
    )


def test_terms_and_any_valid_layout_can_be_used(copy_language):
    (copy_language("xx") / "more.ftl").write_text(
        "-town = { $case ->\n*[plain] Rome\n[of] Rome's\n}\n  .gender = f\n"
        'Gate={\n-town(case: "of")\n} gate\n\n  is { -town.gender ->\n[f] hers\n*[m] his\n}: { on }\n',
        "utf-8-sig",
    )
    assert Phrasebook("xx")("Gate").split() == ["Rome's", "gate", "is", "hers:", "On"]


@pytest.mark.parametrize(
    ("text", "cause"), [("script: Latin\ndirection: up", "direction"), ("script: [", "line")]
)
def test_a_wrong_language_file_is_named(copy_language, text, cause):
    file = copy_language("xx") / "language.yaml"
    file.write_text(text)
    program = "from voicegame.cli import main; main()"
    done = subprocess.run(
        [sys.executable, "-c", program, "understand"], input="yes\n", capture_output=True, encoding="utf-8"
    )
    assert (done.returncode, done.stderr.partition(": ")[0]) == (2, str(file))
    assert cause in done.stderr


def test_the_words_need_no_numpy():
    program = (
        "import sys, pkgutil, voicegame.words as words; sys.modules['numpy'] = None\n"
        "for each in pkgutil.iter_modules(words.__path__, 'voicegame.words.'): __import__(each.name)"
    )
    assert subprocess.run([sys.executable, "-c", program]).returncode == 0
