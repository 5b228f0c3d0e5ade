"""`rewind N` in scripts, saves and replays, under both sets of rules."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.arcade import run
from tests.support.games import new_match, run_script, scripted
from tilegames.engine.core import Status
from tilegames.engine.errors import Refused
from tilegames.engine.packs.bundled import bundled_pack
from tilegames.engine.playback import Playback
from tilegames.engine.record import dumps, loads, record_of
from tilegames.engine.restore import replay, restore
from tilegames.games import catalog

VERBS = ("left", "right", "up", "down", "stop", "burn-left", "burn-right")
STEPS = st.lists(st.tuples(st.sampled_from(VERBS), st.integers(1, 9)), min_size=1, max_size=12)
BOARDS = st.sampled_from([("mines", 20), ("mines", 45), ("catwalks", 10), ("catwalks", 30)])
SAFE = "\n_^" + "_" * 20 + " *\n"


def on_board(pack, number):
    game = catalog.find("lode")
    return bundled_pack(game, pack).match(game, number, seed="rewind")


def play(match, steps):
    """Play until the life ends, and return how many ticks that took."""
    start = match.tick
    for verb, ticks in steps:
        if match.status is Status.PLAYING:
            match.play(verb)
        for _ in range(ticks):
            if match.status is Status.PLAYING:
                match.wait()
    return match.tick - start


def seen(match):
    return {**match.report(), "tick": None}, match.game.freeze(match.state)


def reopened(match, open_record=restore):
    record = loads(dumps(record_of(match, resumable=True)), "save")
    return open_record(record, catalog.find, "save")


@settings(max_examples=60)
@given(BOARDS, STEPS, STEPS, STEPS, st.booleans())
def test_rewound_ticks_leave_no_trace_on_the_future(board, before, undone, after, is_saved):
    straight, rewound = on_board(*board), on_board(*board)
    play(straight, before)
    play(rewound, before)
    if ticks := play(rewound, undone):
        rewound = reopened(rewound) if is_saved else rewound
        rewound.play(f"rewind {ticks}")
    assert seen(rewound) == seen(straight)
    play(straight, after)
    play(rewound, after)
    playback = Playback(record_of(rewound), catalog.find, "replay")
    playback.seek(rewound.tick)
    for twin in (rewound, reopened(rewound), reopened(rewound, replay), playback.match):
        assert seen(twin) == seen(straight)


def test_only_the_tick_does_not_go_back():
    report = scripted(new_match("lode", SAFE, robots=0), "right", "wait 9", "rewind 5", "wait 1")
    assert (report["col"], report["tick"]) == (6, 10)


def test_it_stops_at_the_start_of_the_life():
    match = new_match("lode", SAFE, robots=0)
    match.play("give-up")
    match.wait(20)
    play(match, [("right", 4)])
    match.play("rewind 999")
    assert (match.report()["col"], match.report()["lives"]) == (1, 2)


def test_it_brings_back_the_last_life():
    match = new_match("lode", SAFE, robots=0, lives=1)
    play(match, [("left", 9)])
    assert match.finished
    match.play("rewind 15")
    assert match.status is Status.PLAYING and match.assists == {"rewind"}


@pytest.mark.parametrize("has_history", [True, False])
@pytest.mark.parametrize("ticks", [15, 400, 2995])
def test_a_long_life_goes_back_exactly_after_a_save(ticks, has_history):
    def pacing(length):
        match = new_match("lode", SAFE, robots=0)
        for tick in range(length):
            match.play("right" if tick % 26 < 13 else "left")
            match.wait()
        return match

    record = record_of(pacing(3000), resumable=True)
    record = record if has_history else record._replace(history=None)
    match = restore(loads(dumps(record), "save"), catalog.find, "save")
    match.play(f"rewind {ticks}")
    assert seen(match) == seen(pacing(3000 - ticks))


def test_a_won_board_stays_won():
    match = run_script(new_match("lode", "\n_^*_\n"), "right\nwait 5")
    with pytest.raises(Refused, match="already won"):
        match.play("rewind 1")


def test_a_script_still_ends_at_a_death():
    assert scripted(new_match("lode", SAFE), "left", "wait 9", "rewind 9")["status"] == "lost"


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("rewind", "should read: rewind N"),
        ("rewind x", "should read: rewind N"),
        ("rewind 1.5", "should read: rewind N"),
        ("rewind 0", "rewind takes 1 or more"),
        ("rewind -3", "rewind takes 1 or more"),
    ],
)
def test_a_bad_count_is_an_error_with_its_line(tmp_path, line, cause):
    (script := tmp_path / "s.txt").write_text(f"wait 1\n{line}\n")
    ran = run("lode", "--script", script)
    assert ran.status == 2 and "s.txt:2: " in ran.err and cause in ran.err


def test_it_is_not_a_legal_move_for_a_bot():
    match = new_match("lode")
    assert not any(move.startswith("rewind") for move in match.game.moves(match.state))
