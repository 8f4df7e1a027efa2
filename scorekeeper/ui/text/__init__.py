"""Reports and line mode, as lines of text."""
