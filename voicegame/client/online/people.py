"""Turning up, muting, blocking and removing the other people in a room."""

from collections.abc import Callable, Sequence
from functools import partial

from voicegame.client.connection import Connection
from voicegame.client.dialogue import Dialogue
from voicegame.client.menu import Item, Menu
from voicegame.protocol import messages as wire

VOLUMES = (25, 50, 70, 100, 140, 200, 300)
ACTIONS = ("louder", "quieter", "mute", "unmute", "block", "unblock", "kick")


class People:
    def __init__(self, dialogue: Dialogue, connection: Connection) -> None:
        self.blocked: Sequence[wire.Player] = ()
        self._dialogue = dialogue
        self._connection = connection
        self._muted: dict[int, wire.Player] = {}
        self._volumes: dict[int, int] = {}

    def is_ignored(self, player: wire.Player) -> bool:
        return player.account in self._muted or any(each.account == player.account for each in self.blocked)

    def volume(self, player: wire.Player) -> int:
        """In percent."""
        return self._volumes.get(player.account, 100)

    def ask_whom(
        self, action: str, others: Callable[[], Sequence[wire.Player]], *, is_host: bool = False
    ) -> None:
        dialogue = self._dialogue

        def candidates() -> Sequence[wire.Player]:
            return {"unmute": list(self._muted.values()), "unblock": self.blocked}.get(action, others())

        def pick(player: wire.Player) -> None:
            dialogue.menus.pop()
            self.perform(action, player, is_host=is_host)

        def build() -> Menu:
            items = [Item(each.name(dialogue.words.language), partial(pick, each)) for each in candidates()]
            return Menu(dialogue.words(f"action-{action}"), items)

        if candidates():
            dialogue.enter(build, dialogue.words(f"action-{action}"))
        else:
            dialogue.refuse("refused-nobody")

    def perform(self, action: str, player: wire.Player, *, is_host: bool) -> None:
        dialogue, send, name = (
            self._dialogue,
            self._connection.send,
            player.name(self._dialogue.words.language),
        )
        if action == "kick":
            question = dialogue.words("do-kick" if is_host else "do-vote-kick", target=name)
            dialogue.confirm(question, partial(send, wire.Kick(0, player.account)), fleeting=False)
            return
        if action in ("louder", "quieter"):
            step = VOLUMES.index(self.volume(player)) + (1 if action == "louder" else -1)
            self._volumes[player.account] = VOLUMES[min(max(step, 0), len(VOLUMES) - 1)]
            dialogue.answer(dialogue.words("player-volume", target=name, percent=self.volume(player)))
            return
        say_so = partial(dialogue.answer, dialogue.words(f"did-{action}", target=name))
        if action in ("block", "unblock"):
            send(wire.Block(0, player.account, undo=action == "unblock"), say_so)
            return
        if action == "mute":
            self._muted[player.account] = player
        else:
            self._muted.pop(player.account, None)
        say_so()
