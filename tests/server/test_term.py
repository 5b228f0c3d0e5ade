"""A term with a class: contests, the register, notices and joined keys."""

import csv
import io
import json
import shutil
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from tests.support.arcade import run
from tests.support.ssh import (
    ONE_BLAST,
    TWO_BLASTS,
    add_pack,
    admin,
    digest_of,
    fingerprint_of,
    fixed_key,
    in_lobby,
    win,
)
from tests.support.terminal import wait_until
from tilegames.club.club_file import ClubFile
from tilegames.club.folder import ClubFolder
from tilegames.storage.scores import Result, Scores

FIXTURES = Path(__file__).parents[1] / "storage" / "fixtures"


def listed(*words):
    return json.loads(admin(*words, "--json"))


def table(*words):
    return list(csv.DictReader(io.StringIO(admin(*words, "--csv"))))


def members():
    return {each["name"]: each for each in listed("members")}


def begin_attempt(join, server, name, title):
    player = in_lobby(join(server, name))
    player.choose(title)
    player.choose("Start your one attempt")
    player.expect("Bricks +4")
    player.send(" ")
    player.expect("Bricks +2")
    return player


@pytest.fixture
def old_club(home):
    """A server's folder as release 1.1 wrote it, in which ann and ann2 have both played."""
    shutil.copytree(FIXTURES / "server-1.1", home)
    return home / "server"


def test_a_contest_is_named_listed_and_ended_while_it_is_played(serve, join, tmp_path):
    server = serve()
    add_pack(tmp_path, TWO_BLASTS)
    admin("contest", "vertigo", "--pack", "club", "--days", "7", "--title", "Week \x1b[2J1")
    admin("contest", "matchwalker", "--days", "1")
    in_lobby(join(server, "bob")).expect(r"Week \?\[2J1 +[Cc]lub, board 0, 7 days left")
    ann = begin_attempt(join, server, "ann", "Week ?[2J1")
    admin("end-contest", "1")
    ann.expect("The contest has ended")
    fields = ("id", "title", "game", "open", "entries")
    assert [tuple(each[name] for name in fields) for each in listed("contests")] == [
        (1, "Week ?[2J1", "vertigo", False, 1),
        (2, "MatchWalker contest", "matchwalker", True, 0),
    ]
    server.stop()
    (row,) = table("scores", "--contest", "1")
    assert (row["name"], row["place"], row["contest"]) == ("ann", "1", "1")
    assert listed("scores", "--contest", "2") == []


def test_a_cancelled_contest_stops_its_players_and_leaves_no_score(serve, join, tmp_path):
    server = serve()
    add_pack(tmp_path, TWO_BLASTS)
    admin("contest", "vertigo", "--pack", "club", "--days", "7")
    ann, bob = (begin_attempt(join, server, name, "Vertigo contest") for name in ("ann", "bob"))
    bob.send(" ")
    bob.expect("standings")
    assert "2 entries" in admin("cancel-contest", "1")
    ann.expect("cancelled this contest")
    server.stop()
    assert listed("contests") == listed("scores") == []
    assert admin("contest", "vertigo", "--days", "1").startswith("Contest 2:")


def test_a_score_dropped_during_an_attempt_stays_dropped(serve, join, tmp_path, home):
    server = serve()
    add_pack(tmp_path, TWO_BLASTS)
    admin("contest", "vertigo", "--pack", "club", "--days", "7")
    ann = begin_attempt(join, server, "ann", "Vertigo contest")
    admin("drop-score", listed("scores")[0]["id"])
    ann.send(" ")
    ann.expect("standings")
    server.stop()
    assert listed("scores") == [] == Scores(ClubFolder(home / "server").scores).results("vertigo")


def test_the_register_shows_members_seen_and_unseen_and_their_stars(serve, join, key, tmp_path):
    def line(name, comment):
        return " ".join([*key(name).with_suffix(".pub").read_text().split()[:2], comment]) + "\n"

    (tmp_path / "members").write_text(line("ann", "=Ann's \x1b laptop") + line("bob", "Bob"))
    server = serve("--authorized-keys", tmp_path / "members")
    add_pack(tmp_path, ONE_BLAST)
    win(join, server, "@ann", identity=key("ann"))
    wait_until(lambda: members()["@ann"]["stars"])
    live = listed("members")
    server.stop()
    ann, bob = listed("members")
    assert ann.pop("last_seen") >= live[0].pop("last_seen") > "2026" and [ann, bob] == live
    assert ann == {
        "name": "@ann",
        "keys": [fingerprint_of(key("ann"))],
        "comment": "=Ann's ? laptop",
        "banned": False,
        "stars": 3,
        "rating": None,
    }
    assert (bob["name"], bob["comment"], bob["last_seen"], bob["stars"]) == (None, "Bob", None, 0)
    assert table("progress", "vertigo", "--pack", "club") == [
        {"name": "'@ann", "comment": "'=Ann's ? laptop", "stars": "3", "1": "3"},
        {"name": "", "comment": "Bob", "stars": "0", "1": "0"},
    ]
    assert table("members")[0]["name"] == table("scores")[0]["name"] == "'@ann"
    assert admin("progress", "vertigo", "--pack", "club").splitlines()[:3] == [
        "Name                Stars  On each board, from board 0",
        "@ann                3      3",
        "(not seen yet) Bob  0      .",
    ]


def test_a_notice_reaches_everyone_and_takes_no_key(serve, join, tmp_path):
    server = serve()
    add_pack(tmp_path, TWO_BLASTS)
    ann, guest = join(server, "ann", "vertigo", "--pack", "club"), join(server, "x", guest=True)
    ann.expect("Bricks +4")
    guest.expect("Lobby")
    assert admin("say", "Five minutes\n\x1b[2Jleft") == "Shown to 2 players.\n"
    guest.expect(r"From the host: Five minutes \?\[2Jleft")
    ann.send(" ")
    ann.expect(r"Bricks +2[\s\S]*From the host")
    server.expect_log(r"notice Five minutes \?\[2Jleft")
    server.stop()
    assert "no server is running" in run("admin", "say", "hello").err


def test_two_keys_become_one_member_while_one_is_playing(serve, join, key, tmp_path):
    server = serve()
    add_pack(tmp_path, ONE_BLAST)
    ann, laptop = win(join, server, "ann"), join(server, "laptop", "matchwalker")
    laptop.expect("Score")
    laptop.send("q")
    laptop.expect("q again")
    admin("join", "ann", "laptop")
    assert laptop.finish() == 0 and "joined your key to ann" in laptop.last_words
    (member,) = listed("members")
    assert set(member["keys"]) == {fingerprint_of(key(name)) for name in ("ann", "laptop")}
    again = join(server, "laptop", "matchwalker", "--resume")
    again.expect("MatchWalker")
    assert [each["name"] for each in listed("who")] == ["ann", "ann"]
    admin("ban", "ann")
    for player in (ann, again):
        assert player.finish() == 0 and "banned" in player.last_words


def test_a_folder_of_release_1_1_opens_whole(old_club, serve, join, tmp_path):
    before = json.loads((FIXTURES / "server-1.1-scores.json").read_text())
    now = {each["id"]: each for each in listed("scores")}
    assert [{name: now[old["id"]][name] for name in old} for old in before] == before
    assert len(now) == len(before)
    assert {name: (each["stars"], each["rating"]) for name, each in members().items()} == {
        "ann": (3, 1216),
        "ann2": (3, 1184),
    }
    key = fixed_key(tmp_path / "second")
    join(serve(), "ann", "matchwalker", "--resume", identity=key).expect("MatchWalker")
    assert members()["ann2"]["keys"] == [fingerprint_of(key)]


def test_the_winner_of_a_level_match_is_listed_first_with_the_opponent(old_club):
    rows = [each for each in listed("scores") if each["game"] == "gridgame"]
    assert rows[0]["score"] == rows[1]["score"]
    assert [(each["name"], each["status"], each["opponent"]) for each in rows] == [
        ("ann", "won", "ann2"),
        ("ann2", "lost", "ann"),
    ]
    assert "against ann2" in admin("scores")


def everything(folder):
    """What a join must keep, without the keys that it is stored under."""
    saves = sorted(path.read_text() for path in folder.glob("players/*/saves/*/*"))
    with closing(sqlite3.connect(folder / "scores.sqlite")) as database:
        results = sorted(database.execute("SELECT id, score, status, replay FROM results"))
        stars = set(database.execute("SELECT game, board, stars FROM stars"))
    return saves, results, stars


def test_a_join_keeps_everything_and_the_earlier_attempt(old_club, tmp_path):
    ann = digest_of(fixed_key(tmp_path / "first"))
    before = everything(old_club)
    admin("ban", "ann")
    admin("join", "ann2", "ann")
    assert everything(old_club) == before and not (old_club / "players" / ann).exists()
    (member,) = listed("members")
    assert [member[name] for name in ("name", "banned", "stars")] == ["ann2", True, 6]
    assert {each["name"] for each in listed("scores")} == {"ann2"}
    assert [each["status"] for each in listed("scores", "--contest", "1")] == ["won"]


def test_a_join_keeps_the_rating_with_more_games(old_club, tmp_path):
    second = digest_of(fixed_key(tmp_path / "second"))
    ((_, rating), _) = ClubFile(old_club).rate("more", "gridgame", [second, "other"], 1)
    admin("join", "ann", "ann2")
    assert members()["ann"]["rating"] == rating != 1216


KILLED_JOIN = """
import os, signal, sqlite3, sys
from tilegames.cli.main import main

steps_left, connect = int(sys.argv[1]), sqlite3.connect

def step(*_):
    global steps_left
    if (steps_left := steps_left - 1) < 0:
        os.kill(os.getpid(), signal.SIGKILL)

def connect_and_count(*arguments, **settings):
    database = connect(*arguments, **settings)
    changes = ("INSERT", "UPDATE", "DELETE", "COMMIT")
    database.set_trace_callback(lambda sql: sql.startswith(changes) and step())
    return database

sqlite3.connect = connect_and_count
sys.addaudithook(lambda event, _: event in ("os.rename", "os.remove", "os.rmdir") and step())
main(["admin", "join", "ann", "ann2"])
"""


def test_a_join_killed_before_any_one_of_its_writes_loses_nothing(old_club, tmp_path):
    admin("members")
    start, before = shutil.copytree(old_club, tmp_path / "start"), everything(old_club)
    for steps in range(200):
        shutil.rmtree(old_club)
        shutil.copytree(start, old_club)
        status = subprocess.call([sys.executable, "-c", KILLED_JOIN, str(steps)])
        stars = {name: each["stars"] for name, each in members().items()}
        assert stars in ({"ann": 3, "ann2": 3}, {"ann": 6}) and everything(old_club) == before
        assert len(list(old_club.glob("players/*"))) == len(stars)
        if status != -signal.SIGKILL:
            break
    assert steps > 20 and status == 0 and len(stars) == 1


def test_two_keys_that_shared_a_name_in_release_1_0_are_told_apart(home):
    scores = Scores(ClubFolder(home / "server").scores)
    for number, player in enumerate(("first", "second", "guest-1")):
        game = ("vertigo", "standard", "won", 9 - number, 5, False)
        scores.add(Result(str(number), player, "ann", *game, f"2026-01-0{number + 1}", ""))
    assert [each["name"] for each in listed("scores")] == ["ann", "ann2", "~ann"]


def test_the_clubs_file_of_version_2(tmp_path):
    shutil.copy(FIXTURES / "club-2.sqlite", tmp_path / "club.sqlite")
    club = ClubFile(tmp_path)
    snapshot = club.read()
    assert snapshot.joined == {"b": "a"} and club.unmerged() == [("b", "a")]
    assert snapshot.contests[0][5:7] == ("Week 1", "Towers, board 4")
    assert club.known_keys() == {"a": ("SHA256:a", "Ann", 5.0)} and club.race_places() == {"m": 2}


@pytest.mark.parametrize(
    "words, cause",
    [
        ("join ann nobody", "no player with a key is called 'nobody'"),
        ("join ann ANN", "already one member"),
        ("join ann ~guest", "a guest has no key"),
        ("end-contest 7", "no contest has the ID '7'"),
        ("cancel-contest 1;", "no contest has the ID"),
        ("scores --contest x", "no contest has the ID"),
        ("scores --csv --json", "not allowed with"),
        ("progress vertigo --pack towres", "Did you mean 'towers'"),
        ("progress vertgo --pack towers", "vertigo"),
        ("progress vertigo", "--pack"),
        ("contest vertigo --days 1 --title=", "a title needs 1 to 40"),
        (f"say {'x' * 151}", "a notice needs 1 to 150"),
    ],
)
def test_a_bad_request_names_its_cause_and_changes_nothing(old_club, words, cause):
    before = [listed(name) for name in ("members", "contests", "scores")]
    status, _, err = run("admin", *words.split(" "))
    assert status == 2 and cause in err
    assert [listed(name) for name in ("members", "contests", "scores")] == before
