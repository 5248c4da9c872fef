"""A private `locales` folder with one more language or other wording, for this process and its children."""

import shutil
import sys
from contextlib import contextmanager

import pytest

from voicegame.words import locales
from voicegame.words.lazy_bundle import LazyBundle


@pytest.fixture
def copy_language(tmp_path_factory, monkeypatch):
    """`copy_language("xx")` adds an unedited copy of English, and returns its folder."""
    folder = tmp_path_factory.mktemp("languages") / "locales"
    shutil.copytree(locales.folder(), folder)
    monkeypatch.setenv(locales.FOLDER_VARIABLE, str(folder))

    def copy(code, of="en"):
        _clear_caches()
        return shutil.copytree(folder / of, folder / code)

    yield copy
    monkeypatch.delenv(locales.FOLDER_VARIABLE)
    _clear_caches()


@contextmanager
def reworded(folder, overlays, without=()):
    """`overlays` has a Fluent file for each language, whose messages win. Those in `without` are off."""
    shutil.copytree(locales.folder(), folder)
    for code, path in overlays.items():
        shutil.copy(path, folder / code / "~overlay.ftl")  # It is read last.
    has_message = LazyBundle.has_message
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv(locales.FOLDER_VARIABLE, str(folder))
        patch.setattr(
            LazyBundle, "has_message", lambda self, name: name not in without and has_message(self, name)
        )
        _clear_caches()
        yield
    _clear_caches()


def _clear_caches():
    """The game reads its languages once, and keeps much that it makes from them."""
    for name, module in list(sys.modules.items()):
        if name.startswith("voicegame."):
            for value in vars(module).values():
                if hasattr(value, "cache_clear"):
                    value.cache_clear()
