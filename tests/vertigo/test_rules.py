import json
from pathlib import Path

import pytest

from tests.support.games import new_match, scripted
from tilegames.engine.dice import Dice
from tilegames.engine.errors import BadCommand, Refused

ORIGINAL_GAMES = json.loads((Path(__file__).parent / "original-games.json").read_text())


def on(*rows):
    return new_match("vertigo", "\n".join(rows))


@pytest.mark.parametrize("case", ORIGINAL_GAMES)
def test_games_end_as_in_the_original_program(case):
    report = scripted(on(*case["board"]), *case["script"])
    assert report["board"] == case["after"]
    assert (report["status"], report["score"]) == (case["status"], case["score"])
    assert report["rejected"] == 0


def test_the_example_in_the_rulebook():
    match = on("R B P V P", "V R R R P", "V R P P P", "B R P B P", "P R R R V", "V B B B B")
    first = ["R...P", "V...P", "V.PVP", "B.PPP", "PBPBV", "VBBBB"]
    second = ["R....", "V..P.", "V..P.", "BP.P.", "PPVP.", "VPPV."]
    assert scripted(match, "blast 1 1")["board"] == first
    assert scripted(match, "blast 1 0")["board"] == second


def test_the_report_counts_what_is_left():
    assert scripted(on("100", "RGB", "RBB", "GYY"), "wait 12", "blast 0 1") == {
        "game": "vertigo",
        "status": "playing",
        "score": 1,
        "tick": 12,
        "rejected": 0,
        "board": [".00", ".GB", ".BB", "GYY"],
        "bricks": 7,
        "people": 2,
        "bonus": 98,
    }


@pytest.mark.parametrize(
    ("command", "reason"),
    [
        ("blast 2 0", "lone brick"),
        ("blast 0 1", "no brick"),
        ("blast 3 0", "no brick"),
        ("blast -3 0", "no brick"),
        ("blast 0 -1", "no brick"),
    ],
)
def test_only_a_bloc_can_be_blasted(command, reason):
    match = on("000", "RRG")
    before = match.state
    with pytest.raises(Refused, match=reason):
        match.play(command)
    assert match.state is before


def test_a_blast_needs_two_numbers():
    with pytest.raises(BadCommand, match="blast X Y"):
        scripted(on("RR"), "blast 1")


def test_bricks_that_touch_at_a_corner_are_no_bloc():
    assert scripted(on("RG", "GR"))["status"] == "over"


def test_quality_six_climbs_down_six_bricks():
    assert scripted(on("65", *["RG", "GR"] * 3, "BB"), "blast 0 0")["board"][1] == ".5"


def test_no_one_goes_free_before_the_first_blast_and_then_anyone_may():
    match = on("600", "GRR")
    assert scripted(match)["people"] == 3
    assert scripted(match, "blast 1 0")["people"] == 0


def test_people_ride_along_when_columns_close_up():
    assert scripted(on("0.1", "R.B", "R.G"), "blast 0 0")["board"] == ["1..", "B..", "G.."]


@pytest.mark.parametrize(
    ("rows", "status", "score", "ending"),
    [
        (("00", "RR"), "won", 2 + 2 + 50 + 100, "You won! No bricks left"),
        (("001", "RRG"), "over", 3 + 2, "Everyone is free, but 1 brick is left"),
        (("000", "RRG"), "over", 2, "1 person is still stranded"),
        (("RRGB",), "over", 2, "2 bricks are left, and none can be blasted"),
    ],
)
def test_each_ending_has_its_score_and_its_words(rows, status, score, ending):
    match = on(*rows)
    report = scripted(match, "blast 0 0")
    assert (report["status"], report["score"]) == (status, score)
    assert match.game.ending(match.state, ["player"]) == ending


def test_empty_columns_score_only_at_the_end():
    assert scripted(on("0011", "RRGG"), "blast 0 0")["score"] == 4


@pytest.mark.parametrize(("ticks", "bonus"), [(4, 100), (5, 99), (499, 1), (500, 0), (9999, 0)])
def test_the_bonus_runs_down_until_the_win(ticks, bonus):
    report = scripted(on("RR"), f"wait {ticks}", "blast 0 0", "wait 50")
    assert (report["bonus"], report["score"]) == (bonus, 52 + bonus)


def test_undo_brings_back_people_but_not_bonus():
    report = scripted(on("0000", "RRGG"), "blast 0 0", "wait 50", "undo")
    assert (report["people"], report["score"], report["bonus"]) == (4, 0, 90)


@pytest.mark.parametrize("seed", range(10))
def test_random_play_loses_no_one_and_ends_when_no_move_is_left(seed):
    match, dice = new_match("vertigo", seed=str(seed), deal="random"), Dice(str(seed))
    while moves := match.game.moves(match.state):
        bricks = match.state.bricks
        match.play(dice.choice(moves))
        assert match.state.bricks <= bricks - 2
        assert match.state.stranded + len(match.state.freed) == 16
        assert all(match.state.columns[: 16 - match.state.columns.count("")])
    assert match.finished
