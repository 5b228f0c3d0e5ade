"""Unsaved work is never dropped unasked, and what is said of it is true."""

import hashlib
import os
import shlex
from pathlib import Path

import pytest

from tests.support.arcade import run
from tests.support.editor import edit
from tilegames.storage import drafts

BOARD = "\n_^__*_\n"


@pytest.fixture
def path(tmp_path):
    (tmp_path / "b.txt").write_text(BOARD)
    return tmp_path / "b.txt"


def kept(home):
    return sorted(draft.read_text() for draft in home.glob("drafts/*"))


def parting(sitting):
    assert sitting.is_over
    return sitting.arcade.notices.parting()


@pytest.fixture
def failing(monkeypatch):
    """While this holds anything, no draft can be written."""
    write, reasons = drafts.write_atomically, ["the disk is full"]

    def unreliable(path, text):
        if reasons and path.name != "b.txt":
            raise drafts.InputError(f"cannot write {path.name}: {reasons[0]}")
        write(path, text)

    monkeypatch.setattr(drafts, "write_atomically", unreliable)
    return reasons


@pytest.mark.parametrize("keys", [["u"], ["u", "s"], ["u", "r", "u"], ["right", "*", "u", "u"]])
def test_undoing_a_draft_does_not_drop_it(path, home, keys):
    edit(path).press("_", "ctrl-c")
    sitting = edit(path).press(*keys).wait(2).press("q")
    assert "You have undone the draft" in sitting.text
    assert kept(home) == ["_" + BOARD]
    assert "kept as a draft" in parting(sitting.choose("Quit, keeping the draft"))[0]
    edit(path).press("u", "q").choose("Throw the draft away")
    assert kept(home) == []


def test_new_work_after_undoing_a_draft_is_kept_beside_it(path, home):
    edit(path).press("_", "ctrl-c")
    edit(path).press("u", "*", "ctrl-c")
    assert kept(home) == ["*" + BOARD, "_" + BOARD]
    sitting = edit(path)
    assert "An older draft" in sitting.text
    sitting.press("s", "q")
    assert {path.read_text(), *kept(home)} == {"*" + BOARD, "_" + BOARD}


def test_work_that_builds_on_a_draft_takes_its_place(path, home):
    edit(path).press("_", "ctrl-c")
    edit(path).press("right", "*", "ctrl-c")
    assert kept(home) == ["_*" + BOARD]
    assert parting(edit(path).press("s", "q"))[0].startswith("To play it")
    assert (path.read_text(), kept(home)) == ("_*" + BOARD, [])


def test_a_second_editor_leaves_the_draft_of_the_first_alone(path, home):
    first, second = edit(path), edit(path)
    first.press("_").wait(1)
    second.press("*").wait(1).press("s", "q")
    assert kept(home) == ["_" + BOARD]
    assert "kept as a draft" in parting(first.press("ctrl-c"))[0]
    third = edit(path)
    assert "the file has changed since" in third.text
    assert "Something else has changed" in third.press("s").text
    third.choose("Save under another name").press("enter")
    assert (path.read_text(), path.with_name("b-2.txt").read_text()) == ("*" + BOARD, "_" + BOARD)
    assert kept(home) == []


def test_a_draft_that_another_editor_threw_away_is_written_again_on_leaving(path, home):
    first = edit(path).press("_").wait(1)
    edit(path).press("q").choose("Throw the changes away")
    assert "kept as a draft" in parting(first.press("ctrl-c"))[0]
    assert kept(home) == ["_" + BOARD]


def test_a_draft_that_has_moved_on_is_not_removed_by_another_editor(path, home):
    first = edit(path).press("_").wait(1)
    second = edit(path)
    first.press("_").wait(1)
    second.press("s", "q")
    assert kept(home) == ["__" + BOARD]


@pytest.mark.parametrize("way_out", ["wait", "ctrl-c"])
def test_a_draft_that_failed_is_tried_again(path, home, failing, way_out):
    sitting = edit(path).press("_").wait(1)
    assert "No draft could be kept" in sitting.text and "disk is full" in sitting.text
    assert not sitting.press("q").choose("Quit, keeping a draft").is_over
    failing.clear()
    if way_out == "wait":
        assert "No draft" not in sitting.wait(1).text
    else:
        assert "kept as a draft" in parting(sitting.press("ctrl-c"))[0]
    assert kept(home) == ["_" + BOARD]


def test_work_that_cannot_be_written_is_printed(path, failing):
    lines = parting(edit(path).press("_", "ctrl-c"))
    assert "could not be written" in lines[0]
    assert lines[1:] == ["", "_", "_^__*_"]


def test_a_read_only_board_is_not_saved_over_unasked(path):
    path.chmod(0o444)
    sitting = edit(path).press("_", "s")
    assert "b.txt is read-only" in sitting.text
    sitting.press("enter")
    assert path.read_text() == BOARD
    sitting.press("s").choose("Save over it all the same")
    assert (path.read_text(), path.stat().st_mode & 0o777) == ("_" + BOARD, 0o444)


def test_saving_under_another_name_overwrites_nothing(path):
    path.chmod(0o444)
    path.with_name("b-2.txt").write_text("other")
    sitting = edit(path).press("_", "s").choose("Save under another name").press("enter")
    assert "already" in sitting.text and "(unsaved)" in sitting.text
    assert path.with_name("b-2.txt").read_text() == "other"


@pytest.mark.parametrize("name", ["my board.txt", "it's $HOME;.txt", "-x.txt", "3", "[a]*.txt"])
def test_suggested_commands_name_the_very_file(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    words = shlex.split(
        parting(edit(Path(name)).press("esc", "_", "ctrl-c"))[0].partition("on: ")[2]
    )
    assert (words[:3], Path(words[3]), len(words)) == (["tilegames", "edit", "lode"], Path(name), 4)
    words = shlex.split(parting(edit(Path(name)).press("s", "q"))[0].partition("it: ")[2])
    assert '"board": ["_"' in run(*words[1:], "--script", os.devnull).out.replace(" " * 2, "")


@pytest.mark.parametrize("file_is_newer", [False, True])
def test_a_draft_of_the_first_release_comes_back(path, home, file_is_newer):
    digest = hashlib.sha256(os.fsencode(os.path.realpath(path))).hexdigest()[:12]
    (home / "drafts").mkdir(parents=True)
    (home / "drafts" / f"b-{digest}.txt").write_text("*" + BOARD)
    os.utime(path, (2**31 - 1 if file_is_newer else 0,) * 2)
    sitting = edit(path).press("s")
    assert ("Something else has changed" in sitting.text) == file_is_newer
    assert [path.read_text(), *kept(home)] == [BOARD] * file_is_newer + ["*" + BOARD]


def test_a_pipe_is_refused_and_not_waited_on(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    assert "not a plain file" in run("edit", tmp_path / "pipe").err


def test_work_that_an_earlier_draft_holds_is_not_called_lost(path, home, failing):
    failing.clear()
    sitting = edit(path).press("_").wait(1)
    failing.append("the disk is full")
    assert "kept as a draft" in parting(sitting.press("ctrl-c"))[0]
    assert kept(home) == ["_" + BOARD]
