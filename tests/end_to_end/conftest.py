from pathlib import Path

import pytest


def pytest_collection_modifyitems(items):
    """Sound is played in real time, so a busy machine can lose some. A wrong move gets no second try."""
    for item in items:
        if item.path.parent == Path(__file__).parent and "card" in item.fixturenames:
            item.add_marker(pytest.mark.flaky(reruns=1, rerun_except="a wrong move"))
