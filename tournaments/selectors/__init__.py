"""Reads for the tournament pages. None makes more queries for a larger field."""
