"""The actions that mean the same in every game."""

Arg = int | str  # A seat, or the id of a role, a finding or another option.

BALLOTS = ("vote", "skip", "yes", "no")
OPINIONS = ("accuse", "defend")
QUESTIONS = ("ask", "why", "question", "ask-about")
STATEMENTS = (*OPINIONS, "claim", "reason", *QUESTIONS)
LATER_STATEMENTS = ("question", "ask-about", "reason")  # A client of revision 0 has no words for these.
SMALL_TALK = ("greet", "thank", "address")  # Only bots go by these meanings of chat.
REPLY = "reply"  # A bot's form of chat. Its `why` says what it means.
