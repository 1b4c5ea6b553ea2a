"""Reads for the public pages. Each takes a bounded number of rows, however long the history."""
