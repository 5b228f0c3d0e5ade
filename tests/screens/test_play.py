import json

import pytest

from tests.support.arcade import Sitting, run
from tilegames.games import catalog
from tilegames.screens.widgets.celebration import big_stars


@pytest.fixture
def vertigo(tmp_path):
    def sit(text="RRGG\nBBYY\n", *options):
        (tmp_path / "b.txt").write_text(text)
        return Sitting("vertigo", "--board", tmp_path / "b.txt", "--seed", "x", *options)

    return sit


def scores():
    return json.loads(run("scores", "--json").out)


def test_the_pause_menu_hides_the_table_and_stops_the_bonus(vertigo):
    sitting = vertigo().wait(2).press("esc").wait(60)
    assert [line[:56].strip() for line in sitting.lines[4:20]] == [
        "╭─────────── Paused ───────────╮",
        "│                              │",
        "│           Tries 1            │",
        "│                              │",
        "│ › Resume                  p  │",
        "│   Lessons                    │",
        "│   Retry                      │",
        "│   New game                n  │",
        "│   Options                    │",
        "│   Save                       │",
        "│   Load                       │",
        "│   Rules and keys          ?  │",
        "│   Settings                   │",
        "│   Quit                    q  │",
        "│                              │",
        "╰──────────────────────────────╯",
    ]
    panel = " ".join(" ".join(line[56:] for line in sitting.lines).split())
    for stat in ("Score 0", "Time bonus 98", "Bricks 8"):
        assert stat in panel
    assert sitting.press("esc").match.tick == 10


def test_escape_never_quits():
    for argv in ([], ["vertigo"], ["lode", "--auto"]):
        assert not Sitting(*argv).press(*["esc"] * 5).is_over


def test_a_refused_move_says_why_until_the_next_key(vertigo):
    sitting = vertigo().press("u")
    assert sitting.lines[22].strip() == "Nothing to undo"
    assert "undo" not in sitting.press("left").lines[22]


def test_matchwalker_keeps_q_for_a_new_target():
    sitting = Sitting("matchwalker").press("q")
    assert sitting.match.log == [(0, "new-target")]
    assert sitting.lines[23].endswith("p pause  ? help  qq quit")
    assert sitting.press("p").choose("Quit").is_over


def test_a_second_q_takes_the_skip_back_and_quits():
    sitting = Sitting("matchwalker").press("1", "q").wait(30)
    assert "q again takes that back and quits" in sitting.text
    assert sitting.press("q").is_over
    resumed = Sitting("matchwalker", "--resume").match
    assert (len(resumed.log), resumed.state.skipped, resumed.assisted) == (1, 0, False)


def test_two_qs_leave_no_save_of_an_untouched_deal_and_another_key_parts_them():
    sitting = Sitting("matchwalker").press("q").wait(1).press("q")
    assert sitting.is_over and "--resume" not in sitting.arcade.notices.farewell()
    assert Sitting("matchwalker").press("q", "left", "q").match.state.skipped == 2


def test_a_puzzle_against_the_clock_is_hidden_in_a_pause_and_lost_by_waiting():
    sitting = Sitting("matchwalker", "--mode", "clock").wait(60).press("left")
    assert "YOU" not in sitting.press("p").wait(60).text
    assert "Out of time" in sitting.press("p").wait(19).text


def test_the_key_line_can_be_clicked(vertigo):
    sitting = vertigo()
    assert "Paused" in sitting.mouse("click", sitting.lines[23].index("pause"), 23).text


@pytest.mark.parametrize("game", ["vertigo", "matchwalker", "distortion"])
def test_hints_alone_win_and_mark_the_score(game):
    sitting = Sitting(game, "--seed", "hints")
    for _ in range(150):
        if not sitting.match.finished:
            sitting.press("i", "space")
    assert "with a hint" in sitting.wait(3).text
    assert [(row["status"], row["assisted"]) for row in scores()] == [("won", True)]


def test_a_hint_admits_a_lost_position(vertigo):
    assert "No win is left from here. u undoes." in vertigo("RRB\n").press("i").text


def test_a_win_is_stored_once_and_only_a_better_one_is_celebrated(vertigo, home):
    first = vertigo().win()
    assert "A new best" in first.text
    first.press("q")
    assert "A new best" not in vertigo().wait(5).win().text
    assert [row["score"] for row in scores()] == [154, 149]
    assert not list(home.glob("saves/*/*"))


def test_a_game_that_ends_as_the_link_drops_is_scored(vertigo):
    vertigo("RR\n").press("space").loop.close()
    assert [row["status"] for row in scores()] == ["won"]


def test_the_key_that_ends_a_game_does_not_start_the_next(vertigo):
    sitting = vertigo("RR\n")
    sitting.arcade.prefs.use(sitting.arcade.prefs.settings._replace(animation=False))
    assert sitting.press("space", "space", "space").match.finished
    assert not sitting.wait(1).press("space").match.finished


def test_a_lost_game_goes_back_to_where_it_could_be_won(vertigo):
    sitting = vertigo("RBBRRGG\n").play("blast 5 0", "blast 3 0", "blast 1 0").wait(2)
    assert [row["status"] for row in scores()] == ["over"]
    assert "Went back 2 moves" in sitting.choose("Back to winnable").text
    sitting.win()
    assert [(row["status"], row["assisted"]) for row in scores()] == [("won", True)]


def test_a_lost_game_shows_a_solution_without_scoring_it(vertigo):
    sitting = vertigo("RBBRR\n").play("blast 3 0", "blast 1 0").wait(2)
    assert "Solved" in sitting.choose("Watch a solution").wait(10).text
    assert "Watch a solution" in sitting.press("q").text
    assert [row["status"] for row in scores()] == ["over"]


def test_auto_plays_on_through_the_campaign(home):
    sitting = Sitting("lode", "--auto", "--board", "1", "--seed", "x").wait(70)
    assert "Board 1:" not in sitting.lines[0] and "automatic play" in sitting.lines[0]
    assert not home.exists()


def test_resuming_keeps_lives_and_score():
    sitting = Sitting("lode", "--robots", "0").wait(3).press("right").wait(8)
    sitting.press("r").wait(5)
    before = sitting.match.report()
    assert before["lives"] == 2
    sitting.press("q")
    resumed = Sitting("lode", "--resume").wait(10)
    assert "Paused" in resumed.text and resumed.match.report() == before


def test_a_new_game_keeps_the_last_ones_save(vertigo):
    sitting = (
        vertigo().play("blast 0 0").press("n").wait(1).play("blast 2 0").press("p").choose("Load")
    )
    assert sitting.text.count("(left unfinished)") == 2
    assert sitting.press("down", "enter").match.log == [(0, "blast 0 0")]


def test_save_and_load_by_name(vertigo):
    sitting = vertigo().play("blast 0 0").press("p").choose("Save").type("../a b").press("enter")
    assert "Saved as '../a b'." in sitting.text
    sitting.press("p").play("blast 0 0").press("p").choose("Save").type("../a b").press("enter")
    sitting.choose("Keep the old one").choose("Load").choose("../a b")
    assert len(sitting.match.log) == 1


def test_options_change_from_the_pause_menu():
    sitting = Sitting("vertigo").press("p").choose("Options")
    first = sitting.match
    sitting.choose(catalog.find("vertigo").option_words.get("no-border", "No border"))
    assert sitting.match is first and first.setup.options["no-border"]
    sitting.choose("Col").press("ctrl-u", "7", "enter").choose("Start a new game")
    assert len(sitting.match.report()["board"][0]) == 7


def test_a_record_is_written_and_replayed(vertigo, tmp_path):
    record = tmp_path / "game.record"
    sitting = vertigo("RRGG\nBBYY\n", "--record", record).wait(4).win()
    assert json.loads(run("replay", record, "--json").out) == sitting.match.report()
    sitting.choose("Watch the replay")
    assert "Bricks 8" in " ".join(sitting.text.split())
    assert "paused x2" in sitting.press("up", "right", "right", "left").text
    assert "Bricks 6" in " ".join(sitting.text.split())
    assert "end x2" in sitting.press("space").wait(5).text
    assert "0:00/0:04" in sitting.press("r").text


def test_too_small_pauses_a_running_game():
    sitting = Sitting("lode").press("space").wait(1).resize(30, 6).wait(10)
    assert [line.strip() for line in sitting.lines if line][::2] == [
        "Paused: too small",
        "Now 30x6",
    ]
    assert "Paused" in sitting.resize(80, 24).wait(10).text and sitting.match.tick == 5


def test_a_title_is_only_text(vertigo):
    assert "?[31mred?" in vertigo("# title: \x1b[31mred\x07\nRR\n").lines[0]


@pytest.mark.parametrize("game", catalog.BUILT_IN)
def test_help_fits_the_smallest_usual_terminal(game):
    sitting = Sitting(game).press("?")
    assert "scroll" not in sitting.lines[23] and "{" not in sitting.text
    assert catalog.about(game).credit[:30] in sitting.text


def test_two_copies_that_resume_one_game_each_keep_a_save(vertigo):
    vertigo().play("blast 2 0").wait(1).press("q")
    first, second = (Sitting("vertigo", "--resume").press("p") for _ in range(2))
    first.play("blast 0 0").press("q")
    second.wait(1).press("q")
    saves = first.store.saves.automatic()
    assert sorted(len(save.load(catalog.find).log) for save in saves) == [1, 2]


def test_a_named_save_is_still_one_game_in_the_scores(vertigo):
    sitting = vertigo().press("p").choose("Save").press("a", "enter")
    for _ in range(2):
        sitting.press("n", "p").choose("Load").press("enter", "p").win()
    assert len(scores()) == 1


def test_a_save_can_be_deleted(vertigo):
    sitting = vertigo().begin().press("p").choose("Load").press("delete").choose("Delete it")
    assert "no saved games" in sitting.text and not sitting.store.saves.listed()


def test_a_new_game_does_without_a_board_file_that_has_gone(vertigo, tmp_path):
    sitting = vertigo().play("blast 0 0")
    (tmp_path / "b.txt").unlink()
    assert sitting.press("n").match.report()["board"] == ["RRGG", "BBYY"]


def test_a_missed_star_differs_from_a_won_one_without_colour():
    assert big_stars(2, 30).lines()[1] == "▀████▀ ▀████▀ ░░░░░░"
