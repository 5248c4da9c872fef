"""Speech with no model: only the recogniser's verdict is made up."""

from voicegame.client.listening.occasion import Occasion
from voicegame.client.listening.orders import Orders
from voicegame.client.listening.spoken import Sayable
from voicegame.client.understanding import Understood
from voicegame.words.folding import fold


class Voice:
    """Says words, which are looked up in the very tree of phrases that the recogniser searches."""

    def __init__(self, player):
        self.player, self.orders = player, Orders(player.controls)
        player.app.attention.obstacle = ""

    def begin(self):
        return Occasion.now(self.player.controls)

    async def hear(self, heard, occasion=None, seconds=1):
        return await self.player.after(self.orders.follow, heard, occasion or self.begin(), seconds)

    async def say(self, words, *, sure=True, occasion=None):
        occasion = occasion or self.begin()
        found = set(meanings(Sayable(occasion.scene), fold(words)))
        assert len(found) <= 1, found
        heard = [Understood(list(each.intents), sure and not each.is_weak) for each in found]
        return await self.hear(heard[0] if heard else Understood([]), occasion, seconds=3)


def meanings(phrases, rest):
    if not rest:
        yield from phrases.meanings()
    for words, sequel in phrases.continuations():
        if f"{rest} ".startswith(f"{fold(words)} "):
            yield from meanings(sequel, rest.removeprefix(fold(words)).strip())
