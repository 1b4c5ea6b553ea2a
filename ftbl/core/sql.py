"""Reading and writing model rows with SQL that is built once, for the paths that every turn takes.

The ORM takes longer to write a small query than the database takes to run it, and PostgreSQL takes longer to
plan it. Here both happen once, and a change to several rows is one statement.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any, Generic, NamedTuple, TypeVar

from django.db import DEFAULT_DB_ALIAS, connection, connections
from django.db.models import Field, Model
from django.db.models.base import ModelState
from psycopg import RawCursor

Row = TypeVar("Row", bound=Model)
Values = Sequence[Any]

MAX_CACHED = 1000


class Statement(NamedTuple):
    sql: str
    params: Values


def read(sql: str, *params: Any) -> list[Values]:
    database = connections[DEFAULT_DB_ALIAS]
    with _cursor(database) as cursor:
        cursor.execute(_joined((sql,)) if database.vendor == "postgresql" else sql, params)
        rows: list[Values] = cursor.fetchall()
        return rows


def write(*statements: Statement) -> None:
    """No two of them may write the same row."""
    database = connections[DEFAULT_DB_ALIAS]
    with _cursor(database) as cursor:
        if database.vendor == "postgresql":
            params = [value for statement in statements for value in statement.params]
            cursor.execute(_joined(tuple(statement.sql for statement in statements)), params)
        else:
            for statement in statements:
                cursor.execute(*statement)


class Columns(Generic[Row]):
    """A model's columns in a query. A deferred field is left out, and read by the ORM if it is used."""

    def __init__(self, model: type[Row], defer: Sequence[str] = ()) -> None:
        self._model = model
        table = model._meta.db_table
        fields = [field for field in model._meta.concrete_fields if field.name not in defer]
        self.names = [field.attname for field in fields]
        self.sql = ", ".join(f'{table}."{field.column}"' for field in fields)
        self._converters: list[tuple[int, Callable[..., Any], Any]] = []
        for index, field in enumerate(fields):
            column = field.get_col(table)
            converters = connection.ops.get_db_converters(column) + column.get_db_converters(connection)
            self._converters += [(index, converter, column) for converter in converters]

    def instance(self, row: Values) -> Row:
        values = list(row)
        for index, converter, column in self._converters:
            values[index] = converter(values[index], column, connection)
        # As unpickling does it. `Model.__init__` would take as long as the query.
        instance = self._model.__new__(self._model)
        vars(instance).update(zip(self.names, values, strict=True), _state=ModelState())
        instance._state.adding = False
        instance._state.db = DEFAULT_DB_ALIAS
        return instance


def update(row: Model, names: Sequence[str]) -> Statement:
    sql, fields = _update_sql(type(row), tuple(names))
    return Statement(sql, [*_stored_values([row], fields), row.pk])


def insert(rows: Sequence[Model], replace_on: tuple[str, ...] = ()) -> Statement:
    """Rows of one model, which do not learn their ids. `replace_on` names the columns of a unique key."""
    sql, fields = _insert_sql(type(rows[0]), len(rows), replace_on)
    return Statement(sql, _stored_values(rows, fields))


def _cursor(database: Any) -> Any:
    """On PostgreSQL, one that sends its parameters apart, so that psycopg can prepare the statement."""
    if database.vendor != "postgresql":
        return database.cursor()
    database.close_if_health_check_failed()
    database.ensure_connection()
    wrap = database.make_debug_cursor if database.queries_logged else database.make_cursor
    with database.wrap_database_errors:
        return wrap(RawCursor(database.connection))


@lru_cache(MAX_CACHED)
def _joined(statements: tuple[str, ...]) -> str:
    """One statement for PostgreSQL, with its own numbered placeholders."""
    *first, sql = statements
    if first:
        steps = ", ".join(f"step_{number} AS ({step})" for number, step in enumerate(first))
        sql = f"WITH {steps} {sql}"
    return sql % tuple(f"${number}" for number in range(1, sql.count("%s") + 1))


@lru_cache(MAX_CACHED)
def _update_sql(model: type[Model], names: tuple[str, ...]) -> tuple[str, list["Field[Any, Any]"]]:
    by_name = {field.attname: field for field in model._meta.concrete_fields}
    fields = [by_name[name] for name in names]
    assignments = ", ".join(f'"{field.column}" = %s' for field in fields)
    return f"UPDATE {model._meta.db_table} SET {assignments} WHERE id = %s", fields


@lru_cache(MAX_CACHED)
def _insert_sql(
    model: type[Model], count: int, replace_on: tuple[str, ...]
) -> tuple[str, list["Field[Any, Any]"]]:
    fields = [field for field in model._meta.concrete_fields if not field.primary_key]
    columns = ", ".join(f'"{field.column}"' for field in fields)
    one_row = f"({', '.join(['%s'] * len(fields))})"
    sql = f"INSERT INTO {model._meta.db_table} ({columns}) VALUES {', '.join([one_row] * count)}"
    if replace_on:
        others = [field.column for field in fields if field.column not in replace_on]
        assignments = ", ".join(f'"{column}" = excluded."{column}"' for column in others)
        sql += f" ON CONFLICT ({', '.join(replace_on)}) DO UPDATE SET {assignments}"
    return sql, fields


def _stored_values(rows: Sequence[Model], fields: Sequence["Field[Any, Any]"]) -> list[Any]:
    database = connections[DEFAULT_DB_ALIAS]
    return [field.get_db_prep_save(getattr(row, field.attname), database) for row in rows for field in fields]
