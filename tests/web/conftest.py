import pytest

from support.browser import chromium, server_in
from voicegame.server.rooms.room import GameRoom


@pytest.fixture
async def node(tmp_path, caplog):
    async with server_in(tmp_path, behind_proxy=True) as node:
        yield node
    assert not caplog.get_records("call")


@pytest.fixture
def deal(monkeypatch):
    """Fixes the roles, seat by seat."""
    real = GameRoom.deal
    return lambda *roles: monkeypatch.setattr(GameRoom, "deal", lambda room: real(room, roles))


@pytest.fixture
async def browser(needs):
    needs("chromium")
    async with chromium() as browser:
        yield browser
