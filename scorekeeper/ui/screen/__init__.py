"""The full-screen interface: playing a game, and stepping through one. Start at play.py."""
