"""Sound for a talking program: one mixer, voices and a speech queue. It knows nothing of Mafia."""
