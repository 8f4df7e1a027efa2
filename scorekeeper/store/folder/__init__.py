"""The layout of a data folder: where it is, and which file holds which game."""
