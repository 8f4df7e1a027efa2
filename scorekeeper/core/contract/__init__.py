"""The contract that a game fills: its definition, its engine and moves, and its optional parts."""
