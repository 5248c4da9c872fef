"""Apart from the registry, so that a practice session can catch it without importing the database."""


class RedirectError(Exception):
    """The room is on the node at this address."""
