"""Where the player is: at home, in practice, on a server, in a room or in a game."""
