"""Distortion's screen and controls."""

import pytest

from tests.support.games import ASCII, drawn, new_match, scripted, view_of
from tilegames.games.distortion import solver
from tilegames.games.distortion.frames import Rect
from tilegames.games.distortion.picture import Picture
from tilegames.games.distortion.stretch import stretch
from tilegames.ui.palette import TRUECOLOR
from tilegames.ui.view import Look

LOOKS = [ASCII, Look(ascii=True), *(Look(colors=colors) for colors in (0, 8, 16, 256, TRUECOLOR))]
BARS = "a 000000\nb 555555\nc aaaaaa\nd ffffff\n" + "aaaaaaaaaabbbbbbbbbbcccddd\n" * 8


def bars(seats=None):
    """Two frames, 20 and 6 pixels wide, each with the other's piece."""
    match = new_match("distortion", BARS, splits=1)
    match.state = match.state._replace(frames=(Rect(0, 0, 20, 8), Rect(20, 0, 6, 8)))
    return view_of(match, (26, 4), seats=seats)


def press(view, actions):
    for action in actions.split():
        view.press(action)
        view.sync(view.now)


def test_pieces_are_stretched_and_squeezed_to_fill_their_frames():
    assert drawn(bars(seats=())) == [
        "**********@@@@@@@@@|   --|",
        "**********@@@@@@@@@|   --|",
        "**********@@@@@@@@@|   --|",
        "___________________|_____|",
    ]


def test_the_selection_and_the_cursor_have_their_own_marks():
    view = bars()
    press(view, "act right")
    assert drawn(view) == [
        "#==================+-  --+",
        "#*********@@@@@@@@@#   --|",
        "#*********@@@@@@@@@#   --|",
        "#==================+-___-+",
    ]


def test_picking_two_frames_swaps_them_and_one_twice_lets_go():
    view = bars()
    press(view, "act act")
    assert (view.selected, view.state.swaps) == (None, 0)
    press(view, "act right act")
    assert view.selected is None
    assert drawn(view) == ["          ----------***@@@"] * 4
    assert [stat.value for stat in view.stats()] == ["2/2", "1", "1", "0:00"]


def test_clicks_swap_and_hovering_only_points():
    view = bars()
    view.point(20, 3, click=False)
    assert (view.cursor, view.selected) == (1, None)
    view.point(20, 3, click=True)
    view.point(26, 0, click=True)
    assert view.selected == 1
    view.point(19, 0, click=True)
    assert view.state.whole


def test_a_peek_shows_the_whole_picture_until_the_next_key():
    view = bars()
    before = drawn(view)
    press(view, "peek")
    assert drawn(view) == ["          ----------***@@@"] * 4
    press(view, "act")
    assert drawn(view) == before


def test_the_act_key_plays_a_hint():
    view = view_of(new_match("distortion"), (80, 20))
    placed = view.state.placed
    view.hint = "swap {} {}".format(*next(solver.swaps(view.state)))
    view.hinted()
    assert view.caption() == "Hint: the lit piece belongs here"
    press(view, "act")
    assert view.state.placed > placed


def test_squeezing_averages_and_stretching_repeats():
    picture = Picture((0x000000, 0xFF8040), (b"\0\1", b"\1\0"))
    assert stretch(picture, (2, 2), Rect(0, 0, 2, 2), (1, 1)) == [[0x7F4020]]
    assert stretch(picture, (2, 2), Rect(0, 0, 2, 1), (4, 2)) == [[0, 0, 0xFF8040, 0xFF8040]] * 2


@pytest.mark.parametrize("look", LOOKS)
@pytest.mark.parametrize("room", [(80, 20), (97, 31)])
def test_the_mended_picture_is_exactly_the_whole_one(look, room):
    match = new_match("distortion", splits=3)
    view = view_of(match, room, look)
    press(view, "peek")
    whole = view.draw().rows
    for one, other in list(solver.swaps(match.state)):
        scripted(match, f"swap {one} {other}")
        for _ in range(2):
            drawn(view, view.now + 0.1)
    for _ in range(10):
        drawn(view, view.now + 0.25)
    assert not view.animating
    assert view.draw().rows == whole


@pytest.mark.parametrize(
    ("width", "height"), [(160, 80), (85, 128), (33, 32), (3, 2), (240, 1), (1, 128), (512, 40)]
)
def test_every_frame_of_any_picture_can_be_clicked_at_80_by_24(width, height):
    pixels = (
        "".join("ab"[(x * x + y * y * y) % 7 > 2 or x + y == 1] for x in range(width))
        for y in range(height)
    )
    text = "a 000000\nb ffffff\n" + "\n".join(pixels)
    for seed in "abc":
        view = view_of(new_match("distortion", text, seed, splits=7), (80, 20))
        columns, rows = view.fit(80, 20)
        assert (columns, rows) == (min(80, view.draw().width), min(20, view.draw().height))
        under = set()
        for y in range(rows):
            for x in range(0, columns, 2):
                view.point(x, y, click=False)
                under.add(view.cursor)
        assert under == set(range(len(view.state.frames)))
