"""Records: games as text that a person can type from paper."""
