from itertools import count

import pytest

from tests.support.arcade import FakeTimers, Sitting
from tilegames.engine.dice import Dice
from tilegames.games.catalog import BUILT_IN
from tilegames.ui.events import Key
from tilegames.ui.timing import CpuBudget, SearchScheduler, Ticker


def test_typing_never_speeds_the_game_up():
    sitting = Sitting("lode", "--robots", "0")
    for _ in range(100):
        sitting.press("left", "space").wait(0.02)
    assert sitting.match.tick == 10


def test_a_key_is_drawn_at_once():
    sitting = Sitting("vertigo")
    before = sitting.frames
    sitting.loop.feed([Key("left"), Key("left")])
    assert sitting.frames == before + 1


def test_missed_ticks_are_dropped_and_the_beat_is_kept():
    timers, ticks = FakeTimers(), []
    Ticker(timers, lambda: ticks.append(timers.now - 100)).run(0.2)
    timers.now += 1.05
    timers.advance(0.4)
    assert ticks == pytest.approx([1.05, 1.2, 1.4])


def test_pausing_neither_loses_nor_gains_time():
    sitting = Sitting("vertigo")
    for _ in range(20):
        sitting.wait(0.15).press("p").wait(7).press("p")
    assert sitting.match.tick == 15


@pytest.mark.parametrize("argv, keys", [(["lode"], "p"), (["vertigo"], "?"), ([], "")])
def test_a_paused_or_waiting_arcade_does_nothing_at_all(argv, keys):
    assert Sitting(*argv).press(*keys).wait(30).timers.idle


def test_frames_are_dropped_while_the_port_is_busy():
    sitting = Sitting("lode").press("space")
    sitting.ready, before = False, sitting.frames
    sitting.wait(2).ready = True
    sitting.loop.catch_up()
    assert (sitting.wait(0).frames, sitting.match.tick) == (before + 1, 10)


def test_an_overspent_viewer_waits_but_can_quit():
    costs = count(step=0.02)
    sitting = Sitting("vertigo", budget=CpuBudget(0.1, lambda: next(costs)))
    sitting.loop.feed([Key("n")] * 1000)
    assert sitting.session.tries < 8
    sitting.wait(60)
    assert 60 < sitting.session.tries < 73
    sitting.loop.feed([Key("n")] * 1000 + [Key("ctrl-c")])
    assert sitting.is_over


def test_only_four_searches_grow_large_at_once():
    timers, turns = FakeTimers(), []
    scheduler = SearchScheduler(timers)
    counts = {name: count(1) for name in "abcde"}
    for name in "abcde":
        scheduler.add(lambda name=name, had=counts[name]: turns.append(name) or next(had) < 3002)
    timers.advance()
    assert "".join(turns[15_000:15_005]) == "abcda" and sorted(turns) == sorted("abcde" * 3002)


@pytest.mark.parametrize(
    "argv", ["lode --board 3 --lives 9", "lode --board 5 --rules arcade", *BUILT_IN]
)
def test_no_frame_that_a_tick_skips_would_have_differed(argv):
    sitting, dice = Sitting(*argv.split(), "--seed", "x"), Dice(argv)
    for _ in range(100):
        sitting.press(dice.choice(["left", "right", "up", "down", "space", "a", "s"]))
        for _ in range(dice.below(8)):
            shown = sitting.wait(0.2).canvas.rows
            if not sitting.arcade.animating:
                assert sitting.resize(80, 24).canvas.rows == shown
