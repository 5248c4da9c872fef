"""Carries voice chat's sound, as the core directs."""
