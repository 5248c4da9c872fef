"""The player's side of the game, with no I/O and no rules. Start at `core.py`."""
