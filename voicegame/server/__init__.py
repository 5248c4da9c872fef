"""The WebSocket server: connections, rooms, and the tables at which games are played."""
