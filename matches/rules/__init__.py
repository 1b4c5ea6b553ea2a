"""The game in pure Python: values in, a new state and its events out."""
