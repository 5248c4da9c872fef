"""What a listener would otherwise have to remember. All of it comes from the player's own events."""
