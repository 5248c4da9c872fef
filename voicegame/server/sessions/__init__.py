"""Each connected client's requests: greeting, signing in, and getting into a room."""
