"""What a guest hears and can do when the server stays away."""

from support.made_up_room import OnlinePlayer
from voicegame.client import inputs
from voicegame.client.online.reconnection import LONG_LOST_SECONDS


def test_a_long_loss_is_explained_once_and_leaving_goes_to_the_main_menu():
    player = OnlinePlayer()
    assert player.post(inputs.ConnectionLost()) == "The connection is lost. Trying again."
    assert "If the host has closed the game" in player.wait(LONG_LOST_SECONDS)
    assert player.wait(4 * LONG_LOST_SECONDS) == ""
    player.type("leave")
    assert "Main menu" in player.type("yes")
