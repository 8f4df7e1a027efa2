"""Best play and its chances, worked out from the scoring rules."""
