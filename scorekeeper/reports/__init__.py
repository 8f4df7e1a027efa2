"""What there is to say of games and rules, as typed values, blocks for people and JSON."""
