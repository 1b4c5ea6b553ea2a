"""Rows from an xlsx workbook."""

import warnings
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from ftbl.core.files import MEGABYTE
from ftbl.core.refusals import Refused

from .headers import find_header
from .reasons import Reason
from .rows import MOST_COLUMNS, MOST_ROWS, Row, tidy_row

MOST_UNPACKED = 10 * MEGABYTE


def rows_of_workbook(content: bytes) -> list[Row]:
    try:
        with warnings.catch_warnings(action="ignore", category=UserWarning):  # of styles that it cannot keep
            sheets = _sheets(_unpacked(content))
    except Refused:
        raise
    except Exception:  # openpyxl has no error of its own for a damaged file, and raises a dozen kinds
        raise Refused(Reason.UNREADABLE) from None
    squads = {title: rows for title, rows in sheets.items() if find_header(rows)} or sheets
    if len(squads) > 1:
        raise Refused(Reason.SEVERAL_SHEETS, sheets=", ".join(squads))
    return next(iter(squads.values()), [])


def _unpacked(content: bytes) -> BytesIO:
    """A copy without compression, so that a part which understates its size cannot swell later."""
    copy, rows = BytesIO(), 0
    with ZipFile(BytesIO(content)) as packed, ZipFile(copy, "w") as plain:
        if sum(part.file_size for part in packed.infolist()) > MOST_UNPACKED:
            raise Refused(Reason.UNPACKS_TOO_LARGE)
        for part in packed.infolist():
            if part.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
                raise Refused(Reason.UNREADABLE)
            with packed.open(part) as file:
                data = file.read(part.file_size)
            if (rows := rows + data.count(b"</row>")) > MOST_ROWS:  # far quicker than parsing them
                raise Refused(Reason.TOO_MANY_ROWS)
            plain.writestr(part.filename, data)
    return copy


def _sheets(file: BytesIO) -> dict[str, list[Row]]:
    from openpyxl import load_workbook  # here, or every process of the site would carry it

    sheets: dict[str, list[Row]] = {}
    rows_read = 0
    for sheet in load_workbook(file, read_only=True, data_only=True, keep_links=False).worksheets:
        if sheet.sheet_state != "visible":
            continue
        sheet.reset_dimensions()  # some programs state them wrongly
        for number, values in enumerate(sheet.iter_rows(max_col=MOST_COLUMNS, values_only=True), 1):
            if (rows_read := rows_read + 1) > MOST_ROWS:
                raise Refused(Reason.TOO_MANY_ROWS)
            row = tidy_row(number, ["" if value is None else str(value) for value in values])
            if not row.is_blank:
                sheets.setdefault(sheet.title, []).append(row)
    return sheets
