"""One game: its record, its replay, and corrections to it."""
