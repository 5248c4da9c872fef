"""The actions that mean the same in every game."""

Arg = int | str  # A seat, or the id of a role, a finding or another option.

BALLOTS = ("vote", "skip", "yes", "no")
OPINIONS = ("accuse", "defend")
QUESTIONS = ("ask", "why")
STATEMENTS = (*OPINIONS, "claim", *QUESTIONS)
