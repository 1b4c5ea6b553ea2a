from . import rounds, tables

__all__ = ["rounds", "tables"]
