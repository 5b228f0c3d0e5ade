"""Stored wins, pars, tips, ghosts, and knowing when a life can no longer be won."""

import pytest

from tests.support.arcade import Sitting
from tests.support.games import new_match, scripted, view_of
from tests.support.lode import game, picture, play, solved, text_of
from tests.support.lode_packs import match_on, wins_path
from tilegames.engine.dice import Dice
from tilegames.engine.packs.bundled import bundled_names, bundled_pack
from tilegames.engine.search import Verdict
from tilegames.games.lode import wins
from tilegames.games.lode.commands import BURNS, DIRECTIONS, Fate
from tilegames.games.lode.drawing import inks
from tilegames.games.lode.game import GAME
from tilegames.ui.view import Look

PACKS = bundled_names(GAME)


def first_finding(match):
    return next(filter(None, GAME.solve(match.state, 0)))


@pytest.mark.parametrize("pack", PACKS)
def test_every_bundled_board_has_a_stored_win_that_solve_gives_first(pack):
    stored = {win.script for win in wins.read_wins(wins_path(pack))}
    for board in bundled_pack(GAME, pack).boards:
        seed = GAME.seed_of_solution(match_on(pack, board.name, None).setup)
        finding = first_finding(match_on(pack, board.name, seed))
        assert (finding.verdict, finding.script in stored) == (Verdict.WINS, True), board.name


def test_a_stored_win_is_not_given_for_a_board_that_has_been_changed():
    board = match_on("mines", "breaking-in", "one").state.board
    match = new_match("lode", board.text.replace("=", "@"))
    boards = (match.state.board._replace(name=board.name),)
    match.state = match.state._replace(setup=match.setup._replace(boards=boards))
    assert first_finding(match).verdict is Verdict.IMPOSSIBLE


@pytest.mark.parametrize("pack", PACKS)
def test_no_moment_of_a_stored_win_is_called_stranded(pack):
    for win in wins.read_wins(wins_path(pack)):
        state = match_on(pack, win.board, win.seed, **win.options).state
        for line in win.script:
            if not line.startswith("wait "):
                state = GAME.apply(state, line, 0)
            for _ in range(wins.ticks_in([line])):
                assert not GAME.is_stranded(state), win.board
                state = GAME.advance(state, 0)
        assert state.life.fate is Fate.WON


@pytest.mark.parametrize(
    ("rows", "script", "is_stranded"),
    [
        (("* ^", "=== =", "=====", "@@@@@"), "wait 1", False),
        (("^   *", "= ===", "=====", "@@@@@"), "wait 1", True),
        (("^   *", "= ===", "=====", "@@@@@"), "right, wait 3", True),
        (("^  &*", "= ===", "=====", "@@@@@"), "right, wait 3", True),
        (("^   *", "= =|=", "@@@@@"), "right, wait 3", True),
        (("^    *", "=  =|=", "====|=", "@@@@@@"), "right, wait 3", True),
        (("^    *", "=  =|=", "===||=", "@@@@@@"), "right, wait 3", False),
        (("^    *", "=====", "@@@@@@"), "burn-right, wait 3, right, wait 3", True),
        (("^  * :", "= ===:", "     :", "@@@@@@"), "right, wait 4", True),
        (("    :", "^*  :", "== @:", "    :", "@@@@@"), "right, wait 5", False),
        (("*_^", "", "_____*"), "wait 1", False),
        (("*_^", "", "_____*"), "right, wait 3", True),
        (("*_^|", "   |", "___|_*"), "right, wait 5", False),
    ],
)
def test_a_runner_with_no_way_back_is_stranded(rows, script, is_stranded):
    match = game(*rows, robots=1)
    assert play(match, script)["status"] == "playing"
    assert GAME.is_stranded(match.state) is is_stranded


def random_board(dice, tiles):
    cells = [dice.choice(tiles) for _ in range(16)]
    for first, mark in ((0, "^"), (6, "*"), (11, "&")):
        cells[first + dice.below(5)] = mark
    return ["".join(cells[at : at + 4]) for at in range(0, 16, 4)]


@pytest.mark.parametrize(
    ("comments", "tiles"),
    [
        (["# rules: 1983"], "   ===||@-v:"),
        (["# rules: 1983", "# dig: falling"], "   ===||@-v:"),
        ([], " ____||"),
    ],
)
def test_random_play_that_wins_was_never_called_stranded(comments, tiles):
    won = called = 0
    for number in range(600):
        dice = Dice(tiles, number)
        rows = random_board(dice, tiles)
        state, was_stranded = game(*comments, *rows, robots=number % 2).state, False
        while not state.life.fate and state.life.clock < 100:
            was_stranded = was_stranded or GAME.is_stranded(state)
            state = GAME.advance(GAME.apply(state, dice.choice([*DIRECTIONS, *BURNS]), 0), 0)
        won, called = won + (state.life.fate is Fate.WON), called + was_stranded
        assert not (was_stranded and state.life.fate is Fate.WON), rows
    assert won > 10 and called > 10


@pytest.mark.parametrize("rows", [("^    *|", "======="), ("_^________*",)])
def test_a_board_without_a_par_gets_one_from_the_solver(rows):
    match = game(*rows)
    *pauses, par = GAME.find_par(match.setup)
    assert not any(pauses)
    assert par == wins.par_for(solved(match).script)
    assert list(GAME.find_par(game(*rows, seed="other", robots=5).setup))[-1] == par
    with_par = game(f"# par: {par}", *rows).setup
    assert list(GAME.find_par(with_par)) == []
    assert GAME.star_rating(with_par, match.state, 0, 0).par == par


def test_the_search_for_a_par_ends_after_a_fixed_number_of_steps(monkeypatch):
    monkeypatch.setattr(wins, "PAR_STEPS", 50)
    text = match_on("mines", "zip", "one").state.board.text.replace("# par:", "#")
    assert list(GAME.find_par(new_match("lode", text).setup)) == [None] * 50


def test_after_the_lessons_a_mine_keeps_its_tip_until_it_is_asked_for():
    lesson, later = (match_on("mines", name, "one") for name in ("breaking-in", "zip"))
    assert view_of(lesson).caption().startswith("Dig") and not GAME.hidden_tip(lesson.state)
    assert view_of(later).caption().startswith("Gather all the gold, then climb")
    assert GAME.hidden_tip(later.state).startswith("Step")


def test_retries_are_free_on_one_board_unless_lives_were_asked_for():
    assert GAME.has_free_retries(match_on("mines", "zip", "one").setup)
    assert not GAME.has_free_retries(match_on("mines", "zip", "one", lives=5).setup)
    assert not GAME.has_free_retries(new_match("lode").setup)


@pytest.mark.parametrize(
    ("rows", "line"),
    [(("^    *", "=" * 12), "|^^    oo  **            |"), (("_^____*",), "_^__o_*")],
)
def test_a_ghost_is_an_o_in_ascii_and_faint_in_colour(rows, line):
    match, ghost = game(*rows), game(*rows)
    scripted(ghost, "right", "wait 3")
    plain, coloured = view_of(match, (20, 10)), view_of(match, look=Look())
    for view in (plain, coloured):
        view.player.find_ghosts = lambda: [ghost.state]
    assert line in [each.replace("│", "|") for each in picture(plain)]
    assert any(inks.GHOST in style for row in coloured.draw().rows for _, style in row)


@pytest.mark.parametrize("pack", PACKS)
def test_until_play_begins_the_runner_is_labelled_and_no_gold_is_hidden(pack):
    for board in bundled_pack(GAME, pack).boards:
        match = match_on(pack, board.name, "one")
        view = view_of(match, (80, 20))
        assert "YOU" in text_of(view), board.name
        assert text_of(view).count("*") == "".join(picture(view)).count("*"), board.name
        match.wait()
        assert "YOU" not in text_of(view)


def test_where_retries_are_free_no_lives_are_shown():
    sitting = Sitting("lode", "--pack", "catwalks", "--board", "board0").press("left").wait(4.2)
    assert "You fell!" in sitting.text and "Try again" in sitting.text
    assert "lives" not in sitting.text.lower() and "r retry" in sitting.lines[-1]
