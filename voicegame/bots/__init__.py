"""Players that know only what their seat was sent. A `Bot` keeps the time, and its `Strategy` decides."""
