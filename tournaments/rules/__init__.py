"""Draws, schedules and tables, as pure functions."""
