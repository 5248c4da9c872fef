import ast
import re
from pathlib import Path

import pytest
from fluent.syntax import FluentParser
from fluent.syntax import ast as fluent
from fluent.syntax.visitor import Visitor

from voicegame.client.actions import free_actions
from voicegame.client.input.parser import understand
from voicegame.client.input.sample_table import SampleTable
from voicegame.client.scene import Context
from voicegame.protocol.messages import Choice
from voicegame.rules.ruleset import RULE_SETS
from voicegame.words import locales
from voicegame.words.folding import is_arabic, unvowelled
from voicegame.words.grammar import grammar
from voicegame.words.lazy_bundle import LazyBundle
from voicegame.words.phrasebook import GamePhrasebook, Phrasebook
from voicegame.words.scripts import by_script
from voicegame_audio.voices.defaults import piper_files

ROOT = Path(__file__).parents[2]
# Only Arabic's grammar needs these.
AGREEMENT = {"you", "gender", "actorGender", "targetGender", "units", "tens"}
AR, EN = Phrasebook("ar"), Phrasebook("en")
every_translation = pytest.mark.parametrize("language", sorted(set(locales.languages()) - {"en"}))


class Variables(Visitor):
    """Those of the messages that it quotes too."""

    def __init__(self, node, messages):
        self.names, self._messages, self._seen = set(), messages, {node.id.name}
        self.visit(node)

    def visit_VariableReference(self, node):  # noqa: N802
        self.names.add(node.id.name)

    def visit_MessageReference(self, node):  # noqa: N802
        if node.id.name not in self._seen:
            self._seen.add(node.id.name)
            self.visit(self._messages[node.id.name])


def messages(language):
    entries = [
        entry
        for path in (locales.folder() / language).glob("*.ftl")
        for entry in FluentParser().parse(path.read_text(encoding="utf-8")).body
    ]
    assert not [entry.content for entry in entries if isinstance(entry, fluent.Junk)]
    found = [entry for entry in entries if isinstance(entry, fluent.Message)]
    assert len({entry.id.name for entry in found}) == len(found)
    return {entry.id.name: entry for entry in found}


def is_optional(name):
    """A language need not name the other languages, nor describe their natural voices."""
    return re.fullmatch(r"language-[a-z]{2,3}(-[a-z]+)?|voice-[a-z]{2,3}-[A-Z]{2}-.*", name)


@pytest.mark.parametrize("language", locales.languages())
def test_each_message_parses_alone_as_it_does_in_its_file(language):
    bundle = LazyBundle(language, {})
    for name, message in messages(language).items():
        bundle.get_message(name)
        assert bundle._messages[name].equals(message, ignored_fields=["span", "comment"]), name


@pytest.mark.parametrize("language", locales.languages())
def test_each_languages_data_file_fits_its_words(language):
    spec, yes = locales.language(language), Phrasebook(language)("yes")
    assert re.fullmatch("[a-z-]{2,12}", language)  # The protocol takes no other code.
    assert by_script(yes, language) == [(yes, language)]
    assert all(map(piper_files, spec.natural_voices))


@pytest.mark.parametrize("language", locales.languages())
def test_a_message_that_names_a_language_takes_its_code_or_its_name(language):
    words = Phrasebook(language)
    for code in locales.languages():
        assert words("voice-lost", language=code) == words("voice-lost", language=words.language_name(code))


def test_arabic_inflects_the_name_of_a_language():
    assert unvowelled(AR("setting-voice", language="en")) == "الصوت الإنجليزي"


@every_translation
def test_each_language_has_the_same_messages_forms_and_variables(language):
    translated, english = messages(language), messages("en")
    required = {name for name in translated | english if not is_optional(name)}
    assert required <= translated.keys() & english.keys()
    for name in required - {"number", "list-and", "list-or"}:
        forms = [{attribute.id.name for attribute in each[name].attributes} for each in (translated, english)]
        assert forms[0] == forms[1], name
        ours, theirs = (Variables(each[name], each).names - AGREEMENT for each in (translated, english))
        # An English verb agrees with the number of voters, and an Arabic one that comes first does not.
        assert ours == theirs or (name.startswith("ballot-") and ours == theirs - {"count"}), name


@pytest.mark.parametrize("language", locales.languages())
def test_every_message_can_be_formatted(language):
    for name, message in (everything := messages(language)).items():
        for number in (0, 1, 2, 3, 11, 25):
            values = dict.fromkeys(
                {"n", "units", "tens", "won", "minutes", *Variables(message, everything).names} - {"you"},
                number,
            )
            for form in ("", *(attribute.id.name for attribute in message.attributes)):
                text = Phrasebook(language, "female")(f"{name}.{form}", **values)
                assert text or "cover-" in name or name.startswith("page_hint-")


@every_translation
def test_each_language_has_the_same_commands_and_names(language):
    translated, english = map(locales.commands, (language, "en"))
    worded = set(free_actions(in_room=True)) - {"microphone"}  # Only a key toggles it.
    assert translated["commands"].keys() == english["commands"].keys() >= worded
    for slot in english["lists"].keys() - {"language"}:
        assert translated["lists"][slot].keys() == english["lists"][slot].keys()
    assert translated["games"].keys() == english["games"].keys() <= RULE_SETS.keys()
    for game, sections in english["games"].items():
        assert translated["games"][game].keys() == sections.keys()
        for slot, values in sections["lists"].items():
            assert translated["games"][game]["lists"][slot].keys() == values.keys()
    translated, english = (locales.read_yaml(each, "names.yaml") for each in (language, "en"))
    assert {group: list(names) for group, names in translated.items()} == {
        group: list(names) for group, names in english.items()
    }


@pytest.mark.parametrize(
    ("language", "line", "command"),
    [
        (language, *example)
        for language in locales.languages()
        for source in (locales.commands(language), locales.cues(language, "commands"))
        for example in source["examples"].items()
    ],
)
def test_the_grammars_examples(language, line, command):
    table = SampleTable(language, ["Sara", "Omar", "Layla", "Khaled", "Noor"], "vote")
    outcome = "confirm" if command.startswith("?") else "accepted"
    assert table.judge(line) == (("rejected", None) if command == "-" else (outcome, command.lstrip("?")))


@pytest.mark.parametrize(
    ("language", "game", "line", "command"),
    [
        (language, game, *example)
        for language in locales.languages()
        for game, sections in locales.commands(language)["games"].items()
        for example in sections["examples"].items()
    ],
)
def test_a_games_own_examples(language, game, line, command):
    action, seats = command.split()[0], (1, 2, 3, 4, 5)
    players = SampleTable(language, ["Sara", "Omar", "Layla", "Khaled", "Noor"], "vote").context.players
    choices = [Choice(action), Choice("protect", {"target": seats, "second": seats})]
    context = Context(
        language, players, choices=choices, free_actions=free_actions(in_room=False), rules=game
    )
    understood = understand(line, context)
    assert (list(map(str, understood.intents)), understood.sure) == ([command], True)


@pytest.mark.parametrize("language", locales.languages())
@pytest.mark.parametrize("game", RULE_SETS)
def test_every_game_has_its_words_and_no_other_games_roles(language, game):
    spec, words, commands = (
        RULE_SETS[game].SPEC,
        GamePhrasebook(language, rules=game),
        grammar(language, game),
    )
    names = [f"game-{game}", f"rules-{game}-1", *(f"plan-{setting}" for setting in spec.settings)]
    names += [f"{kind}-{role}" for role in spec.roles for kind in ("role", "about")]
    assert [name for name in names if not words.has(name)] == []
    assert set(commands.values("role")) == {*spec.roles, *grammar(language).values("role")}
    assert set(commands.values("finding")) == set(spec.findings)


def test_a_games_own_message_stands_in_for_a_shared_one():
    assert GamePhrasebook("en", rules="wink")("begin-night", day=2) == "The town falls asleep."
    assert GamePhrasebook("en", rules="classic")("begin-night", day=2) == "Night 2."


def test_every_message_that_the_code_names_exists():
    calls = re.compile(r'(?:words|refuse|warn|hint|about)\(\s*"([a-z-]+)[."]')
    named = {
        name
        for path in (ROOT / "voicegame").rglob("*.py")
        for name in calls.findall(path.read_text(encoding="utf-8"))
    }
    assert len(named) > 50
    assert named - messages("en").keys() == set()


def test_no_arabic_word_is_in_the_code():
    """Only the tables of letters and the voice's pronunciation mends hold Arabic."""
    for path in [*(ROOT / "voicegame").rglob("*.py"), *(ROOT / "audio").rglob("*.py")]:
        texts = [
            node.value
            for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
            if isinstance(node, ast.Constant)
        ]
        words = [text for text in texts if isinstance(text, str) and sum(map(is_arabic, text)) > 1]
        assert not words or path.name in ("transliteration.py", "folding.py", "text.py", "vowels.py"), path


@pytest.mark.parametrize(
    ("votes", "words"),
    [
        (1, "صوت واحد"),
        (2, "صوتان"),
        (3, "ثلاثة أصوات"),
        (10, "عشرة أصوات"),
        (11, "أحد عشر صوتا"),
        (22, "اثنان وعشرون صوتا"),
    ],
)
def test_arabic_counts_agree_with_their_noun(votes, words):
    assert unvowelled(AR("count-votes", n=votes)) == words


@pytest.mark.parametrize(
    ("seconds", "arabic", "english"),
    [
        (1, "ثانية واحدة", "1 second"),
        (8, "ثماني ثوان", "8 seconds"),
        (35, "خمس وثلاثون ثانية", "35 seconds"),
        (72, "دقيقة واثنتا عشرة ثانية", "72 seconds"),
        (120, "دقيقتان", "2 minutes"),
        (1320, "اثنتان وعشرون دقيقة", "22 minutes"),
    ],
)
def test_times_are_words_in_arabic(seconds, arabic, english):
    assert (unvowelled(AR.duration(seconds)), EN.duration(seconds)) == (arabic, english)
