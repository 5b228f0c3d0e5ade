"""The rules, through scripts."""

import json

import pytest

from tests.support.games import new_match, scripted
from tilegames.engine.dice import Dice
from tilegames.engine.errors import Refused
from tilegames.engine.record import dumps, loads, record_of
from tilegames.engine.restore import restore
from tilegames.games import catalog

SKIRMISH = "B...\n.B..\n.R..\nRR..\n"


def match_of(text=None, **options):
    return new_match("gridgame", text, **{"opponent": "human", **options})


def test_the_standard_start():
    report = scripted(match_of())
    assert report["board"] == ["B" * 10] * 2 + ["." * 10] * 8 + ["R" * 10] * 2
    assert report["area"] == report["pieces"] == {"red": 20, "blue": 20}
    assert (report["status"], report["winner"], report["score"]) == ("playing", None, 20)


def test_a_square_belongs_to_the_side_that_last_stood_on_it():
    report = scripted(match_of("B..\nR..\n"), "slide 0 0 e", "slide 1 0 e", "slide 0 1 s")
    assert report["board"] == ["...", "B.R"]
    assert report["area"] == {"red": 2, "blue": 2}


def test_a_hop_takes_an_enemy_but_not_its_square():
    report = scripted(match_of(SKIRMISH), "hop 1 1 n")
    assert report["board"] == ["BR..", "....", "....", "RR.."]
    assert (report["pieces"], report["area"]) == ({"red": 3, "blue": 1}, {"red": 4, "blue": 2})


def test_a_hop_leaves_your_own_piece():
    assert scripted(match_of(SKIRMISH), "hop 0 0 e")["board"] == ["B...", ".B..", ".R..", ".RR."]


@pytest.mark.parametrize(
    ("command", "reason"),
    [
        ("slide 0 0 w", "leave the board"),
        ("slide 0 3 n", "leave the board"),
        ("hop 1 0 w", "leave the board"),
        ("hop 1 1 s", "leave the board"),
        ("slide 0 0 e", "is taken"),
        ("hop 0 0 n", "no piece to hop over"),
        ("hop 1 0 n", "no room to land"),
        ("slide 3 3 s", "no piece of yours"),
        ("slide -1 99999999999999 s", "no piece of yours"),
        ("setup", "not a move"),
    ],
)
def test_an_illegal_move_says_why_and_changes_nothing(command, reason):
    match = match_of(SKIRMISH)
    before = match.state
    with pytest.raises(Refused, match=reason):
        match.play(command)
    assert (match.state, match.rejected) == (before, 1)


def test_nothing_wraps_round_the_east_edge():
    report = scripted(match_of("..B\n.RR\n"), "slide 2 0 e", "hop 1 0 e")
    assert (report["board"], report["rejected"]) == (["..B", ".RR"], 2)


@pytest.mark.parametrize(("side", "status"), [("red", "won"), ("blue", "lost")])
def test_losing_the_last_piece_loses_at_once_whatever_the_area(side, status):
    walk = ["slide 3 1 w", "slide 2 1 w", "slide 1 1 s"]
    report = scripted(match_of("...B\nR...\n", side=side), *walk, "hop 0 0 e")
    assert report["area"] == {"red": 2, "blue": 4}
    assert (report["winner"], report["status"]) == ("red", status)


def test_a_full_board_ends_with_the_larger_area():
    assert scripted(match_of("BB\nBR\n"))["winner"] == "blue"


def test_time_runs_out():
    assert scripted(match_of(time=2), "slide 0 1 n", "wait 9")["winner"] is None
    report = scripted(match_of(time=2), "slide 0 1 n", "wait 99")
    assert (report["winner"], report["tick"], report["score"]) == ("red", 10, 21)


def test_equal_areas_draw():
    report = scripted(match_of(), "wait 2000")
    assert (report["winner"], report["status"], report["tick"]) == ("draw", "over", 900)


def test_a_quiet_minute_ends_the_game_but_only_after_the_first_move():
    script = ["wait 1000", "slide 0 1 n", "wait 200", "slide 0 2 s", "wait 500"]
    report = scripted(match_of(time=0), *script)
    assert (report["winner"], report["tick"]) == ("red", 1300)


def test_a_capture_onto_your_own_land_breaks_the_quiet():
    script = ["slide 0 0 e", "slide 1 0 e", "slide 1 1 s", "wait 200", "hop 2 0 w", "wait 500"]
    assert scripted(match_of("BB.\nR..\n"), *script)["tick"] == 500


def test_setup_starts_again():
    assert scripted(match_of(), "slide 0 1 n", "wait 5", "setup") == scripted(match_of())


def test_turns_alternate_with_red_first():
    report = scripted(match_of(turns=True), "slide 0 10 s", "slide 0 1 n", "slide 1 1 n")
    assert (report["rejected"], report["turn"]) == (2, "blue")
    assert report["area"] == {"red": 21, "blue": 20}


def test_turns_end_after_a_hundred_moves_each():
    laps = "repeat 49 [slide 0 1 n slide 0 10 s slide 0 2 s slide 0 9 n] "
    almost = laps + "slide 0 1 n slide 0 10 s slide 0 2 n"
    assert scripted(match_of(turns=True), almost)["winner"] is None
    assert scripted(match_of(turns=True), almost, "slide 0 9 n")["winner"] == "red"


def test_a_blocked_side_passes():
    report = scripted(match_of("RBB..\n", turns=True))
    assert report["turn"] == "blue"
    assert scripted(match_of("RBB..\n", turns=True), "hop 1 0 e")["turn"] == "red"


def test_with_turns_each_side_has_a_clock_and_the_leader_cannot_stall():
    script = ["wait 100", "slide 0 1 n", "wait 50", "slide 0 10 s", "slide 0 2 n", "slide 0 9 n"]
    report = scripted(match_of(turns=True), *script, "wait 5000")
    assert report["area"] == {"red": 22, "blue": 21}
    assert (report["winner"], report["tick"]) == ("blue", 950)


def test_endings_are_worded_for_the_seats():
    match = match_of(time=1)
    scripted(match, "slide 0 1 n", "wait 5")
    assert match.game.ending(match.state, ["red"]) == "You won by 21 to 20!"
    for seats in (["blue"], ["red", "blue"], []):
        assert match.game.ending(match.state, seats) == "Red won by 21 to 20"
    assert match.game.standing(match.state, match.tick, "blue") == ("lost", 20)


@pytest.mark.parametrize("seed", range(40))
def test_no_move_makes_a_piece_or_leaves_the_board(seed):
    dice = Dice(str(seed))
    width, height = dice.between(1, 7), dice.between(3, 7)
    cells = dice.shuffled(["R", "B", *(dice.choice("..RB") for _ in range(width * height - 2))])
    rows = ["".join(cells[y * width : (y + 1) * width]) for y in range(height)]
    match = match_of("\n".join(rows), turns=seed % 4 == 0, fog=seed % 3 == 0)
    for _ in range(300):
        before, legal = match.state, match.game.moves(match.state)
        wild = f"{dice.between(-1, width)} {dice.between(-1, height)} {dice.choice('nsew')}"
        command = dice.choice([*legal[:3], *legal[-3:], f"slide {wild}", f"hop {wild}"])
        try:
            match.play(command)
        except Refused:
            assert command not in legal
            assert match.state == before
            continue
        assert command in legal
        after = match.state
        lost = [a.bit_count() - b.bit_count() for a, b in zip(before.pieces, after.pieces)]  # noqa: B905
        assert sorted(lost) in ([0, 0], [0, 1])
        assert not after.land[0] & after.land[1]
        for pieces, land in zip(after.pieces, after.land, strict=True):
            assert pieces & land == pieces
            assert land & after.terms.grid.squares == land


@pytest.mark.parametrize("options", [{}, {"fog": True}, {"turns": True}, {"time": 5}])
def test_a_frozen_state_thaws_to_what_the_log_replays(options):
    match = match_of(opponent="normal", **options)
    scripted(match, "slide 0 1 n", "wait 60")
    frozen = json.loads(json.dumps(match.game.freeze(match.state)))
    assert match.game.thaw(match.setup, frozen) == match.state
    assert restore(loads(dumps(record_of(match)), "x"), catalog.find, "x").state == match.state
