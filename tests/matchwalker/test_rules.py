"""MatchWalker's rules, deals and solver."""

from itertools import product

import pytest

from tests.support.games import new_match, scripted
from tilegames.engine.errors import Refused
from tilegames.engine.match import Match
from tilegames.engine.search import TimedSearch, Verdict
from tilegames.engine.stars import rating_of
from tilegames.games.matchwalker import boards, rules
from tilegames.games.matchwalker.game import GAME

LAYOUTS = ("shuffle", "quadrants")
SPOTS = list(product(range(6), repeat=2))


def tiles_of(report):
    return {(x, y): report["board"][5 - y].split()[x] for x, y in SPOTS}


def is_legal(tiles, one, other):
    in_line = (one[0] == other[0]) != (one[1] == other[1])
    return in_line and bool(set(tiles[one]) & set(tiles[other]))


def rings(tiles, start):
    """The spots at each distance, worked out from the JSON alone."""
    found, left = [{start}], set(SPOTS) - {start}
    while ring := {to for to in left if any(is_legal(tiles, at, to) for at in found[-1])}:
        found.append(ring)
        left -= ring
    return found


def best(search):
    return TimedSearch(search, 60).finish()


def walk_to_target(match):
    return scripted(match, *best(GAME.hint(match.state, 0)).script)


def dawdle(match, times):
    """Step aside and back. No target is ever set next to you."""
    (x, y), (aside_x, aside_y) = match.state.you, match.state.grid.exits(match.state.you)[0]
    scripted(match, *[f"go {aside_x} {aside_y}", f"go {x} {y}"] * times)


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_deal_has_each_tile_once_and_is_connected(layout):
    for seed in range(150):
        tiles = tiles_of(new_match("matchwalker", seed=str(seed), layout=layout).report())
        assert sorted(tiles.values()) == [a + b for a, b in product("ABCDEF", "123456")]
        assert sum(map(len, rings(tiles, (0, 0)))) == 36


@pytest.mark.parametrize("layout", LAYOUTS)
def test_par_is_the_true_minimum_and_climbs_as_far_as_the_board_allows(layout):
    for seed in range(40):
        match = new_match("matchwalker", seed=str(seed), layout=layout)
        report = match.report()
        for due in (2, 2, 3, 3, 4, 4, 5, 5, 6, 6):
            around = rings(tiles_of(report), tuple(report["you"]))
            assert report["par"] == min(due, len(around) - 1)
            assert tuple(report["target"]) in around[report["par"]]
            report = walk_to_target(match)
        assert report["status"] == "won"


def test_quadrants_are_the_four_pieces_turned():
    pieces = {frozenset(" ".join(piece).split()): piece for piece in boards.PIECES}
    corners_seen = set()
    for seed in range(60):
        tiles = tiles_of(new_match("matchwalker", seed=str(seed), layout="quadrants").report())
        for left, top in product((0, 3), (5, 2)):
            rows = [[tiles[left + x, top - y] for x in range(3)] for y in range(3)]
            piece = pieces[frozenset(code for row in rows for code in row)]
            turns = []
            for _ in range(4):
                rows = list(zip(*rows[::-1], strict=True))
                turns.append(tuple(" ".join(row) for row in rows))
            corners_seen.add((piece, left, top, turns.index(piece)))
    assert len(corners_seen) > 50


def test_exactly_the_matching_tiles_in_line_are_legal():
    for seed in range(20):
        match = new_match("matchwalker", seed=str(seed))
        tiles, you = tiles_of(match.report()), match.state.you
        for x, y in SPOTS:
            report = scripted(match.branch(match.state, 0), f"go {x} {y}")
            legal = is_legal(tiles, you, (x, y))
            assert (f"go {x} {y}" in GAME.moves(match.state)) == legal
            assert (report["rejected"], report["moves"]) == ((0, 1) if legal else (1, 0))
            assert tuple(report["you"]) == ((x, y) if legal else you)


@pytest.mark.parametrize(
    ("spot", "reason"),
    [
        ((6, 5), "off the board"),
        ((0, -1), "off the board"),
        ((0, 5), "already there"),
        ((1, 4), "not in your row or column"),
        ((0, 0), "neither your colour nor your shape"),
    ],
)
def test_a_refusal_says_why(spot, reason):
    state = new_match("matchwalker", board="stripes").state
    state = state._replace(leg=state.leg._replace(trail=((0, 5),)))
    with pytest.raises(Refused, match=reason):
        rules.go(state, spot)


@pytest.mark.parametrize(("detours", "score"), [(0, 20), (1, 10), (2, 5), (9, 5)])
def test_extra_moves_cost_five_down_to_a_floor(detours, score):
    match = new_match("matchwalker")
    dawdle(match, detours)
    report = walk_to_target(match)
    assert (report["score"], report["reached"], report["moves"]) == (score, 1, 0)
    assert report["total_moves"] == 2 + 2 * detours


def test_a_skipped_target_is_replaced_and_neither_scores_nor_counts():
    for seed in range(20):
        match = new_match("matchwalker", seed=str(seed))
        for _ in range(8):
            before, after = match.report(), scripted(match, "new-target")
            assert after["target"] != before["target"]
            assert (after["you"], after["score"], after["reached"]) == (before["you"], 0, 0)
            around = rings(tiles_of(after), tuple(after["you"]))
            assert tuple(after["target"]) in around[after["par"]]


@pytest.mark.parametrize(
    ("targets", "pars"), [(1, [2]), (2, [2, 6]), (3, [2, 4, 6]), (5, [2, 3, 4, 5, 6])]
)
def test_a_round_of_any_length_climbs_evenly(targets, pars):
    assert [rules.par_due(reached, targets) for reached in range(targets)] == pars


@pytest.mark.parametrize("board", GAME.shelf.names)
def test_solve_wins_every_bundled_board_at_par(board):
    match = new_match("matchwalker", board=board)
    report = scripted(match, *best(GAME.solve(match.state, 0)).script)
    assert (report["status"], report["rejected"], report["reached"]) == ("won", 0, 10)
    assert report["score"] == 10 * report["total_moves"]  # Any move over par would score less.


def test_solve_finishes_a_round_that_has_gone_astray():
    match = new_match("matchwalker", targets=3)
    dawdle(match, 1)
    scripted(match, "new-target", GAME.moves(match.state)[0])
    assert scripted(match, *best(GAME.solve(match.state, 0)).script)["status"] == "won"


def test_an_endless_round_is_solved_ten_targets_at_a_time():
    match = new_match("matchwalker", board="labyrinth", targets=0)
    for reached in (10, 20):
        finding = best(GAME.solve(match.state, 0))
        report = scripted(match, *finding.script)
        assert (finding.verdict, report["status"]) == (Verdict.WINS, "playing")
        assert (report["reached"], report["par"]) == (reached, 6)


def test_a_seed_always_gives_the_same_game():
    report = new_match("matchwalker", seed="fixed").report()
    assert (report["board"][0], report["you"], report["target"]) == (
        "D3 C4 D5 A4 A6 F6",
        [5, 5],
        [4, 4],
    )


@pytest.mark.parametrize("seed", "abc")
def test_the_par_and_the_moves_still_needed_are_those_of_finishing_by_shortest_ways(seed):
    match = Match(GAME, GAME.new_setup({}, seed))
    for command in ("new-target", None, None, None):
        match.play(command or GAME.moves(match.state)[0])
    before, needed = rating_of(match, 0), GAME.still_needed(match.state)
    for command in TimedSearch(GAME.solve(match.state, 0), 60).finish().script:
        match.play(command)
    after = rating_of(match, 0)
    assert (after.par, after.spent) == (before.par, before.spent + needed)
    assert match.state.won and GAME.still_needed(match.state) == 0
