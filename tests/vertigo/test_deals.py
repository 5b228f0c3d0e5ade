from itertools import product

import pytest

from tests.support.games import new_match, scripted
from tilegames.games.vertigo.rules import LETTERS, command


def matching_share(rows):
    lines = [*rows, *zip(*rows, strict=True)]
    pairs = [line[at] == line[at + 1] for line in lines for at in range(len(line) - 1)]
    return sum(pairs) / len(pairs)


@pytest.mark.parametrize("colors", range(3, 9))
def test_a_clearable_deal_is_full_and_its_solution_wins(colors):
    for cols, rows in product((5, 6, 13, 20), (5, 8, 11, 20)):
        match = new_match("vertigo", seed=f"{cols}x{rows}", cols=cols, rows=rows, colors=colors)
        people, *bricks = scripted(match)["board"]
        assert people.isdigit() and (len(people), len(bricks)) == (cols, rows)
        assert set("".join(bricks)) <= set(LETTERS[:colors])
        report = scripted(match, *map(command, match.state.layout.solution))
        assert (report["status"], report["rejected"]) == ("won", 0)


def test_the_default_deal_looks_as_mixed_as_chance():
    tables = [scripted(new_match("vertigo", seed=str(seed)))["board"][1:] for seed in range(100)]
    shares = [matching_share(table) for table in tables]
    assert max(shares) <= 0.32
    assert sum(shares) / len(shares) > 0.2
    assert all("".join(table).count(letter) > 20 for table in tables for letter in "RBGY")


@pytest.mark.parametrize("deal", ["clearable", "random"])
def test_the_seed_decides_the_deal(deal):
    one, same, other = (new_match("vertigo", seed=seed, deal=deal).state for seed in "aab")
    assert one == same != other


def test_a_random_deal_always_has_a_first_move():
    for seed in range(600):
        options = {"cols": 5, "rows": 5, "colors": 8, "deal": "random"}
        assert not new_match("vertigo", seed=str(seed), **options).finished


@pytest.mark.parametrize(("low", "high"), [(2, 4), (4, 2)])
def test_qualities_span_the_range_given_either_way_round(low, high):
    match = new_match("vertigo", cols=20, quality_min=low, quality_max=high)
    assert set(scripted(match)["board"][0]) == set("234")
