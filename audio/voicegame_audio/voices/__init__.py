"""Things that turn text into sound. `defaults` chooses among them."""
