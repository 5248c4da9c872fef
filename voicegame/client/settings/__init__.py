"""The settings of one player: what they are, and the text that they are kept as."""
