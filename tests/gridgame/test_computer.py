"""The computer opponent."""

from collections import defaultdict

import pytest

from tests.support.games import new_match, scripted
from tests.support.gridgame import LADDER, wins
from tilegames.games.gridgame import master
from tilegames.games.gridgame.master import MoveSearch

STRENGTHS = ("easy", "normal", "hard", "master", "gentle")


def played(ticks, text=None, **options):
    match = new_match("gridgame", text, **options)
    scripted(match, f"wait {ticks}")
    return match


@pytest.mark.parametrize(("stronger", "weaker"), LADDER)
def test_each_strength_beats_the_one_below(stronger, weaker):
    assert wins(stronger, weaker, 10, defaultdict(list)) >= 8


@pytest.mark.parametrize(
    ("strength", "gap"), [("gentle", 16), ("easy", 8), ("normal", 4), ("hard", 4), ("master", 4)]
)
def test_it_keeps_to_the_pace_and_the_gentler_to_a_part_of_it(strength, gap):
    assert [tick for tick, _ in played(40, opponent=strength, pace=4).log] == [*range(1, 41, gap)]


@pytest.mark.parametrize("opponent", ["normal", "master"])
def test_the_seed_decides_its_play(opponent):
    first, again, other = (played(60, seed=seed, opponent=opponent).log for seed in "aab")
    assert first == again != other


@pytest.mark.parametrize("rival", ["hard", "lookahead"])
@pytest.mark.parametrize("turns", [True, False])
def test_the_master_beats_its_rivals_on_either_side(rival, turns):
    assert wins("master", rival, 2, defaultdict(list), turns=turns) == 2


def test_the_master_looks_at_no_more_positions_than_it_may(monkeypatch):
    value, looks = MoveSearch._value, []
    monkeypatch.setattr(MoveSearch, "_value", lambda *each: looks.append(1) or value(*each))
    crowded = ("RB.B" * 6 + "\n" + ".R.R" * 6 + "\n") * 9
    assert len(played(1, crowded, opponent="master").log) == 1
    assert len(looks) == master.POSITIONS + 1


def test_it_takes_the_other_side_and_you_may_not_move_it():
    report = scripted(new_match("gridgame", side="blue"), "slide 0 1 n", "wait 30")
    assert report["rejected"] == 1
    assert report["area"]["red"] > report["area"]["blue"] == 20


def test_a_shared_game_has_no_computer():
    assert played(30, shared="board.txt").log == []


def test_hard_takes_a_piece_that_is_left_to_it():
    assert played(1, "R.....\n..B...\n..R...\n......\n", opponent="hard").log == [(1, "hop 2 2 s")]


@pytest.mark.parametrize("strength", STRENGTHS)
def test_in_fog_it_plays_the_same_wherever_the_hidden_pieces_are(strength):
    top = "BB.BB.BB\n" + "........\n" * 9
    boards = (top + "RRRR....\n", top + "......RR\n")
    first, second = (played(6, text, opponent=strength, pace=1, fog=True) for text in boards)
    assert first.log == second.log != []


@pytest.mark.parametrize("strength", STRENGTHS)
@pytest.mark.parametrize("text", ["BRR.", "B.R", "B.\n.R", "BB\nB.\nRR"])
@pytest.mark.parametrize("fog", [False, True])
def test_it_makes_only_legal_moves_in_tight_corners(strength, text, fog):
    match = played(400, text, opponent=strength, pace=1, fog=fog, time=20)
    assert (match.finished, match.rejected) == (True, 0)
