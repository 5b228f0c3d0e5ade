"""The 1983 solver's plans with robots and timed digs. Each board needs one idea."""

from itertools import pairwise

from tests.support.games import scripted
from tests.support.lode import solved
from tests.support.mine_frames import mine
from tilegames.games.lode.cells import DOWN, cell_at


def winning_ticks(*rows):
    """Solve a board, replay the win, and return the mine as it is after each tick."""
    match, ticks = mine(*rows), []
    for line in solved(match).script:
        verb, _, count = line.partition(" ")
        for each in ["wait 1"] * int(count) if verb == "wait" else [line]:
            scripted(match, each)
            ticks.append(match.state.life)
    assert scripted(match)["status"] == "won"
    return ticks


def robots_stood_on(ticks):
    return [it for tick in ticks for it in tick.robots if it.cell == tick.runner.cell + DOWN]


def test_it_stands_on_a_walking_robot_to_reach_a_ledge():
    ticks = winning_ticks(
        "|^   @@@@@@:",
        "|@@@ -----*:",
        "|        &@@",
    )
    assert any(robot.hole is None for robot in robots_stood_on(ticks))


def test_it_crosses_on_a_trapped_robot():
    ticks = winning_ticks(
        "@@@@@@@@@@:",
        "^      & *:",
        "@@@=@@@@@@@",
    )
    assert any(robot.hole for robot in robots_stood_on(ticks))


def test_it_has_a_robot_fetch_gold():
    ticks = winning_ticks(
        "|@@@@@@@@@@",
        "|@@@@@@|* &",
        "|@@@@@@|@@@",
        "|@@@@@@ @@@",
        "|^         ",
        "|==========",
        "@@@@@@@@@@@",
    )
    assert ticks[-1].pickups


def test_it_buries_a_robot_to_move_it_to_the_gold():
    ticks = winning_ticks(
        "|@@@@@@@@@",
        "|@@@@@ *-@",
        "|@@@@@@@ @",
        "|^       &",
        "|=========",
        "@@@@@@@@@@",
    )
    assert ticks[-1].burials
    assert ticks[-1].pickups


def test_it_times_a_dig_so_that_one_hole_closes_while_another_is_open():
    bridge, door = cell_at(1, 1), cell_at(3, 1)
    ticks = winning_ticks(
        "|^    ",
        "|=@@@=",
        "|=@@@*",
        "|=    ",
        "|@@@@@",
    )
    assert any(
        bridge in before.holes and bridge not in after.holes and door in after.holes
        for before, after in pairwise(ticks)
    )


def test_it_digs_during_a_fall_if_the_board_allows_that():
    ticks = winning_ticks(
        "# dig: falling",
        "|^    @",
        "|@@@@ @",
        "|@@@  @",
        "|@@*= @",
        "|@@@| @",
        "|   | @",
    )
    assert any(tick.air_digs for tick in ticks)
