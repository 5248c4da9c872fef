"""Which rooms this node has, and how it shares them with other nodes."""
