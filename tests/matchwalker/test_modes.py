"""The budget, the clock and the stars."""

import pytest

from tests.support.games import new_match, play_at_random, scripted
from tilegames.engine.dice import Dice
from tilegames.engine.record import record_of
from tilegames.engine.restore import replay, restore
from tilegames.engine.search import TimedSearch, Verdict
from tilegames.engine.stars import award
from tilegames.games import catalog
from tilegames.games.matchwalker.game import GAME


def solution(match):
    return TimedSearch(GAME.solve(match.state, match.tick), 60).finish()


def aside_and_back(match):
    (x, y), (aside_x, aside_y) = match.state.you, match.state.grid.exits(match.state.you)[0]
    return [f"go {aside_x} {aside_y}", f"go {x} {y}"]


def test_each_target_brings_its_par_and_waste_is_gone_for_good():
    match = new_match("matchwalker", mode="budget", spare=3, targets=2)
    assert match.report()["moves_left"] == 2 + 3
    assert scripted(match, *aside_and_back(match))["moves_left"] == 3
    assert scripted(match, *solution(match).script[:2])["moves_left"] == 6 + 1


@pytest.mark.parametrize(("spare", "status"), [(2, "won"), (1, "lost")])
def test_the_last_move_of_a_budget_may_win(spare, status):
    match = new_match("matchwalker", mode="budget", spare=spare, targets=1)
    script = solution(match).script
    report = scripted(match, *aside_and_back(match), *script)
    assert (report["status"], report["moves_left"]) == (status, 0)


def test_a_lost_budget_can_be_undone():
    match = new_match("matchwalker", mode="budget", spare=0)
    scripted(match, *aside_and_back(match))
    assert GAME.ending(match.state, ()) == "Out of moves"
    match.play("undo")
    assert not match.finished


def test_a_skip_costs_two_moves_and_is_refused_without_them():
    match = new_match("matchwalker", mode="budget", spare=3)
    assert scripted(match, "new-target")["moves_left"] == 2 + 1
    assert scripted(match, "new-target")["rejected"] == 1


def test_on_a_budget_the_solver_is_right_either_way():
    def can_reach(state):
        if state.reached or state.lost:
            return bool(state.reached)
        moves = GAME.moves(state)[: None if state.moves_left > state.leg.par - 1 else -1]
        branch = new_match("matchwalker").branch
        after = (branch(state, 0) for _ in moves)
        return any(
            not scripted(match, move)["rejected"] and can_reach(match.state)
            for match, move in zip(after, moves, strict=True)
        )

    verdicts = set()
    for seed in range(40):
        match = new_match("matchwalker", seed=str(seed), mode="budget", spare=4, targets=1)
        dice = Dice(str(seed))
        for _ in range(3):
            if not match.finished:
                match.play(dice.choice(GAME.moves(match.state)[:-1]))
        found = solution(match)
        assert (found.verdict is Verdict.WINS) == can_reach(match.state)
        assert (scripted(match, *found.script)["status"] == "won") == (
            found.verdict is Verdict.WINS
        )
        verdicts.add(found.verdict)
    assert verdicts == {Verdict.WINS, Verdict.IMPOSSIBLE}


def test_the_clock_runs_out_with_no_key_pressed():
    match = new_match("matchwalker", mode="clock", seconds=3)
    assert scripted(match, "wait 79")["status"] == "playing"
    report = scripted(match, "wait 500")
    assert (report["status"], report["tick"], report["ticks_left"]) == ("lost", 80, 0)
    assert GAME.ending(match.state, ()) == "Out of time"


def test_a_target_adds_time_and_a_skip_takes_it():
    match = new_match("matchwalker", mode="clock", seconds=3)
    walk = [line for line in solution(match).script if line.startswith("go")][:2]
    assert scripted(match, "wait 10", *walk)["ticks_left"] == 80 - 10 + 30
    assert scripted(match, "new-target")["ticks_left"] == 75
    assert scripted(match, "wait 50", "new-target")["rejected"] == 1


@pytest.mark.parametrize("mode", ["free", "budget", "clock"])
def test_only_the_clock_is_real_time_and_every_mode_resumes(mode):
    match = play_at_random(new_match("matchwalker", mode=mode), 9)
    assert (match.can.real_time, match.can.hints) == (mode == "clock", mode != "clock")
    match.wait(900)
    for reopen in replay, restore:
        assert reopen(record_of(match), catalog.find, "test").report() == match.report()


def test_a_free_round_reports_no_limit():
    assert not {"moves_left", "ticks_left"} & new_match("matchwalker").report().keys()


@pytest.mark.parametrize(
    ("detours", "skips", "stars"), [(0, 0, 3), (1, 0, 2), (0, 1, 2), (3, 0, 1), (0, 3, 1)]
)
def test_waste_and_skips_cost_stars(detours, skips, stars):
    match = new_match("matchwalker")
    assert award(match, 0).rating.par == 40
    scripted(match, *["new-target"] * skips, *aside_and_back(match) * detours)
    scripted(match, *solution(match).script)
    earned = award(match, 0)
    assert (earned.stars, earned.rating.spent) == (stars, 40 + 2 * (detours + skips))


def test_an_endless_round_has_no_stars():
    assert award(new_match("matchwalker", targets=0), 0).rating is None


@pytest.mark.parametrize(
    ("usual", "given", "eased"),
    [
        ({}, {"mode": "clock", "spare": 30, "longest": 9}, False),
        ({}, {"targets": 1}, True),
        ({}, {"longest": 2}, True),
        ({"mode": "budget"}, {"mode": "free"}, True),
        ({"mode": "budget"}, {"spare": 7}, True),
        ({"mode": "budget"}, {"spare": 0, "seconds": 20}, False),
        ({"mode": "clock"}, {"seconds": 5}, True),
    ],
)
def test_which_options_ease_a_round(usual, given, eased):
    complete = GAME.about.complete
    assert GAME.is_eased(complete(usual | given), complete(usual)) is eased


def test_every_preset_and_daily_can_be_won_and_the_week_grows_longer():
    pars = []
    for choice in *GAME.difficulty_presets, *map(GAME.daily_deal, range(7)):
        match = new_match("matchwalker", **choice.options)
        assert scripted(match, *solution(match).script)["status"] == "won"
        pars.append(award(match, 0).rating.par)
    assert pars[:3] == sorted(set(pars[:3])) and pars[3:] == sorted(set(pars[3:]))
