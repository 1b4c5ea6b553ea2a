"""The first rounds of a cup, with managers and spectators who do all that the real pages do."""
