import hashlib

import pytest

from tests.support.games import new_match, scripted
from tests.support.lode_difficulty import measure
from tests.support.lode_wins import RULE_SETS, SEED, stored_wins
from tilegames.games.lode.catwalk.terrain import read_terrain
from tilegames.games.lode.game import GAME

NAMES = GAME.shelf.names
DESIGNED = [GAME.shelf.read(name) for name in NAMES[1:]]
WINS = stored_wins()


def test_the_boards_are_numbered_without_gaps():
    assert len(NAMES) > 40
    assert [f"board{number}" for number in range(len(NAMES))] == NAMES


def test_the_original_board_is_unchanged():
    digest = hashlib.sha256(GAME.shelf.read("board0").text.encode()).hexdigest()
    assert digest.startswith("b7197bffca651ecb")


def test_every_other_board_has_a_title_of_its_own():
    assert len({board.title for board in DESIGNED} - {""}) == len(DESIGNED)


@pytest.mark.parametrize("board", DESIGNED, ids=NAMES[1:])
def test_a_board_and_its_tips_fit_the_screen(board):
    rows = [row.text for row in board.rows()]
    assert len(rows) <= 20
    assert max(map(len, [*rows, board.note("tip"), board.note("arcade tip")])) <= 78


def test_the_boards_get_harder():
    totals = [measure(read_terrain(board)).total for board in DESIGNED]
    assert totals == sorted(totals)


@pytest.mark.parametrize("rules", RULE_SETS)
@pytest.mark.parametrize("name", NAMES)
def test_a_board_has_no_flaws_and_its_stored_script_wins(name, rules):
    match = new_match("lode", seed=SEED, board=name, rules=rules)
    assert GAME.inspect(match.setup) == []
    report = scripted(match, *WINS[name, rules])
    assert report["status"] == "won", "run: python -m tests.support.lode_wins"
    assert report["tick"] <= 900
