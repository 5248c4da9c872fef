"""What the client needs from a computer: its terminal, sound, files and sockets."""
