"""Pace and queues at a live table."""

import pytest

from tests.support.games import new_match
from tilegames.engine.match import Match
from tilegames.engine.options import Option
from tilegames.engine.record import record_of
from tilegames.engine.restore import replay
from tilegames.games import catalog
from tilegames.games.vertigo.about import ABOUT
from tilegames.play.seating import seat_for
from tilegames.play.table import Table

MARCH = [f"slide 0 {y} n" for y in range(1, 5)]


def table_of(text=None, **options):
    return Table(new_match("gridgame", text, **{"opponent": "human", **options}))


def run(table, ticks):
    for _ in range(ticks):
        table.tick()
    return table.match.log


def test_the_first_move_is_made_at_once_and_the_rest_at_the_pace():
    table = table_of(pace=4)
    table.join(["red"]).play(*MARCH)
    assert [tick for tick, _ in run(table, 20)] == [0, 4, 8, 12]


def test_resting_saves_up_no_moves():
    table = table_of()
    run(table, 30)
    table.join(["red"]).play(*MARCH)
    assert [tick for tick, _ in run(table, 4)] == [30, 33]


def test_an_illegal_move_in_a_queue_costs_no_time():
    table = table_of()
    player = table.join(["red"])
    player.play(MARCH[0], "slide 5 5 n", "slide 0 10 s", MARCH[1])
    assert run(table, 3) == [(0, MARCH[0]), (3, MARCH[1])]
    assert (table.match.rejected, player.refusal) == (2, "There is no piece of yours there")


def test_cancelling_drops_the_queue():
    table = table_of()
    player = table.join(["red"])
    player.play(*MARCH)
    player.cancel()
    assert run(table, 9) == [(0, MARCH[0])]


def test_sides_that_move_on_one_tick_take_it_in_turn_to_go_first():
    table = table_of()
    table.join(["red"]).play(*MARCH)
    table.join(["blue"]).play(*(f"slide 9 {y} s" for y in range(10, 6, -1)))
    assert "".join(command[-1] for _, command in run(table, 9)) == "nsnssnns"


def test_at_one_keyboard_a_macro_moves_each_side_at_its_own_pace():
    table = table_of()
    table.join().play(MARCH[0], "slide 9 10 s", MARCH[1], "slide 9 9 s")
    assert [tick for tick, _ in run(table, 6)] == [0, 0, 3, 3]


def test_with_turns_a_queued_move_waits_for_its_turn():
    table = table_of(turns=True)
    red, blue = table.join(["red"]), table.join(["blue"])
    red.play(*MARCH)
    assert len(run(table, 10)) == 1
    blue.play("slide 9 10 s")
    assert run(table, 1)[1:] == [(10, "slide 9 10 s"), (11, MARCH[1])]


def test_nothing_happens_while_the_table_waits():
    table = table_of()
    table.waiting = "Waiting for Blue"
    table.join(["red"]).play(*MARCH)
    assert (run(table, 5), table.match.tick) == ([], 0)
    table.waiting = ""
    assert run(table, 5) == []


def test_a_new_game_needs_both_people_and_drops_the_others_queue():
    table = table_of()
    red, blue = table.join(["red"]), table.join(["blue"])
    red.play("setup", *MARCH)
    assert (table.asked_to_restart, len(table.match.log)) == ({"red"}, 1)
    blue.play("setup", "slide 9 10 s")
    assert (table.asked_to_restart, run(table, 9)) == (set(), [(0, "slide 9 10 s")])


def test_the_computer_need_not_be_asked_for_a_new_game():
    table = table_of(opponent="normal")
    player = table.join()
    assert run(table, 5)
    player.play("setup")
    assert (table.match.log, list(table.bots)) == ([], ["blue"])


def test_a_table_without_bots_gets_none_in_a_new_game():
    table = Table(new_match("gridgame", opponent="hard"), bots={})
    table.join().play("setup")
    assert run(table, 5) == []


def test_a_seat_is_away_from_leaving_until_it_is_taken_again():
    table = table_of()
    first = table.join(["red"])
    table.leave(first)
    assert table.away == {"red"}
    table.join(["red"])
    table.leave(first)
    assert table.away == set()


@pytest.mark.parametrize(
    ("command", "played"),
    [
        ("SLIDE 9 10 South", ["slide 9 10 s"]),
        ("slide 0 1 n", []),
        ("repeat 2 [ slide repcount 10 s ]", []),
        ("setup", []),
        ("dance", []),
    ],
)
def test_a_bots_move_is_checked_so_that_its_record_opens(command, played):
    table = Table(new_match("gridgame"), {"blue": lambda state, tick: command})
    assert [move for _, move in run(table, 1)] == played
    assert table.match.rejected == 1 - len(played)
    assert replay(record_of(table.match), catalog.find, "x").state == table.match.state


def test_a_views_move_is_spelt_as_a_script_would_have_it():
    table = table_of()
    table.join(["red"]).play("Slide 0 1 North")
    assert table.match.log == [(0, "slide 0 1 n")]


@pytest.mark.parametrize("options", [{"shared": True}, {"shared": "yes", "side": "left"}])
def test_a_plug_in_may_have_its_own_use_for_an_option_called_shared(options):
    class PlugIn(type(catalog.find("vertigo"))):
        about = ABOUT._replace(options=(*ABOUT.options, *map(Option, options, options)))

    setup = new_match("vertigo").setup
    match = Match(PlugIn(), setup._replace(options={**setup.options, **options}))
    assert seat_for(match).table.private
