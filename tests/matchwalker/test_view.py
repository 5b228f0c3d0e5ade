"""MatchWalker's screen and controls."""

import pytest

from tests.support.games import ASCII, drawn, new_match, pack_matches, scripted, view_of
from tilegames.games.matchwalker import shapes
from tilegames.games.matchwalker.game import GAME
from tilegames.games.matchwalker.grid import SPOTS
from tilegames.games.matchwalker.painter import IN_LINE, INKS, SIZES
from tilegames.games.matchwalker.rules import Leg
from tilegames.ui.view import Look

OPENING = r"""
      Hop to the >target< by colour or by shape
  .---. A   /^\  A+ +---+ A   .-.  A        A    ^   A
 ( YOU ) : < 1 > :: | 2 | ::  |3|  ::(==4==)::  /5\  :
  '---'     \v/   + +---+ +   '-'              /___\
  .---. B  +---+     .-.                ^       /^\
:(  6  ):> | B | <   |B|    (==B==)    /B\     < B >
  '---'    +---+     '-'              /___\     \v/
           +---+     /^\       ^      .---.     .-.
:(==C==):  | C |    < C >     /C\    (  C  )    |C|
           +---+     \v/     /___\    '---'     '-'
   /^\      .-.                ^      +---+    .---.
: < D > :   |D|    (==D==)    /D\     | D |   (  D  )
   \v/      '-'              /___\    +---+    '---'
   .-.       ^      .---.     /^\     +---+
:  |E|  :   /E\    (  E  )   < E >    | E |   (==E==)
   '-'     /___\    '---'     \v/     +---+
  +---+      ^               .---.     /^\      .-.
: | F | :   /F\    (==F==)  (  F  )   < F >     |F|
  +---+    /___\             '---'     \v/      '-'
"""


def opening(room=(58, 21), look=ASCII, seats=None, **options):
    """You are on A1 at the top left, and the way to B3 is by B1."""
    rows = "\n".join(row.text for row in GAME.shelf.read("stripes").rows())
    match = new_match("matchwalker", rows, **options)
    match.state = match.state._replace(leg=Leg(((0, 5),), (1, 4), 2))
    return view_of(match, room, look, seats)


def press(view, actions):
    for action in actions.split():
        view.press(action)
        view.sync(view.now)


def shown(view):
    return {stat.label: stat.value for stat in view.stats()}


def test_the_board_shows_you_the_cursor_the_target_and_the_legal_moves():
    view = opening()
    press(view, "right right")
    assert drawn(view) == OPENING.strip("\n").split("\n")
    assert view.caption() == "Hop along your row or column to any A tile or any circle"


def test_keys_walk_to_the_target():
    view = opening()
    press(view, "wasd-down act right act")
    assert shown(view) == {"Target": "2 of 10", "Shortest": "2", "Moves": "0", "Score": "20"}
    assert view.caption() == "The shortest way! (+20)"


def test_a_perfect_round_takes_one_key_a_hop():
    match = new_match("matchwalker")
    view, keys = view_of(match), 0
    while not match.finished:
        x, y = match.state.grid.route(match.state.you, match.state.leg.target)[1]
        press(view, "hop-" + drawn(view)[2 + 3 * (5 - y)][4 + 9 * x])
        keys += 1
    assert (keys, match.score) == (40, 400)


def test_tab_goes_round_the_legal_moves():
    view, visited = opening(), []
    for action in "previous", "next", "next", "previous":
        press(view, action)
        visited.append(view.cursor)
    assert visited == [(0, 4), (1, 5), (2, 5), (1, 5)]


def test_a_double_click_is_one_move_and_no_refusal():
    view = opening()
    for now in 1, 1.2:
        view.sync(now)
        view.point(14, 2, click=True)
    assert (view.state.total_moves, view.player.refusal) == (1, "")


def test_you_the_target_and_the_cursor_leave_each_tile_its_shape_and_colour():
    view = opening(look=Look(animation=False))
    press(view, "down right")
    assert [line[:18] for line in drawn(view)[1:7]] == [
        "  ▂▅▆▅▂     ▂▅▂   ",
        " ▐ YOU ▌  ◄  1  ► ",
        "  ▆▃▂▃▆     ▆▃▆   ",
        "  ▂▅▆▅▂  ┏ ▄▄▄▄▄ ┓",
        " ▐  6  ▌ ►       ◄",
        "  ▆▃▂▃▆  ┗ ▄▄▄▄▄ ┛",
    ]
    rows = view.draw().rows
    assert [rows[2][4][1].bg, rows[5][13][1].bg] == [INKS[0], INKS[1]]


def test_your_row_and_column_are_tinted():
    rows = opening(look=Look()).draw().rows
    tinted = {(x, y) for x, y in SPOTS if rows[1 + 3 * (5 - y)][1 + 9 * x][1].bg is IN_LINE}
    assert tinted == {(x, y) for x, y in SPOTS if x == 0 or y == 5}


@pytest.mark.parametrize(("choice", "letters"), [(None, 0), (False, 0), (True, 36)])
def test_letters_are_a_choice(choice, letters):
    view = opening(look=Look(symbols=choice))
    assert sum(map("".join(drawn(view)).count, "ABCDEF")) == letters
    assert view.shows_symbols() is bool(letters)


def test_the_key_line_lists_what_works_now():
    view = opening()
    assert view.keys() == [("hop-1 hop-2 hop-3 hop-4 hop-5 hop-6", "hop"), ("new-target", "skip")]
    press(view, "down")
    assert view.keys()[1] == ("act", "hop here")
    press(view, "marks")
    assert [*dict(view.keys()).values()] == ["move", "hop", "numbers", "skip"]


def test_the_panel_counts_down_the_budget_and_a_loss_shows_the_way():
    view = opening(mode="budget", spare=0)
    assert shown(view)["Moves left"] == "2"
    press(view, "hop-1 hop-1")
    assert shown(view)["Moves left"] == "0"
    assert drawn(view)[5].startswith(" (  1  ) > | 2 | <")


def test_the_panel_counts_down_the_clock():
    view = opening(mode="clock")
    view.player.table.match.wait(6)
    assert shown(view)["Time left"] == "0:17"


def test_a_tip_stays_until_the_first_move():
    view = view_of(next(pack_matches("matchwalker", "walks")))
    assert view.caption().startswith("Type a number to hop")
    press(view, "hop-1")
    assert view.caption().startswith("Hop along your row or column to any ")


def test_the_cursor_wraps_round_the_board():
    view = opening()
    press(view, "left up")
    assert view.cursor == (5, 0)


def test_a_click_moves_the_cursor_and_goes():
    view = opening()
    view.point(53, 3, click=False)
    assert (view.cursor, view.state.you) == ((5, 5), (0, 5))
    view.point(0, 0, click=True)
    assert view.state.you == (0, 5)
    view.point(1, 4, click=True)
    assert view.state.you == (0, 4)


def test_the_numbers_can_be_turned_off():
    view = opening()
    assert set("123456") <= set("".join(drawn(view)))
    press(view, "marks")
    assert not set("123456") & set("".join(drawn(view)))
    press(view, "hop-1")
    assert (view.player.refusal, view.state.total_moves) == ("No tile is numbered 1", 0)


def test_the_best_path_is_offered_after_a_walk_over_par():
    view = opening()
    press(view, "best-path")
    assert view.player.refusal == "Reach or skip a target first"
    press(view, "right act left act down act right act")
    assert view.caption().startswith("2 moves more than the shortest way (+10)")
    assert view.keys()[-1] == ("best-path", "shortest way")
    press(view, "best-path")
    assert (drawn(view)[2][:8], drawn(view)[5][:18]) == (" (  0  )", " (  1  ) > | 2 | <")
    assert view.caption() == "The shortest way, from 0 to 2; you took 4"
    press(view, "act")
    assert (view.reviewed, view.state.total_moves) == (None, 4)


def test_a_hint_is_marked_and_the_act_key_plays_it():
    view = opening()
    view.hint = "go 0 4"
    view.hinted()
    assert drawn(view)[5].startswith("!(  6  )!")
    press(view, "act")
    assert view.state.you == (0, 4)


def test_a_spectator_sees_no_cursor():
    for seats, corners in ((), 0), (None, 4):
        view = opening(look=Look(), seats=seats)
        press(view, "down")
        assert sum(map("".join(drawn(view)).count, "┏┓┗┛")) == corners


@pytest.mark.parametrize("size", SIZES)
def test_the_six_shapes_differ_at_every_size(size):
    assert len({shapes.stencil(shape, *size) for shape in range(6)}) == 6
    assert len({tuple(shapes.line_art(shape, *size)) for shape in range(6)}) == 6


@pytest.mark.parametrize(
    ("room", "size"),
    [((58, 21), (54, 19)), ((138, 45), (114, 43)), ((50, 20), (42, 19)), ((9, 9), (42, 13))],
)
@pytest.mark.parametrize("look", [Look(), Look(ascii=True, colors=0)])
def test_animations_end_and_leave_the_plain_board(room, size, look):
    view = opening(room, look, targets=2)
    assert view.fit(*room) == size
    scripted(view.player.table.match, "go 0 4")
    view.sync(0)
    scripted(view.player.table.match, "go 1 4")
    frames = [drawn(view, now / 25) for now in range(25)]
    assert " +20 " in "".join(frames[0])
    assert not view.animating
    assert frames[-1] == drawn(view_of(view.player.table.match, room, look))
