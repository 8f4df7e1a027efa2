"""Bringing in games, players and house rules from a file or another home, without losing a version of any."""
