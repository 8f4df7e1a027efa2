"""Buck Dice."""
