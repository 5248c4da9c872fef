"""Mafia by ear and keyboard. `docs/architecture.md` is the map."""
