"""Keys on a 1983 board, pressed between frames as a player presses them."""

import pytest

from tests.support.arcade import Sitting
from tests.support.games import view_of
from tests.support.lode import game, pass_frames
from tilegames.engine.dice import Dice
from tilegames.games.lode import campaign
from tilegames.games.lode.cells import place_of

LADDER = (
    "            *",
    "    |========",
    "    |",
    "^   |       ",
    "========|====",
    "        |",
    "=============",
)


def steer(rows, *steps):
    """A word is a key, and a number is so many frames."""
    view = view_of(game(*rows))
    for step in steps:
        pass_frames(view, step) if isinstance(step, int) else view.press(step)
    return view


def where(view):
    return place_of(view.shown.life.runner.cell)


def sent(view):
    return [command for _, command in view.player.table.match.log]


def holes(view):
    return sorted(map(place_of, view.shown.life.holes))


@pytest.mark.parametrize("frames", range(5))
def test_a_key_acts_on_the_next_frame(frames):
    view = steer(LADDER, frames, "right", 1)
    assert view.shown.life.runner.dx == 8
    assert sent(view) == [f"right +{frames}" if frames else "right"]


def test_space_stops_him_on_the_next_frame():
    assert steer(LADDER, "right", 2, "act", 9).shown.life.runner.dx == 16


def test_a_key_that_repeats_is_sent_once():
    assert sent(steer(LADDER, "right", 1, "right", "right", 6, "right")) == ["right"]


@pytest.mark.parametrize("frames", range(26))
def test_up_catches_the_ladder_from_long_before_it_to_a_tile_past_it(frames):
    assert where(steer(LADDER, "right", frames, "up", 60)) == (0, 4)


def test_a_ladder_that_is_well_behind_him_is_let_go():
    assert where(steer(LADDER, "right", 26, "up", 60)) == (3, 12)


def test_down_passes_a_ladder_that_only_goes_up():
    view = steer(LADDER, "right", 1, "down", 25)
    assert view.caption() == "Going down at the next ladder"
    pass_frames(view, 40)
    assert (where(view), view.caption()) == ((5, 8), "")


def test_a_new_key_replaces_a_held_one():
    assert where(steer(LADDER, "right", 1, "up", 1, "right", 70)) == (3, 12)


def test_standing_beside_a_ladder_he_steps_onto_it():
    assert where(steer(LADDER, "right", 15, "act", 3, "up", 40)) == (0, 4)


def test_nothing_stays_held_once_he_has_run_into_a_wall():
    assert steer(LADDER, "right", 30, "up", 40).caption() == ""


def test_an_early_turn_waits_until_he_has_climbed_through_the_floor():
    view = steer(LADDER, "right", 1, "up", 26)
    assert where(view) == (1, 4)
    view.press("right")
    pass_frames(view, 15)
    assert where(view) == (0, 6)


BAR = ("^ --- |  *", "==   =|===", "      |", "==========")


@pytest.mark.parametrize(
    ("start", "way", "frames", "row"),
    [
        *((5, "up", frames, 2) for frames in range(8, 18)),
        (5, "up", 6, 5),
        *((0, "down", frames, 2) for frames in range(6, 15)),
        (0, "down", 16, 5),
    ],
)
def test_a_turn_off_a_ladder_catches_a_bar_that_it_would_just_miss(start, way, frames, row):
    rows = [" |", " |", " |------", " |", " |", " |     *", "========"]
    rows[start] = "^" + rows[start][1:]
    rows[1] = "=|"
    view = steer(rows, "right", 5, way, frames, "right", 22)
    assert where(view)[0] == row


def test_a_held_down_is_for_a_ladder_and_does_not_drop_him_off_a_bar():
    assert where(steer(BAR, "right", 1, "down", 60)) == (2, 6)


def test_down_on_a_bar_lets_go_at_once():
    assert where(steer(BAR, "right", 15, "down", 20)) == (2, 3)


FLOOR = ("  ^       *", "====@======", "@@@@@@@@@@@")


def test_a_dig_is_not_lost_to_a_key_on_the_same_frame():
    view = steer(FLOOR, "burn-left", "right", 22)
    assert (holes(view), where(view)) == ([(1, 1)], (0, 4))


def test_keys_pressed_during_a_dig_are_obeyed_in_order():
    view = steer(FLOOR, "burn-left", 3, "burn-right", 2, "left", 40)
    assert (holes(view), where(view)) == ([(1, 1), (1, 3)], (1, 1))


def test_a_dig_on_the_run_waits_a_moment_for_a_brick():
    view = steer(FLOOR, "right", 5, "burn-right", 20)
    assert (holes(view), where(view)) == ([(1, 5)], (0, 4))


def test_a_dig_with_no_brick_in_reach_only_stops_him():
    view = steer(FLOOR, "right", 3, "burn-right", 20)
    assert (holes(view), where(view)) == ([], (0, 3))


def test_what_was_drawn_is_what_the_rules_then_play():
    dice, view = Dice("keys"), view_of(game(*LADDER[:2], "  & |", *LADDER[3:], robots=1, lives=99))
    keys = ["left", "right", "up", "down", "act", "burn-left", "burn-right"]
    for _ in range(1500):
        if dice.below(4) == 0:
            view.press(dice.choice(keys))
        pass_frames(view, 1)
        assert view.shown == campaign.after_frames(view.state, view.player.frame)


def test_the_play_screen_gives_a_held_key_its_frame_even_when_none_is_drawn(tmp_path):
    (tmp_path / "mine.txt").write_text("\n".join(LADDER))
    sitting = Sitting("lode", "--board", tmp_path / "mine.txt").press("right", "up")
    sitting.ready = False
    assert place_of(sitting.wait(3).match.state.life.runner.cell) == (0, 4)
