"""`tilegames admin`, and what the host can change without a restart, with real OpenSSH clients."""

import json
import os
import shutil
import sqlite3
import subprocess
import tarfile
from contextlib import closing
from pathlib import Path

import pytest

from tests.support.arcade import run
from tests.support.ssh import ONE_BLAST, add_pack, admin, digest_of, fingerprint_of, win
from tests.support.terminal import wait_until
from tilegames.club.club_file import ClubFile

FIXTURES = Path(__file__).parents[1] / "storage" / "fixtures"


def who():
    return {each["name"]: each for each in json.loads(admin("who", "--json"))}


def scores():
    return json.loads(admin("scores", "--json"))


def test_a_name_belongs_to_its_first_key_and_the_host_can_see_kick_and_ban(serve, join, key):
    server = serve()
    ann = join(server, "ann", "vertigo")
    ann.expect("Bricks")
    other, guest = join(server, "ANN", identity=key("other")), join(server, "ann", guest=True)
    other.expect("you are called ANN2")
    guest.expect("a guest")
    assert {name: (each["key"], each["playing"]) for name, each in who().items()} == {
        "ann": (fingerprint_of(key("ann")), "vertigo"),
        "ANN2": (fingerprint_of(key("other")), None),
        "~ann": (None, None),
    }
    assert fingerprint_of(key("ann")) in server.log

    admin("kick", "~ann")
    assert guest.finish() == 0 and "host has disconnected" in guest.last_words
    admin("ban", "ann2")
    assert other.finish() == 0 and other.is_restored() and "banned" in other.last_words
    again = join(server, "someone", identity=key("other"))
    assert again.finish() == 2 and "banned" in again.text
    assert list(who()) == ["ann"]

    server.stop()
    assert who() == {} and "is connected" in run("admin", "kick", "ann").err
    admin("unban", "ann2")
    join(serve(), "ann", identity=key("other")).expect("you are called ann2")


def test_a_pack_needs_no_restart_and_a_rude_name_and_its_score_can_go(serve, join, tmp_path):
    server = serve()
    add_pack(tmp_path, ONE_BLAST)
    rude = win(join, server, "rude")
    (score,) = wait_until(scores)
    admin("rename", "rude", "山田")
    assert list(who()) == ["山田"] and scores() == [{**score, "name": "山田"}]
    rude.send("q")
    rude.finish()
    join(server, "rude").expect("you are called 山 ?田")
    assert score["id"] in admin("scores")
    admin("drop-score", score["id"])
    assert scores() == []


@pytest.mark.parametrize(
    "words, cause",
    [
        ("ban nobody", "no player with a key"),
        ("ban ~guest", "a guest has no key"),
        ("rename ann BOB", "belongs to another key"),
        ("rename ann ~x", "cannot be a name"),
        ("rename ann a\x1bb", "cannot be a name"),
        ("rename ann seventeen-letters", "cannot be a name"),
        ("drop-score 1'--", "no score has the ID"),
        ("prune --days -1", "not a number"),
        ("contest vertigo --days 0", "not a number"),
        ("contest vertigo --days nan", "not a number"),
        ("contest vertigo --daily --days 1", "secret"),
        ("contest gridgame --opponent human --days 1", "one player at a time"),
        ("contest vertigo", "--days"),
        ("backup {}/server/copy.tar.gz", "among the files"),
        ("backup {}/no/such/place", "there is no folder"),
        ("backup {}", "not a plain file"),
    ],
)
def test_a_bad_request_names_its_cause(words, cause, home):
    ClubFile(home / "server").claim([("a", "ann"), ("b", "bob")])
    status, _, err = run("admin", *words.format(home).split(" "))
    assert status == 2 and cause in err


def test_a_wrong_home_is_named(home):
    assert "set TILEGAMES_HOME" in run("admin", "ban", "ann").err and not home.exists()


def test_members_and_the_message_change_without_a_restart(serve, join, key, tmp_path):
    members, motd = tmp_path / "members", tmp_path / "motd"
    ann_line, bob_line = (key(name).with_suffix(".pub").read_text() for name in ("ann", "bob"))
    members.write_text(ann_line)
    motd.write_bytes("\ufeffClub night \x1b[2Jis Friday\r\n".encode())
    server = serve("--authorized-keys", members, "--motd", motd)
    ann = join(server, "ann", "vertigo")
    ann.expect(r"Club night \?\[2Jis Friday")
    ann.send("\r")
    ann.expect_gone("Club night")

    motd.write_text("Now Saturday")
    members.write_text(f"cert-authority {ann_line}oops\n{bob_line}")
    join(server, "bob").expect("Now Saturday")
    assert ann.finish() == 0 and ann.is_restored() and "no longer a member" in ann.last_words
    assert join(server, "ann").finish() == 255
    server.expect_log("line 1 admits nobody: .*cert-authority\n.*line 2 admits nobody")


def test_a_backup_made_during_play_restores_the_club(serve, join, tmp_path, home):
    server = serve()
    add_pack(tmp_path, ONE_BLAST)
    win(join, server, "ann")
    admin("contest", "vertigo", "--days", "1")
    before, host_key = wait_until(scores), (home / "server" / "host_key").read_text()
    admin("backup", tmp_path / "club.tar.gz")
    assert (tmp_path / "club.tar.gz").stat().st_mode & 0o777 == 0o600
    server.stop()
    shutil.rmtree(home)
    home.mkdir()
    subprocess.check_call(["tar", "-xzf", tmp_path / "club.tar.gz"], cwd=home)
    assert scores() == before and (home / "server" / "host_key").read_text() == host_key
    with tarfile.open(tmp_path / "club.tar.gz") as archive:
        assert archive.getmember("server/host_key").mode == 0o600
    server = serve()
    join(server, "ann").expect("contest on")
    win(join, server, "bob")


def test_prune_removes_only_what_is_old_and_not_a_best(serve, join, key, tmp_path, home):
    server = serve()
    add_pack(tmp_path, ONE_BLAST)
    gone = win(join, server, "gone")
    gone.send("q")
    gone.finish()
    join(server, "here").expect("Lobby")
    (home / "server" / "records" / "stray.record").write_text("")
    assert "0 players, and 0 replays" in admin("prune", "--days", "30")
    for path in (home / "server").rglob("*"):
        os.utime(path, (0, 0))
    assert "1 player, and 1 replay" in admin("prune", "--days", "30")
    assert [each.name for each in (home / "server" / "players").iterdir()] == [
        digest_of(key("here"))
    ]
    assert len(scores()) == len(list((home / "server" / "records").iterdir())) == 1


def test_the_first_releases_players_scores_and_matches_carry_over(serve, join, key, home):
    folder, ann, bob = home / "server", digest_of(key("ann")), digest_of(key("bob"))
    (folder / "matches").mkdir(parents=True)
    text = (FIXTURES / "gridgame-1.match").read_text()
    (folder / "matches" / "x.match").write_text(text.replace("a" * 32, ann).replace("b" * 32, bob))
    (saves := folder / "players" / ann / "saves" / "lode").mkdir(parents=True)
    shutil.copy(FIXTURES / "lode-1.save", saves / "auto-1.save")
    shutil.copy(FIXTURES / "scores-1.sqlite", folder / "scores.sqlite")
    with closing(sqlite3.connect(folder / "scores.sqlite")) as database, database:
        database.execute("UPDATE results SET player = ?, name = 'ann'", (ann,))
    server = serve()
    join(server, "ann", identity=key("newcomer")).expect("you are called ann2")
    join(server, "ann", "lode", "--resume").expect("Lives")
    join(server, "bob").expect(r"red player \(red\) v bob \(blue\)[\s\S]*player to come back")
    assert [(each["name"], each["score"]) for each in scores()] == [("ann", 152)]
