"""What gives way on a busy server, and in what order."""

from tests.support.arcade import FakeTimers, Sitting
from tilegames.server.load import LoadGovernor
from tilegames.ui.timing import Pace, SearchScheduler


def test_frames_go_first_then_newcomers_and_all_comes_back():
    governor, seen = LoadGovernor(), []
    while not governor.is_full:
        governor.note(1.0)
        seen.append((governor.pace.frame_gap, governor.pace.animation))
    assert seen[0] == (0.08, True) and seen[-1] == (1.0, False) and len(seen) > 10
    governor.note_arrival()
    assert governor.is_swamped and not governor.is_full
    governor.note(0.1)
    assert not governor.is_full and governor.pace.frame_gap == 1.0
    for _ in range(50):
        governor.note(0.1)
    assert (governor.pace.frame_gap, governor.pace.animation) == (0, True)


def test_with_fewer_frames_the_rules_keep_time_and_keys_are_drawn_at_once():
    pace = Pace()
    pace.frame_gap = 1.0
    game = Sitting("lode", "--robots", "0", "--board", "2", pace=pace).press("l")
    before = game.frames
    assert game.wait(4).match.tick == 20 and 1 <= game.frames - before <= 6
    assert "Paused" in game.press("p").text


def test_a_hint_does_not_wait_for_long_searches():
    timers, turns = FakeTimers(), []
    scheduler = SearchScheduler(timers)

    def search(name, slices):
        left = iter(range(slices - 1, -1, -1))

        def think():
            turns.append(name)
            if len(turns) == 2000:
                scheduler.add(search("hint", 300))
            return next(left) > 0

        return think

    for number in range(6):
        scheduler.add(search(number, 4000))
    timers.advance()
    assert turns[2000:2300] == ["hint"] * 300 and len(turns) == 24_300
