"""Real squads from files: bytes become rows, rows become listed players, which are fitted to 23 shirts."""
