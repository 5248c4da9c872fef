"""What the shared reasoning must know of one rule set: which of its roles, actions and reports do what."""

from collections.abc import Mapping
from typing import NamedTuple

from voicegame.bots.belief import Likelihood


class GameProfile(NamedTuple):
    """An id is left empty if the game has no such thing."""

    name: str

    # Roles.
    mafia: frozenset[str]
    plain_role: str  # The town's role that has no power.
    worth: Mapping[str, float]  # The town's roles that matter, from 0 to 1.
    finder: str  # It learns who is mafia.
    undetectable: frozenset[str] = frozenset()  # Mafia whom the finder takes for town.
    framers: frozenset[str] = frozenset()  # They make the finder take town for mafia.
    night_shooters: frozenset[str] = frozenset()  # They can kill one of the mafia at night, unannounced.
    win_if_voted_out: frozenset[str] = frozenset()
    bystanders: frozenset[str] = frozenset()  # They do not count against the mafia.

    # Actions.
    kill_action: str = ""  # The mafia's pick at night.
    protect_action: str = ""
    shoot_action: str = ""  # The town's own attack at night.
    recruit_action: str = ""  # It takes the place of the mafia's kill.
    nominate_action: str = ""  # It starts a poll, and counts as a vote in it.
    profession_action: str = ""
    daily_actions: frozenset[str] = frozenset()  # Never due, but a random bot makes each once a day.

    # What the narrator tells.
    speech_phases: tuple[str, ...] = ("defence",)  # Those in which the holder of the floor argues.
    quiet_night_report: str = ""  # Nobody can be attacked tonight.
    recruit_report: str = ""  # The mafia have tried to recruit somebody.
    mafia_shot_report: str = ""  # One of last night's dead was mafia.
    unmasking_report: str = ""  # Its target is mafia.
    witnessed_cause: str = ""  # A cause of death whose culprit any player might have seen.

    skips_setting: str = ""  # How many votes the town may skip.

    # How to reason and to talk.
    deeds: Mapping[str, Likelihood] = {}  # Those that mean more or less in this game than in others.
    loyalty: float = 0.15  # What the mafia take off a teammate's suspicion while they keep up appearances.
    may_claim: bool = True
    certainty_ground: str = ""  # The ground that a bot gives when it knows, and has no claim to say so with.
    finding_if_shot_survives: str = ""  # What a shooter learns of a target who lives.
