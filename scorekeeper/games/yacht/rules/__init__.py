"""The five-dice rules: the boxes, the variants, what dice pay, and all of that in words."""
