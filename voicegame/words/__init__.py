"""Reads `locales/`, and compares what people write: messages, grammars and names."""
