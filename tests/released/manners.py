"""Three ways for the scripted player to put what it wants: by key, by typing and by speech."""

from voicegame.client.game.queries import QUERIES
from voicegame.client.intent import RECALLING, Intent
from voicegame.client.settings import keymap
from voicegame.client.understanding import understand
from voicegame.words.folding import unvowelled
from voicegame.words.grammar import grammar

PHRASES = {
    "en": {
        "nonsense": "purple monkey dishwasher",
        "say": "say Good evening. I trust nobody",
        "note": "note watch the quiet one",
    },
    "ar": {"nonsense": "بطيخ أزرق طائر", "say": "قل مساء الخير. لا أثق بأحد", "note": "ملاحظة راقب الصامت"},
}


class Manner:
    def __init__(self, client, rng):
        self.client, self.rng = client, rng
        self.app, self.dialogue, self.menus = client.app, client.app.dialogue, client.app.dialogue.menus

    async def pause(self):
        """Sometimes too short for the narrator to finish."""
        await self.client.wait(self.rng.choice([0.03, 0.11, 0.23, 0.47, 0.83]))


class ByKey(Manner):
    MISTAKES = ("pick_nothing",)

    async def press(self, action):
        await self.client.press(action)
        await self.pause()

    async def pick(self, item):
        """With Enter, after Up or Down, whichever is shorter. It gives up if the phase ends first."""
        moment = self.client.controls.moment()
        while self.client.controls.moment() == moment:
            menu = self.menus.current()
            labels, selected = [each.label for each in menu.items], self.menus.selected(menu)
            if item.label not in labels:
                return
            if selected and selected.label == item.label:
                await self.press("pick")
                return
            steps_down = (labels.index(item.label) - (labels.index(selected.label) if selected else 0)) % len(
                labels
            )
            await self.press("down" if steps_down <= len(labels) / 2 else "up")

    async def command(self, intent):
        action = intent.action
        if action.replace("-", "_") in keymap.DEFAULTS:
            await self.press(action)
            return
        group = (
            "group-table" if action in QUERIES else "group-memory" if action in RECALLING else "group-help"
        )
        if not self._item_for(intent):
            await self._pick_if_there(self._labelled(self.dialogue.words(group)))
        await self._pick_if_there(self._item_for(intent))

    async def pick_nothing(self):
        if not self.menus.selected(self.menus.current()):
            await self.press("pick")

    def _item_for(self, intent):
        items = self.menus.current().items
        found = [each for each in items if each.intent == intent] or [
            each
            for each in items
            if each.intent in (Intent(intent.action), Intent(intent.action, intent.args[:1]))
        ]
        return self.rng.choice(found) if found else None

    def _labelled(self, label):
        return next((each for each in self.menus.current().items if each.label == label), None)

    async def _pick_if_there(self, item):
        if item:
            await self.pick(item)


class InWords(Manner):
    async def pick(self, item):
        intent = item.intent
        if intent and intent.seat:
            await self.put(self.rng.choice([str(intent.seat), self._name(intent.seat)]))
        elif intent and not intent.args and self._grammar().knows(intent.action):
            await self.command(intent)
        else:
            await self.put(unvowelled(item.label).partition(":")[0].strip(".?؟"))

    async def command(self, intent):
        await self.put(self.line(intent))

    def line(self, intent):
        """Of two players, it names the first, and leaves the game to ask for the other."""
        values = {}
        for arg in reversed(intent.args):
            if isinstance(arg, int):
                values["target"] = self._name(arg) if self.rng.random() < 0.7 else arg
            else:
                slots = self._grammar().slots
                fitting = (slot for slot in slots if arg in dict(self._grammar().phrases(slot)).values())
                values.update(dict.fromkeys(fitting, arg))
        line = self._grammar().line(intent.action, **values)
        if not intent.args:  # The first form may be cut off before a name, as "vote for" is.
            whole = sorted(frame for frame in self._grammar().frames(intent.action) if "{" not in frame)
            if whole and "<" in self._grammar()._forms[intent.action][0]:
                return self.rng.choice(whole)
        return line

    async def talk_nonsense(self):
        await self.put(self._phrase("nonsense"))

    async def confirm_nothing(self):
        await self.command(Intent("yes"))

    async def pick_wrong_player(self):
        session = self.app.session
        for choice in session.choices:
            barred = set(range(1, len(session.view.players) + 1)) - set(choice.slots.get("target", ()))
            if list(choice.slots) == ["target"] and barred:
                await self.command(Intent(choice.action, (max(barred),)))
                return

    def _grammar(self):
        return grammar(self.dialogue.settings.language, self.app.game().rules)

    def _name(self, seat):
        return unvowelled(self.app.session.wording().name(seat))

    def _phrase(self, key):
        return PHRASES[self.dialogue.settings.language][key]


class ByTyping(InWords):
    MISTAKES = ("talk_nonsense", "confirm_nothing", "pick_wrong_player", "slip", "slip", "start_in_mid_game")

    async def put(self, line):
        await self.client.type(line)
        await self.pause()

    async def command(self, intent):
        if intent.action in ("say", "note"):
            await self.put(self._phrase(intent.action))
        else:
            await super().command(intent)

    async def slip(self):
        """Mistypes a command in a way that the game asks about, if there is one."""
        controls, session = self.client.controls, self.app.session
        lines = [
            *self.app.moves.lines(),
            *(self.line(Intent("about", (seat,))) for seat in session.view.living),
        ]
        context = controls.context(self.menus.current())
        for line in self.rng.sample(lines, len(lines)):
            for place in range(len(line) - 1):
                for slip in (
                    line[:place] + line[place + 1 :],
                    line[:place] + line[place + 1] * 2 + line[place + 2 :],
                ):
                    understood = understand(slip, context)
                    if understood.intents and not understood.sure:
                        await self.put(slip)
                        return

    async def start_in_mid_game(self):
        await self.command(Intent("start"))


class BySpeech(InWords):
    MISTAKES = (
        "talk_nonsense",
        "confirm_nothing",
        "pick_wrong_player",
        "mumble_and_confirm",
        "mumble_and_deny",
        "doze",
    )

    async def put(self, words, *, sure=None):
        await self.client.say(words, sure=self.rng.random() > 0.06 if sure is None else sure)
        await self.pause()

    async def pick(self, item):
        """Dictation needs the model, so its menus can only be left."""
        menu = self.menus.current()
        await super().pick(menu.items[-1] if menu.dictation else item)

    async def mumble_and_confirm(self):
        await self._mumble("yes")

    async def mumble_and_deny(self):
        """After the second time, the game offers numbers."""
        for _ in range(self.rng.choice([1, 2])):
            await self._mumble("no")

    async def doze(self):
        for action in ("stop-listening", "alive", "start-listening"):
            await self.put(self.line(Intent(action)), sure=True)

    async def _mumble(self, answer):
        await self.put(self.rng.choice([*self.app.moves.lines(), self.line(Intent("time"))]), sure=False)
        await self.put(self.line(Intent(answer)), sure=True)


MANNERS = {"key": ByKey, "typed": ByTyping, "spoken": BySpeech}
