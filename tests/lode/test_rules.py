import json
from pathlib import Path

import pytest

from tests.support.games import new_match, scripted
from tests.support.lode import game, place, play, with_robots

WALKS = json.loads(Path(__file__).with_name("walks.json").read_text())

TOWER = (
    "  __|_*",
    "    |",
    "^___|____",
    "    |",
    "  __|_*",
)
FLOORS = (
    "_____^______________*___&_",
    "",
    "__________________________",
)


@pytest.mark.parametrize("walk", WALKS)
def test_walks_on_the_original_board(walk):
    report = scripted(new_match("lode", robots=0), *walk["script"])
    assert report | {"script": walk["script"]} == report | walk


def test_without_a_mark_he_drops_in_at_row_1_column_10():
    match = new_match("lode")
    assert place(play(match, "wait 0")) == (1, 10)
    assert place(play(match, "wait 20")) == (13, 10)


@pytest.mark.parametrize(
    ("script", "expected"),
    [
        ("right, wait 3", (2, 3)),
        ("right, wait 2, stop, wait 5", (2, 2)),
        ("right, wait 3, left, wait 1", (2, 2)),
        ("right, wait 1, up, wait 4", (1, 4)),
        ("right, wait 1, down, wait 4", (3, 4)),
        ("right, wait 1, up, wait 30", (0, 4)),
        ("right, wait 1, down, wait 30", (4, 4)),
        ("right, wait 1, up, wait 1, right, wait 4", (2, 6)),
        ("right, wait 1, up, wait 1, down, wait 3", (3, 4)),
        ("right, wait 1, up, wait 4, right, wait 3", (2, 6)),
        ("right, wait 1, up, wait 4, down, wait 2", (3, 4)),
        ("right, wait 1, up, wait 4, stop, wait 9", (1, 4)),
        ("left, right, wait 1", (2, 1)),
        ("right, up, wait 5", (2, 0)),
    ],
)
def test_steering(script, expected):
    assert place(play(game(*TOWER), script)) == expected


def test_a_held_key_passes_a_ladder_that_does_not_go_that_way():
    match = game("     |_*", "^_|__|", "  |")
    assert place(play(match, "right, wait 1, up, wait 9")) == (0, 5)


def test_he_keeps_his_direction_through_a_fall():
    assert place(play(game("^_", "", " ______*"), "right, wait 6")) == (2, 4)


def test_a_lode_scores_ten_and_leaves_catwalk():
    report = play(game("^_*_*"), "right, wait 3")
    assert (report["score"], report["lodes"], report["board"]) == (10, 1, ["____*"])


def test_the_last_lode_wins():
    report = play(game("^_*_*"), "right, wait 99")
    assert (report["status"], report["score"], report["tick"]) == ("won", 20, 4)


@pytest.mark.parametrize(("script", "tick"), [("left, wait 9", 2), ("wait 3, give-up, wait 9", 3)])
def test_falling_off_and_giving_up_each_lose_a_life(script, tick):
    report = play(game("^_*"), script)
    assert (report["status"], report["tick"], report["lives"]) == ("lost", tick, 2)


def test_a_hole_mends_at_the_start_of_the_25th_tick_after_its_own():
    match = game("_^_*")
    assert play(match, "burn-left, wait 1")["board"] == [" __*"]
    assert play(match, "wait 24")["board"] == [" __*"]
    assert play(match, "wait 1")["board"] == ["___*"]


def test_only_plain_catwalk_burns_but_any_burn_stops_him():
    report = play(game("^_|_*"), "right, wait 3, burn-left, wait 1, burn-right, wait 5")
    assert (place(report), report["board"]) == ((0, 3), ["__|_*"])


def test_a_burn_takes_its_tick_and_a_later_key_acts_on_the_next():
    match = game(*FLOORS)
    report = play(match, "right, wait 1, burn-left, right, wait 1")
    assert (place(report), report["board"][0][5]) == ((0, 6), " ")
    assert place(play(match, "wait 1")) == (0, 7)


def test_a_burn_is_not_lost_to_another():
    assert play(game("__^__*"), "burn-left, burn-right, wait 2")["board"] == ["_ _ _*"]


def test_a_burn_clears_a_held_key():
    match = game(*TOWER)
    play(match, "right, wait 3, up, burn-left, wait 1")
    assert match.state.life.key is None


def test_a_burn_while_falling_is_dropped():
    report = play(game(" ^", "", "_____*"), "right, wait 1, burn-left, wait 2")
    assert (place(report), report["board"][2]) == ((2, 2), "_____*")


@pytest.mark.parametrize("command", ["right", "up", "burn-left", "stop"])
def test_a_repeated_key_changes_nothing(command):
    match = game(*TOWER)
    play(match, "right, wait 1")
    match.play(command)
    before = match.state
    match.play(command)
    assert match.state is before


def test_he_drops_through_a_hole():
    assert place(play(game(*FLOORS), "burn-right, right, wait 5")) == (2, 7)


def test_a_robot_drops_through_a_hole():
    match = with_robots(game(*FLOORS), (0, 8))
    report = play(match, "burn-right, wait 8")
    assert (report["status"], report["robots"]) == ("playing", [[2, 6]])


@pytest.mark.parametrize("distance", range(1, 8))
def test_he_can_never_run_through_a_robot(distance):
    match = with_robots(game(*FLOORS), (0, 5 + distance))
    assert play(match, "right, wait 9")["status"] == "lost"


def test_robots_appear_on_ticks_41_and_42_and_move_on_even_ticks():
    match = game(*FLOORS, robots=2)
    assert play(match, "wait 40")["robots"] == []
    assert play(match, "wait 1")["robots"] == [[0, 24]]
    assert play(match, "wait 1")["robots"] == [[0, 23], [0, 24]]
    assert play(match, "wait 1")["robots"] == [[0, 23], [0, 24]]
    report = play(match, "wait 9")
    assert (report["robots"], report["lodes"]) == ([[0, 18], [0, 19]], 1)


def test_a_robot_waits_while_the_runner_is_within_five_cells():
    match = game("*___^____&_", robots=1)
    assert play(match, "wait 60")["robots"] == []
    assert play(match, "left, wait 1")["robots"] == [[0, 9]]


def test_without_a_gate_robots_drop_in_above_a_catwalk_as_the_seed_decides():
    rows = ("", *[""] * 8, "  ^__*      ____")
    arrivals = [play(game(*rows, robots=1, seed=str(n)), "wait 41")["robots"][0] for n in range(60)]
    assert {row for row, _ in arrivals} == {1}
    assert {col for _, col in arrivals} == {2, 3, 4, 5, 12, 13, 14, 15}


def test_a_lost_robot_is_replaced_a_second_later():
    match = with_robots(game(FLOORS[0]), (0, 7))
    assert play(match, "burn-right, wait 8")["robots"] == []
    assert play(match, "wait 1")["robots"] == [[0, 24]]


class TestArcade:
    def test_a_hole_traps_the_runner_and_buries_him(self):
        report = play(game(*FLOORS, rules="arcade"), "burn-right, right, wait 5, left, wait 99")
        assert (report["status"], report["tick"], place(report)) == ("lost", 26, (0, 6))

    def test_a_robot_is_stuck_for_ten_ticks_then_steps_toward_the_runner(self):
        match = with_robots(game(*FLOORS, rules="arcade"), (0, 7))
        assert play(match, "burn-right, left, wait 3, stop, wait 8")["robots"] == [[0, 6]]
        assert play(match, "wait 1")["robots"] == [[0, 5]]

    def test_he_runs_across_a_stuck_robot(self):
        match = with_robots(game(*FLOORS, rules="arcade"), (0, 7))
        report = play(match, "burn-right, wait 2, right, wait 10")
        assert (report["status"], place(report), report["robots"]) == ("playing", (0, 15), [[0, 7]])

    def test_so_does_another_robot(self):
        match = with_robots(game(*FLOORS, rules="arcade"), (0, 7), (0, 8))
        report = play(match, "burn-right, wait 9")
        assert (report["status"], report["robots"]) == ("lost", [[0, 6], [0, 5]])

    def test_a_mending_hole_destroys_a_robot(self):
        match = with_robots(game(*FLOORS, rules="arcade"), (0, 16))
        assert play(match, "burn-right, wait 25")["robots"] == [[0, 6]]
        assert play(match, "wait 1")["robots"] == []
        assert play(match, "wait 5")["robots"] == [[0, 24]]

    def test_winning_takes_the_lodes_and_then_the_top_row(self):
        match = game("", "    |", "    |", "^_*_|", rules="arcade")
        report = play(match, "right, wait 1, up, wait 4")
        assert (report["status"], report["lodes"]) == ("playing", 0)
        assert play(match, "wait 1")["status"] == "won"

    def test_the_top_row_is_nothing_while_a_lode_is_left(self):
        assert play(game("^_*", rules="arcade"), "wait 5")["status"] == "playing"
