"""The database. It is slow to import, so nothing that practice needs may depend on it."""
