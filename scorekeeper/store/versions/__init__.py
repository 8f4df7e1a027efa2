"""Which of two versions of one game is the later."""
