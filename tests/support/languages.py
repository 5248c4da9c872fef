"""A private `locales` folder with one more language, for this process and for those that it starts."""

import shutil
import sys

import pytest

from voicegame.words import locales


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


def _clear_caches():
    """The game reads its languages once, and keeps much that it makes from them."""
    for name, module in list(sys.modules.items()):
        if name.startswith("voicegame."):
            for value in vars(module).values():
                if hasattr(value, "cache_clear"):
                    value.cache_clear()
