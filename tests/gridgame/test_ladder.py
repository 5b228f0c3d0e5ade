"""The ladder of bouts, and Grid Game's stars, presets and dailies."""

import json
from pathlib import Path

import pytest

from tests.support.games import new_match, pack_matches, scripted, view_of
from tilegames.engine.match import Match
from tilegames.engine.stars import award
from tilegames.games import catalog

GAME = catalog.find("gridgame")
BOUTS = {bout.setup.boards[0].name: bout for bout in pack_matches("gridgame", "ladder")}
BOARDS = [bout.setup.boards[0] for bout in BOUTS.values()]
WINS = json.loads(Path(__file__).with_name("ladder-wins.json").read_text())
"""`python -m tests.bench.gridgame_ladder 20 write` makes them again."""


@pytest.mark.parametrize("name", BOUTS)
def test_each_bout_can_be_won_with_three_stars_at_a_move_a_second(name):
    proof = WINS[name.removeprefix("ladder/")]
    match = Match(GAME, BOUTS[name].setup._replace(seed=proof["seed"]))
    script = proof["script"].split(", ")
    report = scripted(match, *script)
    assert (report["status"], report["rejected"], award(match, 0).stars) == ("won", 0, 3)
    rests = [int(line.split()[1]) for line in script[2:-1:2]]
    assert min(rests) >= max(5, match.state.terms.pace)


def test_lessons_come_first_and_the_bouts_climb_to_the_master():
    lessons = sum(bool(board.note("lesson")) for board in BOARDS)
    assert all(board.note("lesson") for board in BOARDS[:lessons])
    climb = [int(board.note("difficulty")) for board in BOARDS[lessons:]]
    assert climb == sorted(climb)
    assert (lessons, len(climb) >= 12) == (4, True)
    options = [bout.setup.options for bout in BOUTS.values()]
    assert (options[0]["opponent"], options[-1]["opponent"]) == ("gentle", "master")
    assert len({(each["fog"], each["turns"]) for each in options}) == 4


@pytest.mark.parametrize("name", BOUTS)
def test_each_bout_opens_with_a_tip_that_fits_a_phone(name):
    assert view_of(BOUTS[name]).caption() == BOUTS[name].setup.boards[0].note("tip")
    assert 0 < len(view_of(BOUTS[name]).caption()) <= 48


@pytest.mark.parametrize(("par", "stars"), [(5, 3), (3, 2), (2, 1)])
def test_stars_follow_the_squares_left_to_the_other_side(par, stars):
    match = new_match("gridgame", f"# par: {par}\nBBBBB\n.....\nRRRRR\n", time=1, opponent="human")
    assert scripted(match, "slide 0 0 n", "wait 5")["status"] == "won"
    assert GAME.star_rating(match.setup, match.state, match.tick, 0).stars == stars


@pytest.mark.parametrize(
    ("given", "eased"),
    [
        ({}, False),
        ({"opponent": "master", "pace": 1}, False),
        ({"opponent": "easy"}, True),
        ({"opponent": "human"}, True),
        ({"pace": 9}, True),
        ({"fog": False}, True),
        ({"time": 1}, True),
        ({"turns": True}, True),
    ],
)
def test_options_that_ease_a_bout(given, eased):
    usual = GAME.about.complete({"fog": True})
    assert GAME.is_eased({**usual, **given}, usual) is eased


@pytest.mark.parametrize("weekday", range(7))
def test_each_daily_is_fresh_and_fair(weekday):
    options = GAME.daily_deal(weekday).options
    first, second = (new_match("gridgame", seed=seed, **options).report()["board"] for seed in "ab")
    assert first != second
    assert first == [row[::-1].translate(str.maketrans("RB", "BR")) for row in reversed(first)]
