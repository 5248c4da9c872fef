"""WebSockets: accepts connections, and joins each one to a session or to the voice relay."""
