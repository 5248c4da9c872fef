"""Menus that hold no game of their own: the first start, the settings, the manual and past games."""
