"""Forwards voice frames to those who may hear them."""
