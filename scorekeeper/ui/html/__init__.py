"""Pages to open in a browser or print."""
