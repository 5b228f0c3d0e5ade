"""The command language."""

import pytest

from tilegames.engine.errors import BadCommand
from tilegames.games.gridgame.macros import expand


@pytest.mark.parametrize(
    ("line", "commands"),
    [
        ('slide 2 3 "n', ["slide 2 3 n"]),
        ("  HOP  +02 3 West ", ["hop 2 3 w"]),
        ("setup hop 0 0 n", ["setup", "hop 0 0 n"]),
        ('repeat 3 [ slide repcount 1 "n]', ["slide 1 1 n", "slide 2 1 n", "slide 3 1 n"]),
        (
            "repeat 2[slide 0 repcount n hop 1 1 e]",
            ["slide 0 1 n", "hop 1 1 e", "slide 0 2 n", "hop 1 1 e"],
        ),
        (
            "repeat 2 [repeat repcount [hop repcount 0 n] slide repcount 0 s]",
            ["hop 1 0 n", "slide 1 0 s", "hop 1 0 n", "hop 2 0 n", "slide 2 0 s"],
        ),
        ("repeat 0 [slide 0 0 n]", []),
        ("repeat 999999999999 [repeat 999999999999 [repeat 0 [setup]]]", []),
    ],
)
def test_a_line_expands_to_single_commands(line, commands):
    assert expand(line) == commands


def test_a_macro_may_make_a_thousand_moves():
    assert len(expand("repeat 10 [repeat 100 [slide 0 0 n]]")) == 1000


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("repeat 1001 [slide 0 0 n]", "at most 1,000 moves"),
        ("repeat 99999999 [repeat 99999999 [setup]]", "at most 1,000 moves"),
        ("repeat 1 [" * 5000, "nest at most"),
        ("repeat 2 [slide 0 0 n", "never closed"),
        ("slide 0 0 n]", "']' is not a command"),
        ("repeat 2 slide 0 0 n", "then brackets"),
        ("repeat -1 [setup]", "0 or more"),
        ("slide repcount 0 n", "inside a repeat"),
        ("slide 1", "a number is missing"),
        ("slide 1 two n", "'two' is not a whole number"),
        (f"slide 1 {'9' * 5000} n", "not a whole number"),
        ("slide 1 2 up", "a direction"),
        ("jump 1 2 n", "'jump' is not a command"),
    ],
)
def test_a_bad_line_says_why(line, cause):
    with pytest.raises(BadCommand, match=cause):
        expand(line)
