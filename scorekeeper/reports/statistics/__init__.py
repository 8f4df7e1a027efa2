"""Figures over many games: for everyone, one player or a pair."""
