"""Best play in Farkle and Pig. Points are counted in units, which are the smallest score that the game has."""
