"""The games, with no I/O, no clock and no words. `engine` is the way in."""
