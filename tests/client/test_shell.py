"""A fault of ours is logged, and costs the player as little as it can."""

import pytest

from support.client import running_client
from voicegame.client import effects
from voicegame.runner.connection import Connection


async def test_one_effect_that_fails_does_not_lose_the_others(tmp_path, monkeypatch):
    def apply_all_but_show(effect):
        if isinstance(effect, effects.Show):
            raise OSError("the terminal has gone")
        apply(effect)

    with pytest.raises(AssertionError, match="the terminal has gone"):  # noqa: PT012
        async with running_client(tmp_path, language="en", name_en="Noor") as player:
            apply = player.apply
            monkeypatch.setattr(player, "apply", apply_all_but_show)
            await player.press("faster")
            await player.hear_out()
    assert player.heard == ["Words a minute: 210."]


async def test_a_fault_while_connecting_ends_in_a_refusal(tmp_path, monkeypatch, caplog):
    async def fail(*_):
        raise RuntimeError("a fault")

    async with running_client(tmp_path, language="en", name_en="Noor") as player:
        monkeypatch.setattr(Connection, "open", fail)
        assert "The server does not answer." in await player.visit(["ws://127.0.0.1:1"])
    assert "a fault" in caplog.text
