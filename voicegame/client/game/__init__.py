"""One game as the player meets it: narration, questions about the table, and menus of choices."""
