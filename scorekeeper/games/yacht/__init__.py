"""Yacht, and its relatives as rule sets."""
