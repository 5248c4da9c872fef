"""Turning up, muting, blocking, admitting and removing people. It lasts for the visit to one server."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial

from voicegame.client.dialogue import Dialogue
from voicegame.client.menu import Item, Menu
from voicegame.client.server_link import ServerLink
from voicegame.protocol import messages as wire

VOLUMES = (25, 50, 70, 100, 140, 200, 300)


@dataclass
class People:
    _dialogue: Dialogue
    _link: ServerLink
    blocked: Sequence[wire.Player] = ()
    _muted: dict[int, wire.Player] = field(default_factory=dict)
    _volumes: dict[int, int] = field(default_factory=dict)

    @property
    def adjustments(self) -> object:
        """A snapshot of who is blocked, muted or turned up, to compare with a later one."""
        return list(self.blocked), dict(self._muted), dict(self._volumes)

    def is_ignored(self, account: int) -> bool:
        return account in self._muted or any(each.account == account for each in self.blocked)

    def volume(self, player: wire.Player) -> int:
        """How loudly the player is heard, in percent."""
        return self._volumes.get(player.account, 100)

    def ask_whom(
        self, action: str, others: Callable[[], Sequence[wire.Player]], *, is_host: bool = False
    ) -> None:
        dialogue = self._dialogue

        def candidates() -> Sequence[wire.Player]:
            return {"unmute": list(self._muted.values()), "unblock": self.blocked}.get(action, others())

        def item(player: wire.Player) -> Item:
            pick = partial(self.perform, action, player, is_host=is_host)
            return Item(player.name(dialogue.words.language), pick, closes_menu=True)

        if candidates():
            title = dialogue.words(f"action-{action}")
            dialogue.enter(lambda: Menu(title, list(map(item, candidates()))), title)
        else:
            dialogue.refuse("refused-nobody")

    def perform(self, action: str, player: wire.Player, *, is_host: bool) -> None:
        dialogue, words, account = self._dialogue, self._dialogue.words, player.account
        name = player.name(words.language)

        def say_so() -> None:
            dialogue.answer(words(f"did-{action}", target=name, targetGender=player.gender))

        match action:
            case "kick":  # Asked here, about the account: a number may be somebody else's by the answer.
                question = words("do-kick" if is_host else "do-vote-kick", target=name)
                dialogue.confirm(question, partial(self._link.send, wire.Kick(0, account)), fleeting=False)
            case "hand-over":
                hand_over = partial(self._link.send, wire.HandOver(0, account))
                dialogue.confirm(words("do-hand-over", target=name), hand_over, fleeting=False)
            case "let-in":
                self._link.send(wire.Admit(0, account), say_so)
            case "turn-away":
                self._link.send(wire.Kick(0, account), say_so)
            case "louder" | "quieter":
                step = VOLUMES.index(self.volume(player)) + (1 if action == "louder" else -1)
                self._volumes[account] = VOLUMES[min(max(step, 0), len(VOLUMES) - 1)]
                dialogue.answer(words("player-volume", target=name, percent=self.volume(player)))
            case "block" | "unblock":
                self._link.send(wire.Block(0, account, undo=action == "unblock"), say_so)
            case "mute":
                self._muted[account] = player
                say_so()
            case "unmute":
                self._muted.pop(account, None)
                say_so()
