"""The bundled pack."""

from tests.support.difficulty import luck_of_board
from tests.support.games import pack_matches, scripted
from tilegames.engine.search import TimedSearch
from tilegames.engine.stars import award

LESSONS = 6


def walks():
    return list(pack_matches("matchwalker", "walks"))


def test_every_walk_has_a_title_and_a_tip_and_can_be_won_for_three_stars():
    matches = walks()
    assert len({match.state.grid for match in matches}) == len(matches) >= 30
    assert {match.setup.options["mode"] for match in matches} == {"free", "budget", "clock"}
    for match in matches:
        board = match.setup.boards[0]
        assert board.title and 0 < len(board.note("tip")) <= 76
        found = TimedSearch(match.game.solve(match.state, 0), 60).finish()
        assert scripted(match, *found.script)["status"] == "won"
        assert award(match, 0).stars == 3


def test_short_lessons_come_first_and_the_rest_need_ever_more_luck():
    matches = walks()
    lessons = [match for match in matches if match.setup.boards[0].note("lesson")]
    assert lessons == matches[:LESSONS]
    assert all(award(match, 0).rating.par <= 8 for match in lessons)
    luck = [luck_of_board(match) for match in matches[LESSONS:]]
    assert luck == sorted(luck)
