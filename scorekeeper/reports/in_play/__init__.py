"""What there is to say of a game while it is played, and as it ends."""
