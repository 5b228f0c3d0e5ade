import codecs
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.games import drawn, new_match, view_of
from tests.support.lode import game, place, play
from tilegames.engine.board import Board
from tilegames.engine.errors import BoardError, InputError
from tilegames.engine.files import decode
from tilegames.games.lode.files.listing import listed_boards
from tilegames.games.lode.game import GAME

CLEAN = "\n   ^   &\n\n __*_|__\n     |\n"
QUICK = settings(derandomize=True, deadline=None, database=None, max_examples=200)


def dealt(path, data):
    path.write_bytes(data if isinstance(data, bytes) else data.encode())
    return new_match("lode", board=str(path))


def texts(match):
    return [board.text for board in match.setup.boards]


@pytest.mark.parametrize(
    "data",
    [
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        codecs.BOM_UTF8 + CLEAN.encode(),
        CLEAN.encode("utf-16"),
        CLEAN.rstrip(),
        CLEAN.replace("\n", "   \n") + "\n\n",
        CLEAN.replace(" ", "\u00a0"),
        "# one\n" + CLEAN.replace("&\n", "&\n# two\n"),
        ("# title: Café\n" + CLEAN).encode("cp1252"),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, data):
    clean, saved = dealt(tmp_path / "clean.txt", CLEAN), dealt(tmp_path / "saved.txt", data)
    assert saved.state.life.stage.terrain == clean.state.life.stage.terrain


@pytest.mark.parametrize(
    ("row", "terrain"), [("_^ *", "__ *"), ("^*", "_*"), ("|^ *", "|  *"), ("*&  & ^", "*_")]
)
def test_a_mark_stands_on_catwalk_only_beside_catwalk(row, terrain):
    assert game(row).report()["board"] == [terrain]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("# title: x\n_*\t_", "2:3: a tab cannot be in a row; use spaces"),
        ("_*H", "1:3: 'H' cannot be in a row"),
        ("_*\x1b", "1:3: character U+001B"),
        ("^_*\n__^", "2:3: a second ^"),
        ("___", "1:1: the board has no gold"),
        ("", "1:1: the board has no gold"),
        ("*" * 251, "1:251: a board has at most 250 columns"),
        ("*\n" * 101, "101:1: a board has at most 100 rows"),
    ],
)
def test_a_fault_is_named_with_its_place(text, message):
    with pytest.raises(BoardError, match=re.escape(f"test.txt:{message}")):
        game(text)


def test_the_largest_board_plays_to_its_corner():
    match = game(*[""] * 99, "*" + "_" * 248 + "^")
    assert place(play(match, "right, wait 1")) == (99, 250)


def test_a_folder_is_a_campaign_in_natural_order(tmp_path):
    for name, text in {"b10.txt": "^__*", "b9.TXT": "^_*", "notes.md": "x", ".b.txt": "x"}.items():
        (tmp_path / name).write_text(text)
    assert texts(new_match("lode", board=str(tmp_path))) == ["^_*", "^__*"]


def test_a_fault_in_a_later_board_is_found_at_once(tmp_path):
    (tmp_path / "1.txt").write_text("^_*")
    (tmp_path / "2.txt").write_text("^_?")
    with pytest.raises(BoardError, match=r"2\.txt:1:3: "):
        new_match("lode", board=str(tmp_path))


def test_an_empty_folder_is_refused(tmp_path):
    with pytest.raises(InputError, match="has no boards"):
        new_match("lode", board=str(tmp_path))


def test_a_boards_py_is_read_and_never_run(tmp_path):
    source = f'''
"""Boards: it's board9 = ['?']."""
import os
print "Python 2"
open({str(tmp_path / "ran")!r}, "w")
board0 = ['', '',   # Rows of air.
   ' __*_|_ ',
   u"^_" "_|",
]
def unused():
    board0 = ['?']
x = 1; board1 = ('^*',)
boards = [board1, board0, ['^_*']]
'''
    match = dealt(tmp_path / "boards.py", source)
    assert texts(match) == ["^*\n", "\n\n __*_|_\n^__|\n", "^_*\n"]
    assert not (tmp_path / "ran").exists()


def test_without_a_list_of_boards_the_numbered_ones_are_played(tmp_path):
    match = dealt(tmp_path / "b.py", "board0 = ['^*']\nkeys = ['a']\nboard1 = ['*^']")
    assert texts(match) == ["^*\n", "*^\n"]


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("print(1)", "1:1: no boards here"),
        ("boards = [board0]", "1:11: 'board0' is not a list of rows"),
        ("board0 = [\n  '^*',\n  '__?']", "3:6: '?' cannot be in a row"),
        ("board0 = ['^*', '# x']", "1:18: '#' cannot be in a row"),
        ("board0 = ['^*', '_' * 9]", "1:21: a row is a string in quotes"),
        ("board0 = ['^*'] * 9", "1:15: only a plain list"),
        ("board0 = ['^*',", "1:10: this bracket is never closed"),
        ("board0 = ['^*\n]", "1:11: this string cannot be read"),
        ("board0 = ['^_']", "1:10: board0 has no gold"),
    ],
)
def test_a_fault_in_a_boards_py_is_named_with_its_place(tmp_path, source, message):
    with pytest.raises(BoardError, match=re.escape(f"b.py:{message}")):
        dealt(tmp_path / "b.py", source)


def test_a_campaign_has_a_bounded_size(tmp_path):
    with pytest.raises(InputError, match="too much for one campaign"):
        dealt(tmp_path / "b.py", "b = ['^*']\nboards = [" + "b," * 1001 + "]")


@QUICK
@given(st.binary(max_size=40) | st.text("  __|*^&\n\n#", max_size=60).map(str.encode))
def test_any_bytes_give_a_game_or_a_place(data):
    try:
        match = game(decode(data), robots=9, difficulty="hard")
    except BoardError as error:
        assert re.match(r"test\.txt:\d+:\d+: ", str(error))
        return
    assert all(re.match(r"test\.txt:\d+:\d+: ", flaw) for flaw in GAME.inspect(match.setup))
    match.wait(70)
    assert len(drawn(view_of(match, (80, 20)))) == 20


PIECES = [*"[](),='\"\\\n #;", "'''", "board0", "boards", "'^*'", "board0 = [", "r", "\0", "\\x"]


@QUICK
@given(st.lists(st.sampled_from(PIECES), max_size=14).map("".join))
def test_any_python_gives_boards_or_a_place(source):
    try:
        assert all("*" in board.text for board in listed_boards(Board("b.py", source)))
    except BoardError as error:
        assert re.match(r"b\.py:\d+:\d+: ", str(error))
