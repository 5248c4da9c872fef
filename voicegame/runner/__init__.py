"""Runs the client core on an event loop, for any front end: its timer, and its connections to servers."""
