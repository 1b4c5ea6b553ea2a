from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ftbl.core.refusals import Refused
from teams.importing.reader import read_squad, read_squads
from tests.support.squads import as_xlsx

PLAIN = "Shirt,Name,Position\n12,Zé Pebble,GK\n7,Quill,FW\n"
TABLE = [("Shirt", "Name", "Position"), (12, "Zé Pebble", "GK"), (7.0, "Quill", "FW")]
SHAPES = {
    "plain": PLAIN,
    "semicolons": PLAIN.replace(",", ";"),
    "tabs": PLAIN.replace(",", "\t"),
    "old Mac lines": PLAIN.replace("\n", "\r"),
    "decomposed accents": PLAIN.replace("é", "e\u0301"),
    "title and blank rows": "Our squad, 2027\n\n" + PLAIN.replace("GK\n", "GK\n,,\n\n"),
    "other spellings": "POS.;Player;No.\ngoalkeeper;Zé Pebble;12,0\nStriker;Quill;7",
    "two names": "key_id,team_name,family_name,given_name,shirt_number,position_name,position_code\n"
    "1,Owls,Pebble,Zé,12,goal keeper,GK\n2,Owls,Quill,not applicable,7,forward,FW",
    "name and surname": "Name,Surname,#,Pos\nZé,Pebble,12,G\nQuill,,7,F",
    "clubs": "#Year, Country, Jersey_Number, Position, Name, Club_Name\n"
    "2014,Here,12,GK,Zé Pebble,Owls\n2014,There,7,FW,Quill,Foxes",
    "no header": "=====\r\n= Owls 2024\r\n\r\n 12,  Zé Pebble,   GK,  9/0 , b. 1990, Dock (X)\r\n"
    "\r\n  7,  Quill,   FW,  1/0 , b. 1999, Mill (Y)\r\n",
    "markdown": "| No | Name | Pos |\n|---|---|---|\n| 12 | Zé Pebble | GK |\n| 7 | Quill | FW |",
    "typed": "Owls 2027\n12. Zé Pebble (GK)\n7 Quill - forward",
    "under headings": "Goalkeepers:\n12 Zé Pebble\n\nForwards\n7 Quill",
    "aligned": "No  Name       Pos\n12  Zé Pebble  GK\n7   Quill      FW",
}


def names(content):
    return {player.shirt: player.name for player in read_squad(content).players}


def refusal(content):
    with pytest.raises(Refused) as caught:
        read_squad(content)
    return str(caught.value)


@pytest.mark.parametrize("text", SHAPES.values(), ids=SHAPES)
def test_every_shape_gives_the_same_squad(text):
    squad = read_squad(text.encode())
    assert (squad.players[0].name, squad.players[6].name) == ("Zé Pebble", "Quill")
    assert squad == read_squad(PLAIN.encode())


def test_a_workbook_gives_the_same_squad():
    workbook = as_xlsx(Notes=[["Bring boots"]], Squad=[["Our squad"], [], *TABLE])
    assert read_squad(workbook) == read_squad(PLAIN.encode())


@pytest.mark.parametrize(
    ("encoding", "name"),
    [
        *(
            (encoding, "Zé Trovão")
            for encoding in ("utf-8-sig", "utf-16", "utf-16-be", "cp1252", "mac_roman")
        ),
        ("cp1250", "Błyskawica Żuraw"),
        ("cp1254", "Küçükdoğan"),
        ("cp1251", "Быстрый Сокол Молния"),
    ],
)
def test_encodings_are_recognised_and_a_guess_is_owned_up_to(encoding, name):
    squad = read_squad(PLAIN.replace("Zé Pebble", name).encode(encoding))
    assert squad.players[0].name == name
    assert ("Check the accents" in squad.changes[0]) is not encoding.startswith("utf")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "no players"),
        ("Shirt,Name", "no players"),
        (PLAIN + "\n7,Wren,DF", "Rows 3 and 5 both have shirt 7"),
        (PLAIN + "seven,Wren,DF", "Row 4: the shirt “seven”"),
        (PLAIN + "7.5,Wren,DF", "Row 4: the shirt “7.5”"),
        (PLAIN + "8,,DF", "Row 4 has no player’s name"),
        (PLAIN + "8,#REF!,DF", "Row 4 has no player’s name"),
        (PLAIN + "8,Wren, Old,DF", "Row 4 has more cells"),
        (PLAIN + '8,Wren,"DF\n9,Kite,DF', "Row 4 opens a quotation mark"),
        (PLAIN + f"8,{'W' * 41},DF", "Row 4: the name"),
        (PLAIN + "8,Wr\u202een,DF", "Row 4: a name holds invisible"),
        ("Shirt,Position,Club\n1,GK,Owls", "Row 1: the header has no column of names"),
        ("Shirt,Jersey,Name\n1,2,Wren", "Row 1: the columns “Shirt” and “Jersey”"),
        ("Name,Pos,Role\nWren,GK,FW", "Row 2 lists both"),
        ("1,7,Wren\n2,9,Kite", "Row 1: it is not clear which column"),
        ("Dear Sir\nThank you", "Row 1: it is not clear which column"),
        ("Team,Name\nOwls,Wren\nFoxes,Kite", "Row 3 is for Foxes, but row 2 is for Owls"),
    ],
)
def test_an_unclear_list_is_refused_with_its_row_and_cause(text, message):
    assert message in refusal(text.encode())


def test_unclear_or_damaged_files_are_refused():
    assert "which sheet holds the squad: Men, Women" in refusal(as_xlsx(Men=TABLE, Women=TABLE))
    assert "damaged" in refusal(as_xlsx(Squad=TABLE)[:900])
    assert "damaged" in refusal(b"\x89PNG\r\n\x1a\n\0\0")
    assert "Row 4 is not in UTF-8" in refusal((PLAIN + "8,Jô ").encode() + b"\xe9,DF")


def test_a_row_that_is_skipped_or_not_understood_is_listed():
    changes = read_squad((PLAIN + "22,Wren,Golie\nCoach: Owl").encode()).changes
    assert changes[:2] == [
        "Row 4: the position 'Golie' is not known, so the shirt decides it.",
        "Row 5 is not a player, and is left out.",
    ]


def test_the_limits():
    assert names(PLAIN.encode().ljust(1_000_000))[7] == "Quill"
    assert "1 MB" in refusal(PLAIN.encode().ljust(1_000_001))
    assert names(b"Name" + b"\nWren" * 9_999)[23] == "Wren"
    assert "10,000 rows" in refusal(b"Name" + b"\nWren" * 10_000)
    assert "10,000 rows" in refusal(as_xlsx(Squad=[[1]] * 10_001))
    swollen = BytesIO(as_xlsx(Squad=TABLE))
    with ZipFile(swollen, "a", ZIP_DEFLATED) as archive:
        archive.writestr("xl/padding.xml", b" " * 11_000_000)
    assert "unpacks to over 10 MB" in refusal(swollen.getvalue())


def test_teams_that_differ_by_case_or_spaces_are_one_and_decimal_commas_are_read():
    text = "Team;Name;Shirt;Rating\nDock Town;Wren;2;71,5\nOwls;Kite;2;\nDOCK  town;Lark;3;60.5"
    dock, owls = read_squads(text.encode(), most=2).squads
    assert (dock.team, owls.team) == ("Dock Town", "Owls")
    assert [player.rating for player in dock.players[:3]] == [6600, 7150, 6050]
    assert "Players without a rating get 50.00." in owls.changes
    with pytest.raises(Refused, match="has 2 teams"):
        read_squads(text.encode(), most=1)


@pytest.mark.parametrize("rating", ["1,234", "0.5", "10001", "good", "inf"])
def test_a_bad_rating_stops_only_an_import_that_uses_ratings(rating):
    content = f"Team;Name;Rating\nOwls;Wren;{rating}".encode()
    assert names(content)[1] == "Wren"
    with pytest.raises(Refused, match="Row 2: the rating"):
        read_squads(content, most=2)


@given(st.lists(st.sampled_from([*',;\t\n\n"#- ', "1", "22", "Name", "Team", "No", "GK", "Fox", "é", "\0"])))
def test_any_text_is_a_whole_squad_or_a_refusal(pieces):
    try:
        shirts = list(names("".join(pieces).encode("cp1252")))
    except Refused:
        return
    assert shirts == list(range(1, 24))
