"""Files as each release wrote them. Add to `fixtures/` for a new version; never change one."""

import json
import shutil
import sqlite3
from contextlib import closing
from datetime import date
from pathlib import Path

import pytest

from tests.support.arcade import Sitting, run
from tilegames.cli.request import local_store
from tilegames.club.match_files import Holder, read_match
from tilegames.engine.identity import layout_key, layout_part
from tilegames.engine.packs.reading import read_pack
from tilegames.engine.restore import restore
from tilegames.games import catalog
from tilegames.storage.practice import ParFiles
from tilegames.storage.records import read_record
from tilegames.storage.settings import Settings, SettingsFile

FIXTURES = Path(__file__).parent / "fixtures"
RESULTS = json.loads((FIXTURES / "results.json").read_text())


@pytest.mark.parametrize("name", RESULTS)
def test_records_and_saves_replay_and_resume_as_they_did(name):
    replayed = json.loads(run("replay", FIXTURES / name, "--json").out)
    resumed = restore(read_record(FIXTURES / name), catalog.find, name).report()
    assert replayed == resumed
    assert {field: replayed[field] for field in RESULTS[name]} == RESULTS[name]


def test_settings():
    keys = {"undo": ["y", "backspace"], "lode.burn-left": ["f"]}
    read = SettingsFile(FIXTURES / "settings-1.toml", catalog.abouts_in_play).read()
    assert read == Settings("light", "256", True, False, "azerty", keys=keys)


@pytest.fixture
def scores_file(home):
    home.mkdir()
    return lambda name: shutil.copy(FIXTURES / name, home / "scores.sqlite")


def dump(path, table):
    with closing(sqlite3.connect(path)) as database:
        return database.execute(f"SELECT * FROM {table}").fetchall()


def test_scores_of_version_1_migrate_whole(scores_file):
    path, store, lode = scores_file("scores-1.sqlite"), local_store(), catalog.find("lode")
    before = [dump(path, table) for table in ("results", "boards_won")]
    (result,) = store.scores.results("vertigo")
    assert result[1:9] == ("", "player", "vertigo", "standard", "won", 152, 10, True)
    ((key, mark),) = store.progress.marks(lode).items()
    assert (key, mark.stars, mark.best) == (layout_key(lode.shelf.read("board1")), 1, "0:30")
    assert [dump(path, table) for table in ("results", "boards_won")] == before
    assert dump(path, "pragma_user_version") == [(3,)]
    assert store.scores.add(result._replace(id="another", score=153, assisted=False))


def test_a_migration_that_fails_changes_nothing(scores_file):
    path = scores_file("scores-1.sqlite")
    with closing(sqlite3.connect(path)) as database:
        database.execute("CREATE TABLE dailies (in_the_way)")
    before = path.read_bytes()
    assert run("scores").status == 2 and path.read_bytes() == before


def test_scores_of_version_2(scores_file):
    scores_file("scores-2.sqlite")
    store = local_store()
    assert store.statistics(catalog.find("vertigo"))[:3] == (2, 2, 3)
    assert store.progress.days_won("vertigo") == [date(2026, 12, 25)]


def test_scores_of_version_3(scores_file):
    scores_file("scores-3.sqlite")
    scores = local_store().scores
    (kept,) = scores.results("vertigo")
    scores.add(kept._replace(id="dropped"))
    assert scores.results("vertigo") == [kept] and (kept.id, kept.score) == ("kept", 152)


def test_choices(home):
    home.mkdir()
    shutil.copy(FIXTURES / "choices-1.json", home / "choices.json")
    choice = local_store().choices.of(catalog.about("vertigo"))
    assert choice == ("towers", {"cols": 8, "no-border": True})


def test_a_pack():
    pack = read_pack(catalog.find("vertigo"), FIXTURES / "pack-1")
    assert (pack.title, pack.author, pack.licence) == ("Pairs", "tilegames", "CC0")
    assert [(each.name, layout_part(each.key)) for each in pack.boards] == [
        ("b", "55086436782dc90f2421"),
        ("a", "74b6007d779370d0abd1"),
    ]


def test_a_servers_match():
    match, holders = read_match(FIXTURES / "gridgame-1.match", catalog.find)
    assert holders == {
        "red": Holder("a" * 32, "red player"),
        "blue": Holder("b" * 32, "blue player"),
    }
    assert len(match.log) == 10


def test_a_save_with_a_check_line_is_known_to_be_intact():
    assert read_record(FIXTURES / "lode-1-checked.save").intact
    assert not read_record(FIXTURES / "lode-1.save").intact


@pytest.fixture
def old_home(home):
    """A player's whole folder, as release 1.1 left it."""
    return shutil.copytree(FIXTURES / "home-1.1", home)


def packs():
    rows = json.loads(run("packs", "--json").out)
    return {row["name"]: (row["boards"], row["won"], row["stars"]) for row in rows}


def total_stars():
    return {game: row["stars"] for game, row in json.loads(run("stats", "--json").out).items()}


def test_no_star_or_added_pack_of_release_1_1_is_lost(old_home):
    stars = total_stars()
    assert (stars["vertigo"], stars["matchwalker"], stars["distortion"]) == (6, 3, 1)
    assert (
        packs().items() >= {"twins": (4, 2, 6), "photos": (1, 1, 1), "accents": (1, 0, 0)}.items()
    )
    assert (packs()["towers"][1:], packs()["walks"][1:]) == ((1, 3), (1, 3))
    assert local_store().settings.read().theme == "light"


def test_winning_an_old_board_again_neither_lowers_nor_doubles_its_stars(old_home):
    sitting = Sitting("vertigo", "--pack", "towers", "--board", 0).press("i").win()
    assert sitting.session.results.award.stars == 1
    assert (total_stars()["vertigo"], packs()["towers"][1:]) == (6, (1, 3))


def test_a_board_that_release_1_1_left_carries_on_and_earns_only_its_own_stars(old_home):
    sitting = Sitting("vertigo", "--pack", "twins", "--board", 1).win().choose("Next")
    assert (sitting.match.origin.number, len(sitting.match.log)) == (2, 1)
    sitting.press("enter").win()
    assert packs()["twins"][:2] == (4, 3)


def test_a_save_of_release_1_1_can_be_rewound_and_keeps_its_lives(old_home):
    sitting = Sitting("lode", "--resume").press("u")
    assert sitting.match.report()["frame"] == 0 and "Lives" in sitting.text


def test_a_shared_file_of_release_1_1(tmp_path):
    path = shutil.copy(FIXTURES / "gridgame-2.shared", tmp_path / "game.txt")
    (tmp_path / "nothing").write_text("")
    ran = run("gridgame", "--shared", path, "--side", "blue", "--script", tmp_path / "nothing")
    assert json.loads(ran.out)["board"][9] == "R........."


def test_a_par(tmp_path):
    shutil.copy(FIXTURES / "par-1.json", tmp_path / "lode-key.json")
    assert ParFiles(tmp_path).read("lode", "key") == 34


def test_a_save_with_a_history_line_can_be_rewound():
    record = read_record(FIXTURES / "lode-2-history.save")
    match = restore(record, catalog.find, "save")
    match.play("rewind 200")
    assert record.history and match.report()["col"] == 3
