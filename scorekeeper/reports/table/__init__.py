"""What a game in play has to say to its table."""
