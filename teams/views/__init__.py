from .own_pages import needs_account

__all__ = ["needs_account"]
