"""Holds the core to what the released client said and sent. `record.py` has the recordings' format."""

import json
from pathlib import Path

import msgspec
import pytest

from support.core import CorePlayer
from support.languages import reworded
from voicegame.bots.character import TEMPERAMENTS
from voicegame.client import effects, inputs
from voicegame.client.actions import ROWS_BY_PLACE
from voicegame.client.game.moves import MoveMenus
from voicegame.client.game.seat import Seat
from voicegame.client.game.tutorial import Course, Lesson, Tutorial
from voicegame.client.screens.settings_menu import SettingsMenu
from voicegame.protocol import codec
from voicegame.protocol.messages import Plan
from voicegame.rules.ruleset import RULE_SETS

RECORDINGS = sorted(Path(__file__).with_name("recordings").glob("*.jsonl"))
ADDED_TO_MENUS = ("said", "voted", "dead", "mafia-left", "skips", "winner", "day", "night", "search")
# Optional messages that the release did not have.
ADDED_MESSAGES = {f"unmasked-{role}" for rules in RULE_SETS.values() for role in rules.SPEC.roles}
ADDED_MESSAGES |= {f"colour-{kind}-1" for kind in ("death", "quiet", "town", "mafia", "jester")}
ADDED_MESSAGES |= {"hint-poll-list", "not-chosen-yet", "night-phrase-1"} | {
    f"opinion-{stance}-{each.manner}-{first_added}"
    for stance, first_added in (("accuse", 5), ("defend", 3), ("plead", 4))
    for each in TEMPERAMENTS
}
LESSONS = {
    "night": ["investigate"],
    "discussion": ["alive", "role", "repeat", "accuse", "catch-up", "done"],
    "vote": ["votes", "vote"],
}
COURSE = Course(
    Plan(players=5, settings={"pace": "untimed", "bots": "easy"}),
    "detective",
    [Lesson(1, phase, action) for phase, actions in LESSONS.items() for action in actions],
)


@pytest.fixture(autouse=True)
def _without_later_additions(monkeypatch):
    """Each of these has tests of its own. Here it would only shift the keys, or the times of speech."""
    for place, rows in ROWS_BY_PLACE.items():
        monkeypatch.setitem(ROWS_BY_PLACE, place, [row for row in rows if row.name not in ADDED_TO_MENUS])
    monkeypatch.setattr("support.core.COURSE", COURSE)
    items = SettingsMenu._menu
    monkeypatch.setattr(
        SettingsMenu, "_menu", lambda self: without_ambience(items(self), self._dialogue.words)
    )
    monkeypatch.setattr(Tutorial, "is_waiting", False)
    monkeypatch.setattr(Seat, "_poll_list_choices", lambda _: [])
    monkeypatch.setattr(MoveMenus, "_own_findings", lambda _: [])
    monkeypatch.setattr("voicegame.client.narration.events._talk_cue", lambda *_: "")


@pytest.fixture(scope="module", autouse=True)
def _released_wording(tmp_path_factory):
    """The recordings hold what is said and when, but a line may be reworded. Its old words are put back."""
    overlays = {code: Path(__file__).with_name(f"reworded.{code}.ftl") for code in ("ar", "en")}
    with reworded(tmp_path_factory.mktemp("released") / "locales", overlays, without=ADDED_MESSAGES):
        yield


def without_ambience(menu, words):
    added = words("setting-ambience-volume")
    return menu._replace(items=[item for item in menu.items if not item.label.startswith(added)])


def message(fields):
    return codec.decode_from_server(json.dumps(fields))


def give(player, line):
    if "key" in line:
        player.press(line["key"])
    elif "typed" in line:
        player.type(line["typed"])
    elif "spoken" in line:
        player.say(line["spoken"], sure=line.get("sure", True))
    elif "server" in line:
        player.receive(message(line["server"]))


def steps(lines):
    """Each line alone, but for leaving: "the game is kept" now waits until the server has said so."""
    lines = iter(lines)
    for line in lines:
        step = [line]
        while line.get("sent", [{}])[0].get("type") == "leave" and "server" not in step[-1]:
            if not (following := next(lines, None)):
                break
            step.append(following)
        yield step


def outputs(player):
    """All that the core has done since the last call, as it would be recorded."""
    done, player.effects = player.effects, []
    parts = [each.part for each in done if isinstance(each, effects.Say)]
    told = [each for each in done if isinstance(each, effects.Transcribe)]
    return {
        "told": [each.text for each in told],
        "sent": [json.loads(codec.encode(each.request)) for each in done if isinstance(each, effects.Send)],
        "heard": [f"cue:{part.name}" if isinstance(part, effects.SoundCue) else part.text for part in parts],
        "situation": json.loads(msgspec.json.encode(told[-1].situation._asdict())) if told else None,
    }


def answer_new_question(player, line):
    """A typo is now asked about, and a line that is no command is offered as talk. The answer that leads to
    what the release did is given, and only what is sent is compared."""
    player.type("yes" if line.get("sent") else "no")
    return {
        **outputs(player),
        "told": line.get("told", []),
        "situation": None,
    }


@pytest.mark.parametrize("path", RECORDINGS, ids=lambda path: path.stem)
def test_the_core_says_and_sends_what_the_release_did(path):
    first, *lines = map(json.loads, path.read_text(encoding="utf-8").splitlines())
    device = {"ready_models": {"small"} if "listen" in first["settings"] else set()}
    player = CorePlayer(message(first["welcome"]), first["order"], device=device, **first["settings"])
    player.post(inputs.Started("practice" if first["start"] == "play" else "menu"))
    kinds = ["told", "sent", *(["heard"] if any("heard" in line for line in lines) else [])]
    situation = None
    for step in steps(lines):
        for line in step:
            player.wait_until(line["at"])
            give(player, line)
            situation = line.get("situation", situation)
        done = outputs(player)
        if "typed" in step[0] and player.core._dialogue.top.is_guess and done["told"] != step[0].get("told"):
            done, kinds = answer_new_question(player, step[0]), ["told", "sent"]  # Speech is now out of step.
        for kind in kinds:
            assert done[kind] == [each for line in step for each in line.get(kind, [])], step[0]["at"]
        assert done["situation"] in (None, situation), step[0]["at"]
