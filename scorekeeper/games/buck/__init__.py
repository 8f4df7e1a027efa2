"""Buck Dice: three dice, no choices, and a race to exactly 15."""
