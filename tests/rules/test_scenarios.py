from pathlib import Path

import pytest

import scenario

SCENARIOS = [
    each for path in sorted(Path(__file__).parent.glob("scenarios/*.txt")) for each in scenario.read(path)
]


@pytest.mark.parametrize("each", SCENARIOS, ids=lambda each: each.title)
def test_scenario(each):
    assert scenario.failure(each) is None


@pytest.mark.parametrize(
    "statement",
    [
        "dance",
        "out 2",
        "phase vote",
        "next vote",
        "refused 1 kill 2",
        "2 kill 1",
        "knows 2 1 mafia",
        "unaware 1 1",
        "winner town",
        "until runoff",
        "wait",
    ],
)
def test_the_runner_fails_a_false_statement(tmp_path, capsys, statement):
    file = tmp_path / "wrong.txt"
    file.write_text(f"scenario wrong\nrules classic\ndeal killer citizen*4\n{statement}\n")
    assert scenario.main([file]) == 1
    complaint, summary = capsys.readouterr().out.splitlines()
    assert "wrong: line 4" in complaint
    assert summary == "0 passed, 1 failed"
