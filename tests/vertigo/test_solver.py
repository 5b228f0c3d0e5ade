"""Every script here is judged by playing it through the game's rules."""

from itertools import islice

import pytest

from tests.support.games import new_match, scripted
from tilegames.engine.dice import Dice
from tilegames.engine.search import Finding, TimedSearch, Verdict
from tilegames.games.vertigo import rules
from tilegames.games.vertigo.game import Vertigo
from tilegames.play.hints import Hints

HARD = {"cols": 20, "rows": 20, "colors": 8}


def solved(match):
    return TimedSearch(Vertigo().solve(match.state, 0), 120).finish()


def within(steps, search):
    return [Finding(), *filter(None, islice(search, steps))][-1]


def best_ending(position, known):
    """The fewest people stranded and then bricks left, by trying everything."""
    key = (position.columns, position.people)
    if key not in known:
        after = (rules.blast(position, spot) for spot in rules.blocs(position.columns))
        here = (position.stranded, position.bricks)
        known[key] = min((best_ending(each, known) for each in after), default=here)
    return known[key]


def small_board(seed):
    """Uneven columns, some of them empty, and some with no one on top."""
    dice = Dice(str(seed))
    stacks = [
        "".join(dice.choice("RGV") for _ in range(dice.between(not x, 6))) + dice.choice(".0012")
        for x in range(5)
    ]
    return "\n".join("".join(stack.ljust(7, ".")[y] for stack in stacks) for y in range(6, -1, -1))


def test_verdicts_and_best_scripts_agree_with_trying_everything():
    verdicts = set()
    for seed in range(150):
        match = new_match("vertigo", small_board(seed))
        people, bricks = best_ending(match.state, {})
        found = solved(match)
        report = scripted(match, *found.script)
        assert found.verdict is (Verdict.IMPOSSIBLE if bricks else Verdict.WINS)
        assert (report["people"], report["bricks"], report["rejected"]) == (people, bricks, 0)
        verdicts.add(found.verdict)
    assert verdicts == {Verdict.WINS, Verdict.IMPOSSIBLE}


@pytest.mark.parametrize("seed", "abc")
def test_it_clears_a_large_random_table(seed):
    match = new_match("vertigo", seed=seed, cols=15, rows=15, colors=5, deal="random")
    found = solved(match)
    report = scripted(match, *found.script)
    assert (found.verdict, report["status"], report["rejected"]) == (Verdict.WINS, "won", 0)


def test_one_brick_of_a_colour_is_proof_enough():
    text = new_match("vertigo", deal="random").setup.boards[0].text.replace("R", "P", 1)
    found = within(3, Vertigo().hint(new_match("vertigo", text).state, 0))
    assert found == Finding(Verdict.IMPOSSIBLE)


def test_an_unfinished_search_stays_open_with_its_best_script():
    match = new_match("vertigo", deal="random", **HARD)
    found = within(1000, Vertigo().solve(match.state, 0))
    report = scripted(match, *found.script)
    assert found.verdict is Verdict.OPEN
    assert report["rejected"] == 0 and report["people"] < 20
    assert f"{report['bricks']} bricks left" in found.note


def test_everyone_is_freed_from_a_table_that_cannot_be_cleared():
    match = new_match("vertigo", deal="random", quality_min=1)
    text = match.setup.boards[0].text.replace("R", "P", 1)
    match = new_match("vertigo", text)
    found = solved(match)
    assert found.verdict is Verdict.IMPOSSIBLE
    assert scripted(match, *found.script)["people"] == 0


def test_the_solution_of_a_deal_is_used_while_it_applies():
    match = new_match("vertigo", **HARD)
    for spot in match.state.layout.solution[:9]:
        match.play(rules.command(max(rules.bloc_at(match.state.columns, spot))))
    found = within(600, Vertigo().hint(match.state, 0))
    assert scripted(match, *found.script)["status"] == "won"


def test_a_solution_survives_a_blast_made_early():
    match = new_match("vertigo", "# solution: 4 0, 2 0, 0 0\nRRGGBB")
    match.play("blast 0 0")
    assert solved(match).script == ("blast 2 0", "blast 0 0")


@pytest.mark.parametrize("claim", ["0 0", "1 0, 0 0", "9 9", "1 1 1 x"])
def test_a_false_solution_is_not_believed(claim):
    assert solved(new_match("vertigo", f"# solution: {claim}\nRGGB")).verdict is Verdict.IMPOSSIBLE


def test_hints_lead_all_the_way_to_a_win_after_one_search():
    hints = Hints()
    match = new_match("vertigo", deal="random")
    match.play(TimedSearch(hints.search(match), 120).finish().script[0])
    while not match.finished:
        match.play(within(1, hints.search(match)).script[0])
    assert match.report()["status"] == "won"


def test_a_cleared_table_needs_no_moves():
    match = new_match("vertigo", "RR")
    match.play("blast 0 0")
    assert solved(match)[:2] == (Verdict.WINS, ())
