"""A seeded player who plays a game to its end, and tries a little of everything on the way."""

import time

from voicegame.client.game.queries import QUERIES
from voicegame.client.intent import RECALLING, Intent
from voicegame.client.memory.questions import ABOUT_A_PLAYER

HISTORY = ("earlier", "earlier", "later", "first", "last", "next-history", "previous-history")
ERRANDS = (*QUERIES, *RECALLING, *HISTORY, "hush", "faster", "slower", "roles", "leave", "quit")
ERRANDS_IN_A_GAME = 11
PHASE_ENDERS = ("done", "move-on", "fast-forward")
PATIENCE_SECONDS = 25
WARNED_SECONDS = 8


class ScriptedPlayer:
    def __init__(self, manner, share):
        """Players with successive `share` numbers do different errands, and all of them between them."""
        self.manner, self.client, self.rng = manner, manner.client, manner.rng
        self.app, self.menus = manner.app, manner.menus
        errands = [
            ERRANDS[(share * ERRANDS_IN_A_GAME + each) % len(ERRANDS)] for each in range(ERRANDS_IN_A_GAME)
        ]
        if manner.dialogue.settings.secrets == "on-request" and manner.dialogue.settings.listen != "off":
            errands = [each for each in errands if each != "notes"]  # bb909f1 wrongly reads them unasked.
        self.errands = [*errands, "help", "repeat", *manner.MISTAKES]
        self.rng.shuffle(self.errands)
        self.tried = set()
        self.late_turns = [True, False]  # Whether the move is still made after the warning, or missed.

    @property
    def session(self):
        return self.app.session

    async def play(self, *, takes_a_break=False):
        await self.client.wait(1.3)
        while not self.session.view.ending:
            if takes_a_break and self.session.view.phase.day and not self.session.view.phase.dark:
                takes_a_break = False
                await self.leave_and_resume()
            await self.play_phase()
        await self.client.wait(2.7)
        while self.errands:
            await self.run_errand()

    async def play_phase(self):
        phase = self.session.phase_id
        if self.rng.random() < 0.8:  # Otherwise a move comes so soon that the game may ask about it.
            await self.client.wait(2.1)
        steps = [self.run_errand] * self.rng.choice([0, 1] if self.session.view.phase.poll else [1, 2, 3])
        steps += [self.try_something_new] * 3
        self.rng.shuffle(steps)
        for step in [*steps, self.dawdle, self.do_duty, self.change_mind, self.do_duty, self.do_duty]:
            if self.session.phase_id == phase:
                await step()
        began = time.monotonic()
        while self.session.phase_id == phase:
            await self.client.wait(0.7)
            offered = {choice.action: choice for choice in self.session.choices}
            if self.session.phase_id != phase:
                break
            if time.monotonic() > began + PATIENCE_SECONDS or "fast-forward" in offered:
                for action in offered.keys() & {"move-on", "fast-forward"}:
                    await self.do(Intent(action))
                    began = time.monotonic()
            await self.do_duty()

    async def run_errand(self):
        if not self.errands:
            return
        errand = self.errands.pop()
        if self.session.view.ending and errand in (*self.manner.MISTAKES, "leave", "quit"):
            return  # It might start another game, or leave with no question.
        if errand in self.manner.MISTAKES:
            await getattr(self.manner, errand)()
            await self.answer_menus()
        elif errand in ("leave", "quit"):
            await self.manner.command(Intent(errand))
            await self.answer_menus(agrees=False)
        else:
            seat = self.rng.randint(1, len(self.session.view.players))
            await self.do(Intent(errand, (seat,) if errand in ABOUT_A_PLAYER else ()))

    async def try_something_new(self):
        new = [
            choice
            for choice in self.session.choices
            if not choice.due
            and choice.action not in (*PHASE_ENDERS, "retract")
            and (choice.action, *choice.slots) not in self.tried
            and not (choice.action == "claim" and self.is_claiming_a_foul())
        ]
        if new:
            choice = self.rng.choice(new)
            self.tried.add((choice.action, *choice.slots))
            await self.make(choice)
            while any(each.action == "resume" for each in self.session.choices):
                await self.do(Intent("resume"))

    def is_claiming_a_foul(self):
        """It would put the player out before their first night."""
        return self.session.rules == "negotiator" and self.session.view.phase.day < 2

    async def dawdle(self):
        """In a timed game, lets the ten-second warning come, and once lets the time run out."""
        session, phase = self.session, self.session.phase_id
        left, asked = session._countdown.left(), session.asked()
        if self.late_turns and asked and session.view.phase.day and left and left > WARNED_SECONDS:
            is_in_time = self.late_turns.pop(0)
            while session.phase_id == phase and not (
                is_in_time and session._countdown.left() < WARNED_SECONDS
            ):
                await self.client.wait(0.4)
            if not is_in_time:
                await self.make(asked)

    async def do_duty(self):
        due = [choice for choice in self.session.choices if choice.due]
        if due:
            await self.make(self.session.asked() or self.rng.choice(due))

    async def change_mind(self):
        if (
            "retract" not in self.tried
            and self.session.view.is_voting
            and any(choice.action == "retract" for choice in self.session.choices)
        ):
            self.tried.add("retract")
            await self.do(Intent("retract"))

    async def make(self, choice):
        args = tuple(self.rng.choice(options) for options in choice.slots.values())
        is_step_by_step = self.rng.random() < 0.15
        await self.do(Intent(choice.action, () if is_step_by_step else args))

    async def do(self, intent):
        await self.manner.command(intent)
        await self.answer_menus()

    async def answer_menus(self, *, agrees=True):
        """Answers what the game asks, and leaves any menu that stays open."""
        while self.menus.depth:
            *items, back = self.menus.current().items
            by_action = {item.intent.action: item for item in items if item.intent}
            moves = [item for item in items if item.intent and item.intent.args]
            if self.menus.is_asking and "yes" in by_action:
                await self.manner.pick(by_action["yes" if agrees else "no"])
            elif (moves or (items and self.menus.current().dictation)) and self.rng.random() < 0.85:
                await self.manner.pick(self.rng.choice(moves or items))
            else:
                await self.manner.pick(back)

    async def leave_and_resume(self):
        await self.do(Intent("leave"))
        await self.do(Intent("resume"))

    async def look_back(self):
        """After the game: its story, then the wins and the past game from the main menu."""
        for action in ("story", "leave", "wins"):
            await self.do(Intent(action))
        await self.manner.command(Intent("past-games"))
        for place in (0, 0, 2, 4, 1, -1, -1):
            await self.manner.pick(self.menus.current().items[place])
