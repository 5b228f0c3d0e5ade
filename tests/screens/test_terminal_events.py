"""Pastes, other alphabets, and an Esc that turns out to have been part of another key."""

import pytest

from tests.support.arcade import Sitting
from tilegames.engine.playback import Playback
from tilegames.engine.record import record_of
from tilegames.engine.text import width
from tilegames.games import catalog


def test_an_escape_that_paused_is_taken_back():
    sitting = Sitting("vertigo", "--seed", "x")
    expected = Sitting("vertigo", "--seed", "x").press("down").canvas.rows
    assert "Paused" in sitting.press("esc").text
    assert sitting.press("unesc", "down").canvas.rows == expected
    assert not sitting.session.paused


@pytest.mark.parametrize("game, keys", [("vertigo", "p"), ("vertigo", "?"), ("gridgame", ":abc")])
def test_an_escape_that_closed_something_is_taken_back(game, keys):
    sitting = Sitting(game).type(keys)
    before = sitting.text
    assert sitting.press("esc").text != before
    assert sitting.press("unesc").text == before
    assert sitting.session.paused == (game == "vertigo")


def test_only_an_escape_is_taken_back():
    assert "Paused" in Sitting("vertigo").press("p", "unesc").text


def test_prompts_take_a_paste():
    sitting = Sitting("gridgame").press(":", "paste:slide 0 1 n\n")
    assert "slide 0 1 n" in sitting.text
    assert "slide 0 1 n" in dict(map(reversed, sitting.press("enter").wait(2).match.log))
    sitting = Sitting("vertigo").press("p").choose("Save").press("paste:漢字 save", "enter")
    assert [save.name for save in sitting.store.saves.listed() if save.name] == ["漢字 save"]


@pytest.mark.parametrize("keys", ["", "?", "p"])
def test_elsewhere_a_paste_does_nothing(keys):
    sitting = Sitting("vertigo").type(keys)
    before = sitting.text
    assert sitting.press("paste:q").text == before and not sitting.is_over


def test_a_russian_p_pauses_and_an_unknown_alphabet_is_told_what_to_do():
    assert "Paused" in Sitting("vertigo").press("з").text
    assert "switch to a Latin keyboard" in Sitting("vertigo").press("პ").text


def test_wide_names_leave_a_menus_columns_in_line():
    sitting = Sitting("vertigo").press("p")
    for name in ("abcd", "漢字"):
        sitting.choose("Save").press(f"paste:{name}", "enter")
    rows = [line for line in sitting.choose("Load").lines if "Score 0" in line]
    assert len(rows) >= 2 and len({width(row[: row.index("Score 0")]) for row in rows}) == 1


def test_times_follow_the_length_of_a_tick():
    sitting = Sitting("lode", "--tick", "50", "--robots", "0").press("up").wait(3).press("p")
    assert "0:03" in sitting.choose("Load").text
    playback = Playback(record_of(sitting.match), catalog.find, "x")
    assert "0:00/0:03" in Sitting(opening=lambda arcade: arcade.go.replay(playback)).text
