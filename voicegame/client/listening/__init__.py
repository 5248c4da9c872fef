"""Spoken commands. `listener` hears an utterance, `hearing` finds its meaning, and `orders` acts on it."""
