from ftbl.core.refusals import BaseReason, gettext_noop


class Reason(BaseReason):
    TOO_LARGE = gettext_noop("The list is over the limit of 1 MB.")
    TOO_MANY_ROWS = gettext_noop("The list is over the limit of 10,000 rows.")
    UNPACKS_TOO_LARGE = gettext_noop("The workbook unpacks to over 10 MB. Save the squad alone, or as CSV.")
    UNREADABLE = gettext_noop(
        "This is not text or an xlsx workbook, or it is damaged. Save it as CSV or xlsx."
    )
    MIXED_ENCODINGS = gettext_noop("Row %(row)d is not in UTF-8, as the rest is. Type its accents again.")
    SEVERAL_SHEETS = gettext_noop("It is not clear which sheet holds the squad: %(sheets)s. Keep only one.")
    OPEN_QUOTE = gettext_noop("Row %(row)d opens a quotation mark and does not close it.")

    NO_PLAYERS = gettext_noop("The list has no players.")
    NEEDS_HEADER = gettext_noop(
        "Row %(row)d: it is not clear which column is which. Add a header, such as: Shirt, Name, Position."
    )
    NO_NAME_COLUMN = gettext_noop("Row %(row)d: the header has no column of names. Call one “Name”.")
    NO_TEAM_COLUMN = gettext_noop("The list needs a header with a column called “Team”.")
    RIVAL_COLUMNS = gettext_noop(
        "Row %(row)d: the columns “%(one)s” and “%(other)s” mean the same. Rename or remove one."
    )
    TOO_MANY_CELLS = gettext_noop(
        "Row %(row)d has more cells than the header. Put quotation marks round a value that holds a comma."
    )

    NO_NAME = gettext_noop("Row %(row)d has no player’s name.")
    NO_TEAM = gettext_noop("Row %(row)d has no team’s name.")
    LONG_NAME = gettext_noop("Row %(row)d: the name “%(text)s…” is over %(longest)d characters.")
    HIDDEN_CHARACTERS = gettext_noop("Row %(row)d: a name holds invisible or control characters.")
    BAD_SHIRT = gettext_noop("Row %(row)d: the shirt “%(text)s” is not a whole number from 0 to 999.")
    BAD_RATING = gettext_noop("Row %(row)d: the rating “%(text)s” is not a number from 1 to 10,000.")
    UNCLEAR_RATING = gettext_noop(
        "Row %(row)d: the rating “%(text)s” could be in thousands. Write it with at most two decimals."
    )
    RIVAL_POSITIONS = gettext_noop("Row %(row)d lists both a goalkeeper and a field position.")
    SHIRT_TWICE = gettext_noop("Rows %(first)d and %(row)d both have shirt %(shirt)d. Change or empty one.")
    SEVERAL_TEAMS = gettext_noop(
        "Row %(row)d is for %(other)s, but row %(first)d is for %(one)s. Keep the rows of one team."
    )
    TOO_MANY_TEAMS = gettext_noop("The list has %(teams)d teams, and the limit is %(most)d.")

    NOT_A_COMPUTER_TEAM = gettext_noop(
        "%(team)s is a manager’s team, which an import cannot change. Give yours another name."
    )
