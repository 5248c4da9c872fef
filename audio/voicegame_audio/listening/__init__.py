"""Recognises spoken commands on this machine. `recogniser` is the way in, and explains the method."""
