import pytest

from tests.support.lode import fate_of, game, play, with_robots
from tilegames.games.lode.about import ABOUT
from tilegames.games.lode.catwalk.robots import KINDS
from tilegames.games.lode.cells import LEFT, RIGHT
from tilegames.games.lode.commands import Fate

LOOP = (
    "|___________^______________________|",
    "|                                  |",
    "|______________________________*___|",
)


def robots_after(ticks, difficulty, *places, rows=LOOP, facing=LEFT):
    match = with_robots(game(*rows, difficulty=difficulty), *places, facing=facing)
    return play(match, f"wait {ticks}")["robots"]


def test_every_kind_can_be_chosen():
    (option,) = (option for option in ABOUT.options if option.name == "difficulty")
    assert option.values == tuple(KINDS)


def test_an_easy_robot_on_the_runners_row_turns_toward_him():
    assert robots_after(4, "easy", (0, 20), facing=RIGHT) == [[0, 18]]


def test_an_easy_robot_carries_on_and_then_climbs_toward_his_row():
    assert robots_after(4, "easy", (2, 3), facing=RIGHT) == [[2, 5]]
    assert robots_after(10, "easy", (2, 3)) == [[0, 0]]


def test_a_normal_robot_takes_the_shortest_way():
    assert robots_after(4, "normal", (2, 3), facing=RIGHT) == [[2, 1]]
    assert robots_after(4, "normal", (2, 30)) == [[2, 32]]


def test_the_shortest_way_may_be_a_fall():
    rows = ("|________", "|", "|______^_*")
    assert robots_after(8, "normal", (0, 7), rows=rows) == [[2, 9]]


def test_one_hard_robot_chases_while_another_cuts_him_off():
    assert robots_after(8, "normal", (2, 5), (2, 15)) == [[2, 1], [2, 11]]
    assert robots_after(8, "hard", (2, 5), (2, 15)) == [[2, 1], [2, 19]]


@pytest.mark.parametrize("kind", KINDS)
def test_robots_spread_out_and_do_not_hide_each_other(kind):
    first, second, third = robots_after(6, kind, (0, 30), (0, 30), (0, 30))
    assert first != second != third != first


@pytest.mark.parametrize("kind", KINDS)
def test_a_robot_with_no_way_to_the_runner_leaves_and_is_replaced(kind):
    rows = ("^_*______&_", "", "     ___")
    assert robots_after(13, kind, (2, 6), rows=rows) == [[0, 8]]


def test_cleverer_robots_catch_the_same_player_more_often():
    easy, normal, hard = (
        sum(fate_of(str(board), "0", difficulty=kind) is Fate.CAUGHT for board in range(0, 46, 2))
        for kind in KINDS
    )
    assert easy < normal < hard
