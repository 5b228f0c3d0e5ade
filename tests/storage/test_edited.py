"""Stored values that someone has changed by hand are not believed."""

import json
import sqlite3
from contextlib import closing

import pytest

from tests.support.arcade import Sitting, run
from tests.support.games import new_match
from tilegames.cli.request import local_store
from tilegames.engine.core import Status
from tilegames.engine.match import NO_ORIGIN, Halt, Origin
from tilegames.engine.record import dumps, record_of
from tilegames.storage.progress import DailyResult
from tilegames.storage.records import read_record

RECORD = record_of(new_match("lode", "^_*  \n"))._replace(
    origin=Origin("mines", 3, "key"), halt=Halt(Status.LOST, "bot.py crashed", is_fault=True)
)


@pytest.mark.parametrize("old, new", [('"lost"', '"won"'), ('"number": 3', '"number": -900')])
def test_an_edited_origin_or_halt_is_dropped(tmp_path, old, new):
    path = tmp_path / "g.record"
    path.write_text(dumps(RECORD).replace(old, new))
    assert read_record(path).origin == NO_ORIGIN
    assert json.loads(run("replay", path, "--json").out)["status"] == "playing"


def test_an_edited_save_is_played_from_its_moves_with_a_message(home, tmp_path):
    Sitting("lode").begin().wait(1).press("q")
    (save,) = home.glob("saves/lode/*")
    save.write_text(save.read_text().replace('"banked":0', '"banked":900'))
    (tmp_path / "s").touch()
    _, out, err = run("lode", "--resume", "--script", tmp_path / "s")
    assert json.loads(out)["score"] == 0 and "only its moves are used" in err
    assert "changed or damaged" in Sitting("lode", "--resume").arcade.notices.problems[0]
    assert Sitting().wait(0.1).choose("Continue").arcade.notices.problems


def test_stripped_spaces_and_windows_line_ends_are_no_edit(tmp_path):
    path = tmp_path / "g.record"
    path.write_text("".join(f"{line.rstrip()}\r\n" for line in dumps(RECORD).splitlines()))
    record = read_record(path)
    assert (record.origin, record.halt) == (RECORD.origin, RECORD.halt)


def test_a_daily_has_three_stars_at_most():
    progress = local_store().progress
    progress.note_attempt("lode", "2027-03-01", DailyResult("a", "won", 10**12))
    assert [each.stars for each in progress.attempts("lode").values()] == [3]


@pytest.mark.parametrize("command", ["stats", "packs"])
def test_a_blank_among_the_stars_is_reported(command):
    store = local_store()
    store.progress.add_marks("lode", {"key": (3, 1, "")})
    with closing(sqlite3.connect(store.database.path)) as database, database:
        database.execute("UPDATE stars SET stars = ''")
    status, _, err = run(command)
    assert status == 0 and "has a row with a blank or wrong value" in err
