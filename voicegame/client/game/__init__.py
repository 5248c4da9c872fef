"""The parts of the game mode: what the seat knows, how updates are told, and the menus of moves."""
