"""Puts events and answers into words. Nothing here speaks, waits or keeps state."""
