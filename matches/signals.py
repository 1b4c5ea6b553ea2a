from django.dispatch import Signal

# Sent with `match_id` after the commit. A crash can lose it, so receivers also catch up from the database.
match_finished = Signal()
