import os
import shutil
import sys
from pathlib import Path

import pytest
from hypothesis import settings

from support.languages import copy_language  # noqa: F401
from support.postgres import find_programs, running_cluster
from support.sound_card import sound_card
from support.speech_model import ready_model
from voicegame_audio.voices import track_record

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=200)
settings.load_profile("seeded")

# `scripts/test --quick` leaves out the tests in this folder, those with these fixtures, and any marked slow.
SLOW_FOLDER = Path(__file__).parent / "end_to_end"
SLOW_FIXTURES = {"needs", "speech_model"}


@pytest.hookimpl(tryfirst=True)  # Before -m and -k select.
def pytest_collection_modifyitems(items):
    for item in items:
        database = item.callspec.params.get("database") if hasattr(item, "callspec") else None
        needs_postgresql = "cluster" in item.fixturenames or database == "postgresql"
        if needs_postgresql:
            item.extra_keyword_matches.add("postgresql")
        if "needs" in item.fixturenames:
            item.extra_keyword_matches.add("other_program")
        if needs_postgresql or SLOW_FOLDER in item.path.parents or SLOW_FIXTURES & set(item.fixturenames):
            item.add_marker(pytest.mark.slow)


@pytest.fixture(autouse=True)
def _private_home(tmp_path, monkeypatch):
    monkeypatch.setenv("VOICEGAME_HOME", str(tmp_path))
    monkeypatch.setattr(track_record, "FOLDER", tmp_path / "track-record")
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    for name in ("NO_COLOR", "ACCESSIBLE", "DISPLAY", "WAYLAND_DISPLAY"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
def card(needs):
    """The environment of a private sound card."""
    needs("pulseaudio")
    with sound_card() as env:
        yield env


@pytest.fixture
def system_voice(needs):
    if sys.platform == "linux":
        needs("espeak-ng")


@pytest.fixture(scope="session")
def speech_model():
    return ready_model()


@pytest.fixture(scope="session")
def cluster():
    if os.name == "nt" or not find_programs():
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


@pytest.fixture(scope="session")
def needs():
    """Skips the test unless these programs are installed."""

    def check(*programs):
        if not all(map(shutil.which, programs)):
            pytest.skip(f"it needs {', '.join(programs)}")

    return check
