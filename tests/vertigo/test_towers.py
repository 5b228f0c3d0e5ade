"""The bundled pack."""

from datetime import date

import pytest

from tests.support.difficulty import careless_wins
from tests.support.games import drawn, pack_matches, scripted, view_of
from tilegames.engine.daily import daily_match
from tilegames.engine.search import TimedSearch, Verdict
from tilegames.engine.stars import award
from tilegames.games.vertigo import rules
from tilegames.games.vertigo.game import GAME
from tilegames.ui.view import Look

LESSONS = 6


def towers():
    return {match.setup.boards[0].title: match for match in pack_matches("vertigo", "towers")}


def openings(title):
    """The size of each first blast, largest first, and whether a win is left after it."""
    state = towers()[title].state
    found = []
    for spot in rules.blocs(state.columns):
        verdict = TimedSearch(GAME.hint(rules.blast(state, spot), 0), 60).finish().verdict
        assert verdict is not Verdict.OPEN
        found.append((len(rules.bloc_at(state.columns, spot)), verdict is Verdict.WINS))
    return sorted(found, reverse=True)


def test_every_tower_has_a_title_and_a_tip_fits_and_can_be_won_in_par():
    assert len(towers()) >= 40
    for match in towers().values():
        assert 0 < len(match.setup.boards[0].note("tip")) <= 76
        width, height = view_of(match).fit(50, 20)
        assert width <= 50 and height <= 20
        layout = match.state.layout
        script = [*map(rules.command, layout.solution)]
        report = scripted(match, *script)
        assert (report["status"], report["rejected"]) == ("won", 0)
        assert len(script) == layout.par and award(match, 0).stars == 3


def blasts_by_hints(match):
    """Each hint is searched for afresh, as it is when a saved game is resumed."""
    while not match.finished:
        match.play(TimedSearch(GAME.hint(match.state, 0), 120).finish().script[0])
    assert rules.is_won(match.state)
    return len(match.state.blasts)


def test_following_the_hints_wins_every_tower_in_par():
    for match in towers().values():
        assert blasts_by_hints(match) == match.state.layout.par


@pytest.mark.parametrize("weekday", range(7))
def test_following_the_hints_wins_a_daily_in_par(weekday):
    match = daily_match(GAME, date(2026, 1, 5 + weekday))
    assert blasts_by_hints(match) == award(match, 0).rating.par


def test_every_tower_shows_its_goal_at_80x24():
    for match in towers().values():
        room = (80, 20) if view_of(match).wide else (58, 21)
        assert "to free them." in "".join(drawn(view_of(match, room, Look()))[:2])


def test_a_small_towers_par_cannot_be_beaten():
    for match in towers().values():
        if match.state.bricks <= 24:
            level = {match.state}
            for _ in range(match.state.layout.par - 1):
                after = (rules.blast(at, spot) for at in level for spot in rules.blocs(at.columns))
                level = {position._replace(blasts=(), freed=()) for position in after}
                assert not any(map(rules.is_won, level))


def test_lessons_come_first_and_careless_play_wins_ever_more_rarely():
    matches = list(towers().values())
    assert [match for match in matches if match.setup.boards[0].note("lesson")] == matches[:LESSONS]
    assert (matches[0].state.bricks, matches[-1].state.bricks) == (12, 160)
    wins = [careless_wins(match.state, 150) for match in matches[LESSONS:]]
    by_nines = [sum(wins[start : start + 9]) for start in range(0, len(wins), 9)]
    assert by_nines == sorted(set(by_nines), reverse=True)


@pytest.mark.parametrize(
    "title", ["Think Twice", "Doorstep", "Twin Chimneys", "Saddle", "Battlements", "Aqueduct"]
)
def test_the_largest_first_blast_loses_where_it_is_bait(title):
    (largest, wins), (second, _), *_ = openings(title)
    assert largest > second and not wins


@pytest.mark.parametrize("title", ["Narrow Door", "Keyhole", "Eye of the Needle"])
def test_one_first_blast_wins_where_the_tip_says_so(title):
    assert sum(wins for _, wins in openings(title)) == 1
