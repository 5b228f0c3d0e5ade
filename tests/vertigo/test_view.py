from itertools import product

import pytest

from tests.support.games import ASCII, drawn, new_match, view_of
from tilegames.games.vertigo.par import search_for
from tilegames.games.vertigo.rules import command
from tilegames.ui import palette
from tilegames.ui.view import Look

BOARD = "10.\nRG1\nRGB\nGRR"
FREEING = "Lower each person to their number to free them."
MOVING = ASCII._replace(animation=True)
STILL = Look(animation=False)


def small(text=BOARD, look=ASCII, room=(13, 6), **more):
    match = new_match("vertigo", text, **more)
    return match, view_of(match, room, look)


def press(view, *actions):
    for action in actions:
        view.press(action)
        view.sync(view.now)


def test_the_table_in_ascii():
    _, view = small()
    assert drawn(view) == [
        "   o  o  o",
        "  /1\\/0\\/1\\",
        "3 ## ++ / \\ 3",
        "2 ## [+]oo  2",
        "1 ++ #####  1",
        "0 ========= 0",
    ]


def test_a_bloc_is_drawn_as_one_shape():
    match = new_match("vertigo", "RRG\nRRG\nRGG", brick_size="2")
    assert drawn(view_of(match, (19, 10), STILL, seats=()))[4:] == [
        "3   ●    ● ▐  ▲ ▐ 3",
        "           ▐    ▐",
        "2   ●    ● ▐  ▲ ▐ 2",
        "      ▗▄▄▄▄▟    ▐",
        "1   ● ▐  ▲    ▲ ▐ 1",
        "  ▄▄▄▄▟▄▄▄▄▄▄▄▄▄▟",
    ]


def test_low_bricks_have_mortar_between_blocs_and_none_inside_one():
    view = view_of(new_match("vertigo", "1..\nR02\nRGB\nGRR"), (16, 9), STILL)
    assert drawn(view)[2:] == [
        "  \\☻/",
        "   1   ☻  \\☻/",
        "   Λ  ╭0╮  2",
        "3      Λ   Λ   3",
        "2 [ ] ▂▂▂ ▂▂▂  2",
        "1 ▂▂▂ ▂▂▂▂▂▂▂  1",
        "0 ▀▀▀▀▀▀▀▀▀▀▀▀ 0",
    ]
    green, red, gap = palette.GREEN.solid, palette.RED.solid, palette.PAGE
    fills = [style.bg for _, style in view.draw().rows[7][2:14]]
    assert fills == [green] * 3 + [gap] + [red] * 7 + [gap]


@pytest.mark.parametrize(
    ("rows", "choice", "shown"),
    [(10, None, False), (10, True, True), (5, None, True), (5, False, False)],
)
def test_symbols_are_a_choice_and_start_off_on_a_big_table(rows, choice, shown):
    match = new_match("vertigo", cols=12, rows=rows)
    view = view_of(match, (80, 20), STILL._replace(symbols=choice))
    assert view.shows_symbols() is shown
    assert sum(map("".join(drawn(view)).count, "●◆▲■")) == (12 * rows if shown else 0)


def test_without_colour_symbols_cannot_be_turned_off():
    _, view = small(look=ASCII._replace(symbols=False))
    assert (view.shows_symbols(), drawn(view)) == (None, drawn(small()[1]))


@pytest.mark.parametrize(
    ("room", "rescue", "lines"),
    [
        ((80, 20), False, [f"Clear all bricks. {FREEING}", ""]),
        ((80, 20), True, [f"Free everyone. {FREEING}", ""]),
        ((50, 20), False, ["Clear all bricks.", FREEING]),
    ],
)
def test_the_goal_is_above_the_table_until_someone_is_freed(room, rescue, lines):
    match, view = small(room=room, rescue=rescue)
    assert [line.strip() for line in drawn(view)[:2]] == lines
    match.play("blast 0 1")
    assert not any(drawn(view)[:2])


@pytest.mark.parametrize(
    ("cols", "rows", "wide"), [(13, 10, False), (14, 16, True), (20, 17, False)]
)
def test_only_a_wide_and_low_table_has_its_stats_below_it(cols, rows, wide):
    assert view_of(new_match("vertigo", cols=cols, rows=rows)).wide is wide


@pytest.mark.parametrize("room", [(80, 20), (50, 20), (98, 33)])
def test_on_the_default_table_everyone_stands_whole_under_open_sky(room):
    lines = drawn(view_of(new_match("vertigo"), room, STILL, seats=()))
    assert not lines[0].strip()
    assert ["".join(lines).count(part) for part in "☻╭Λ"] == [16] * 3


def test_the_bloc_under_the_cursor_stands_out_and_says_whom_it_frees():
    _, view = small()
    press(view, "left")
    assert view.caption() == "2 red bricks: frees 1 person"
    assert drawn(view)[0].startswith("  \\o/ o")
    lit = [[style.standout for _, style in row[2:6]] for row in view.draw().rows[2:5]]
    assert lit == [[True, True, True, False], [True, True, True, False], [False] * 4]


def test_keys_keep_the_cursor_on_a_brick_and_remember_its_height():
    _, view = small()
    press(view, "up", "up", "right", "right")
    assert (view.cursor, view.caption()) == ((2, 1), "A lone blue brick")
    press(view, "wasd-left")
    assert view.cursor == (1, 2)


def test_tab_visits_every_bloc_in_turn():
    _, view = small()
    visited = []
    for action in "next", "next", "next", "previous":
        press(view, action)
        visited.append(view.cursor)
    assert visited == [(0, 1), (1, 0), (1, 1), (1, 0)]


def test_space_blasts_and_a_lone_brick_refuses():
    match, view = small()
    press(view, "right", "act")
    assert view.player.refusal == "A lone brick cannot be blasted"
    press(view, "left", "act")
    assert match.log == [(0, "blast 1 1")]


def test_the_mouse_lights_what_it_is_over_and_blasts_what_it_clicks():
    match, view = small()
    view.point(10, 1, click=False)
    assert view.caption() == ""
    view.point(0, 4, click=True)
    view.point(10, 4, click=False)
    assert (view.caption(), match.log) == ("2 red bricks: frees 1 person", [])
    view.point(2, 2, click=True)
    assert match.log == [(0, "blast 0 2")]


def test_a_hint_is_marked_and_space_plays_it():
    match, view = small()
    view.hint = "blast 2 0"
    view.hinted()
    assert drawn(view)[4] == "1 ++ ###>#< 1"
    assert view.caption().startswith("Hint: blast these 2 red bricks")
    press(view, "act")
    assert match.log == [(0, "blast 2 0")]


def test_a_spectator_sees_the_next_move_but_no_cursor():
    view = view_of(new_match("vertigo", BOARD), (13, 6), seats=())
    view.hint = "blast 0 1"
    assert drawn(view)[3] == "2 >#<++ oo  2"


def test_the_panel_follows_the_game():
    match, view = small()
    match.wait(10)
    match.play("blast 0 1")
    assert [stat[:2] for stat in view.stats()] == [
        ("Freed", "1/3"),
        ("Blasts", "1"),
        ("Score", "1"),
        ("Time bonus", "98"),
        ("Bricks", "6"),
    ]


def test_a_blast_crumbles_falls_and_frees_then_comes_to_rest():
    match, view = small(look=MOVING)
    match.play("blast 1 0")
    assert drawn(view, 10)[4] == "1 ++ ###### 1"
    assert any("+1" in line for line in drawn(view, 10.4))
    assert drawn(view, 11.9) == drawn(view_of_after(match, view))
    assert not view.animating
    match.play("undo")
    drawn(view, 12)
    assert not view.animating


def test_whoever_is_freed_climbs_down_and_walks_off_while_play_goes_on():
    match, view = small("..2..\n..R..\n..R..\nPPGYB\nGYGYB", MOVING, (19, 9))
    match.play("blast 2 3")
    places = []
    for frame in range(40):
        if frame == 15:
            match.play("blast 4 0")
        lines = drawn(view, frame / 20)
        places += [(y, line.index("2", 2)) for y, line in enumerate(lines) if "2" in line[2:-2]]
    rows, columns = zip(*places, strict=True)
    assert rows == tuple(sorted(rows)) and rows[-1] - rows[0] == 2
    assert columns[0] == 9 and columns[-1] <= 3
    assert all(column == 9 for row, column in places if row < rows[-1])
    assert not view.animating and "2" not in "".join(line[2:-2] for line in lines)


@pytest.mark.parametrize(("look", "wavers"), [(MOVING, {4, 7, 10}), (ASCII, set())])
def test_people_wave_in_turn_and_then_the_screen_rests(look, wavers):
    match = new_match("vertigo", "000\nRRG")
    view = view_of(match, (13, 6), look, seats=())
    hands = set()
    for _ in range(40):
        match.wait()
        hands |= {line.index("o/") + 1 for line in drawn(view) if "o/" in line}
    assert hands == wavers
    match.wait()
    resting = view.appearance()
    match.wait()
    assert view.appearance() == resting and "o/" not in "".join(drawn(view))


def test_a_double_click_is_one_blast():
    match, view = small("RRR\nGGG\nBBB\nYYY", room=(13, 6))
    for now, x, blasts in (1, 6, 1), (1.2, 6, 1), (1.4, 7, 1), (2, 7, 2), (2.1, 3, 3):
        view.sync(now)
        view.point(x, 5, click=True)
        assert len(match.log) == blasts


def test_a_tip_stays_until_the_first_blast():
    _, view = small("# tip: Mind the gap\n" + BOARD)
    press(view, "left")
    assert view.caption() == "Mind the gap"
    press(view, "act")
    assert "brick" in view.caption()


def test_par_is_worked_out_between_keys_and_not_while_drawing():
    match = new_match("vertigo", seed="a fresh par")
    view, search = view_of(match), search_for(match.state.layout)
    for _ in range(40):
        drawn(view), view.stats(), view.caption()
        match.wait()
    assert view.working("rating") and search.line is None
    view.finish_work()
    assert len(search.line) == match.game.star_rating(match.setup, match.state, 0, 0).par


def view_of_after(match, other):
    view = view_of(match, (13, 6))
    view.point(5, 4, click=False)
    assert view.cursor == other.cursor
    return view


@pytest.mark.parametrize("look", [Look(), Look(ascii=True), Look(ascii=True, colors=0)])
@pytest.mark.parametrize("room", [(12, 7), (30, 15), (138, 45)])
def test_every_frame_of_a_whole_game_keeps_its_size(look, room):
    match = new_match("vertigo", cols=6, rows=6)
    view = view_of(match, room, look)
    width, height = view.fit(*room)
    for spot in match.state.layout.solution:
        match.play(command(spot))
        for _ in range(40 if match.finished else 6):
            lines = drawn(view, view.now + 0.08)
            assert [len(row) for row in view.draw().rows] == [width] * height
            assert not look.ascii or "".join(lines).isascii()
    assert not view.animating
    assert sum(map(str.isdigit, "".join(line[2 : width - 2] for line in lines))) >= 4


def test_every_option_fits_the_smallest_screen():
    for cols, rows, size in product((5, 19, 20), (5, 10, 11, 20), ("auto", "1", "2", "3")):
        match = new_match("vertigo", cols=cols, rows=rows, brick_size=size, deal="random")
        width, height = view_of(match).fit(58, 21)
        assert width <= 58 and height <= 21


def test_bricks_grow_with_the_room_up_to_the_size_asked_for():
    sizes = [
        view_of(new_match("vertigo", brick_size=size)).fit(200, 60)
        for size in ("1", "2", "3", "auto")
    ]
    assert sizes == [(68, 17), (84, 27), (116, 37), (180, 57)]


def test_no_border_leaves_no_gaps():
    _, view = small(no_border=True)
    assert drawn(view)[4] == "1 +++###### 1"
