"""What stored games say: summaries, statistics, reviews and rules on the page."""
