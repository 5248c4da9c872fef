"""The front end for a computer: it drives the client core from a terminal, sound, files and sockets."""
