"""Robots under the 1983 rules. Shot N of a film is how things stand after N frames."""

from itertools import pairwise

import pytest

from tests.support.lode import play
from tests.support.mine_frames import film, first_frame, mine, pose
from tilegames.games.lode.cells import DOWN, LEFT, RIGHT, STILL, UP, cell_at, place_of
from tilegames.games.lode.commands import Fate


def first_step(*rows):
    return film(mine(*rows), 1)[1].robots[0].moved


@pytest.mark.parametrize(
    ("count", "turns"),
    [
        (1, ["0", "", "0", ""]),
        (2, ["1", "0", "1", "0"]),
        (3, ["12", "0", "1", "02"]),
        (4, ["12", "03", "1", "23"]),
        (5, ["12", "34", "01", "23"]),
    ],
)
def test_robots_share_their_turns_beginning_with_the_second(count, turns):
    shots = film(mine("^   " + "& " * count + "*"), 4)
    moved = [
        "".join(str(n) for n in range(count) if pose(was.robots[n]) != pose(now.robots[n]))
        for was, now in pairwise(shots)
    ]
    assert moved == turns


@pytest.mark.parametrize(("robots", "columns"), [(None, "34567"), (9, "34567"), (2, "67"), (0, "")])
def test_only_the_last_robots_exist(robots, columns):
    report = mine("^@&&&&&&*", robots=robots).report()
    assert report["robots"] == [[0, int(col)] for col in columns]


@pytest.mark.parametrize(
    ("beneath", "way"), [("=", LEFT), ("|", LEFT), ("-", LEFT), ("*", LEFT), ("v", RIGHT)]
)
def test_a_robot_chases_along_the_row_if_every_tile_can_be_crossed(beneath, way):
    assert first_step("^ = & |", f"={beneath}====|", "======|*") == way


def test_a_chasing_robot_ignores_walls():
    assert pose(film(mine("^= & |*", "=====|="), 40)[-1].robots[0]) == (0, 2, 0, 0)


def test_a_falling_runner_is_not_chased():
    assert first_step("^-& |*", "  ==|=", "====|=") == LEFT
    assert first_step(" ^= & |*", "= ====|=", "======|=") == RIGHT


@pytest.mark.parametrize(
    ("rows", "way"),
    [
        pytest.param(["^", "|===|", "|  &|"], RIGHT, id="the nearer of two ways to his row"),
        pytest.param(["^", "|===|", "| & |"], LEFT, id="left wins a tie"),
        pytest.param(["  &", "=|===|", "^|   |"], LEFT, id="down a ladder"),
        pytest.param([" & ", "==v", "^  "], RIGHT, id="through a trapdoor"),
        pytest.param(["|&", "|=", "|= ^"], LEFT, id="to his row though it leads nowhere"),
        pytest.param(["&", "|", "|^"], DOWN, id="its own column"),
        pytest.param(["^=  ", "==|=", "=&| "], RIGHT, id="toward a ladder"),
        pytest.param(["^", "===", "@&@"], STILL, id="no route"),
        pytest.param(["^@", "=@|", "|@|", "|&|"], RIGHT, id="his row before below him"),
        pytest.param(
            ["  &  ", " === ", " =@@=", " =@^=", " ===="], RIGHT, id="above him before below him"
        ),
    ],
)
def test_a_robot_seeks_the_best_route(rows, way):
    assert first_step(*rows, "=" * 6, "*") == way


def test_a_robot_climbs_once_it_is_in_the_column():
    shots = film(mine("^ *", "=|=", " |&"), 12)
    assert shots[5].robots[0].moved == LEFT
    assert shots[7].robots[0].moved == UP


def test_robots_block_each_other():
    last = film(mine("^@ && *"), 60)[-1]
    assert [pose(robot) for robot in last.robots] == [(0, 2, 0, 0), (0, 3, 0, 0)]


PIT = ("", "^    &", "======", "@@@@@@", "*")


def trapped(shot):
    return shot.robots[0].hole is not None


def test_a_robot_is_trapped_at_the_centre_of_a_hole_even_over_a_void():
    shots = film(mine("^    &", "======", "", "*"), 60, {0: "burn-right"})
    assert (pose(shots[-1].robots[0]), shots[-1].points) == ((1, 1, 0, 0), 75)


def test_a_trapped_robot_climbs_out_after_67_frames_and_does_not_fall_back():
    shots = film(mine(*PIT), 140, {0: "burn-right"})
    caught = first_frame(shots, trapped)
    climbs = first_frame(shots, lambda shot: shot.robots[0].moved == UP)
    assert climbs == caught + 68  # A lone robot has turns on even frames only.
    assert shots[caught + 1].robots[0].wakes == caught + 67
    assert (shots[-1].fate, shots[-1].points) == (Fate.CAUGHT, 75)


def test_he_runs_across_a_trapped_robot():
    last = film(mine(*PIT), 80, {0: "burn-right", 55: "right"})[-1]
    assert (pose(last.runner), last.fate) == ((1, 5, 0, 0), None)


def burial(*notes, seed="test", gold=" "):
    """The robot is so far off that the hole closes while it is trapped."""
    rows = ("", "@ @:@", "^".ljust(14) + gold + " &", "=" * 17, "@" * 17, "*")
    return film(mine(*notes, *rows, seed=seed), 210, {0: "burn-right"})


def test_a_buried_robot_scores_reappears_at_once_and_is_active_eight_frames_on():
    shots = burial("# respawns: 1 3")
    assert (pose(shots[198].robots[0]), shots[198].points) == ((1, 3, 0, 0), 150)
    assert [shot.robots[0].respawning for shot in shots[205:207]] == [True, False]


def test_the_seed_picks_among_the_free_tiles_of_row_1():
    places = {place_of(burial(seed=str(seed))[198].robots[0].cell) for seed in range(12)}
    assert len(places) > 4
    assert places <= {(1, col) for col in (1, 3, *range(5, 17))}


def test_a_carrier_leaves_its_gold_above_the_hole():
    shots = burial("# carries: 37", gold="*")
    assert cell_at(2, 1) in shots[first_frame(shots, trapped)].gold
    assert shots[-1].gold_left == 2


def test_gold_that_cannot_be_left_is_destroyed_and_so_counts():
    shots = film(mine("", "^: * &", "======", "@@@@@@"), 60, {0: "burn-right"})
    assert (shots[-1].gold_left, shots[-1].points, shots[-1].rows()[1]) == (0, 75, " |")


def test_gold_is_dropped_on_the_crossing_that_begins_at_1():
    shots = film(mine("# carries: 12", "^@" + " " * 16 + "*&"), 190)
    carries = [shot.robots[0].carry for shot in shots]
    assert list(dict.fromkeys(carries)) == [0, *range(12, 0, -1), -1]
    assert (shots[-1].gold, carries[-1]) == ({cell_at(0, 7)}, 0)


def test_gold_is_kept_while_there_is_nowhere_to_drop_it():
    last = film(mine("# carries: 12", "^@ " + "-" * 15 + "*&"), 190)[-1]
    assert last.gold == {cell_at(0, 2)}


def test_after_the_fixed_counts_the_seed_takes_over():
    def counts(seed):
        last = film(mine("# carries: 30", "^@*&@*&", seed=seed), 8)[-1]
        return [robot.carry for robot in last.robots]

    drawn = [counts(str(seed)) for seed in range(20)]
    assert {fixed for _, fixed in drawn} == {30}
    assert len({free for free, _ in drawn}) > 5 and all(12 <= free <= 37 for free, _ in drawn)
    assert counts("0") == drawn[0]


def test_the_catwalk_options_change_nothing():
    script = "burn-right, wait 20"
    assert play(mine(*PIT, rules="arcade", difficulty="hard"), script) == play(mine(*PIT), script)
