"""Runs the microphone and the recogniser, and tells the core what was heard."""
