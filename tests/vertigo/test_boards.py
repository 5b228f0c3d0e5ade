import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.games import drawn, new_match, scripted, view_of
from tilegames.engine.errors import BoardError
from tilegames.engine.search import TimedSearch, Verdict
from tilegames.games.vertigo.game import GAME


@pytest.mark.parametrize(
    "text",
    [
        "1..\nR20\nRGV",
        "1 . .\nR 2 0\nR G V\n",
        "1--\nr20   \nrgv\n\n\n",
        "# title: Tiny\n\n  1..\n# between rows\n  R20\n  RGV",
        "120\nR..\nRGV",
    ],
)
def test_one_board_in_many_spellings(text):
    assert scripted(new_match("vertigo", text))["board"] == ["1..", "R20", "RGV"]


def test_empty_rows_and_columns_are_kept():
    assert scripted(new_match("vertigo", "....\n.RR."))["board"] == ["....", ".RR."]


def test_other_letters_take_the_colours_not_in_use():
    assert new_match("vertigo", "VRXG").state.layout.letters == "RVGXODPC"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "1:1: the board has no rows"),
        ("# title: x\n12\n..", "3:1: the board has no bricks"),
        ("RR\nRRG", "2:3: this row is 3 wide and the first is 2"),
        ("R R G\nR R", "2:4: this row is 2 wide"),
        ("RR\n\nGG", "2:1: a blank line splits the board"),
        ("07\nRR", "1:2: a person's quality is 0 to 6, not 7"),
        ("R\tR", "1:2: a tab is not a brick"),
        ("RR\nG*", "2:2: '*' is not a brick"),
        ("RR G", "1:3: put one space between all cells"),
        ("R   G", "1:3: put one space between all cells"),
        ("RG\nR.", "1:2: the brick 'G' has nothing under it"),
        ("R\n1\nR", "1:1: 'R' is above a person"),
        ("2\n1\nR", "1:1: '2' is above a person"),
        ("ABCDEFGHI", "1:9: 'I' is one colour too many"),
        ("R" * 65, "1:65: a board has at most 64 columns"),
        ("R\n" * 65, "65:1: a board has at most 64 rows"),
    ],
)
def test_a_faulty_board_names_the_place(text, message):
    with pytest.raises(BoardError, match="^" + re.escape(f"test.txt:{message}")):
        new_match("vertigo", text)


@settings(derandomize=True, deadline=None, database=None, max_examples=300)
@given(st.text("RRgé ß.-09\n\n#\t\x1b", max_size=12))
def test_any_text_is_a_game_or_a_board_error(text):
    try:
        match = new_match("vertigo", text)
    except BoardError as error:
        assert re.match(r"test\.txt:\d+:\d+: ", str(error))
        assert str(error).isprintable()
    else:
        assert drawn(view_of(match))
        assert TimedSearch(GAME.solve(match.state, 0), 60).finish().verdict is not Verdict.OPEN


@pytest.mark.parametrize("name", GAME.shelf.names)
def test_every_bundled_board_has_a_title_fits_and_can_be_cleared(name):
    match = new_match("vertigo", board=name)
    width, height = view_of(match).fit(58, 21)
    assert width <= 58 and height <= 21
    assert match.setup.boards[0].title
    found = TimedSearch(GAME.solve(match.state, 0), 60).finish()
    assert scripted(match, *found.script)["status"] == "won"
