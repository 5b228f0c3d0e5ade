"""Turns: their clocks, and undo and hints against the computer."""

import pytest

from tests.support.games import drawn, new_match, scripted, view_of
from tilegames.engine.errors import BadCommand
from tilegames.engine.game import about_in_play
from tilegames.engine.record import dumps, loads, record_of
from tilegames.engine.restore import replay, restore
from tilegames.engine.search import TimedSearch, Verdict
from tilegames.games import catalog
from tilegames.games.gridgame import rules
from tilegames.games.gridgame.squares import LAND
from tilegames.ui.keymap import Keymap
from tilegames.ui.view import Look

SMALL = "B...B\n.....\n.....\n.....\n.RR..\n"
DUEL = "....B\n..B..\n..R..\n.....\nR....\n"


def bout(text=SMALL, **options):
    return new_match("gridgame", text, **{"turns": True, "opponent": "hard", **options})


def test_each_turn_adds_the_increment_to_its_own_clock():
    match = bout(opponent="human", time=2, increment=3)
    report = scripted(match, "wait 5", "slide 1 0 n", "wait 9", "slide 0 4 s", "wait 1000")
    assert (report["end"], report["winner"], report["tick"]) == ("out of time", "blue", 34)


def test_an_untimed_game_waits_for_ever():
    assert scripted(bout(time=0), "slide 1 0 n", "wait 20000")["status"] == "playing"


def test_the_number_of_moves_can_be_set():
    report = scripted(bout(moves=2), "slide 1 0 n", "wait 1", "slide 2 0 e", "wait 1")
    assert report["end"] == "no moves left"


@pytest.mark.parametrize("side", ["red", "blue"])
def test_undo_takes_back_a_move_and_its_answer_and_redo_brings_both_back(side):
    match = bout(side=side)
    before = scripted(match, "wait 1")["board"]
    after = scripted(match, match.game.moves(match.state)[0], "wait 1")["board"]
    assert not match.assisted
    assert scripted(match, "undo", "wait 3")["board"] == before != after
    assert scripted(match, "undo")["rejected"] == 1
    assert scripted(match, "redo", "wait 3")["board"] == after
    assert match.assisted


def test_undo_gives_back_the_time_too_even_after_a_loss_on_it():
    match = bout(time=10)
    assert scripted(match, "wait 7", "slide 1 0 n", "wait 500")["end"] == "out of time"
    match.play("undo")
    assert (match.finished, rules.ticks_left(match.state, rules.RED, match.tick)) == (False, 50)


@pytest.mark.parametrize("open_record", [replay, restore])
def test_a_save_keeps_what_can_be_undone_and_that_it_was_assisted(open_record):
    match = bout()
    scripted(match, "slide 1 0 n", "wait 2", "slide 2 0 e", "wait 2", "undo", "hint", "wait 2")
    again = open_record(loads(dumps(record_of(match, resumable=True)), "x"), catalog.find, "x")
    assert (again.state, again.past, again.assisted) == (match.state, match.past, True)


@pytest.mark.parametrize("options", [{"turns": False}, {"opponent": "human"}, {"shared": "a"}])
def test_there_is_no_undo_in_a_race_or_against_a_person(options):
    match = bout(**options)
    with pytest.raises(BadCommand):
        scripted(match, "undo")
    assert Keymap(about_in_play(match.game, match.setup.options)).action("u") == ""


def test_the_new_keys_give_way_to_bindings_made_before_them():
    match = bout()
    about = about_in_play(match.game, match.setup.options)
    keymap = Keymap(about, bindings={"gridgame.next": ["u"], "redo": ["y"]})
    assert [keymap.action(key) for key in "uyi"] == ["next", "redo", "hint"]


def test_a_hint_picks_the_piece_and_marks_where_it_should_go():
    match = bout(DUEL)
    verdict, script, _ = TimedSearch(match.game.hint(match.state, 0), 60).finish()
    assert (verdict, script) == (Verdict.WINS, ("hop 2 2 n",))
    view = view_of(match, (34, 10))
    view.hint = script[0]
    view.hinted()
    assert drawn(view)[3:6] == [
        "      .    .    *    .   (B)",
        "      .    .   (B)   .    .",
        "      .    +  >(R)<  +    .",
    ]
    assert view.caption() == "Hint: hop up to the *"


def test_the_last_move_stays_marked_and_named():
    view = view_of(bout(DUEL), (34, 10))
    scripted(view.player.table.match, "slide 0 0 n", "wait 50")
    assert drawn(view)[4:7] == [
        "      .    .    b~   .    .",
        "      .    .  [ r ]  .    .",
        "     (R)   .   (B)   .    .",
    ]
    assert view.caption() == "Blue took one of your pieces"
    scripted(view.player.table.match, "wait 15")
    assert view.caption() == "Blue took a piece, hopping from the ~"


def test_the_last_move_leaves_each_square_in_the_colour_of_its_owner():
    view = view_of(bout(DUEL), (34, 13), Look(animation=False))
    scripted(view.player.table.match, "slide 0 0 n", "wait 50")
    assert drawn(view)[5][14:20] == "  ▃▃"
    for line in (5, 9):  # Where Blue's hop started, and where it ended.
        assert view.draw().rows[line][14][1].bg in LAND[rules.BLUE]


def test_a_last_move_in_the_fog_is_not_shown():
    view = view_of(bout(fog=True), (34, 10))
    scripted(view.player.table.match, "slide 1 0 w", "wait 1")
    assert not {"~", "b"} & set("".join(drawn(view)[3:]))
    assert view.caption() == "Blue moved in the fog"


def test_undo_at_a_live_table_takes_the_cursor_back_with_its_piece():
    view = view_of(bout(), (34, 10))
    view.press("act")
    picked = drawn(view)
    view.press("up")
    view.player.table.tick()
    assert drawn(view) != picked
    view.player.play("undo")
    assert drawn(view) == picked
