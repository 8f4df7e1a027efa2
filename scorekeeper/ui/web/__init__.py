"""The game in play as a page, for a TV and for phones."""
