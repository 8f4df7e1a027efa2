"""Best play, worked out exactly from the scoring rules."""
