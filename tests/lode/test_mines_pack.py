"""After changing a board, run `python -m tests.support.lode_wins`."""

from itertools import combinations

import pytest

from tests.support.games import scripted
from tests.support.lode_packs import boards_of, match_on, par_from, read_wins
from tests.support.lode_wins import win
from tests.support.mine_difficulty import SEEDS, measure
from tests.support.mine_reach import gold_that_needs_digging
from tilegames.games.lode.game import GAME
from tilegames.games.lode.mines.level import MAX_ROBOTS, read_level

BOARDS = boards_of("mines")
ROWS = {name: read_level(board).rows for name, board in BOARDS.items()}
SCRIPTS = read_wins("mines")
LESSONS = 8


def test_there_are_sixty_boards_and_the_first_eight_are_lessons():
    lessons = [bool(board.note("lesson")) for board in BOARDS.values()]
    assert lessons == [True] * LESSONS + [False] * 52


@pytest.mark.parametrize("name", BOARDS)
def test_a_board_is_28_by_16_with_a_tip_that_fits_and_a_par_from_its_wins(name):
    board = BOARDS[name]
    assert (board.note("size"), board.note("rules")) == ("28x16", "1983")
    assert "".join(ROWS[name]).count("&") <= MAX_ROBOTS
    assert 0 < len(board.note("tip")) < 76
    assert board.note("par") == str(par_from(SCRIPTS, name))


@pytest.mark.parametrize("note", ["title", "tip"])
def test_each_board_has_its_own(note):
    assert len({board.note(note) for board in BOARDS.values()} - {""}) == len(BOARDS)


def test_any_two_boards_differ_in_a_quarter_of_their_tiles():
    tiles = {name: "".join(rows) for name, rows in ROWS.items()}
    for one, other in combinations(tiles, 2):
        assert sum(map(str.__ne__, tiles[one], tiles[other])) >= 28 * 16 / 4, (one, other)


@pytest.mark.parametrize("name", BOARDS)
def test_a_board_is_won_for_three_stars_under_three_seeds_with_commands_on_the_tick(name):
    for seed in SEEDS:
        script, match = SCRIPTS[name, seed], match_on("mines", name, seed)
        assert not any("+" in line for line in script)
        report = scripted(match, *script)
        assert (report["status"], report["rejected"], report["lives"]) == ("won", 0, 6)
        rating = GAME.star_rating(match.setup, match.state, match.tick, 0)
        assert rating.spent < rating.par


def test_most_boards_need_digging():
    assert sum(bool(gold_that_needs_digging(rows)) for rows in ROWS.values()) >= 45


def test_after_the_lessons_the_boards_get_harder():
    totals = [measure(name, BOARDS[name], SCRIPTS).total for name in list(BOARDS)[LESSONS:]]
    assert totals == sorted(totals)


def test_the_renewing_tool_keeps_a_win_and_mends_a_script_that_is_cut_short():
    name, seed = "the-way-out", SEEDS[0]
    script = SCRIPTS[name, seed]
    assert win("mines", name, seed, [script]) == script
    mended = win("mines", name, seed, [script[:4]])
    assert scripted(match_on("mines", name, seed), *mended)["status"] == "won"
