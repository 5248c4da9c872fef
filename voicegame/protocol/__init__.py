"""The messages on the wire, and what a seat can work out from them."""
