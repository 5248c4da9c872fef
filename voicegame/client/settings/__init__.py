"""The settings of one player: what they are, and the file that keeps them."""
