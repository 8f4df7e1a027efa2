"""A game as a record: its replay, and the text and spreadsheet forms it travels in."""
