def table_topic(table_id: int) -> str:
    """Carries only the table's version. Listeners read the rest from the database."""
    return f"table.{table_id}"
