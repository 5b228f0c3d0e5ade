import json

import pytest

from tests.support.games import new_match
from tests.support.lode import place, play
from tilegames.engine.board import Board
from tilegames.engine.core import Setup, Status
from tilegames.engine.dice import Dice
from tilegames.engine.match import Match
from tilegames.engine.record import dumps, loads, record_of
from tilegames.engine.restore import restore
from tilegames.games import catalog
from tilegames.games.lode.campaign import INTERLUDE_TICKS
from tilegames.games.lode.game import GAME


def campaign(*texts, **options):
    boards = tuple(Board(f"{number}.txt", text) for number, text in enumerate(texts))
    return Match(GAME, Setup(GAME.about.complete(options), "test", boards))


def test_a_win_rests_and_then_moves_on_with_the_score():
    match = campaign("^_*", "*__^_")
    play(match, "right, wait 9")
    assert (match.status, match.finished) == (Status.WON, False)
    match.wait(INTERLUDE_TICKS)
    assert (match.status, match.score, place(match.report())) == (Status.PLAYING, 10, (0, 3))
    play(match, "left, wait 9")
    assert (match.finished, match.score) == (True, 20)
    assert GAME.boards_won(match.state, match.tick) == {0: 2, 1: 3}


def test_a_death_restarts_the_board_until_the_lives_run_out():
    match = campaign("_^*_*", lives=2)
    play(match, "right, wait 1, give-up")
    assert (match.status, match.finished) == (Status.LOST, False)
    match.wait(INTERLUDE_TICKS)
    report = match.report()
    assert (report["board"], report["lives"], report["score"]) == (["__*_*"], 1, 10)
    assert play(match, "left, wait 9")["lives"] == 0
    assert match.finished


def test_robots_are_timed_from_the_start_of_each_life():
    match = campaign("^_*________&_")
    play(match, "wait 17, give-up")
    match.wait(INTERLUDE_TICKS + 40)
    assert match.report()["robots"] == []
    assert play(match, "wait 1")["robots"] == [[0, 11]]


def test_keys_between_lives_do_nothing():
    match = campaign("^_*")
    play(match, "give-up")
    before = match.state
    for command in GAME.about.commands:
        match.play(command)
    assert (match.state, match.rejected) == (before, 0)


def test_a_bundled_board_is_followed_by_the_rest():
    names = [board.name for board in new_match("lode", board="9").setup.boards]
    assert names == GAME.shelf.names[9:]


def test_the_tick_option_sets_the_speed():
    assert GAME.tick_seconds(new_match("lode").setup.options) == 0.2
    assert GAME.tick_seconds(new_match("lode", tick=50).setup.options) == 0.05


def test_a_record_cut_to_the_boards_needed_replays_the_same_at_any_moment():
    match = campaign("^_*", "^__*", "^___*", "^*")
    while not match.finished:
        match.play("right")
        match.wait()
        record = loads(dumps(record_of(match)), "record")
        assert len(record.setup.boards) <= match.state.level + 2
        assert restore(record, catalog.find, "record").report() == match.report()


@pytest.mark.parametrize("rules", ["catwalk", "arcade"])
@pytest.mark.parametrize("difficulty", ["easy", "normal", "hard"])
def test_any_state_thaws_as_it_was_frozen(rules, difficulty):
    match = new_match("lode", board="5", rules=rules, difficulty=difficulty, robots=5, lives=99)
    dice = Dice(rules, difficulty)
    for _ in range(600):
        match.play(dice.choice(GAME.moves(match.state)))
        match.wait(dice.below(3))
        frozen = json.loads(json.dumps(GAME.freeze(match.state)))
        assert GAME.thaw(match.setup, frozen) == match.state


def test_a_damaged_short_cut_is_passed_over_for_the_log():
    match = new_match("lode")
    play(match, "right, wait 45")
    record = record_of(match, resumable=True)
    record.frozen["life"]["robots"] = [["x"]]
    assert restore(record, catalog.find, "save").state == match.state
