"""No run of keys, clicks and resizes can break the arcade, or put a doubtful glyph on it."""

import random

import pytest
import wcwidth

from tests.support.arcade import Sitting
from tests.support.editor import editor_opening
from tilegames.engine.dice import Dice
from tilegames.games import catalog
from tilegames.screens.editor import checker
from tilegames.screens.play import demo
from tilegames.screens.play import screen as play

KEYS = [
    *["up", "down", "left", "right", "space", "enter"] * 6,
    *("esc", "tab", "home", "end", "pgup", "backspace", "ctrl-l", "f1", "é", "漢"),
    *"wasdurnipmbvtoz?:_|*^&12",
]
STEPS = 250
SIZES = [(80, 24), (80, 24), (160, 48), (79, 23), (60, 18), (45, 30), (20, 5), (1, 1)]
MOUSE = ["click", "hover", "drag", "release", "right-click", "up", "down"]


def is_plain(char):
    return wcwidth.wcswidth(char) == wcwidth.wcswidth(char + "\ufe0f") == 1 or char.isascii()


@pytest.mark.parametrize("start", ["", " ", "edit", *catalog.BUILT_IN])
@pytest.mark.parametrize("look", [[], ["--ascii", "--color", "none"]], ids=["fancy", "plain"])
def test_any_input_leaves_the_arcade_standing(start, look, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(play, "HINT_SECONDS", 0.02)
    monkeypatch.setattr(demo, "SOLVE_SECONDS", 0.02)
    monkeypatch.setattr(checker, "SOLVE_SECONDS", 0.02)
    monkeypatch.setattr("os.urandom", random.Random(start).randbytes)
    dice, glyphs = Dice(start, look), set()
    opening = editor_opening(tmp_path / "b.txt") if start == "edit" else None
    sitting = None
    for _ in range(STEPS):
        if not sitting or sitting.is_over:
            sitting = Sitting(*look, *([] if opening else start.split()), opening=opening)
        roll = dice.below(100)
        if roll < 75:
            sitting.press(dice.choice(KEYS))
        elif roll < 90:
            sitting.mouse(dice.choice(MOUSE), *map(dice.below, sitting.size))
        elif roll < 97:
            sitting.wait(dice.fraction())
        else:
            sitting.resize(*dice.choice(SIZES)).resize(*dice.choice(SIZES[:4]))
        assert {len(row) for row in sitting.canvas.rows} == {sitting.size[0]}
        glyphs.update(sitting.text)
    assert [char for char in glyphs - {"\n", *KEYS} if not is_plain(char)] == []
