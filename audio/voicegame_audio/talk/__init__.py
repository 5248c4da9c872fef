"""Live voice: `uplink` from the microphone to packets, and `playout` from packets to the mixer."""
