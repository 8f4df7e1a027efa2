"""Farkle, and Pig, which is the same kind of game with one die: throw on for more, or bank what is at stake."""
