import pytest

from tests.support.games import new_match
from tests.support.lode import game, play, solved, wins
from tilegames.engine.search import Finding, Verdict
from tilegames.games.lode.game import GAME


@pytest.mark.parametrize("rules", ["catwalk", "arcade"])
@pytest.mark.parametrize("difficulty", ["easy", "normal", "hard"])
@pytest.mark.parametrize("seed", ["a", "b"])
def test_it_wins_against_the_real_robots(rules, difficulty, seed):
    assert wins(new_match("lode", seed=seed, rules=rules, difficulty=difficulty))


@pytest.mark.parametrize(
    "opening",
    ["wait 3, right", "wait 50", "wait 12, right, wait 33, burn-left, burn-right, up"],
)
def test_it_takes_over_in_the_middle_of_a_game(opening):
    match = new_match("lode")
    assert play(match, opening)["status"] == "playing"
    assert wins(match)


def test_it_leaves_a_one_way_drop_for_last():
    assert wins(game("*_________^_", "", "           __*"))


def test_it_burns_its_way_to_a_lode():
    assert wins(game("____^____", "", "     _*"))


def test_it_burns_where_a_lode_was():
    assert wins(game("^_|*|", "", "   *"))


def test_it_gets_past_a_robot_on_a_single_catwalk():
    match = game("^_" + "_" * 50 + "*_&", robots=1)
    assert wins(match)


@pytest.mark.parametrize(
    ("rows", "rules", "note"),
    [
        (["^_*   *"], "catwalk", "some gold is out of reach"),
        (["  _^_", "", "*_   _*"], "catwalk", "no one route passes all the gold"),
        (["_^_", "", "  __*"], "arcade", "the top row is out of reach"),
    ],
)
def test_it_says_why_a_board_cannot_be_won(rows, rules, note):
    assert solved(game(*rows, rules=rules)) == Finding(Verdict.IMPOSSIBLE, note=note)


def test_it_gives_up_on_a_trapped_runner():
    match = game("_^__*", rules="arcade")
    play(match, "burn-right, right, wait 2")
    assert [each for each in GAME.solve(match.state, match.tick) if each] == []
