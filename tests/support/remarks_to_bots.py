"""Says one line to real bots at a real table, and judges whether the answer fits."""

from random import Random

from support.tables import reach
from voicegame.protocol import events as ev
from voicegame.protocol.messages import Player
from voicegame.rules.classic import SPEC
from voicegame.rules.setup import prepare
from voicegame.server.rooms import chat, seating
from voicegame.server.rooms.table import Table

NAMES = {"Sara": "سارة", "Omar": "عمر", "Layla": "ليلى", "Khaled": "خالد", "Noor": "نور"}
NAMES |= {"Yusuf": "يوسف", "Huda": "هدى"}
SEATS = {name: seat for seat, name in enumerate(NAMES, 1)}
PLAYERS = tuple(Player({"en": en, "ar": ar}, "female", bot=en != "Sara") for en, ar in NAMES.items())
AT_NIGHT = ("victim", "kill")
ON_A_PLAYER = ("nothing-against", "wary", "need-reason", "true-but", "untrue")


def answers_to(row, seed=0):
    """Sara speaks once the bots have had their say. At night, whomever she addresses is her partner."""
    rng, is_night = Random(seed), row["kind"] in AT_NIGHT
    roles = ["citizen", *rng.sample(["killer", "godfather", "detective", "doctor", "citizen", "citizen"], 6)]
    if is_night:
        partner = SEATS.get(row["to"]) or next(seat for seat in (2, 3) if seat != SEATS.get(row["about"]))
        roles = ["killer" if seat in (1, partner) else "citizen" for seat in SEATS.values()]
    settings = {"pace": "untimed", "first_night": "usual" if is_night else "quiet"}
    setup = prepare(SPEC, roles=roles, settings=settings)
    table = Table(setup, seating.seat_bots(PLAYERS, rng, setup), rng, roles=roles)
    if not is_night:
        reach(table, "discussion")
    table.run_until(table.now + 300)
    first = len(table.told[1])
    chat.say(table, PLAYERS, 1, row["line"])
    table.run_until(table.now + 30)
    return [each for each in table.told[1][first:] if type(each) is ev.StatedEvent]


def fits(row, answer):
    """Whether it comes from the right bot, and is about the right thing."""
    to, about = SEATS.get(row["to"], 0), SEATS.get(row["about"], 0)
    kind = str(answer.why[1]) if answer.action == "reply" else answer.action
    is_on_them = (
        kind in ("accuse", "defend", *ON_A_PLAYER) or kind.startswith("plea-")
    ) and about in answer.args
    if row["kind"] in ("accuse", "defend"):  # Anybody may take these up.
        return is_on_them
    if row["kind"] == "confess":
        return answer.why[1] in ("confessed", "confess")
    return (
        to in (0, answer.actor)
        and {
            "role": kind.startswith("role-") or kind == "claim",
            "findings": kind in ("no-findings", "claim"),
            "opinion": is_on_them,
            "suspect": kind == "accuse",
            "vote": kind in ("accuse", "will-skip"),
            "why": is_on_them if about else kind in ("accuse", "defend", *ON_A_PLAYER),
            "skip": kind.endswith("-skip"),
            "victim": kind.startswith("victim-"),
            "kill": kind.startswith("victim-") and about in answer.args,
            "greet": kind in ("greet", "thank"),
        }[row["kind"]]
    )
