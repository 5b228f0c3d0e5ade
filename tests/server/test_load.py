"""What gives way on a busy server, and in what order."""

from collections import Counter, defaultdict

from tests.support.arcade import FakeTimers, Sitting
from tilegames.server.load import LoadGovernor
from tilegames.ui.timing import Pace, SearchScheduler, Ticker, TickGroups


def test_frames_go_first_then_newcomers_and_all_comes_back():
    governor, seen = LoadGovernor(), []
    while not governor.is_full:
        governor.note(1.0)
        seen.append((governor.pace.frame_gap, governor.pace.animation))
    assert seen[:2] == [(0, True), (0.08, True)] and seen[-1] == (1.0, False) and len(seen) > 10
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


def test_tickers_of_a_kind_fire_together_in_small_groups_and_keep_their_rate():
    timers, groups, fired = FakeTimers(), TickGroups(), defaultdict(list)
    for number in range(90):
        kind = "abc"[number % 3]
        ticker = Ticker(timers, lambda kind=kind: fired[round(timers.now, 3)].append(kind), groups)
        for period in (0.2, None, 0.2):
            ticker.run(period, kind)
            timers.advance(0.003)
    timers.advance(1.0005)
    fired.clear()
    timers.advance(2)
    assert Counter(map(len, fired.values())) == {20: 30, 10: 30}
    assert all(len(set(kinds)) == 1 for kinds in fired.values())


def test_a_server_looks_at_a_resting_puzzle_once_a_second_and_at_a_move_at_once():
    game = Sitting("distortion", "--seed", "1").wait(1)
    game.arcade.prefs.pace.puzzle_ticks = 5
    game.arcade.prefs.look = game.arcade.look._replace(frame_seconds=0.1)
    before = game.press("space", "right").wait(1).frames
    assert "Swaps 1" in game.press("space").text and not game.arcade.animating
    assert "0:05" in game.wait(3).text and game.frames - before == 4
