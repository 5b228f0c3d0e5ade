import os
import time

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.arcade import run
from tests.support.editor import edit
from tilegames.games import catalog
from tilegames.screens.editor.document import Document

BOARD = "# title: Mine\n\n# the floor\n_^__*_\n# the end\n"


@pytest.fixture
def path(tmp_path):
    (tmp_path / "mine.txt").write_text(BOARD)
    return tmp_path / "mine.txt"


def test_the_editor_shows_the_board(path):
    lines = edit(path).lines
    assert lines[:4] == [
        " ■■■■ Editor  mine.txt  Mine                                    row 0, column 0",
        "       0   air  1 _ catwalk  2 | ladder  3 * gold  4 ^ runner  5 & robots",
        "     ·    ·    ·    ·    ·    ·    ·    ·    ·    ·    ·    ·    ·    ·    ·",
        "_^__*_",
    ]
    assert lines[22].strip() == "No flaws found."


def test_typing_and_runs_are_saved_with_the_comments(path):
    sitting = edit(path).press("down", "end", "|", "|", "|", "up", "right")
    sitting.press("1", "enter", "right", "right", "down", "up", "right", "enter", "s")
    assert path.read_text().splitlines() == [
        "# title: Mine",
        "",
        "# the floor",
        "_^__*_|",
        "# the end",
        "      |",
        "      |____",
    ]


def test_the_mouse_draws_and_erases_and_each_stroke_is_one_undo(path):
    sitting = edit(path).mouse("click", 6, 3).mouse("drag", 9, 4).mouse("release", 9, 4)
    sitting.mouse("right-click", 0, 3).mouse("release", 0, 3)
    assert sitting.lines[3] == " ^__*_____"
    assert sitting.press("u", "u").lines[3] == "_^__*_"
    assert sitting.press("r").lines[3] == "_^__*_____"


def test_there_is_only_one_runner(path):
    assert edit(path).press("down", "right", "right", "right", "^").lines[3].count("^") == 1


def test_an_unreachable_lode_is_marked_as_it_is_typed(path):
    sitting = edit(path).press("down", "down", "down", *["right"] * 20, "*")
    assert "1 flaw" in sitting.lines[22]
    assert sitting.press("tab").lines[22].strip() == "this gold cannot be reached"


def test_one_key_test_plays_and_keeps_nothing(path, home):
    sitting = edit(path).press("t", "right").wait(5)
    assert "Won after" in sitting.text and "Editor" in sitting.lines[0]
    assert not home.exists()


def test_quitting_asks_and_a_draft_comes_back(path):
    sitting = edit(path).press("_", "q")
    assert sitting.choose("Quit, keeping a draft").is_over and path.read_text() == BOARD
    again = edit(path)
    assert again.lines[2].startswith("_") and "(unsaved)" in again.lines[0]
    again.press("q").choose("Throw the changes away")
    assert "(unsaved)" not in edit(path).lines[0]


def test_a_draft_is_kept_within_a_second_even_if_home_is_unusable(path, home):
    home.write_text("not a folder")
    edit(path).press("_").wait(1)
    assert edit(path).lines[2].startswith("_")


def test_a_failed_save_keeps_the_editor_open(path, monkeypatch):
    sitting = edit(path).press("_")
    monkeypatch.setattr("os.fsync", lambda _: open("/no/such/disk"))  # noqa: SIM115, PTH123
    assert not sitting.wait(4).press("q").choose("Save and quit").is_over
    assert path.read_text() == BOARD


def test_the_title_is_replaced_in_place(path):
    edit(path).press("n", "ctrl-u").type("New one").press("enter", "s")
    assert path.read_text() == BOARD.replace("Mine", "New one")


def test_what_is_no_board_is_not_opened(tmp_path):
    (tmp_path / "letter.txt").write_text("Dear Sir,\n")
    assert "does not look like a board" in run("edit", tmp_path / "letter.txt").err
    assert "no such folder" in run("edit", tmp_path / "no" / "b.txt").err


@given(st.lists(st.sampled_from(["", "# note", " _*|", "  # title: x", "^"])))
def test_a_document_keeps_every_comment_and_row(lines):
    document = Document.parse("\n".join(lines), catalog.find("lode").workshop())
    assert [line for line in document.text().split("\n") if line] == [
        line for line in lines if line
    ]
    assert Document.parse(document.text(), document.kit).rows == document.rows


@pytest.mark.parametrize("reopened", [False, True])
def test_changes_made_elsewhere_are_not_saved_over_unasked(path, reopened):
    sitting = edit(path).press("_").wait(1)
    path.write_text(BOARD + "# newer\n")
    os.utime(path, (time.time() + 5,) * 2)
    sitting = (edit(path) if reopened else sitting).press("s", "enter")
    assert "newer" in path.read_text()
    sitting.press("s").choose("Save over")
    assert "newer" not in path.read_text()
