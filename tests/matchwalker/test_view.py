"""MatchWalker's screen and controls."""

import pytest

from tests.support.games import ASCII, drawn, new_match, pack_matches, scripted, view_of
from tilegames.games.matchwalker import shapes
from tilegames.games.matchwalker.game import GAME
from tilegames.games.matchwalker.painter import SIZES
from tilegames.games.matchwalker.rules import Leg
from tilegames.ui.view import Look

OPENING = r"""
╭──────────────────────────────────────────────────────╮
│  .---.     /^\   # +---+ #   .-.                ^    │
│@(  A  )@1 < A > *2 | A | *3  |A|  *4(==A==)*5  /A\  *│
│  '---'     \v/   # +---+ #   '-'              /___\  │
│  .---.    +---+     .-.                ^       /^\   │
│6(  B  )*> | B | <   |B|    (==B==)    /B\     < B >  │
│  '---'    +---+     '-'              /___\     \v/   │
│           +---+     /^\       ^      .---.     .-.   │
│ (==C==)   | C |    < C >     /C\    (  C  )    |C|   │
│           +---+     \v/     /___\    '---'     '-'   │
│   /^\      .-.                ^      +---+    .---.  │
│  < D >     |D|    (==D==)    /D\     | D |   (  D  ) │
│   \v/      '-'              /___\    +---+    '---'  │
│   .-.       ^      .---.     /^\     +---+           │
│   |E|      /E\    (  E  )   < E >    | E |   (==E==) │
│   '-'     /___\    '---'     \v/     +---+           │
│  +---+      ^               .---.     /^\      .-.   │
│  | F |     /F\    (==F==)  (  F  )   < F >     |F|   │
│  +---+    /___\             '---'     \v/      '-'   │
╰───────────────── . . . . . . . . . . ────────────────╯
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


def test_the_board_shows_you_the_cursor_the_target_and_the_legal_moves():
    view = opening()
    press(view, "right right")
    assert drawn(view) == OPENING.strip("\n").split("\n")
    assert view.caption() == "From A circle to B square"


def test_keys_walk_to_the_target():
    view = opening()
    press(view, "wasd-down act right act")
    assert [stat[:2] for stat in view.stats()[:2]] == [("Score", "20"), ("Reached", "1/10")]
    assert view.caption().startswith("Par! (+20)  Next: B square to")
    assert drawn(view)[-1].strip("╰─╯ ") == "* . . . . . . . . ."


def test_a_perfect_round_takes_one_key_a_hop():
    match = new_match("matchwalker")
    view, keys = view_of(match), 0
    while not match.finished:
        x, y = match.state.grid.route(match.state.you, match.state.leg.target)[1]
        press(view, "hop-" + drawn(view)[2 + 3 * (5 - y)][1 + 9 * x])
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


def test_nothing_is_drawn_over_your_shape_or_the_targets():
    view = opening(look=Look(animation=False))
    press(view, "down right")
    assert [line[1:19] for line in drawn(view)[1:7]] == [
        "  ▃▆▇▆▃ A   ▄▇▄   ",
        " ▐ YOU ▌ 1◄  A  ► ",
        "  ▅▂▁▂▅     ▄▁▄   ",
        "  ▃▆▇▆▃  ▛ ▄▄▄▄▄ ▜",
        "6▐  B  ▌ ►   B   ◄",
        "  ▅▂▁▂▅  ▙ ▃▃▃▃▃ ▟",
    ]


def test_the_border_counts_down_the_budget_and_a_loss_shows_the_way():
    view = opening(mode="budget", spare=0)
    assert " 2 moves left " in drawn(view)[0]
    press(view, "hop-1 hop-1")
    assert " 0 moves left " in drawn(view)[0]
    assert drawn(view)[5].startswith("│1(  B  )12 | B | 2")


def test_the_border_counts_down_the_clock():
    view = opening(mode="clock")
    view.player.table.match.wait(6)
    assert " 0:17 left " in drawn(view)[0]


def test_a_tip_stays_until_the_first_move():
    view = view_of(next(pack_matches("matchwalker", "walks")))
    assert view.caption().startswith("Reach the gold bars")
    press(view, "hop-1")
    assert view.caption().startswith("From ")


def test_the_cursor_wraps_round_the_board():
    view = opening()
    press(view, "left up")
    assert view.cursor == (5, 0)


def test_a_click_moves_the_cursor_and_goes():
    view = opening()
    view.point(54, 3, click=False)
    assert (view.cursor, view.state.you) == ((5, 5), (0, 5))
    view.point(0, 0, click=True)
    assert view.state.you == (0, 5)
    view.point(1, 4, click=True)
    assert view.state.you == (0, 4)


def test_marks_can_be_turned_off():
    view = opening()
    assert "".join(drawn(view)).count("*") == 6
    press(view, "marks")
    assert not set("*123456") & set("".join(drawn(view)))
    press(view, "hop-1")
    assert (view.player.refusal, view.state.total_moves) == ("No tile is numbered 1", 0)


def test_the_best_path_is_offered_after_a_walk_over_par():
    view = opening()
    press(view, "best-path")
    assert view.player.refusal == "Reach or skip a target first"
    press(view, "right act left act down act right act")
    assert view.caption().startswith("2 moves over par (+10)")
    assert view.keys()[-1] == ("best-path", "best path")
    press(view, "best-path")
    assert (drawn(view)[2][:10], drawn(view)[5][:19]) == ("│0(  A  )0", "│1(  B  )12 | B | 2")
    assert view.caption() == "The best path, from 0 to 2; you took 4"
    press(view, "act")
    assert (view.lesson, view.state.total_moves) == (None, 4)


def test_a_hint_is_marked_and_the_act_key_plays_it():
    view = opening()
    view.hint = "go 0 4"
    view.hinted()
    assert drawn(view)[5].startswith("│6(  B  )!")
    press(view, "act")
    assert view.state.you == (0, 4)


def test_a_spectator_sees_no_cursor():
    for seats, corners in ((), 0), (None, 4):
        view = opening(seats=seats)
        press(view, "down")
        assert "".join(drawn(view)).count("#") == corners


@pytest.mark.parametrize("size", SIZES)
def test_the_six_shapes_differ_at_every_size(size):
    assert len({shapes.stencil(shape, *size) for shape in range(6)}) == 6
    assert len({tuple(shapes.line_art(shape, *size)) for shape in range(6)}) == 6


@pytest.mark.parametrize(
    ("room", "size"),
    [((58, 21), (56, 20)), ((138, 45), (116, 44)), ((50, 20), (44, 20)), ((9, 9), (44, 14))],
)
@pytest.mark.parametrize("look", [Look(), Look(ascii=True, colors=0)])
def test_animations_end_and_leave_the_plain_board(room, size, look):
    view = opening(room, look, targets=2)
    assert view.fit(*room) == size
    scripted(view.player.table.match, "go 0 4")
    view.sync(0)
    scripted(view.player.table.match, "go 1 4")
    frames = [drawn(view, now / 25) for now in range(25)]
    assert "PAR +20" in "".join(frames[0])
    assert not view.animating
    assert frames[-1] == drawn(view_of(view.player.table.match, room, look))
