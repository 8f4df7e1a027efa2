"""What every game shares: dice, names, options, rulings, reports, and the contract that a game fills."""
