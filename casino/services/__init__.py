"""The only writers. A table's wallet holds exactly its unpaid bets and what was paid for its tokens."""
