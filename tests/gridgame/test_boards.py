"""Board files in both forms."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.games import new_match, scripted, view_of
from tilegames.engine.board import Board
from tilegames.engine.comments import notice_of
from tilegames.engine.errors import BoardError
from tilegames.engine.record import record_of
from tilegames.engine.restore import replay
from tilegames.games import catalog

GAME = catalog.find("gridgame")


def rows_of(text):
    return scripted(new_match("gridgame", text))["board"]


def test_board_0_is_the_standard_start():
    assert GAME.shelf.names[0] == "standard"


@pytest.mark.parametrize("name", GAME.shelf.names)
def test_a_bundled_board_is_the_same_for_both_sides(name):
    rows = scripted(new_match("gridgame", board=name))["board"]
    swapped = [row.translate(str.maketrans("RB", "BR")) for row in reversed(rows)]
    assert rows in (swapped, [row[::-1] for row in swapped])


def test_a_file_as_people_save_it(tmp_path):
    path = tmp_path / "mine.txt"
    path.write_bytes("\r\n# title: Mine\r\n.b\u00a0\r\n# note\r\nr. \r\n\r\n".encode("utf-16"))
    assert scripted(new_match("gridgame", board=str(path)))["board"] == [".B", "R."]


@pytest.mark.parametrize(("numbers", "width"), [(120, 10), (132, 11)])
def test_an_mpboard_runs_from_the_bottom_left(numbers, width):
    text = "".join(f"{cell}\n" for cell in [0, 1, *[0] * (numbers - 3), 2])
    rows = rows_of(text)
    assert (rows[0], rows[-1]) == ("B".rjust(width, "."), ".R".ljust(width, "."))
    assert GAME.shared_lines(new_match("gridgame", text).state) == text


def test_numbers_of_another_size_carry_it_with_them():
    text = GAME.shared_lines(new_match("gridgame", "..B\nR..").state)
    assert text == "1\n0\n0\n0\n0\n2\n# size: 3x2\n"
    assert rows_of(text) == ["..B", "R.."]


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("# nothing\n", "1:1: the board is empty"),
        ("RB\nRx\n", "2:2: 'x' is not a square"),
        ("R\tB\n", "1:2: a tab is not a square"),
        ("RB.\nRB\n", "2:3: this row has 2 squares, but the first has 3"),
        ("RB\n\nRB\n", "2:1: this row has 0 squares"),
        ("R.\n", "1:1: Blue has no pieces"),
        ("RB" * 13, "1:25: a board is at most 24"),
        ("RB\n" * 19, "19:1: a board is at most 18"),
        ("1\n2\n0\n", "3:1: 3 numbers make no board"),
        ("1\n3\n", "2:1: each line needs one number"),
    ],
)
def test_a_flaw_is_named_with_its_place(text, error):
    with pytest.raises(BoardError, match=f"^test.txt:{error}"):
        rows_of(text)


@settings(derandomize=True, deadline=None, database=None)
@given(st.text(".RB012\n #²٣x") | st.text())
def test_any_text_is_a_game_that_fits_or_a_board_error(text):
    try:
        match = new_match("gridgame", text)
    except BoardError as error:
        assert str(error).startswith("test.txt:")
    else:
        assert view_of(match).draw().width <= 58


NUMBERS = "1\n" + "0\n" * 118 + "2\n"


@pytest.mark.parametrize(
    "comment", ["size: 12 x 10", "SIZE:12X10", "size = 12×10", "size: 12 by 10", "size: 12, 10"]
)
def test_a_size_is_understood_however_it_is_spelt(comment):
    assert rows_of(f"# {comment}\n{NUMBERS}") == rows_of(f"{NUMBERS}# size: 12x10\n")
    assert len(rows_of(f"# {comment}\n{NUMBERS}")) == 10


@pytest.mark.parametrize(
    ("text", "error"),
    [
        (f"# size: wide\n{NUMBERS}", "1:9: 'size' takes a width and a height"),
        (f"# size:\n{NUMBERS}", "1:8: 'size' takes"),
        (f"# size: 120x1\n{NUMBERS}", "1:9: 'size' takes .* to 24x18"),
        (f"# size: 12x10\n# size: 10x12\n{NUMBERS}", "2:1: 'size' is set twice"),
        (f"# size: 8x6\n{NUMBERS}", "'# size: 8x6' is ignored, as the board is 10x12"),
        ("# size: 1x2\nRB\n", "'# size: 1x2' is ignored, as the board is 2x1"),
        ("# par: lots\nRB\n", "1:8: 'par' takes a number of squares"),
    ],
    ids=range(7),
)
def test_a_setting_that_is_not_understood_is_pointed_out(text, error):
    match = new_match("gridgame", text)
    assert re.search(error, notice_of(match.game, match.setup))


def test_numbers_that_fit_no_size_are_refused():
    with pytest.raises(BoardError, match="3:1: 2 numbers make no board; it takes 48 to be 8x6"):
        rows_of("# size: 8x6\n1\n2\n")


@pytest.mark.parametrize("comment", ["size: 12 x 10", "size: big", "par: lots"])
def test_a_record_from_when_such_a_comment_was_passed_over_plays_as_it_did(comment):
    record = record_of(new_match("gridgame", NUMBERS))
    setup = record.setup._replace(boards=(Board("old.txt", f"# {comment}\n{NUMBERS}"),))
    old = record._replace(rules=1, setup=setup, log=[(0, "slide 9 11 s")])
    assert replay(old, catalog.find, "old").report()["board"][1] == "B".rjust(10, ".")
