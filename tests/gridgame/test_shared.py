"""Two players over one file."""

import os
import shutil
import subprocess
import sys
import threading
from contextlib import ExitStack
from pathlib import Path
from queue import SimpleQueue

import pytest

from tests.support.games import new_match, scripted
from tests.support.mover import SHUFFLES, join, moves_by
from tilegames.engine.dice import Dice
from tilegames.engine.errors import InputError, Refused
from tilegames.play import shared
from tilegames.play.script import play_script
from tilegames.storage.locking import LockedFile

HERE = Path(__file__).parent
START = "1\n" * 20 + "0\n" * 80 + "2\n" * 20


@pytest.fixture
def path(tmp_path):
    return tmp_path / "mpboard.txt"


@pytest.fixture
def sit(path):
    """Joins the file, and leaves it when the test ends."""
    with ExitStack() as stack:

        def take_seat(seat, **options):
            player = join(path, seat, **options)
            stack.callback(player.table.leave, player)
            return player

        yield take_seat


@pytest.fixture
def spawn(path):
    """Starts a mover, which waits for a line before it begins."""
    with ExitStack() as stack:

        def start(seat, moves):
            command = [sys.executable, "-m", "tests.support.mover", str(path), seat, str(moves)]
            pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
            process = stack.enter_context(subprocess.Popen(command, cwd=HERE.parents[1], **pipes))
            stack.callback(process.kill)
            assert process.stdout.readline() == b"ready\n"
            return process

        yield start


def run(ticks, *players):
    for _ in range(ticks):
        for player in players:
            player.table.tick()


def board_of(player):
    return player.table.match.report()["board"]


def test_the_first_to_arrive_creates_the_file_and_waits(path, sit):
    red = sit("red")
    run(5, red)
    assert path.read_text().startswith(START + "tilegames shared 1\n")
    assert (red.table.waiting, red.table.match.tick) == ("Waiting for Blue to join", 0)
    assert not red.table.private
    blue = sit("blue")
    run(5, red, blue)
    assert red.table.waiting == blue.table.waiting == ""
    assert red.table.match.tick == blue.table.match.tick == 5


def test_moves_cross_at_the_pace_and_the_file_starts_with_the_position(path, sit):
    red, blue = sit("red"), sit("blue")
    red.play("slide 0 1 n", "slide 0 2 n", "slide 9 10 s")
    blue.play("slide 9 10 s", "slide 9 9 s")
    run(7, blue, red)
    assert red.table.match.log == blue.table.match.log
    assert [tick for tick, _ in red.table.match.log] == [0, 0, 3, 3]
    assert red.refusal == "There is no piece of yours there"
    assert path.read_text().startswith(red.table.match.game.shared_lines(red.table.match.state))
    assert scripted(new_match("gridgame", board=str(path)))["board"] == board_of(blue)


def test_the_clock_neither_doubles_nor_stalls_whoever_ticks(sit):
    red, blue = sit("red"), sit("blue")
    dice = Dice("clocks")
    for beat in range(1, 50):
        run(1, *dice.shuffled([red, blue]))
        assert red.table.match.tick == blue.table.match.tick == beat


def test_the_second_adopts_the_firsts_game_but_keeps_its_side(sit):
    red, blue = sit("red", time=1, board="tussle", fog=True), sit("blue", time=99, turns=True)
    red.play("slide 1 0 n")
    run(9, red, blue)
    assert dict(blue.table.match.setup.options) == {**red.table.match.setup.options, "side": "blue"}
    assert (red.table.match.status, blue.table.match.status) == ("won", "lost")
    assert board_of(red) == board_of(blue)


def test_a_seat_is_taken_until_its_player_leaves(path, sit):
    red, blue = sit("red"), sit("blue")
    red.play("slide 0 1 n")
    with pytest.raises(InputError, match="already playing red"):
        sit("red")
    red.table.leave(red)
    run(4, blue)
    assert (blue.table.away, blue.table.waiting, blue.table.match.tick) == ({"red"}, "", 4)
    again = sit("red")
    assert (again.table.waiting, again.table.match.state) == ("", red.table.match.state)
    for player in (again, blue):
        player.table.leave(player)
    assert list(path.parent.iterdir()) == [path]
    assert sit("blue").table.waiting == "Waiting for Red to join"


def test_a_new_game_starts_when_both_have_asked(sit):
    red, blue = sit("red"), sit("blue")
    red.play("slide 0 1 n", "setup")
    run(2, red, blue)
    assert (blue.table.asked_to_restart, len(blue.table.match.log)) == ({"red"}, 1)
    blue.play("setup")
    run(3, red, blue)
    assert red.table.match.id == blue.table.match.id
    assert (red.table.match.log, red.table.asked_to_restart) == ([], set())
    assert red.table.match.tick == blue.table.match.tick > 0


def test_a_finished_game_is_shown_once_and_then_makes_way(sit):
    red, blue = sit("red", time=1), sit("blue")
    blue.table.leave(blue)
    run(9, red)
    red.table.leave(red)
    late = sit("blue")
    assert (late.table.match.finished, late.table.waiting) == (True, "")
    late.table.leave(late)
    assert sit("blue", time=60).table.match.setup.options["time"] == 60


def test_a_script_plays_at_once_even_alone(sit):
    assert play_script(sit("red"), "repeat 3 [slide 0 repcount n]").rejected == 0
    assert sit("blue").table.match.report()["area"] == {"red": 23, "blue": 20}


@pytest.mark.parametrize("text", ["", "1\r\n" + "0\r\n" * 130 + "2"])
def test_an_empty_file_or_a_plain_mpboard_is_a_start(path, sit, text):
    path.write_bytes(text.encode())
    rows = board_of(sit("red"))
    assert (rows[-1], len(rows)) == ("R" + "." * 10 if text else "R" * 10, 12)
    assert board_of(sit("blue")) == rows


def test_a_file_in_format_1_is_played_on(path, sit):
    shutil.copy(HERE / "shared-1.txt", path)
    match = sit("red").table.match
    assert match.report()["board"] == ["...B", "....", "B...", "R..R"]
    assert (match.tick, match.setup.options["pace"], len(match.log)) == (7, 2, 3)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Dear diary\n", "left alone"),
        ("BB\n..\nRR\n", "left alone"),
        ("1\n2\n0\n", "left alone"),
        (START + "tilegames shared 2\n\n\n", "newer tilegames"),
        (START + "tilegames shared 1\ntable []\n", "damaged"),
        ((HERE / "shared-1.txt").read_text()[:-9], "cut short"),
        ((HERE / "shared-1.txt").read_text().replace("gridgame", "lode"), "another game"),
        ((HERE / "shared-1.txt").read_text().replace("slide", "hop"), "fails"),
    ],
    ids=range(8),
)
def test_any_other_file_is_refused_and_left_alone(path, sit, text, cause):
    path.write_text(text)
    with pytest.raises(InputError, match=cause):
        sit("red")
    assert (path.read_text(), list(path.parent.iterdir())) == (text, [path])


def test_a_folder_a_pipe_or_a_missing_folder_is_refused(path):
    os.mkfifo(path)
    for place in (path, path.parent, path.parent / "no" / "such"):
        with pytest.raises(InputError, match=r"not a plain file|No such file"):
            join(place, "red")


def test_a_sticky_folder_is_named_as_the_cause_with_a_cure(path, sit, monkeypatch):
    def not_permitted(*_):
        raise PermissionError(1, "Operation not permitted")

    sit("red")
    path.parent.chmod(0o1777)
    monkeypatch.setattr(Path, "replace", not_permitted)  # As it is for any other user.
    with pytest.raises(InputError, match=r"sticky folder.*mkdir -m 777 /"):
        sit("blue")


def test_a_file_deleted_in_play_comes_back(path, sit):
    red, blue = sit("red"), sit("blue")
    red.play("slide 0 1 n")
    path.unlink()
    run(2, red, blue)
    assert blue.table.match.log == [(0, "slide 0 1 n")]


def test_a_file_overwritten_in_play_holds_the_game_up_until_it_is_back(path, sit):
    red, _ = sit("red"), sit("blue")
    game = path.read_text()
    path.write_text("Dear diary\n")
    run(5, red)
    assert "no longer holds this game" in red.table.waiting
    assert path.read_text() == "Dear diary\n"
    path.write_text(game)
    run(1, red)
    assert (red.table.waiting, red.table.match.tick) == ("", 1)


def test_a_move_that_cannot_be_written_is_kept_for_later(sit, monkeypatch):
    red, blue = sit("red"), sit("blue")

    def disk_full(*_):
        raise OSError(28, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", disk_full)
        red.play("slide 0 1 n")
        run(5, red)
        assert "No space left" in red.table.waiting
        assert (red.table.match.log, red.table.match.tick) == ([], 0)
        with pytest.raises(Refused, match="No space left"):
            red.table.make(red, "slide 1 1 n")
    run(1, red, blue)
    assert blue.table.match.log == [(1, "slide 0 1 n")]


def test_a_lock_that_is_never_let_go_does_not_block_play(path, sit, monkeypatch):
    monkeypatch.setattr(shared, "_LOCK_SECONDS", 0)
    red, _ = sit("red"), sit("blue")
    with LockedFile(path).locked(0):
        red.play("slide 0 1 n")
        run(5, red)
        assert "does not answer" in red.table.waiting
    run(1, red)
    assert (red.table.waiting, len(red.table.match.log)) == ("", 1)


def test_live_play_leaves_the_file_to_a_thread_and_loses_no_move(sit, monkeypatch):
    loop = SimpleQueue()
    red, blue = sit("red", post=loop.put, pace=1), sit("blue")
    locked, threads = LockedFile.locked, set()

    def noting_the_thread(file, patience):
        threads.add(threading.current_thread())
        return locked(file, patience)

    with monkeypatch.context() as patch:
        patch.setattr(LockedFile, "locked", noting_the_thread)
        red.play("slide 0 1 n")
        red.play("slide 0 2 n")  # While the first is on its way.
        assert red.table.match.log == []
        while red.queued("red"):
            red.table.tick()
            loop.get(timeout=30)()
    run(1, blue)
    assert [command for _, command in blue.table.match.log] == ["slide 0 1 n", "slide 0 2 n"]
    assert (red.refusal, threading.current_thread() in threads) == ("", False)


def test_a_disk_that_hangs_is_reported_and_its_ticks_are_dropped(sit, monkeypatch):
    loop, answers = SimpleQueue(), threading.Event()
    red, _ = sit("red", post=loop.put), sit("blue")
    read = LockedFile.read
    monkeypatch.setattr(LockedFile, "read", lambda file: answers.wait(30) and read(file))
    run(20, red)
    assert red.table.waiting.endswith("is slow to answer")
    answers.set()
    for _ in range(2):
        loop.get(timeout=30)()
    assert (red.table.waiting, red.table.match.tick) == ("", 2)


def test_two_processes_make_a_thousand_moves_each_and_lose_none(path, sit, spawn):
    movers = [spawn(seat, 1000) for seat in SHUFFLES]
    for mover in movers:
        mover.stdin.close()
    for _ in range(1000):
        movers[0].stdout.readline()
        text = path.read_text()  # As the original would read it, with no lock.
        assert (text[:240].count("1"), text[:240].count("2"), text[-4:]) == (20, 20, "end\n")
    assert [mover.wait() for mover in movers] == [0, 0]
    match = sit("red").table.match
    assert [moves_by(seat, match) for seat in SHUFFLES] == [1000, 1000]


def test_a_player_killed_at_any_moment_rejoins_and_the_other_plays_on(path, sit, spawn):
    blue, dice = sit("blue", time=0), Dice("kills")
    for round_ in range(12):
        red = spawn("red", 10_000)
        red.stdin.close()
        reports = [red.stdout.readline() for _ in range(dice.between(1, 20))]
        for _ in range(dice.below(300)):
            path.exists()  # Moves the kill on through the mover's next write.
        red.kill()
        red.wait()
        reported = int([*reports, *red.stdout][-1])
        blue.table.make(blue, SHUFFLES["blue"][round_ % 2])
        assert moves_by("red", blue.table.match) in (reported, reported + 1)
        assert (blue.table.waiting, blue.table.away) == ("", {"red"})
    assert moves_by("blue", sit("red").table.match) == 12
