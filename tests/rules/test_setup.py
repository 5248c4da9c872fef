from collections import Counter

import pytest

from voicegame.rules.classic import SPEC
from voicegame.rules.commands import RefusedError
from voicegame.rules.setup import prepare


def test_the_mafia_are_28_percent_rounded():
    mafia = [sum(role in SPEC.mafia_roles for role in SPEC.lineups[size]) for size in range(5, 26)]
    assert mafia == [1] + [2] * 3 + [3] * 4 + [4] * 4 + [5] * 3 + [6] * 4 + [7] * 2


@pytest.mark.parametrize(
    ("role", "size"),
    [
        ("godfather", 6),
        ("framer", 9),
        ("bodyguard", 11),
        ("consigliere", 13),
        ("vigilante", 14),
        ("silencer", 17),
        ("detective", 20),
        ("killer", 20),
        ("killer", 24),
        ("jester", 25),
    ],
)
def test_each_role_joins_at_its_table_size(role, size):
    assert Counter(SPEC.lineups[size])[role] == Counter(SPEC.lineups[size - 1])[role] + 1


@pytest.mark.parametrize(
    ("wishes", "reason"),
    [
        ({"players": 4}, "table-size"),
        ({"players": 26}, "table-size"),
        ({"roles": ["citizen"] * 5}, "no-mafia"),
        ({"roles": ["killer"] * 3 + ["citizen"] * 3}, "too-many-mafia"),
        ({"roles": ["sniper"] + ["citizen"] * 4}, "unknown-role"),
        ({"players": 6, "roles": ["killer"] + ["citizen"] * 4}, "role-count"),
        ({"settings": {"skips": "-1"}}, "setting-value"),
        ({"settings": {"winks": "1"}}, "unknown-setting"),
    ],
)
def test_a_bad_set_up_is_refused_with_its_reason(wishes, reason):
    with pytest.raises(RefusedError, match=reason):
        prepare(SPEC, **wishes)
