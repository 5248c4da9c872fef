"""Playing with other people. `friends.py` leads to a server, and `visit.py` to a room."""
