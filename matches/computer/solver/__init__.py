"""The dynamic programme behind the computer managers, the coach, the win chances and the review.

Only this package needs NumPy, and `matches.computer.tables` loads it in the background.
docs/computer.md explains the method.
"""
