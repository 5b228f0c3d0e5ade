"""When storage fails, the player is told, old data stays, and play goes on."""

import errno
import json
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from tests.support.arcade import Sitting, run
from tests.support.games import new_match
from tilegames.cli.request import local_store
from tilegames.engine.record import record_of
from tilegames.storage.atomic import write_atomically
from tilegames.storage.saves import KEPT_PER_GAME


def files(home):
    return {path: path.read_bytes() for path in home.rglob("*") if path.is_file()}


def finish_a_game():
    sitting = Sitting("matchwalker", "--targets", "1")
    while not sitting.match.finished:
        sitting.press("i", "space")
    return sitting.wait(1)


@pytest.mark.parametrize("call, code", [("os.fsync", errno.ENOSPC), ("os.open", errno.EROFS)])
def test_a_full_or_read_only_disk_keeps_the_old_save(home, monkeypatch, call, code):
    Sitting("vertigo").begin().wait(1).press("q")
    before = files(home)

    def fail(*_):
        raise OSError(code, errno.errorcode[code])

    monkeypatch.setattr(call, fail)
    sitting = Sitting("vertigo", "--resume").press("p").wait(1)
    assert errno.errorcode[code] in sitting.text
    assert sitting.wait(10).match.tick == 60
    sitting.press("q")
    assert files(home) == before
    assert (
        len(sitting.arcade.notices.problems) == 1
        and "resume" not in sitting.arcade.notices.farewell()
    )


def test_a_home_that_is_no_folder_still_lets_you_play(home):
    home.write_text("in the way")
    assert "Cannot create" in finish_a_game().text
    assert "Vertigo" in Sitting().wait(1).text


@pytest.mark.parametrize(
    "spoil, cause",
    [
        (lambda text: "", "is empty"),
        (lambda text: text[:100], "is cut short"),
        (lambda text: text.replace("record 1", "record 2"), "newer tilegames"),
    ],
)
def test_a_bad_save_is_reported_and_kept(home, spoil, cause):
    Sitting("vertigo").begin().wait(1).press("q")
    (save,) = home.glob("saves/*/*")
    save.write_text(spoiled := spoil(save.read_text()))
    sitting = Sitting("vertigo", "--resume").wait(1)
    assert cause in " ".join(sitting.text.split()) and sitting.match.tick == 5
    assert save.read_text() == spoiled


@pytest.mark.parametrize(
    "text, cause",
    [
        ('theme = "li', "Unterminated"),
        ("version = 2", "newer tilegames"),
        ('theme = "pink"', 'theme takes "dark"'),
        ('[keys]\nundo = "p"', "cannot be both"),
        ('[keys]\nundoo = "y"', "no action 'undoo'"),
        ('[keys]\nundo = "esc"', "cannot be bound"),
    ],
)
def test_bad_settings_are_reported_and_never_overwritten(home, text, cause):
    home.mkdir()
    (home / "settings.toml").write_text(text)
    sitting = Sitting().wait(0.1)
    assert cause in sitting.arcade.notices.problems[0]
    assert sitting.choose("Settings").choose("Theme").arcade.theme == "light"
    assert (home / "settings.toml").read_text() == text


@pytest.mark.parametrize("kind, cause", [("junk", "not a database"), ("newer", "newer tilegames")])
def test_a_score_waits_in_its_save_until_the_scores_can_be_used(home, kind, cause):
    home.mkdir()
    path = home / "scores.sqlite"
    if kind == "junk":
        path.write_text("junk" * 100)
    else:
        with closing(sqlite3.connect(path)) as database:
            database.execute("PRAGMA user_version = 99")
    before = path.read_bytes()
    assert cause in finish_a_game().arcade.notices.problems[0]
    assert path.read_bytes() == before and run("scores").status == 2
    path.unlink()
    Sitting("matchwalker", "--resume")
    assert len(json.loads(run("scores", "--json").out)) == 1


def test_eight_copies_finishing_at_once_lose_no_score():
    copy = """
import sys
from tests.support.games import new_match
from tilegames.cli.request import local_store
from tilegames.engine.record import record_of
records = [record_of(new_match("vertigo", "RR")) for _ in range(10)]
print(flush=True); sys.stdin.read()
for record in records * 2:
    local_store().finish(record, "standard", "won", 1, False)
"""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    copies = [subprocess.Popen([sys.executable, "-c", copy], **pipes) for _ in range(8)]
    for process in copies:
        process.stdout.readline()
    for process in copies:
        process.stdin.close()
    assert [process.wait(120) for process in copies] == [0] * 8
    assert len(local_store().scores.results("vertigo")) == 80


def test_a_name_is_only_text_in_a_query_and_on_the_screen(monkeypatch):
    monkeypatch.setenv("USER", "x');--\x1b[2J")
    finish_a_game()
    assert "x');--?[2J" in run("scores").out


def test_games_barely_begun_do_not_push_out_a_real_one():
    saves, real = local_store().saves, new_match("vertigo", "RRGG")
    real.play("blast 0 0")
    saves.write_automatic(record_of(real))
    for _ in range(KEPT_PER_GAME + 5):
        saves.write_automatic(record_of(new_match("vertigo", "RR")))
    kept = [save.path.stem for save in saves.automatic()]
    assert len(kept) == KEPT_PER_GAME and f"auto-{real.id}" in kept


def test_a_write_keeps_a_files_mode_and_its_links(tmp_path):
    target, link = tmp_path / "target", tmp_path / "link"
    target.touch(0o640)
    link.symlink_to(target)
    write_atomically(link, "new")
    assert (link.is_symlink(), target.read_text(), target.stat().st_mode & 0o777) == (
        True,
        "new",
        0o640,
    )


def test_a_locked_score_file_holds_up_no_save(home, spawn):
    finish_a_game()
    with closing(sqlite3.connect(home / "scores.sqlite", isolation_level=None)) as database:
        database.execute("BEGIN EXCLUSIVE")
        endless_patience = (
            "import tilegames.storage.database as database; database.READING_SECONDS = 3600\n"
            "from tilegames.cli.main import main; main(['vertigo'])"
        )
        terminal = spawn(sys.executable, "-c", endless_patience)
        terminal.expect("Blasts")
        terminal.send("\t ")
        terminal.until(lambda: list(home.glob("saves/vertigo/*.save")), "a save")


def test_a_locked_score_file_is_named_as_the_cause(home, monkeypatch):
    monkeypatch.setattr("tilegames.storage.database.READING_SECONDS", 0.01)
    finish_a_game()
    with closing(sqlite3.connect(home / "scores.sqlite", isolation_level=None)) as database:
        database.execute("BEGIN EXCLUSIVE")
        assert "another program has it locked" in run("scores").err
    assert run("scores").status == 0
