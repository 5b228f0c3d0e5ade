"""Held keys, steps of one tile, and digs that fail, under both rule sets."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.games import ASCII, view_of
from tests.support.lode import game, pass_frames
from tilegames.games.lode.cells import place_of

MINE = (
    "                   *",
    "      |=============",
    "      |",
    "  ^   |   |",
    "==========|=========",
    "          |",
    "@@@@@@@@@@@@@@@@@@@@",
)
CATWALK = (
    "      |____________*",
    "      |",
    "      |",
    "__^___|___|_________",
    "          |",
    "__________|_________",
)
both = pytest.mark.parametrize("rows", [MINE, CATWALK], ids=["1983", "catwalk"])


def keys(rows, *steps, hold=False, **options):
    """A word is a press, a word after a minus is a release, and a number is so many ticks."""
    view = view_of(game(*rows, **options), look=ASCII._replace(hold=hold))
    return go_on(view, *steps)


def go_on(view, *steps):
    for step in steps:
        if not isinstance(step, str):
            pass_frames(view, round(step * view.state.rules.frames))
        elif step.startswith("-"):
            view.key_released(step[1:])
        else:
            view.press(step)
    return view


def held(rows, *steps):
    return keys(rows, *steps, hold=True)


def where(view):
    return place_of(view.shown.life.runner_cell)


def hole_columns(view):
    holes = view.shown.life.holes
    return [place_of(hole if isinstance(hole, int) else hole.cell)[1] for hole in holes]


@both
def test_he_runs_while_a_key_is_held_and_stops_when_it_is_let_go(rows):
    assert where(held(rows, "right", 3, "-right", 9)) == (3, 5)


@pytest.mark.parametrize("frames", range(1, 11))
def test_a_release_stops_him_before_the_next_frame(frames):
    runner = held(MINE, "right", frames / 5, "-right", 3).shown.life.runner
    assert place_of(runner.cell)[1] * 40 + runner.dx == 2 * 40 + 8 * frames


def test_a_press_acts_once_even_if_its_release_comes_first():
    assert held(MINE, "right", "-right", 3).shown.life.runner.dx == 8
    assert where(held(CATWALK, "right", "-right", 3)) == (3, 3)


def test_a_press_during_a_dig_acts_once_after_it():
    assert held(MINE, "burn-left", 1, "right", "-right", 9).shown.life.runner.dx == 8
    assert where(held(CATWALK, "burn-left", "right", "-right", 9)) == (3, 3)


@both
def test_the_later_of_two_opposite_keys_wins_until_it_is_let_go(rows):
    view = held(rows, "right", 3, "left", 2)
    assert where(view) == (3, 3)
    assert where(go_on(view, "-left", 2, "-right", 5)) == (3, 5)


@both
@pytest.mark.parametrize(("first", "second"), [("right", "up"), ("up", "right")])
def test_up_with_right_takes_the_next_ladder_and_runs_on_from_its_top(rows, first, second):
    row, col = where(held(rows, first, second, 12))
    assert row == 0 and col > 8


@both
def test_down_with_right_passes_a_ladder_that_only_goes_up(rows):
    assert where(held(rows, "right", "down", 14))[0] == 5


@both
def test_letting_go_of_up_stops_him_on_the_ladder(rows):
    assert where(held(rows, "right", 4, "-right", "up", 1, "-up", 9)) == (2, 6)


@both
def test_up_held_beside_a_ladder_takes_him_onto_it(rows):
    assert where(held(rows, "right", 5, "-right", 1, "up", 9)) == (0, 6)


@both
def test_up_held_far_from_a_ladder_does_nothing(rows):
    assert where(held(rows, "right", 1, "up", "-right", 9)) == (3, 3)


@pytest.mark.parametrize(
    "rows", [("  |", "  |  *", "  |===", " ^|", "======"), ("  |", "  |__*", "  |", "_^|")]
)
def test_right_pressed_at_a_floor_gets_off_a_ladder_though_up_is_still_held(rows):
    assert where(held(rows, "right", 1, "-right", "up", 2, "right", 2)) == (1, 4)


def test_down_lets_go_of_a_bar_only_if_it_is_pressed_there():
    rows = ("^ --- |  *", "==   =|===", "      |", "==========")
    assert where(held(rows, "down", "right", 8))[1] == 6
    assert where(held(rows, "right", 3, "down", 2)) == (2, 3)


@both
def test_a_held_direction_carries_on_after_a_dig(rows):
    view = held(rows, "right", 1, "burn-left", 6)
    assert hole_columns(view) == [2]
    assert where(view)[1] > 5


@both
@pytest.mark.parametrize("hold", [False, True])
@settings(derandomize=True, deadline=None, database=None, max_examples=25)
@given(gaps=st.lists(st.sampled_from([0, 0.2, 0.4, 1, 3]), min_size=7, max_size=7))
def test_steps_and_digs_all_count_at_any_typing_speed(rows, hold, gaps):
    typed = ["step-right", "burn-left"] * 3 + ["step-right"]
    view = keys(rows, *(each for pair in zip(typed, gaps, strict=True) for each in pair), hold=hold)
    go_on(view, 22 - sum(gaps))
    assert (hole_columns(view), where(view)) == ([2, 3, 4], (3, 6))


@both
def test_steps_go_one_tile_in_each_direction(rows):
    view = keys(rows, *["step-right"] * 4, "step-up", "step-up", 9)
    assert where(view) == (1, 6)
    assert where(go_on(view, "step-down", "step-down", "step-left", 9)) == (3, 5)


@pytest.mark.parametrize("frames", range(1, 6))
def test_a_step_on_the_run_ends_at_the_centre_of_the_next_tile(frames):
    view = keys(MINE, "right", frames / 5)
    col = where(view)[1]
    assert where(go_on(view, "step-right", 5)) == (3, col + 1)
    assert view.shown.life.runner.dx == 0


@both
def test_a_step_that_is_blocked_does_not_hold_up_the_next(rows):
    assert where(keys(rows, "step-up", "step-down", "step-right", 9)) == (3, 3)


@pytest.mark.parametrize("rows", [("^    *", "=", "", "======"), ("_^   *", "", "______")])
def test_after_a_step_off_an_edge_he_stays_where_he_lands(rows):
    view = keys(rows)
    col = where(view)[1]
    assert where(go_on(view, "step-right", 9)) == (2, col + 1)


@both
def test_stop_cancels_the_steps_that_are_waiting(rows):
    assert where(keys(rows, *["step-right"] * 9, 2, "act", 9)) == (3, 4)


@both
def test_after_a_flood_of_steps_the_next_key_acts_at_once(rows):
    assert where(keys(rows, *["step-right"] * 500, 2, "left", 1)) == (3, 3)


def test_a_step_key_that_repeats_builds_no_backlog():
    view = keys(MINE, "step-right", 2)
    for _ in range(25):
        go_on(view, "step-right", 0.2)
    col = where(view)[1]
    assert col == 8
    assert where(go_on(view, 20))[1] <= col + 1


@pytest.mark.parametrize(
    ("rows", "reason"),
    [
        (("^  *", "===="), ""),
        (("^  *", "=@=="), "Solid rock cannot be dug"),
        (("^  *", "=v=="), "That is a trapdoor, not a brick"),
        (("^  *", "= ==", "===="), "There is no brick there to dig"),
        (("^| *", "===="), "You cannot dig under a ladder"),
        (("^- *", "===="), "You cannot dig under a bar"),
        (("^* *", "===="), "You cannot dig under gold"),
        (("^= *", "===="), "You cannot dig under a wall"),
        (("^  *", "", "=@=="), "Solid rock cannot be dug"),
        (("^ &*", "===="), "A robot stepped in and stopped the dig"),
        (("_^_*",), ""),
        (("_^*",), "You cannot dig under gold"),
        (("_^|*",), "A ladder cannot be dug"),
        (("_^ *",), "There is no floor there to dig"),
        ((" ^", "", "___*"), "Land first, then dig"),
    ],
)
def test_a_dig_that_cannot_happen_says_why(rows, reason):
    assert keys(rows, "burn-right", 2, robots=1).player.refusal == reason


def test_the_reason_goes_away_by_itself():
    assert keys(("^  *", "=@=="), "burn-right", 11).player.refusal == ""
