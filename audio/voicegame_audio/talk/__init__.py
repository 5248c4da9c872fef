"""Voice chat: `uplink` from microphone to packets, and `jitter_buffer` from packets to the mixer."""
