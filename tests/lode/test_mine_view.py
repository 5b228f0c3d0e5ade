"""How a 1983 board is drawn."""

from itertools import product

import pytest

from tests.support.games import ASCII, view_of
from tests.support.lode import game, pass_frames, picture, play, stats, text_of
from tilegames.engine.dice import Dice
from tilegames.games.lode.cells import LEFT, RIGHT
from tilegames.games.lode.drawing import inks
from tilegames.games.lode.drawing.figures import Figures
from tilegames.games.lode.drawing.pixels import Sprite, stamp
from tilegames.games.lode.drawing.poses import poses
from tilegames.ui.canvas import Canvas
from tilegames.ui.palette import PAGE, Style
from tilegames.ui.view import Look

SMALL = (
    "      :",
    " --- |:",
    "^ * &|:",
    "====@v=",
)
PIT = ("  ^  *&  *", "==========", "@@@@@@@@@@")


def inside(view, now=0.0):
    """The picture without its frame."""
    return [line[1:-1].rstrip() for line in picture(view, now)[1:-1]]


def inks_of(view):
    return {ink for row in view.draw().rows for _, style in row for ink in style[:2]}


def sized(width, height):
    floor = "=" * width
    return game("*".rjust(width), *["|"] * (height - 3), "|^", floor)


def test_in_ascii_it_reads_as_its_file_but_keeps_its_secrets():
    assert inside(view_of(game("# size: 16x4", *SMALL, robots=1), (30, 10))) == [
        "",
        " --- |",
        "^ * &|",
        "====@==",
    ]


def test_at_80x24_a_tile_is_two_cells():
    assert inside(view_of(sized(28, 16), (80, 20)))[-2:] == ["||^^", "=" * 56]


def test_in_colour_there_is_brickwork_and_people():
    view = view_of(game("# size: 12x4", *SMALL, robots=1), (30, 10), Look(colors=16))
    assert inside(view)[2:] == [
        "▗▖──────╷╷┠┨",
        "▜▛  ◢◣  ••┠┨",
        "┬┴┬┴┬┴┬┴▔▔┬┴┬┴",
    ]


def test_robots_in_a_corridor_hide_no_brick_and_can_be_told_apart():
    view = view_of(game("=" * 12, "^@&&&   *", "=" * 12, robots=3), (30, 10), Look(colors=16))
    assert inside(view)[1:3] == ["▗▖" + "┬┴" * 11, "▜▛. ••••••      ◢◣"]
    faces = [style.bg for row in view.draw().rows for char, style in row if char == "•"]
    assert faces[0] is faces[4] is not faces[2]


@pytest.mark.parametrize("room", [(30, 10), (80, 20), (120, 32)])
def test_nothing_gives_a_trapdoor_away(room):
    def painted(tile):
        rows = ("# title: T", "^    *", f"=={tile}===", "  &", "======", "", f"={tile * 12}=", "")
        return view_of(game(*rows, "@" * 14, robots=1), room, Look()).draw().rows

    assert painted("v") == painted("=")


def test_rock_fills_the_margins_only_where_colours_can_be_faint():
    assert set(inks.STRATA) <= inks_of(view_of(sized(28, 16), (80, 20), Look()))
    assert not set(inks.STRATA) & inks_of(view_of(sized(28, 16), (80, 20), Look(colors=16)))


def test_in_colour_eyes_tell_a_carrier_and_a_captive():
    view = view_of(game(*PIT, robots=1), (30, 10), Look(colors=16))
    view.press("burn-right")
    pass_frames(view, 15)
    assert "$$" in text_of(view, view.now)
    assert text_of(view, view.now).count("◢◣") == len(view.shown.life.gold) == 1
    pass_frames(view, 30)
    assert "┬┴××┬┴" in text_of(view, view.now)


@pytest.mark.parametrize(
    ("board", "room", "columns"),
    [
        ((28, 16), (50, 20), 28),
        ((28, 16), (80, 20), 56),
        ((28, 20), (80, 20), 56),
        ((28, 16), (120, 32), 112),
        ((28, 16), (200, 56), 168),
    ],
)
def test_a_board_is_seen_whole_at_the_largest_size_that_fits(board, room, columns):
    text = text_of(view_of(sized(*board), room))
    assert max(line.count("=") for line in text.splitlines()) == columns
    assert {"*", "^"} <= set(text)


def test_a_larger_board_scrolls_after_the_runner_and_points_to_gold():
    view = view_of(sized(120, 40), (80, 20))
    assert ">" in text_of(view)
    view.press("right")
    for _ in range(118):
        pass_frames(view, 5)
        assert "^^" in text_of(view, view.now)


def test_the_runner_moves_between_tiles_on_every_frame():
    view = view_of(game("^      *", "========"), (120, 32), Look())
    view.press("right")
    seen = set()
    for _ in range(10):
        pass_frames(view, 1)
        seen.add(text_of(view, view.now))
    assert len(seen) == 10


def test_a_frame_in_which_nothing_moves_is_not_drawn():
    view = view_of(sized(28, 16), (80, 20), Look())
    pass_frames(view, 1)
    before = view.appearance()
    pass_frames(view, 11)
    assert view.appearance() == before


def test_a_brick_crumbles_and_grows_back():
    view = view_of(game(*PIT), (30, 10))
    view.press("burn-left")
    seen = []
    for frames in (5, 7, 165, 2, 10, 9):
        pass_frames(view, frames)
        seen.append(inside(view, view.now)[1][:6])
    assert seen == ["==%%==", "==  ==", "==  ==", "==..==", "==::==", "======"]


@pytest.mark.parametrize("room", [(30, 10), (50, 10), (80, 20)])
def test_in_pixels_a_hole_opens_and_closes_by_degrees(room):
    view = view_of(game(*PIT), room, Look(animation=False))
    view.press("burn-left")
    seen = []
    for _ in range(198):
        pass_frames(view, 1)
        seen.append(tuple(map(tuple, view.draw().rows)))
    assert len(set(seen[:12])) >= 6
    assert len(set(seen[12:176])) == 1
    assert len(set(seen[176:])) >= 6
    assert not view.shown.life.holes


def test_a_robot_shows_the_gold_that_it_carries_until_it_is_trapped():
    view = view_of(game(*PIT, robots=1), (30, 10))
    view.press("burn-right")
    pass_frames(view, 15)
    assert inside(view)[0].split() == ["^^", "*&", "**"]
    pass_frames(view, 30)
    assert inside(view)[:2] == ["    ^^**          **", "======&&============"]


def test_a_trapped_robot_shakes_before_it_climbs_out():
    view = view_of(game(*PIT, robots=1), (30, 10), Look())
    view.press("burn-right")
    while not view.shown.life.robots[0].hole:
        assert view.now < 5
        pass_frames(view, 1)
    seen = []
    for _ in range(66):
        seen.append(text_of(view, view.now))
        pass_frames(view, 1)
    assert (len(set(seen[:50])), len(set(seen[52:]))) == (1, 3)


def test_the_way_out_grows_from_the_ground_after_the_last_gold():
    view = view_of(game(*SMALL), (30, 10), Look())
    assert inks.WAY_OUT not in inks_of(view)
    view.press("right")
    pass_frames(view, 10)
    view.press("act")
    rungs = [text_of(view, view.now + 0.2).count("┣") for _ in range(4)]
    assert rungs == [6, 8, 10, 10]
    assert inks.WAY_OUT in inks_of(view)
    assert "▲" in text_of(view, view.now)
    assert "climb to the top" in view.caption()


def test_gold_scores_on_the_frame_that_it_is_taken():
    view = view_of(game("", "^*  *", "====="), (80, 20), Look())
    view.press("right")
    pass_frames(view, 4)
    assert stats(view) == {"Gold left": "2", "Lives": "5", "Time": "0:00", "Score": "0"}
    pass_frames(view, 1)
    assert (stats(view)["Score"], stats(view)["Gold left"]) == ("250", "1")
    assert "+250" in text_of(view, view.now)


def test_a_long_tip_is_cut_to_one_line_once_play_begins():
    tip = "Mind the gap. " * 9 + "Go!"
    view = view_of(game(f"# tip: {tip}", "# lesson: yes", *PIT), (80, 20))
    assert view.caption() == tip
    pass_frames(view, 1)
    assert len(view.caption()) <= 80
    assert view.caption()[:70] == tip[:70]


@pytest.mark.parametrize(("below", "is_trapped"), [("@@@@@", True), ("     ", False)])
def test_the_caption_says_when_a_hole_has_no_way_out(below, is_trapped):
    view = view_of(game("^   *", "=====", below, "@@@@@"))
    view.press("burn-right")
    view.press("right")
    seen = set()
    for _ in range(30):
        pass_frames(view, 1)
        seen.add(view.caption())
    assert ("Trapped! The hole will close over you." in seen) is is_trapped


def test_the_caption_says_when_only_a_robot_has_gold():
    view = view_of(game("^    *&", "=======", robots=1))
    pass_frames(view, 15)
    assert "Trap it" in view.caption()


@pytest.mark.parametrize(("tick", "time"), [(200, "0:10"), (400, "0:20")])
def test_the_time_is_by_the_wall_clock(tick, time):
    match = game(*PIT, tick=tick)
    play(match, "wait 50")
    assert stats(view_of(match, (80, 20)))["Time"] == time


@pytest.mark.parametrize("look", [ASCII, Look()])
@pytest.mark.parametrize("room", [(44, 15), (20, 8), (12, 4)])
def test_a_menu_gets_the_whole_board_in_its_room(look, room):
    small = view_of(sized(28, 16), look=look).draw_for_menu(*room)
    assert small.width <= room[0]
    assert small.height <= room[1]
    assert {inks.GOLD, inks.WHITE} <= {ink for row in small.rows for _, at in row for ink in at[:2]}


@pytest.mark.parametrize("look", [ASCII, Look(), Look(colors=16), Look(ascii=True)])
@pytest.mark.parametrize("room", [(30, 10), (50, 14), (80, 20), (120, 32)])
def test_any_play_can_be_drawn(look, room):
    rows = (
        "&  --|  *      &",
        "=====|== ====v==",
        " *   |   ^  -- |",
        "======|=====@==|",
        "&  *  |",
    )
    dice, view = Dice(str(look), str(room)), view_of(game(*rows, robots=3, lives=99), room, look)
    for _ in range(300):
        if dice.below(6) == 0:
            view.press(dice.choice(["left", "right", "up", "down", "burn-left", "burn-right"]))
        pass_frames(view, 1)
        canvas = view.draw()
        assert {len(row) for row in canvas.rows} == {room[0]}


@pytest.mark.parametrize("tall", [1, 2, 3])
def test_every_pose_is_as_wide_as_its_tile_and_a_pixel_taller(tall):
    for robot in (False, True)[:tall]:
        for art in poses(robot, tall).values():
            assert ({len(row) for row in art}, len(art)) == ({4 * tall}, 2 * tall + 1)


@pytest.mark.parametrize("tile", [(1, 1), (2, 1), (2, 2), (3, 2), (4, 2), (3, 3), (6, 3)])
def test_anyone_can_strike_any_pose_at_any_size(tile):
    striking = product(inks.FIGURES, poses(True, 2), (LEFT, RIGHT), (False, True), (False, True))
    for who, pose, facing, ducks, pixels in striking:
        canvas = Canvas(10, 7)
        stamp(canvas, [Figures(*tile, pixels).person(who, pose, facing, 4, 4, ducks)])
        assert any(canvas.lines()), (who, pose)


def test_a_sprite_stands_on_any_pixel_and_is_clipped():
    sprite, seen = Sprite(["aa", "a."], {"a": inks.RED}), []
    for place in ((0, 0), (1, 0), (1, 1), (-1, -1), (3, 3), (-9, 0), (9, 0)):
        canvas = Canvas(2, 2)
        sprite.stamp(canvas, *place)
        seen.append("/".join(canvas.lines()))
    assert seen == ["▛/", "▐▘/", "▗▖/▝", "/", "/ ▗", "/", "/"]


def test_the_cells_beside_a_block_are_sent_again_when_the_block_goes():
    canvas = Canvas(3, 1)
    Sprite(["..aa"], {"a": inks.RED}).stamp(canvas, 0, 0)
    assert canvas.lines() == [" ▀"]
    assert not set(canvas.rows[0]) & set(Canvas(3, 1).rows[0])


def test_where_three_colours_meet_the_outline_is_kept():
    canvas = Canvas(1, 1)
    Sprite(["ab", "a."], {"a": inks.RED, "b": inks.GOLD}).stamp(canvas, 0, 0)
    assert canvas.rows == [[("▛", Style(inks.RED, PAGE))]]


def test_a_robot_does_not_hide_the_gold_above_it():
    match = game("# size: 28x16", "", "^    *", "=    &", "======", robots=1)
    assert "◢◣" in picture(view_of(match, (78, 20), Look()))[3]
