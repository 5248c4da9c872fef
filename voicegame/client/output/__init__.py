"""Where each line goes: the speech queue, the screen, the history and the transcript."""
