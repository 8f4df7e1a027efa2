"""A finished five-dice game, graded against best play."""
