"""A score pad for any other game. It knows turns and totals, and no rules."""
