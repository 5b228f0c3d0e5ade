"""MatchWalker's board files."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.arcade import run
from tests.support.games import new_match
from tilegames.engine.errors import BoardError

CLEAN = """\
A1 A2 A3 A4 A5 A6
B1 B3 B4 B5 B6 B2
C5 C3 C2 C6 C1 C4
D2 D4 D5 D6 D3 D1
E4 E6 E1 E2 E3 E5
F3 F6 F5 F1 F2 F4
"""


@pytest.mark.parametrize(
    "data",
    [
        CLEAN.lower().encode(),
        CLEAN.replace("\n", "  \r\n").encode("utf-8-sig"),
        CLEAN.replace(" ", "\u00a0").replace("\n", "\r").encode("utf-16"),
        CLEAN.replace(" ", "\t").strip().encode(),
        ("# title: Mine\n\n" + CLEAN.replace("\n", "\n# a note\n") + "\n\n").encode(),
    ],
)
def test_untidy_files_read_like_the_clean_one(data, tmp_path):
    path = tmp_path / "board.txt"
    path.write_bytes(data)
    report = new_match("matchwalker", board=str(path)).report()
    assert report == new_match("matchwalker", CLEAN).report()
    assert report["board"] == CLEAN.splitlines()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "1:1: a board has 6 rows, and this has 0"),
        (CLEAN[:-18], "6:1: a board has 6 rows, and this has 5"),
        (CLEAN + "A1", "7:1: a board has only 6 rows"),
        (CLEAN.replace(" B2", ""), "2:15: a row has 6 tiles, and this has 5"),
        (CLEAN.replace("B2", "B2 C5"), "2:19: a row has only 6 tiles"),
        (CLEAN.replace("C2", "G2"), "3:7: 'G2' is not a tile"),
        (CLEAN.replace("D6", "A2"), "4:10: A2 is already on line 1"),
        (CLEAN.replace("B1", "?").replace("B5", "B1").replace("?", "B5"), "1:1: A1 is cut off"),
    ],
)
def test_a_fault_is_named_with_its_place(text, message):
    with pytest.raises(BoardError, match=re.escape(f"test.txt:{message}")):
        new_match("matchwalker", text)


@settings(derandomize=True, deadline=None, database=None)
@given(st.integers(0, len(CLEAN)), st.integers(0, 20), st.text(max_size=5))
def test_any_damage_gives_a_game_or_a_placed_message(start, length, junk):
    try:
        match = new_match("matchwalker", CLEAN[:start] + junk + CLEAN[start + length :])
    except BoardError as error:
        assert re.match(r"test\.txt:\d+:\d+: ", str(error))
    else:
        assert match.state.grid.connected


@pytest.mark.parametrize("key", ["par", "targets", "mode"])
def test_a_comment_that_only_looks_like_a_setting_is_pointed_out(key, tmp_path):
    path = tmp_path / "board.txt"
    path.write_text(f"# {key}: 5\n{CLEAN}")
    assert f"'# {key}:' does nothing" in run("check", "matchwalker", path).out
