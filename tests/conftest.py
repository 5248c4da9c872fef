import os
import shutil

import pytest
from hypothesis import settings

from support.languages import copy_language  # noqa: F401
from support.postgres import find_programs, running_cluster
from support.sound_card import sound_card
from support.speech_model import ready_model

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=200)
settings.load_profile("seeded")

# These need a pseudo-terminal.
collect_ignore = ["end_to_end"] if os.name == "nt" else []


@pytest.fixture(autouse=True)
def _private_home(tmp_path, monkeypatch):
    monkeypatch.setenv("VOICEGAME_HOME", str(tmp_path))
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    for name in ("NO_COLOR", "ACCESSIBLE", "DISPLAY", "WAYLAND_DISPLAY"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
def card(needs):
    """The environment of a private sound card."""
    needs("pulseaudio")
    with sound_card() as env:
        yield env


@pytest.fixture(scope="session")
def speech_model():
    return ready_model()


@pytest.fixture(scope="session")
def cluster():
    if os.name == "nt" or not (find_programs() or os.environ.get("CI")):
        pytest.skip("it needs PostgreSQL")
    with running_cluster() as running:
        yield running


@pytest.fixture
def postgres(cluster):
    """The URL of an empty database."""
    return cluster.new_database()


@pytest.fixture(params=["sqlite", "postgresql"])
def database(request, tmp_path):
    return (
        request.getfixturevalue("postgres") if request.param == "postgresql" else str(tmp_path / "server.db")
    )


@pytest.fixture
def needs():
    def check(*programs):
        if not all(map(shutil.which, programs)) and not os.environ.get("CI"):
            pytest.skip(f"it needs {', '.join(programs)}")

    return check
