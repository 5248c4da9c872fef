"""A room and its games: the lobby, the table, the clock, and what each member is sent."""
