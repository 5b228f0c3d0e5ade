"""The runner under the 1983 rules. Shot N of a film is how things stand after N frames."""

import pytest

from tests.support.lode import place, play
from tests.support.mine_frames import film, first_frame, mine, pose
from tilegames.games.lode.commands import Fate


def poses(shots):
    return [pose(shot.runner) for shot in shots[1:]]


def test_a_step_across_is_eight_units_and_carries_over_beyond_twenty():
    shots = film(mine("^  *", "===="), 5, {0: "right"})
    assert poses(shots) == [
        (0, 0, 8, 0),
        (0, 0, 16, 0),
        (0, 1, -16, 0),
        (0, 1, -8, 0),
        (0, 1, 0, 0),
    ]


def test_a_fall_is_nine_units_ignores_input_and_ends_at_the_centre():
    shots = film(mine("^ *", "", "==="), 6, {0: "right"})
    assert [each[2:] for each in poses(shots)] == [
        (0, 9),
        (0, 18),
        (0, -17),
        (0, -8),
        (0, 0),
        (8, 0),
    ]


@pytest.mark.parametrize("wall", ["=*", "@*", "v*"])
def test_brick_solid_and_trapdoor_stop_him_at_the_centre(wall):
    assert pose(film(mine("^ " + wall), 20, {0: "right"})[-1].runner) == (0, 1, 0, 0)


def test_the_edges_are_walls_and_the_bottom_is_footing():
    assert pose(film(mine(" ^ *", "   ="), 30, {0: "left"})[-1].runner) == (1, 0, 0, 0)


def test_beyond_the_centre_a_blocked_step_changes_nothing():
    shots = film(mine("=^ *"), 8, {0: "right", 3: "up"})
    assert pose(shots[-1].runner) == (0, 2, -16, 0)


def test_he_drops_through_a_trapdoor_and_cannot_climb_into_one():
    assert place(play(mine("^*", "v=", "|"), "down, wait 3, up, wait 3")) == (2, 0)


def test_a_bar_catches_him_at_its_centre_and_down_lets_go():
    shots = film(mine("^ *", "--", "", "==="), 20, {10: "down"})
    assert pose(shots[10].runner) == (1, 0, 0, 0)
    assert [shot.runner.falling for shot in (shots[4], shots[5], shots[11])] == [True, False, True]
    assert pose(shots[20].runner) == (2, 0, 0, 0)


def test_up_ends_at_the_centre_of_the_tile_above_a_ladder():
    shots = film(mine("  *", "", " |", "^|"), 20, {0: "right", 5: "up"})
    assert pose(shots[-1].runner) == (1, 1, 0, 0)


def test_a_step_brings_the_other_offset_nearer_to_zero():
    shots = film(mine(" |*", "^|"), 5, {0: "right", 3: "up"})
    assert poses(shots)[2:] == [(1, 1, -16, 0), (1, 1, -8, -9), (1, 1, 0, -18)]


def test_of_two_commands_for_one_frame_the_later_counts():
    match = mine("  ^  *", "======")
    play(match, "left +3, left, right +3, stop +0, wait 1")
    assert pose(match.state.life.runner) == (0, 2, 16, 0)


def test_a_dig_centres_him_opens_on_frame_11_and_closes_on_frame_197():
    shots = film(mine("^   *", "====="), 205, {0: "right", 1: "burn-right", 5: "left"})
    assert pose(shots[2].runner) == (0, 0, 0, 0)
    assert first_frame(shots, lambda shot: shot.holes) == 1 + 11
    assert shots[1 + 197].rows()[1] == "= ==="
    assert shots[1 + 198].rows()[1] == "====="


def test_he_next_acts_on_frame_12_of_a_dig():
    shots = film(mine("  ^ *", "====="), 15, {0: "burn-right", 1: "left"})
    assert first_frame(shots, lambda shot: shot.runner.dx) == 12


@pytest.mark.parametrize(
    ("beside", "below", "dug"),
    [(" ", "=", True), (":", "=", True)]
    + [(tile, "=", False) for tile in "=@|-v*"]
    + [(" ", tile, False) for tile in " @|-v:*"],
)
def test_only_brick_under_a_clear_tile_can_be_dug(beside, below, dug):
    last = film(mine(f"^{beside}@*", f"={below}=="), 14, {0: "burn-right"})[-1]
    assert (bool(last.holes), last.command) == (dug, "stop")


def test_a_dig_asked_for_while_falling_waits_for_the_landing():
    shots = film(mine("^ *", "", "==="), 10, {0: "burn-right"})
    assert first_frame(shots, lambda shot: shot.dig) == 5


def test_from_a_ladder_he_digs_under_his_own_hole():
    match = mine("^ *", "|==", "|==", "@@@")
    report = play(match, "burn-right, wait 3, down, wait 1, burn-right, wait 3")
    assert report["board"][1:3] == ["| =", "| ="]


def test_he_falls_through_a_hole_or_leaves_it_sideways():
    dive = "burn-right, wait 3, right, wait 5"
    assert place(play(mine("^ @*", "====", "  @", "@@@@"), dive)) == (2, 1)
    assert place(play(mine("^ @*", "==", "@@@@"), dive)) == (1, 3)


def test_a_closing_hole_kills_him_and_its_frame_counts():
    match = mine("^ @*", "====", "@@@@")
    report = play(match, "burn-right, wait 3, right, wait 99")
    assert (report["status"], report["frame"], match.state.life.fate) == ("lost", 198, Fate.BURIED)


def test_a_robot_that_comes_in_time_cancels_a_dig():
    shots = film(mine("^ & *", "====="), 10, {0: "burn-right"})
    assert first_frame(shots[1:], lambda shot: not shot.dig) + 1 == 5
    assert not shots[-1].holes


def test_a_robot_that_comes_later_finds_the_hole_open_early():
    shots = film(mine("^  & *", "======"), 20, {6: "burn-right"})
    assert first_frame(shots, lambda shot: shot.holes) == 6 + 9
    assert list(shots[-1].holes.values()) == [6 + 197]


@pytest.mark.parametrize(
    ("rows", "command", "frame"),
    [
        (["^* *", "===="], "right", 4),
        (["* *^", "===="], "left", 3),
        (["^* *", "=|=="], "right", 2),
        (["^ *", "*", "", "==="], "stop", 4),
    ],
)
def test_gold_is_taken_near_the_centre_of_its_tile(rows, command, frame):
    shots = film(mine(*rows), 6, {0: command})
    assert first_frame(shots, lambda shot: shot.points == 250) == frame


def test_a_hidden_ladder_is_air_until_the_last_gold_and_then_leads_to_the_win():
    match = mine(" :", "^:*")
    assert play(match, "right, wait 1, up, wait 2")["board"] == [" :", " :*"]
    assert play(match, "right, wait 1, left, wait 1")["board"] == [" |", " |"]
    report = play(match, "up, wait 9")
    assert (report["status"], report["frame"], report["tick"]) == ("won", 30, 7)
    assert (report["score"], report["lives"], report["lodes"]) == (1750, 6, 0)


def test_without_gold_the_way_out_is_there_from_the_start():
    assert play(mine(" :", "^:"), "right, wait 1, up, wait 9")["status"] == "won"


def test_a_robot_within_thirty_units_kills_him():
    shots = film(mine("^ &*", "===="), 20)
    assert (shots[-1].fate, shots[-1].frame) == (Fate.CAUGHT, 14)
    assert pose(shots[-1].robots[0]) == (0, 1, -16, 0)


def test_gold_is_taken_before_death_is_tested():
    last = film(mine("^*& *", "====="), 10, {0: "right"})[-1]
    assert (last.fate, last.points, last.frame) == (Fate.CAUGHT, 250, 5)


def test_he_can_stand_and_dig_on_a_robots_head():
    last = film(mine("^ *", "", "&=@", "@@@"), 30, {0: "burn-right"})[-1]
    assert (pose(last.runner), last.fate, len(last.holes)) == ((1, 0, 0, 0), None, 1)


def test_giving_up_takes_effect_at_once_or_on_its_frame():
    assert play(mine("^=*"), "give-up")["status"] == "lost"
    report = play(mine("^=*"), "give-up +3, wait 1")
    assert (report["status"], report["frame"]) == ("lost", 3)
