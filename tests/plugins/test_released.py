"""Plug-ins written for earlier releases. The files in `released/` must never change.

`lamps.py` is the example in the manuals of both 1.0 and 1.1.
"""

import json

import pytest

from tests.support.arcade import Sitting, run
from tests.support.plugins import install
from tilegames.games import catalog


@pytest.fixture(autouse=True)
def installed(tmp_path, monkeypatch):
    install(tmp_path / "site", monkeypatch, lamps="lamps:Lamps", tug="tug:Tug")


def played(tmp_path, script, *argv):
    (tmp_path / "script").write_text(script)
    return json.loads(run(*argv, "--script", tmp_path / "script").out)


def test_the_puzzle_has_scripts_undo_and_a_screen(tmp_path):
    tries = "".join(f"flip {x} {y}\nundo\n" for x in range(5) for y in range(5))
    assert played(tmp_path, tries, "lamps", "--flips", 1, "--seed", "x")["status"] == "won"
    sitting = Sitting().wait(0.1).choose("Lamps").choose("Play").press("space")
    assert [command for _, command in sitting.press("u").match.log] == ["flip 2 2", "undo"]
    assert "hint" not in sitting.lines[23]


def test_the_real_time_game_advances_with_its_bot_and_has_no_undo(tmp_path):
    assert played(tmp_path, "wait 10\n", "tug")["knot"] == 1
    assert played(tmp_path, "west\nsetup\nwest\neast\n", "tug")["knot"] == -1
    assert "undo" not in Sitting("tug").lines[23]


def test_its_solver_wins(tmp_path):
    assert played(tmp_path, run("solve", "tug").out, "tug")["status"] == "won"
    assert "Solved" in Sitting("tug", "--auto").wait(2).text


def test_its_view_reaches_the_table_through_the_player():
    sitting = Sitting("tug").press("left")
    for line in ("knot -1 of 3", "you west, bots east", "queued 0 () True"):
        assert line in sitting.text
    assert "no piece of yours" in sitting.press("right").text
    assert "You let go" in sitting.press("down").text
    assert "knot 0 of 3" in sitting.press("up").text
    assert "You won!" in sitting.press("left", "left", "left").wait(1).text


def test_two_people_take_both_seats():
    sitting = Sitting("tug", "--rival", "human").press("right", "right", "left")
    assert "knot 1 of 3" in sitting.text and "you west+east" in sitting.text


def test_a_workshop_that_is_no_editor_kit_is_not_used(tmp_path, monkeypatch):
    monkeypatch.setattr(catalog.find("lamps"), "workshop", object)
    status, _, err = run("edit", "lamps", tmp_path / "new.txt")
    assert status == 2 and "Lamps has no editor" in err
