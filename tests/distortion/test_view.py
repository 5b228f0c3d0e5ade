"""Distortion's screen and controls."""

import json
import re

import pytest

from tests.support.arcade import Sitting, run
from tests.support.games import ASCII, drawn, new_match, scripted, view_of
from tilegames.engine import record
from tilegames.games.distortion import painter, rules
from tilegames.games.distortion.frames import Rect
from tilegames.ui.palette import BLACK, TRUECOLOR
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
    view.sync(view.now + 10)
    view.finish_work()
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
    assert [stat.value for stat in view.stats()] == ["2/2", "1", "0:00"]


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
    assert view.caption() == "Hint: the picked piece belongs at the cursor."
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


@pytest.mark.parametrize(
    ("pieces", "lines"),
    [
        (
            (0, 1, 3, 2),
            [
                "          ---------|@@|**|",
                "          ---------|@@|**|",
                "    ok    ----ok---|@@|**|",
                "          ---------|__|__|",
            ],
        ),
        (
            (0, 2, 1, 3),
            [
                "         |*********|--|@@@",
                "         |*********|--|@@@",
                "    ok   |*********|--|ok@",
                "         |_________|__|@@@",
            ],
        ),
    ],
)
def test_a_piece_in_place_has_a_tick_and_a_seam_only_beside_a_wrong_piece(pieces, lines):
    match = new_match("distortion", BARS, splits=1)
    frames = (Rect(0, 0, 10, 8), Rect(10, 0, 10, 8), Rect(20, 0, 3, 8), Rect(23, 0, 3, 8))
    match.state = match.state._replace(frames=frames, kinds=(0, 1, 2, 3), pieces=pieces)
    assert drawn(view_of(match, (26, 4), seats=())) == lines


@pytest.mark.parametrize(
    ("colours", "black_seams"),
    [
        (("000000", "080808", "101018", "202020"), False),
        (("000000", "080808", "505050", "606060"), False),
        (("ffffff", "e0e0e0", "505050", "606060"), True),
    ],
)
def test_seams_are_pale_on_a_dark_picture_and_black_on_a_light_one(colours, black_seams):
    swatches = "".join(f"{name} {colour}\n" for name, colour in zip("abcd", colours, strict=True))
    match = new_match("distortion", swatches + BARS[BARS.index("aaaaaaaaaa") :], splits=1)
    bottom = settled(view_of(match, (26, 4), Look(colors=TRUECOLOR), seats=()))[3]
    seams = {style.fg if char == "▂" else style.bg for char, style in bottom}
    assert {char for char, _ in bottom} == {"▂", "▘"}
    assert len(seams) == 1 and (seams == {BLACK}) == black_seams


def drag(view, start, end):
    view.sync(view.now + 1)
    view.point(*start, click=True)
    view.point(*end, click=False)
    view.mouse_released(*end)
    view.sync(view.now)


def test_dragging_swaps_two_pieces_whether_or_not_the_first_was_picked():
    for keys in ("", "act"):
        view = bars()
        press(view, keys)
        drag(view, (3, 1), (22, 2))
        assert view.state.whole and view.state.swaps == 1


def test_a_drag_within_a_frame_or_a_slip_over_its_edge_only_picks():
    for start, end in [((3, 1), (15, 3)), ((19, 1), (20, 1))]:
        view = bars()
        drag(view, start, end)
        assert (view.selected, view.state.swaps) == (0, 0)


def test_a_release_swaps_nothing_after_a_click_that_swapped_or_ended_a_peek_or_after_no_click():
    view = view_of(new_match("distortion"), (80, 20))
    view.mouse_released(0, 0)
    press(view, "peek")
    drag(view, (0, 0), (79, 19))
    assert (view.peeking, view.selected, view.state.swaps) == (False, None, 0)
    press(view, "act")
    drag(view, (0, 0), (0, 19))
    assert (view.selected, view.state.swaps) == (None, 1)


def test_a_drag_reaches_the_game_from_the_terminal():
    sitting = Sitting("distortion", "--seed", "3")
    sitting.mouse("click", 1, 2).mouse("drag", 40, 9).mouse("release", 78, 20)
    assert [command for _, command in sitting.match.log] == ["swap 0 14"]


def test_a_new_board_is_whole_for_a_moment_and_then_scrambles():
    sitting = Sitting("distortion", "--seed", "3")
    opening = sitting.canvas.rows[1:21]
    assert sitting.wait(0.9).canvas.rows[1:21] == opening
    flying = sitting.wait(0.3).canvas.rows[1:21]
    scrambled = sitting.wait(0.4).canvas.rows[1:21]
    assert opening != flying != scrambled != opening and not sitting.arcade.animating
    assert sitting.press("v").canvas.rows[1:21] == opening
    assert sitting.press("v").resize(90, 30).resize(80, 24).canvas.rows[1:21] == scrambled


@pytest.mark.parametrize("key", ["left", "space", "i"])
def test_a_key_during_the_opening_acts_at_once(key):
    early = Sitting("distortion", "--seed", "3").press(key)
    late = Sitting("distortion", "--seed", "3").wait(2).press(key)
    assert early.canvas.rows[1:21] == late.canvas.rows[1:21]


def test_there_is_no_opening_without_animation_for_a_spectator_or_in_a_game_under_way():
    match = new_match("distortion")
    assert view_of(match, (80, 20), Look()).animating
    assert not view_of(match, (80, 20), Look(animation=False)).animating
    assert not view_of(match, (80, 20), Look(), seats=()).animating
    match.play("swap 0 1")
    assert not view_of(match, (80, 20), Look()).animating


def words(sitting):
    return [re.sub("  +", "  ", line.strip()) for line in sitting.lines[21:]]


def test_the_lines_under_the_picture_say_what_matters_now():
    sitting = Sitting("distortion", "--seed", "3").wait(2)
    assert words(sitting) == [
        "In place (✓) 0/16  Swaps 0  Time 0:02  ★★★ in 14 swaps  ★★ in 17",
        "Swap the stretched pieces to mend the picture. New here? Pause (p) for lessons.",
        "←↑↓→ move  Space pick  v peek  i hint  n new game  p pause  ? help  q quit",
    ]
    assert words(sitting.press("v"))[1:] == [
        "This is the whole picture. Any key goes back.",
        "v back  i hint  n new game  p pause  ? help  q quit",
    ]
    assert "Space let go" in words(sitting.press("v", "space"))[2]
    assert words(sitting.press("left"))[1:] == [
        "Now pick the piece to swap it with.",
        "←↑↓→ move  Space swap  v peek  i hint  n new game  p pause  ? help  q quit",
    ]
    sitting.play(rules.command(*next(rules.solution(sitting.match.state))))
    assert words(sitting)[1] == "Pick a piece to move. ✓ means it is in place."


def test_help_says_what_space_does():
    assert "Space Enter pick or swap" in " ".join(Sitting("distortion").press("?").text.split())


def test_three_stars_are_shown_as_missed_at_the_first_wasted_swap():
    sitting = Sitting("distortion", "--seed", "3")
    good = rules.command(*next(rules.solution(sitting.match.state)))
    assert words(sitting.play(good))[0].endswith("★★★ in 14 swaps  ★★ in 17")
    assert words(sitting.play(good))[0].endswith("☆☆☆ missed  ★★ in 17 swaps")


@pytest.mark.parametrize("room", [(80, 20), (160, 44)])
def test_a_board_is_coarse_at_once_and_is_sharpened_by_work_and_not_by_drawing(room, monkeypatch):
    monkeypatch.setattr(painter, "SHARED", painter.SharedBands())
    view = view_of(new_match("distortion"), room, Look(animation=False), seats=())
    for _ in range(3):
        assert "▃" not in "".join(drawn(view))
    assert view.working("sharpen") and not view.animating and painter.SHARED.cells == 0
    view.sliced_work.step()
    assert 0 < painter.SHARED.cells < 250
    view.finish_work()
    assert "▃" in "".join(drawn(view))

    spectator = view_of(new_match("distortion"), room, view.look, seats=())
    assert (spectator.draw().rows, spectator.working("sharpen")) == (view.draw().rows, False)


def test_a_cast_of_a_game_is_sharp(tmp_path, monkeypatch):
    monkeypatch.setattr(painter, "SHARED", painter.SharedBands())
    match = new_match("distortion")
    scripted(match, "swap 0 1")
    (tmp_path / "game.record").write_text(record.dumps(record.record_of(match, resumable=True)))
    assert run("replay", tmp_path / "game.record", "--cast", tmp_path / "game.cast").status == 0
    first_frame = (tmp_path / "game.cast").read_text().splitlines()[2]
    assert "▃" in json.loads(first_frame)[2]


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
    assert settled(view) == whole
    assert not view.animating
    assert settled(view_of(match, room, look, seats=())) == whole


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
    mending = [rules.command(*pair) for pair in rules.solution(match.state)][:-1]
    for move in (*mending, "swap 0 1", "swap 2 5", "undo", "undo", "undo"):
        settled(view)
        match.play(move)
        assert settled(view) and settled(fresh := view_of(match, (80, 20), look, seats=()))
        assert view.draw().rows == fresh.draw().rows
