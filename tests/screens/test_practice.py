"""Rewind, retries, speed, ghosts, solutions and held keys on the play screen."""

import json
import re

import pytest

from tests.support.arcade import Sitting
from tilegames.engine.core import Status
from tilegames.ui.events import Focus, Key, Release

RUN = "# par: 3\n# tip: Just run.\n\n_^" + "_" * 9 + "*\n"
"""Right wins in ten ticks, and Left falls off the end."""


@pytest.fixture
def pack(tmp_path):
    (tmp_path / "runs").mkdir()
    (tmp_path / "runs" / "run.txt").write_text(RUN)
    return tmp_path / "runs"


@pytest.fixture
def lode(pack):
    return lambda *flags, **more: Sitting("lode", "--pack", pack, *flags, **more)


def column(sitting):
    return sitting.match.report()["col"]


def die(sitting):
    sitting.wait(1).press("left")
    while sitting.match.status is Status.PLAYING:
        sitting.wait(0.2)
    return sitting


def test_u_goes_back_three_seconds_and_waits(lode):
    sitting = lode().press("space").wait(2).press("right").wait(1.4).press("u").wait(5)
    assert column(sitting) == 1 and "Rewound" in sitting.lines[0]
    assert sitting.match.log[-1] == (17, "rewind 15") and sitting.match.tick == 17
    assert "★ only: you used rewind" in sitting.lines[21]
    ending = sitting.press("right").wait(6).text
    assert "with rewind" in ending and "Retry without help" in ending
    assert sitting.session.results.award.stars == 1


def test_there_is_nothing_to_rewind_at_the_start(lode):
    sitting = lode().press("u")
    assert "nothing to rewind" in sitting.text and not sitting.match.assisted


@pytest.mark.parametrize("flags", [(), ("--lives", 3), ("--lives", 1)])
@pytest.mark.parametrize("seconds", [0, 30])
def test_u_takes_a_death_back_until_the_next_life_begins(lode, flags, seconds):
    sitting = die(lode(*flags))
    lives = sitting.match.report()["lives"]
    sitting.wait(seconds).press("u")
    assert sitting.match.status is Status.PLAYING and column(sitting) == 1
    assert sitting.match.report()["lives"] == lives + 1 and sitting.match.assisted


def test_a_packs_board_has_no_game_over_and_each_life_is_a_clean_attempt(lode, home):
    sitting = lode()
    for _ in range(7):
        die(sitting).press("x")
        assert "Ready" in sitting.lines[0] and sitting.match.tick == 0
    assert "Lives" not in sitting.text and not list(home.glob("saves/*/*"))
    assert "Tries 8" in sitting.wait(1).press("right").wait(6).text
    assert sitting.session.results.award.stars == 3


def test_r_retries_at_once_and_costs_a_life_only_where_lives_count(lode):
    free = lode().press("right").wait(1).press("u", "r")
    assert (column(free), free.match.log, free.match.assisted) == (1, [], False)
    counted = lode("--lives", 3).press("right").wait(1).press("r").wait(1)
    assert counted.match.report()["lives"] == 2


def test_a_resumed_save_keeps_its_kind_of_lives(lode):
    lode().press("right").wait(1).press("q")
    assert Sitting("lode", "--resume").session.player.retries_are_free


def test_a_key_that_is_still_repeating_skips_nothing_and_starts_nothing(lode):
    sitting = lode()
    for _ in range(200):
        sitting.press("left").wait(0.04)
    assert "Ready" in sitting.lines[0] and "Tries 2" in sitting.press("p").text


def test_speed_keys_change_the_tick_and_slow_play_counts_as_help(lode):
    sitting = lode().press("-")
    assert "Speed: slow. A slowed game counts" in sitting.text and "Ready" in sitting.lines[0]
    sitting.press("right").wait(1.41)
    assert sitting.match.tick == 5 and "Speed slow" in sitting.lines[21]
    assert "with slow motion" in sitting.press("=").wait(6).text
    (result,) = sitting.store.scores.results("lode")
    assert result.assisted and "280" not in result.settings


def test_faster_play_is_no_help_and_the_steps_end(lode):
    sitting = lode().press("+", "+")
    assert "That is the fastest speed" in sitting.text
    assert sitting.press("right").wait(1.61).match.finished and not sitting.match.assisted


def test_the_dailys_counted_attempt_has_one_speed():
    assert "The speed is fixed" in Sitting("daily", "lode").press("-").text


def test_the_fastest_win_becomes_the_ghost(lode, home):
    first = lode().press("space").wait(1).press("right").wait(6)
    assert "ghost" not in first.text
    second = lode()
    assert "g ghost" in second.lines[23]
    second.press("right").wait(1.4)
    (ghost,) = second.session.player.ghosts
    assert second.match.game.report(ghost, 0)["col"] == 3
    assert not second.press("g").session.player.ghosts
    ending = second.press("g").wait(6).text
    assert "1.0 s ahead of your ghost" in ending and "Best 0:02" in ending
    third = lode().press("space").wait(0.4).press("right").wait(6).text
    assert "0.4 s behind your ghost" in third
    assert "Best 0:02" in third
    assert [path.name[-10:] for path in home.glob("ghosts/*")] == ["-10.record"]


def test_a_win_with_help_is_no_ghost(lode):
    sitting = lode().press("right").wait(1).press("u").wait(1).press("right").wait(6)
    assert sitting.match.status is Status.WON and not lode().session.player.ghosts


def test_a_win_that_has_only_its_score_and_record_is_a_ghost_too(lode, home):
    lode().press("right").wait(6)
    for path in home.glob("ghosts/*"):
        path.unlink()
    assert lode().session.player.ghosts


def test_i_shows_the_tip_and_then_a_solution():
    sitting = Sitting("lode", "--pack", "mines", "--board", 50)
    tip = sitting.match.setup.boards[0].note("tip")[:25]
    assert tip not in sitting.text and tip in sitting.press("i").text
    assert sitting.press("i").lines[0].endswith("replay")
    assert "end x1" in sitting.press("end").text
    assert sitting.arcade.router.stack[-1].match.status is Status.WON
    assert "Paused" in sitting.press("q").lines[0] and sitting.match.assists == {"hint"}


def test_the_pause_menu_says_when_there_is_no_solution(tmp_path):
    (board := tmp_path / "b.txt").write_text("# par: 9\n\n_^_     *\n")
    sitting = Sitting("lode", "--board", board).press("p").choose("Watch a solution")
    assert "cannot be won" in sitting.text and not sitting.match.assisted


def test_a_stranded_runner_is_told_what_to_press(tmp_path):
    rows = ["# rules: 1983", "# par: 9", " :    ", "*|^   ", "@@@ @@", "@@@ @@", "@@@@@@"]
    (board := tmp_path / "b.txt").write_text("\n".join(rows))
    sitting = Sitting("lode", "--board", board)
    assert "No win" not in sitting.press("space").wait(1).text
    advice = sitting.press("right").wait(2).lines[22].strip()
    assert advice == "No win is left from here: u rewinds, r retries."
    assert "No win" not in sitting.press("u").text


def test_a_board_without_a_par_gets_one_once(tmp_path, home):
    (tmp_path / "set").mkdir()
    (tmp_path / "set" / "a.txt").write_text("# rules: 1983\n    :\n^ * :\n=====\n")
    sitting = Sitting("lode", "--pack", tmp_path / "set")
    (stored,) = home.glob("pars/*")
    assert f"★★★ in {json.loads(stored.read_text())['par']} seconds" in sitting.lines[21]
    stored.write_text('{"version": 1, "par": 77}')
    again = Sitting("lode", "--pack", tmp_path / "set")
    assert "★★★ in 77 seconds" in again.lines[21]
    assert again.press("right").wait(2).press("up").wait(5).session.results.award.stars == 3


def test_a_board_whose_par_cannot_be_found_says_why_it_has_one_star(tmp_path):
    (board := tmp_path / "b.txt").write_text("# rules: 1983\n    :\n^ @*@\n@@@@@\n@@@@@\n")
    assert "★ only: no time to beat is known" in Sitting("lode", "--board", board).lines[21]


def test_a_held_key_is_let_go_when_the_window_loses_the_focus(lode):
    sitting = lode().press("has-releases", "right").wait(0.4)
    sitting.loop.feed([Key("right", repeat=True), Focus(False)])
    sitting.loop.feed([Focus(True), Release("right")])
    assert "Paused" in sitting.wait(5).text and column(sitting) == 3
    assert column(sitting.press("enter").wait(1)) == 3


def test_a_puzzle_pauses_without_the_focus_and_carries_on_with_it():
    sitting = Sitting("vertigo").wait(1)
    sitting.loop.feed([Focus(False)])
    assert "Paused" in sitting.wait(9).text
    sitting.loop.feed([Focus(True)])
    assert "Paused" not in sitting.text and sitting.match.tick == 5


def test_the_stars_line_says_what_is_still_possible(lode):
    sitting = lode().press("space")
    assert re.search("★★★ in 3 seconds +★★ in 4", sitting.lines[21])
    assert re.search("☆☆☆ missed +★★ in 4 seconds", sitting.wait(4).lines[21])
    assert re.search("☆☆☆ missed +☆☆ missed", sitting.wait(1).lines[21])
    assert re.search("★★★ in 3 seconds +★★ in 4", lode(size=(50, 24)).text)


@pytest.mark.parametrize("game", ["lode", "vertigo", "matchwalker", "distortion", "gridgame"])
def test_a_first_game_gives_the_goal_and_the_way_to_the_lessons(game):
    sitting = Sitting(game)
    words = set(sitting.text.split())
    assert {*sitting.session.about.goal.split(), "here?", "lessons."} <= words
    origin = sitting.press("p").choose("Lessons").match.origin
    assert origin.pack and origin.number == 0 and "lessons." not in sitting.text


@pytest.mark.parametrize("game", ["vertigo", "matchwalker"])
def test_c_turns_symbols_on_and_is_remembered(game):
    sitting = Sitting(game, "--seed", "a")
    assert "c symbols" in sitting.lines[23]
    plain = sitting.lines[2:21]
    with_symbols = sitting.press("c").wait(0).lines[2:21]
    assert with_symbols != plain
    assert Sitting(game, "--seed", "a").arcade.prefs.settings.symbols == "on"


@pytest.mark.parametrize(
    "command, said, unsaid",
    [
        ("vertigo", "empty column scores", "rescue"),
        ("vertigo --rescue", "This is a rescue", "empty column scores"),
        ("matchwalker", "skips a target", "you lose"),
        ("matchwalker --mode clock", "Against the clock", "On a budget"),
    ],
)
def test_help_fits_the_mode_being_played(command, said, unsaid):
    words = " ".join(Sitting(*command.split(), size=(80, 50)).press("?").text.split())
    assert said in words and unsaid not in words


def test_matchwalker_shows_three_stars_as_missed_at_the_first_wasted_move():
    sitting = Sitting("matchwalker", "--seed", "a")
    assert "missed" not in sitting.text and re.search("☆☆☆ +missed", sitting.press("q").text)


def test_a_view_is_fitted_before_a_key_that_comes_ahead_of_its_first_frame():
    sitting = Sitting("distortion", "--seed", "a")
    sitting.loop.feed([Key("n"), Key("v")])
    assert sitting.wait(0).arcade.router.stack[-1].view.peeking
