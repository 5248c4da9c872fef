"""The Latvian game: nominations, cards that are shown, and winks that somebody may be watching for."""

from functools import partial

from voicegame.bots import polls, suspects, tactics
from voicegame.bots.knowledge import Knowledge
from voicegame.bots.profile import GameProfile
from voicegame.bots.strategy import Move
from voicegame.protocol.messages import Choice

MOST_NOMINATIONS = 4  # In a day, by the whole table. After these it takes a near certainty.
NEARLY_CERTAIN = 0.8


def _profession(knowledge: Knowledge, choice: Choice) -> Move | None:
    if not choice.due:
        return None
    taken = {arg for deed in knowledge.view.deeds for arg in deed.args}
    offered = choice.slots["profession"]
    return Move(
        "profession", (knowledge.rng.choice([each for each in offered if each not in taken] or offered),)
    )


def _nominate(knowledge: Knowledge, choice: Choice) -> Move | None:
    view = knowledge.view
    today = [deed.args[0] for deed in view.deeds if deed.action == "nominate" and deed.day == view.phase.day]
    suspect = suspects.suspect(knowledge, tactics.targets(choice))
    own = knowledge.moves_today["nominate"]
    if knowledge.suspicion[suspect] > NEARLY_CERTAIN:  # It is then worth a second try.
        is_due = today.count(suspect) < 2 and own < 2
    else:
        is_due = suspect not in today and not own and len(today) < MOST_NOMINATIONS
    return Move("nominate", (suspect,)) if is_due else None


def _wink(knowledge: Knowledge, choice: Choice) -> Move | None:
    """Suspects get watched, so wink only if overlooked, close to winning, or likely to leave anyway."""
    me, record = knowledge.view.seat, knowledge.record
    is_named = any(target == me and deed in ("accused", "voted") for deed, _, target in record.deeds)
    is_overlooked = record.dawns > 0 and not is_named
    is_exposed = any(record.times("insisted", other, me) for other in knowledge.others)
    is_worth_it = knowledge.true_margin <= 2 or is_exposed or len(record.accusers(me)) > 1 or is_overlooked
    winked_at = {deed.args[0] for deed in knowledge.view.deeds if deed.action == "wink"}
    seats = [seat for seat in tactics.targets(choice) if seat not in winked_at]
    if not is_worth_it or not seats or knowledge.moves_today["wink"]:
        return None
    return Move("wink", (tactics.best(knowledge, seats, partial(tactics.threat_to_the_mafia, knowledge)),))


def _watch(knowledge: Knowledge, choice: Choice) -> Move | None:
    if knowledge.moves_today["watch"] or knowledge.view.phase.phase != "discussion":
        return None
    return Move(
        "watch", (tactics.best(knowledge, tactics.targets(choice), lambda seat: 6 * knowledge.dislike(seat)),)
    )


def _inspect(knowledge: Knowledge, choice: Choice) -> Move | None:
    """Inspecting shows the inspector's own card too, so wait until that is worth the danger."""
    view, suspect = knowledge.view, knowledge.most_disliked(tactics.targets(choice))
    is_time = view.seat in view.shown or knowledge.is_in_danger or knowledge.suspicion[suspect] > 0.4
    return Move("inspect", (suspect,)) if is_time or knowledge.margin < 4.5 else None


PROFILE = GameProfile(
    name="wink",
    plain_role="citizen",
    mafia=frozenset({"spades", "hearts", "clubs", "diamonds"}),
    worth={"inspector": 1, "angel": 0.3},
    finder="inspector",
    bystanders=frozenset({"angel"}),
    loyalty=0,  # Every card is shown in the end, and with it who stood by whom.
    certainty_ground="saw-wink",
    finding_if_shot_survives="not-mafia",
    kill_action="kill",
    protect_action="protect",
    shoot_action="shoot",
    profession_action="profession",
    nominate_action="nominate",
    daily_actions=frozenset({"nominate", "wink"}),
    witnessed_cause="wink",
)
TACTICS: dict[str, tactics.Tactic] = {
    "profession": _profession,
    "watch": _watch,
    "wink": _wink,
    "inspect": _inspect,
    "nominate": _nominate,
    "no": polls.answer,
    "kill": tactics.kill,
    "shoot": tactics.when_due(Knowledge.dislike),
    "protect": tactics.when_due(tactics.worth_protecting),
}
