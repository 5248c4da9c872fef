"""Recognises spoken commands on this machine. `recogniser` is the entry point, and explains the method."""
