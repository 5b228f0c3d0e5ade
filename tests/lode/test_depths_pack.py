"""After changing a board, run `python -m tests.support.lode_wins depths`."""

import statistics
from itertools import combinations

import pytest

from tests.support.arcade import run
from tests.support.games import scripted
from tests.support.lode_packs import boards_of, match_on, par_from, read_wins
from tests.support.mine_difficulty import longest_rush, measure, solid_share
from tilegames.engine.board import Board
from tilegames.games.lode.game import GAME
from tilegames.games.lode.mines.level import MAX_ROBOTS, read_level

BOARDS = boards_of("depths")
SCRIPTS = read_wins("depths")
LONGEST_RUSH = 4


@pytest.fixture(scope="module")
def measures():
    return [measure(name, board, SCRIPTS) for name, board in BOARDS.items()]


def test_there_are_24_boards_and_they_get_harder(measures):
    totals = [each.total for each in measures]
    assert len(totals) == 24 and totals == sorted(totals)


def test_the_pack_is_about_robots_and_digging(measures):
    assert sum(each.uses_robots for each in measures) >= 8
    assert sum(each.robots >= 3 for each in measures) >= 18
    assert statistics.median(each.digs for each in measures) >= 15
    assert solid_share(BOARDS.values()) <= 1 / 4


@pytest.mark.parametrize("name", BOARDS)
def test_a_board_is_28_by_16_with_a_seed_a_tip_that_fits_and_a_par_from_its_win(name):
    board = BOARDS[name]
    assert (board.note("size"), board.note("rules")) == ("28x16", "1983")
    assert "".join(read_level(board).rows).count("&") <= MAX_ROBOTS
    assert board.note("seed") and 0 < len(board.note("tip")) < 76
    assert board.note("par") == str(par_from(SCRIPTS, name))


def test_no_board_repeats_a_title_a_tip_or_three_quarters_of_the_tiles_of_another():
    boards = [*BOARDS.values(), *boards_of("mines").values()]
    for note in ("title", "tip"):
        assert len({board.note(note) for board in boards}) == len(boards)
    tiles = {board.title: "".join(read_level(board).rows) for board in boards}
    for one, other in combinations(tiles, 2):
        assert sum(map(str.__ne__, tiles[one], tiles[other])) >= 28 * 16 / 4, (one, other)


@pytest.mark.parametrize("name", BOARDS)
def test_a_stored_win_earns_three_stars_and_a_person_could_play_it(name):
    board, match = BOARDS[name], match_on("depths", name, None)
    script = SCRIPTS[name, board.note("seed")]
    assert not any("+" in line for line in script)
    assert longest_rush(board, board.note("seed"), script) <= LONGEST_RUSH
    report = scripted(match, *script)
    assert (report["status"], report["rejected"], report["lives"]) == ("won", 0, 6)
    rating = GAME.star_rating(match.setup, match.state, match.tick, 0)
    assert rating.spent < rating.par


@pytest.mark.parametrize("number", range(len(BOARDS)))
def test_solve_prints_the_stored_win(number):
    name, board = list(BOARDS.items())[number]
    printed = run("solve", "lode", "--pack", "depths", "--board", number).out.splitlines()
    assert [line for line in printed if line[0] != "#"] == SCRIPTS[name, board.note("seed")]


def test_a_move_is_rushed_only_when_a_short_pause_spoils_it():
    script = ["stop", "wait 1", "right", "wait 1", "burn-left", "wait 6"]
    chased, alone = (Board("b", f"{robot}  ^   *\n========\n@@@@@@@@") for robot in "& ")
    assert (longest_rush(chased, "x", script), longest_rush(alone, "x", script)) == (2, 0)
