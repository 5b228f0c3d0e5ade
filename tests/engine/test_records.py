"""What the command log promises, for every game."""

import re
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.games import new_match, play_at_random
from tilegames.engine.dice import Dice
from tilegames.engine.errors import InputError, Refused
from tilegames.engine.files import decode
from tilegames.engine.game import Game
from tilegames.engine.playback import Playback
from tilegames.engine.record import dumps, loads, record_of
from tilegames.engine.restore import replay, restore
from tilegames.games import catalog

EVERY_GAME = pytest.mark.parametrize("game", catalog.BUILT_IN)
SEEDS = pytest.mark.parametrize("seed", "abcd")


def reopened(text, way=restore):
    return way(loads(text, "x.record"), catalog.find, "x.record")


@EVERY_GAME
@SEEDS
def test_a_record_replays_to_the_same_result(game, seed):
    match = play_at_random(new_match(game, seed=seed), 150)
    record = record_of(match)
    assert len(record.log) > 3
    assert reopened(dumps(record), replay).report() == match.report()
    whole = record_of(match, resumable=True)
    assert reopened(dumps(whole), replay).state == match.state


@EVERY_GAME
@SEEDS
def test_a_save_resumes_and_plays_on_alike(game, seed):
    match = play_at_random(new_match(game, seed=seed), 30)
    resumed = reopened(dumps(record_of(match, resumable=True)))
    assert (resumed.state, resumed.tick, resumed.past) == (match.state, match.tick, match.past)
    assert play_at_random(resumed, 60).report() == play_at_random(match, 60).report()


@pytest.mark.parametrize("game", ["vertigo", "matchwalker", "distortion"])
@SEEDS
def test_undo_goes_all_the_way_back_and_redo_survives_a_save(game, seed):
    match = play_at_random(new_match(game, seed=seed), 40)
    state, tick, moves = match.state, match.tick, len(match.past)
    for _ in range(moves):
        match.play("undo")
    assert (match.state, match.tick) == (match.game.start(match.setup), tick)
    resumed = reopened(dumps(record_of(match, resumable=True)))
    for _ in range(moves):
        resumed.play("redo")
    assert resumed.state == state and resumed.assisted


@pytest.mark.parametrize("game", ["vertigo", "matchwalker", "distortion"])
@SEEDS
def test_the_short_cut_through_a_tangle_of_undos_changes_nothing(game, seed):
    match, dice = new_match(game, seed=seed), Dice(seed)
    for _ in range(200):
        with suppress(Refused):
            move = dice.choice(match.game.moves(match.state) or ["undo"])
            match.play(dice.choice([move, move, "undo", "undo", "redo", "hint"]))
        match.wait(1)
    text = dumps(record_of(match))
    assert vars(reopened(text)) == vars(reopened(text, replay)) == vars(match)


@EVERY_GAME
def test_playback_seeks_and_steps_both_ways(game):
    match = play_at_random(new_match(game), 40)
    playback = Playback(record_of(match), catalog.find, "x")
    start = playback.match.state
    playback.seek(match.tick)
    assert playback.at_end and playback.match.report() == match.report()
    end = playback.match.state
    playback.step(-1)
    assert playback.match.state is not end
    playback.step(1)
    assert playback.match.state is end
    playback.seek(-1)
    assert playback.match.state is start


def test_a_damaged_short_cut_falls_back_on_the_log():
    match = play_at_random(new_match("lode"), 60)
    record = record_of(match, resumable=True)._replace(frozen={"nonsense": 1})
    assert reopened(dumps(record)).state == match.state


SAMPLE = dumps(record_of(play_at_random(new_match("vertigo", cols=5, rows=5), 8)))


@pytest.mark.parametrize(
    "text, cause",
    [
        ("", "x.record is empty"),
        ("hello", "not a tilegames record"),
        (SAMPLE.replace("record 1", "record 2"), "newer tilegames"),
        (SAMPLE.replace("rules 1", "rules 9"), "newer Vertigo"),
        (SAMPLE.replace('"vertigo"', '"chess"'), "no game 'chess'"),
        (SAMPLE.replace('"cols": 5', '"cols": 500'), "--cols cannot be"),
        (SAMPLE.replace("moves\n", "moves\n0 blast 99 99\n"), "'blast 99 99' on tick 0 fails"),
        (SAMPLE.replace("moves\n", "moves\n0 dance\n"), "not a command"),
        (SAMPLE.replace('id "', 'id "../'), "damaged"),
    ],
)
def test_a_bad_record_names_the_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        reopened(text)


def test_a_record_cut_anywhere_is_refused():
    for length in range(len(SAMPLE) - 1):
        with pytest.raises(InputError):
            reopened(SAMPLE[:length])


def test_a_record_survives_windows():
    assert reopened(decode(SAMPLE.replace("\n", "\r\n").encode("utf-16"))).report() == (
        reopened(SAMPLE).report()
    )


@given(st.integers(0, len(SAMPLE)), st.integers(0, 5), st.text(max_size=5))
def test_any_edit_gives_a_match_or_a_message(at, removed, added):
    try:
        assert reopened(SAMPLE[:at] + added + SAMPLE[at + removed :]).report()["game"] == "vertigo"
    except InputError as error:
        assert "x.record" in str(error)


@pytest.mark.parametrize("game", ["lode", "gridgame"])
def test_an_intact_save_resumes_without_playing_its_ticks(game, monkeypatch):
    match = play_at_random(new_match(game), 20)
    text = dumps(record_of(match, resumable=True))
    monkeypatch.setattr("tilegames.engine.restore.play_entry", None)
    assert reopened(decode(text.replace("\n", "\r\n").encode())).state == match.state


def outcome(text, way):
    try:
        return reopened(text, way).report()
    except InputError as error:
        return str(error)


@EVERY_GAME
@pytest.mark.parametrize("released", [False, True])
def test_a_save_with_a_changed_number_resumes_as_it_replays(game, released):
    text = dumps(record_of(play_at_random(new_match(game), 12), resumable=True))
    if released:
        text = re.sub(r"check .*\n", "", text, count=1)
    lines = re.finditer(r"^(state |ticks |\d).*", text, re.MULTILINE)
    places = [at for line in lines for at in range(*line.span()) if text[at].isdigit()]
    for at in places[:: len(places) // 12 + 1]:
        changed = f"{text[:at]}{(int(text[at]) + 1) % 10}{text[at + 1 :]}"
        assert outcome(changed, restore) == outcome(changed, replay)


def test_old_records_are_refused_by_new_rules_that_cannot_play_them():
    class Revised(type(catalog.find("vertigo"))):
        rules_version = 99
        rules_for = Game.rules_for

    with pytest.raises(InputError, match=r"x: it was made under version \d+ of the rules"):
        replay(loads(SAMPLE, "x"), lambda name: Revised(), "x")


@pytest.mark.parametrize("game", ["lode", "gridgame"])
def test_playback_from_checkpoints_shows_the_same_positions(game, monkeypatch):
    record = record_of(play_at_random(new_match(game), 60))
    whole = Playback(record, catalog.find, "x")
    monkeypatch.setattr("tilegames.engine.playback._MOST_CHECKPOINTS", 5)
    thinned, dice = Playback(record, catalog.find, "x"), Dice(game)
    assert len(thinned._checkpoints) <= 5 < len(whole._checkpoints)
    for _ in range(200):
        way = dice.choice(["seek", "step", "advance"])
        amount = dice.choice(range(-1, record.ticks + 2) if way == "seek" else range(-3, 4))
        for playback in (whole, thinned):
            getattr(playback, way)(amount)
        assert (thinned.match.tick, thinned.match.state) == (whole.match.tick, whole.match.state)
        assert thinned.at_end == whole.at_end


def test_the_clock_follows_the_length_of_a_tick():
    match = new_match("lode", tick=50, robots=0)
    match.wait(1220)
    assert match.clock == "1:01"


def test_playback_from_checkpoints_follows_undo_in_a_real_time_game(monkeypatch):
    monkeypatch.setattr("tilegames.engine.playback._MOST_CHECKPOINTS", 3)
    match, states = new_match("gridgame", turns=True), []
    assert match.can.real_time and match.can.undo
    for command in ["move"] * 8 + ["undo"] * 3 + ["redo"] * 2 + ["move"] * 4:
        match.wait(5)
        match.play(match.game.moves(match.state)[0] if command == "move" else command)
        states.append((match.tick, match.state))
    playback = Playback(record_of(match), catalog.find, "x")
    for tick, state in reversed(states):
        playback.seek(tick)
        assert playback.match.state == state
