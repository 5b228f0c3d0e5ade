"""Each lesson is impossible once the thing that it teaches is taken away."""

import pytest

from tests.support.lode_packs import boards_of, read_wins
from tests.support.mine_difficulty import SEEDS, replay
from tests.support.mine_reach import gold_out_of_reach, gold_that_needs_digging, reach, swapped
from tilegames.games.lode.cells import DOWN, LEFT, RIGHT, UP, find, row_of
from tilegames.games.lode.commands import DIRECTIONS, Fate
from tilegames.games.lode.mines import rules
from tilegames.games.lode.mines.level import level_of, read_level

BOARDS = boards_of("mines")
SCRIPTS = read_wins("mines")
LESSONS = [name for name, board in BOARDS.items() if board.note("lesson")]


def rows_of(name):
    return read_level(BOARDS[name]).rows


def stored_win(name):
    return replay(BOARDS[name], SEEDS[0], SCRIPTS[name, SEEDS[0]])


def endings(rows):
    """How a life can end, trying every direction on every frame. None: he outlasts a minute."""
    mines, fates = [rules.begin(level_of(rows, None), "")], set()
    while mines and mines[0].frame < 1500 and Fate.WON not in fates:
        onward = {}
        for mine in mines:
            for command in DIRECTIONS:
                rules.play_frame(after := mine.copy(), command)
                bodies = [(it.cell, it.dx, it.dy) for it in (after.runner, *after.robots)]
                onward[after.gold, after.fate, after.runner.falling, *bodies] = after
        fates |= {mine.fate for mine in onward.values() if mine.fate}
        mines = [mine for mine in onward.values() if not mine.fate]
    return fates | {None for _ in mines}


@pytest.mark.parametrize("name", LESSONS)
def test_a_lesson_earns_three_stars_in_under_a_minute(name):
    assert int(BOARDS[name].note("par")) < 60


@pytest.mark.parametrize(
    ("name", "taught", "instead"),
    [("breaking-in", "=", "@"), ("hand-over-hand", "-", " "), ("false-floor", "v", "@")],
)
def test_digging_bars_and_trapdoors(name, taught, instead):
    rows = rows_of(name)
    assert not find("&", rows)
    assert not gold_out_of_reach(rows)
    assert gold_out_of_reach(swapped(rows, taught, instead))


def test_the_trapdoors_are_set_in_solid_rock():
    assert not find("=", rows_of("false-floor"))


def test_trapping_a_robot():
    rows = rows_of("pitfall")
    assert not gold_that_needs_digging(rows)
    assert endings(swapped(rows, "=", "@")) == {Fate.CAUGHT}
    assert any(mine.robots[0].hole for mine in stored_win("pitfall"))


def test_walking_on_a_robots_head():
    rows = rows_of("stepping-stones")
    assert gold_out_of_reach(rows)
    assert not gold_out_of_reach(swapped(rows, "&", "@"))
    # They are walled in with no ladder, so their heads are all that they have to offer.
    pens = {*find("@", rows), *find("&", rows)}
    assert all({cell + LEFT, cell + RIGHT, cell + DOWN} <= pens for cell in find("&", rows))


def test_making_a_robot_give_up_its_gold():
    rows = rows_of("pickpocket")
    assert gold_out_of_reach(rows)
    assert gold_out_of_reach(swapped(rows, " ", "-")), "not even with a robot's head everywhere"
    assert any(mine.robots[0].hole and mine.pickups for mine in stored_win("pickpocket"))


@pytest.mark.parametrize("depth", [2, 3])
def test_digging_several_layers(depth):
    rows = rows_of("dig-deep")
    bricks = set(find("=", rows))
    deep = {cell for cell in bricks if all(cell + UP * n in bricks for n in range(depth))}
    shallow = [
        row.replace("=", "@") if n in map(row_of, deep) else row for n, row in enumerate(rows)
    ]
    assert not find("&", rows)
    assert not gold_out_of_reach(rows)
    assert gold_out_of_reach(shallow)


def test_the_way_out():
    rows = rows_of("the-way-out")
    assert not find("&", rows)
    assert min(map(row_of, reach(rows))) > 0
    assert min(map(row_of, reach(swapped(rows, ":", "|")))) == 0


def test_no_earlier_lesson_has_a_hidden_ladder():
    assert [name for name in LESSONS if find(":", rows_of(name))] == LESSONS[-1:]
