"""Yacht, with Yahtzee, Yatzy and classic Yacht as its rule sets."""
