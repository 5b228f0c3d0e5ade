import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.lode import game, wins
from tilegames.games.lode.game import GAME
from tilegames.ui.editing import Flaw

STRANDED = "the runner can get here, and then the board can no longer be won"


def flaws(*rows, **options):
    return GAME.inspect(game(*rows, **options).setup)


def surveyed(rows):
    *pauses, found = GAME.workshop().survey(rows)
    assert set(pauses) <= {None}
    return found


def test_an_unreachable_lode_is_named_by_its_line_in_the_file():
    assert flaws("# title: Far", "^_*", "# aside", "      _*") == [
        "test.txt:4:8: this gold cannot be reached"
    ]


@pytest.mark.parametrize(
    ("rows", "place"), [(["    ^", "_*_"], "1:5"), (["", "", "_*_"], "2:11"), (["_*_"], "2:11")]
)
def test_a_deadly_start(rows, place):
    (flaw,) = flaws(*rows)
    assert flaw.startswith(f"test.txt:{place}: a deadly start")


def test_a_ledge_with_no_way_back():
    assert flaws("*_^_", "", "    ___") == [f"test.txt:3:5: {STRANDED}"]


def test_a_drop_that_he_cannot_take_too_early_is_no_flaw():
    assert flaws("|^_*", "", "    __*") == []


def test_a_fatal_fall_is_no_flaw():
    assert flaws("_^_*_") == []


def test_what_a_burn_reaches_depends_on_the_rules():
    rows = ("|__^__*", "|", "|  _")
    assert flaws(*rows) == [f"test.txt:3:4: {STRANDED}"]
    assert flaws(*rows, rules="arcade") == []


def test_under_arcade_rules_the_top_must_stay_in_reach():
    assert flaws("     __", "", "^_*", rules="arcade") == [
        "test.txt:1:6: the top row cannot be reached"
    ]
    assert flaws("|^_*", "", "    __*", rules="arcade") == [f"test.txt:3:5: {STRANDED}"]


def test_the_editor_starts_with_a_sound_board():
    rows = GAME.workshop().template.split("\n")
    assert flaws(*rows) == []
    assert wins(game(*rows, robots=2))


def test_the_editor_is_told_of_flaws_even_in_an_unfinished_board():
    assert surveyed(["^_*  *"]) == [Flaw(0, 5, "this gold cannot be reached")]
    assert "has no gold" in surveyed([])[0].cause


@settings(derandomize=True, deadline=None, database=None, max_examples=150)
@given(
    st.lists(st.text("  ___||*", min_size=7, max_size=7), min_size=1, max_size=6),
    st.sampled_from(["catwalk", "arcade"]),
)
def test_a_board_without_flaws_can_be_won(rows, rules):
    rows = ["|_^_*_|", *rows]
    assert flaws(*rows, rules=rules) or wins(game(*rows, rules=rules))
