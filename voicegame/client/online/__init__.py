"""Playing with other people. These are the parts of the server mode and the room mode."""
