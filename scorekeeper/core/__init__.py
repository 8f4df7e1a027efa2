"""What every game shares: dice, names, options, rulings, reports and the engine contract."""
