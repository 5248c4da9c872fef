"""The menus outside a game: first start, the main menu, settings and help."""
