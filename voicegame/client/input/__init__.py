"""From a key, a typed line or speech to an action. All three go through `pipeline.py`."""
