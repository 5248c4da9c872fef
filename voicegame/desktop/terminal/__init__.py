"""Keys in and text out. `defaults` picks the kind of terminal."""
