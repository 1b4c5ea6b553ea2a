"""Roulette in pure Python. A house is data, and one small engine plays all three."""
