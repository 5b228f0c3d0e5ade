"""Text pictures, and their sharp copies."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.games import new_match
from tilegames.engine.board import Board
from tilegames.engine.errors import BoardError
from tilegames.games.distortion.game import GAME
from tilegames.games.distortion.picture import read_sharp, write_sharp

TEXT = "# title: Flag\nr ff0000\nw = #FFFFFF\n\nrrwr\nwrrw\n"


def opened(path):
    return new_match("distortion", picture=str(path)).state.picture


def test_there_are_at_least_eight_pictures():
    assert len(GAME.shelf.names) >= 8


@pytest.mark.parametrize("name", GAME.shelf.names)
def test_a_bundled_picture_has_a_title_and_detail_in_every_part(name):
    match = new_match("distortion", picture=name)
    picture = match.state.picture
    assert match.setup.boards[0].title
    for top in range(0, picture.height, 16):
        for left in range(0, picture.width, 16):
            assert (
                len({p for row in picture.rows[top : top + 16] for p in row[left : left + 16]}) > 1
            )


def test_a_text_picture_is_read_pixel_for_pixel():
    picture = new_match("distortion", TEXT).state.picture
    assert picture == ((0xFF0000, 0xFFFFFF), (b"\0\0\1\0", b"\1\0\0\1"))


def test_letter_case_matters_only_if_the_palette_has_both():
    assert new_match("distortion", "a 000000\nb ffffff\nAB").state.picture.rows == (b"\0\1",)
    assert new_match("distortion", "a 000000\nA ffffff\nAa").state.picture.rows == (b"\1\0",)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-32"])
def test_an_untidy_copy_of_a_picture_reads_the_same(encoding, tmp_path):
    text = GAME.shelf.read("koi").text.upper().replace("\n", "\u00a0 \r\n") + "\r\n"
    (tmp_path / "koi.txt").write_bytes(text.encode(encoding))
    assert opened(tmp_path / "koi.txt") == opened("koi")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "1:1: this is not a picture"),
        ("Dear reader,", "1:1: this is not a picture"),
        (TEXT.replace("FFFFFF", "FFF"), "3:1: expected a palette line"),
        (TEXT.replace("w =", "r ="), "3:1: 'r' is already in the palette"),
        ("r ff0000\n", "2:1: the palette is not followed by any pixels"),
        (TEXT + "rr", "7:3: this row is 2 wide, and the first is 4"),
        (TEXT + "rr\tr", "7:3: a tab is not in the palette"),
        ("r ff0000\ns ff0000\nrs", "3:1: the picture is all one colour"),
        ("r ff0000\n" + "r" * 513, "2:513: a row has at most 512 pixels"),
        ("r ff0000\n" + "r\n" * 513, "514:1: a picture has at most 512 rows"),
        ("".join(f"{chr(0x400 + n)} {n:06}\n" for n in range(257)), "257:1: a palette has at most"),
    ],
    ids=lambda value: value[:20],
)
def test_a_fault_is_named_with_its_place(text, message):
    with pytest.raises(BoardError, match=re.escape(f"test.txt:{message}")):
        new_match("distortion", text)


@settings(derandomize=True, deadline=None, database=None)
@given(st.integers(0, len(TEXT)), st.integers(0, 9), st.text(max_size=5))
def test_any_damage_gives_a_game_or_a_placed_message(start, length, junk):
    try:
        match = new_match("distortion", TEXT[:start] + junk + TEXT[start + length :])
    except BoardError as error:
        assert re.match(r"test\.txt:\d+:\d+: ", str(error))
    else:
        assert not match.finished


def test_an_untidy_copy_keeps_its_sharp_copy():
    board = GAME.shelf.read("koi")
    untidy = board._replace(text=board.text.upper().replace("\n", "  \n"))
    assert read_sharp(untidy) == read_sharp(board)
    assert (read_sharp(board).width, read_sharp(board).height) == (480, 240)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("rrwr", "rrww", "7:1: the sharp copy was made before the picture was changed; delete"),
        ("3x2", "3x3", "7:1: the sharp copy is damaged"),
        ("3x2", "3x1", "7:1: the sharp copy is damaged"),
        ("3x2", "9999x9999", "7:1: the sharp copy is damaged"),
        (" 789c", " 789g", "7:1: the sharp copy is damaged"),
        (" 789c", " 789c\n#", "7:1: the sharp copy is damaged"),
    ],
)
def test_a_sharp_copy_is_understood_or_refused(old, new, message):
    plain = new_match("distortion", TEXT).state.picture
    text = TEXT + write_sharp(plain._replace(rows=(b"\0\1\0", b"\1\1\0")), plain)
    assert read_sharp(Board("", text)).rows == (b"\0\1\0", b"\1\1\0")
    with pytest.raises(BoardError, match=re.escape(f"test.txt:{message}")):
        new_match("distortion", text.replace(old, new))
