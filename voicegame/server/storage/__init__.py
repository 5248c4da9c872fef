"""The database, and the practice game's file. The database is slow to import, so practice never uses it."""
