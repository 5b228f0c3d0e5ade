import pytest

from tests.support.games import scripted
from tests.support.lode_difficulty import measure
from tests.support.lode_packs import boards_of, match_on, par_from
from tests.support.lode_wins import SEED, rule_sets_of, stored_wins
from tilegames.api import TICKS_PER_SECOND
from tilegames.games.lode.catwalk import rules
from tilegames.games.lode.catwalk.terrain import read_terrain
from tilegames.games.lode.commands import DIRECTIONS, Fate
from tilegames.games.lode.game import GAME
from tilegames.games.lode.wins import ticks_in

BOARDS = boards_of("catwalks")
WINS = stored_wins()
LESSONS = [name for name, board in BOARDS.items() if board.note("lesson")]
BURN_LESSONS = [name for name in BOARDS if name not in GAME.shelf.names]


def wins_without_a_burn(life):
    """Tries every key on every tick."""
    seen, lives = set(), [life]
    for life in lives:
        for command in DIRECTIONS:
            after = rules.play_tick(rules.obey(life, command))
            if after.fate is Fate.WON:
                return True
            due = tuple((cell, max(tick - after.clock, 0)) for cell, tick in after.arrivals)
            sign = after.runner, after.lodes, after.robots, due, after.clock % 2
            if not after.fate and sign not in seen:
                seen.add(sign)
                lives.append(after)
    return False


def test_the_pack_has_every_numbered_board_and_two_burn_lessons():
    assert set(GAME.shelf.names) < set(BOARDS)
    assert BURN_LESSONS == ["drop-in", "no-way-past"]


def test_lessons_come_first_and_then_the_boards_get_harder():
    names = list(BOARDS)
    assert names[: len(LESSONS)] == LESSONS
    totals = [measure(read_terrain(BOARDS[name])).total for name in names[len(LESSONS) :]]
    assert totals == sorted(totals)


@pytest.mark.parametrize("name", LESSONS)
def test_a_lesson_has_a_tip_and_takes_under_a_minute(name):
    assert 0 < len(BOARDS[name].note("tip")) <= 78
    assert ticks_in(WINS[name, "catwalk"]) < 60 * TICKS_PER_SECOND


def test_the_original_board_comes_after_the_lessons_with_a_warning():
    assert list(BOARDS)[len(LESSONS)] == "board0"
    assert "edge" in BOARDS["board0"].note("tip")
    rows = [row.text for row in GAME.shelf.read("board0").rows()]
    assert [row.text for row in BOARDS["board0"].rows()] == rows


def test_every_par_follows_from_the_stored_wins():
    pars = {name: board.note("par") for name, board in BOARDS.items()}
    assert pars == {name: str(par_from(WINS, name)) for name in BOARDS}


@pytest.mark.parametrize("name", BURN_LESSONS)
def test_a_burn_lesson_has_no_flaws_and_its_stored_scripts_win(name):
    for rule_set in rule_sets_of(BOARDS[name]):
        match = match_on("catwalks", name, SEED, rules=rule_set)
        assert GAME.inspect(match.setup) == []
        assert scripted(match, *WINS[name, rule_set])["status"] == "won"


@pytest.mark.parametrize("name", BURN_LESSONS)
def test_a_burn_lesson_cannot_be_won_without_a_burn(name):
    assert not wins_without_a_burn(match_on("catwalks", name, SEED).state.life)


def test_it_is_the_robot_that_calls_for_the_burn():
    assert wins_without_a_burn(match_on("catwalks", "no-way-past", SEED, robots=0).state.life)
