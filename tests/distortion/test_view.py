"""Distortion's screen and controls."""

import pytest

from tests.support.games import ASCII, drawn, new_match, scripted, view_of
from tilegames.games.distortion import painter, rules
from tilegames.games.distortion.frames import Rect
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


def settled(view):
    """The rows, once the board is sharp and still."""
    view.draw()
    while view.animating:
        drawn(view, view.now + 0.1)
    return view.draw().rows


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
    view.point(20, 3, click=True)  # A double-click would otherwise let go again.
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
    view.hint = "swap {} {}".format(*next(rules.solution(view.state)))
    view.hinted()
    assert view.caption() == "Hint: the lit piece belongs here"
    press(view, "act")
    assert view.state.placed > placed


def test_with_a_piece_picked_a_peek_has_frames_and_a_cursor_and_can_be_played_on():
    view = bars()
    press(view, "act peek right")
    assert drawn(view) == [
        "#==================+-**@-+",
        "#         ---------#***@@|",
        "#         ---------#***@@|",
        "#==================+-___-+",
    ]
    press(view, "act")
    assert view.state.whole


def test_a_piece_that_is_home_has_a_sign_and_no_edge():
    match = new_match("distortion", BARS, splits=1)
    frames = (Rect(0, 0, 10, 8), Rect(10, 0, 10, 8), Rect(20, 0, 6, 8))
    match.state = match.state._replace(frames=frames, kinds=(0, 1, 2), pieces=(0, 2, 1))
    assert drawn(view_of(match, (26, 4), seats=())) == [
        "          *****@@@@|-----|",
        "          *****@@@@|-----|",
        "    ok    *****@@@@|-----|",
        "          _________|_____|",
    ]


@pytest.mark.parametrize("room", [(80, 20), (160, 44)])
def test_a_board_is_coarse_at_once_and_sharp_three_frames_later(room, monkeypatch):
    monkeypatch.setattr(painter, "SHARED", painter.SharedBands())
    view = view_of(new_match("distortion"), room, Look(animation=False), seats=())
    assert "▃" not in "".join(drawn(view))
    press(view, "left")
    assert "▃" not in "".join(drawn(view))
    for _ in range(3):
        assert view.animating
        assert "▃" in "".join(drawn(view))
    assert not view.animating

    spectator = view_of(new_match("distortion"), room, view.look, seats=())
    assert (spectator.draw().rows, spectator.animating) == (view.draw().rows, False)


def test_a_board_is_sharpened_though_it_is_larger_than_the_shared_cache(monkeypatch):
    monkeypatch.setattr(painter, "SHARED", painter.SharedBands())
    monkeypatch.setattr(painter, "SHARED_CELLS", 500)
    assert settled(view_of(new_match("distortion"), (80, 20), Look()))
    assert 0 < painter.SHARED.cells <= 500


def test_a_console_font_gets_only_the_glyphs_that_it_has():
    view = view_of(new_match("distortion"), (80, 20), Look(fine_blocks=False))
    view.player.play("swap {} {}".format(*next(rules.solution(view.state))))
    press(view, "act right")
    assert {char for row in settled(view) for char, _ in row} <= set(" ▀▄▌▐█ok")


def test_the_finest_cut_fits_a_phone():
    for seed in "abc":
        view = view_of(new_match("distortion", seed=seed, splits=7))
        assert view.fit(50, 20) == (50, 12)


@pytest.mark.parametrize("look", LOOKS)
@pytest.mark.parametrize("room", [(80, 20), (97, 31)])
def test_the_mended_picture_is_exactly_the_whole_one(look, room):
    match = new_match("distortion", splits=3)
    view = view_of(match, room, look)
    press(view, "peek")
    whole = settled(view)
    for one, other in list(rules.solution(match.state)):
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


def test_a_board_painted_swap_by_swap_is_the_board_painted_afresh():
    match, look = new_match("distortion"), Look(frame_seconds=0.1)
    view = view_of(match, (80, 20), look, seats=())
    for move in ("swap 0 1", "swap 2 5", f"swap 3 {match.state.pieces[3]}", "undo"):
        settled(view)
        match.play(move)
        assert settled(view) and settled(fresh := view_of(match, (80, 20), look, seats=()))
        assert view.draw().rows == fresh.draw().rows
