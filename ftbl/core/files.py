"""Reading the files that people hand to a command."""

import json
from pathlib import Path

MEGABYTE = 1_000_000


class BadFile(Exception):
    pass


def read_text(path: Path, most_megabytes: int) -> str:
    """UTF-8, UTF-16 or UTF-32, with or without a byte-order mark; failing those, Windows-1252."""
    try:
        with path.open("rb") as file:
            content = file.read(most_megabytes * MEGABYTE + 1)
    except OSError as error:
        raise BadFile(f"cannot be read: {error.strerror}") from None
    if len(content) > most_megabytes * MEGABYTE:
        raise BadFile(f"is over the limit of {most_megabytes} MB")
    try:
        return content.decode(json.detect_encoding(content))
    except UnicodeDecodeError:
        return content.decode("cp1252", errors="replace")


def _number(text: str) -> float:
    """Some tools write 7 as 7.0, and JSON holds them to be the same."""
    number = float(text)
    return int(number) if number.is_integer() else number


def json_values(text: str) -> list[object]:
    """One JSON value, or several in a row as in JSON Lines."""
    decoder, values, position = json.JSONDecoder(parse_float=_number), [], 0
    while position < len(text):
        if text[position].isspace():
            position += 1
            continue
        try:
            value, position = decoder.raw_decode(text, position)
        except json.JSONDecodeError as error:
            raise BadFile(f"is not JSON: {error.msg}, at line {error.lineno}, column {error.colno}") from None
        except (RecursionError, ValueError):
            raise BadFile("is nested too deeply, or holds a number that is too long") from None
        values.append(value)
    if not values:
        raise BadFile("is empty")
    return values
