"""The board on screen, and playing it by keys, mouse and command line."""

from itertools import product

import pytest

from tests.support.games import ASCII, drawn, new_match, scripted, view_of
from tilegames.engine.dice import Dice
from tilegames.games import catalog
from tilegames.games.gridgame.rules import seen_by
from tilegames.play.table import Table
from tilegames.ui.keymap import Keymap
from tilegames.ui.view import Look

GAME = catalog.find("gridgame")
SMALL = "B...B\n.....\n..B..\n.....\n.RR..\n"
LOOKS = (ASCII, Look(), Look(colors=16), Look(colors=0), Look(ascii=True))


def seated(text=SMALL, seats=("red",), look=ASCII, **options):
    match = new_match("gridgame", text, **{"opponent": "human", **options})
    return view_of(match, (34, 10) if text == SMALL else (58, 21), look, seats)


def press(view, *actions):
    for action in actions:
        view.press(action)


def wait(view, ticks):
    for _ in range(ticks):
        view.player.table.tick()
        view.sync(view.now + 0.2)


def click(view, x, y):
    """Click a square of the small board."""
    view.point(6 + 5 * x, 7 - y, click=True)


def squares(view, now=0.0):
    """The rows of the small board, from the top."""
    return [line[4:29].rstrip() for line in drawn(view, now)[3:]]


def moves(view):
    return [command for _, command in view.player.table.match.log]


def test_the_board_in_ascii():
    view = seated()
    press(view, "act", "up")
    assert drawn(view) == [
        "R Red you                   B Blue",
        "  3 rrr....................bbb 3",
        "",
        "     (B)   .    .    .   (B)",
        "      .    .    x    .    .",
        "      .    .   (B)   .    .",
        "      .    +  >(R)<  +    .",
        "      .   (R)   +    .    .",
    ]
    assert view.caption() == "Hop to the x to take a Blue piece"


def test_a_spectator_has_no_cursor_and_no_say():
    view = seated(seats=())
    press(view, "act", "up", "command")
    click(view, 2, 0)
    assert (moves(view), view.line) == ([], None)
    assert squares(view)[4] == "  .   (R)  (R)   .    ."


def test_a_replay_shows_no_cursors():
    view = seated(seats=("red", "blue"))
    view.player.table.match.play("slide 0 4 s")
    assert squares(view)[4] == "  .   (R)  (R)   .    ."
    assert view.caption() == ""


def test_a_picked_piece_stays_picked_and_slides_or_hops():
    view = seated()
    view.press("act")
    for action in ("up", "up", "left"):
        view.press(action)
        wait(view, 3)
    assert moves(view) == ["slide 2 0 n", "hop 2 1 n", "slide 2 3 w"]


def test_a_held_key_builds_no_backlog():
    view = seated(None)
    press(view, "act", *["up"] * 50, "right")
    wait(view, 30)
    assert moves(view) == ["slide 4 1 n", "slide 4 2 e"]


def test_a_step_is_made_even_if_the_cursor_has_moved_on():
    view = seated()
    press(view, "act", "right", "up", "act", "left")
    wait(view, 3)
    assert moves(view) == ["slide 2 0 e", "slide 3 0 n"]
    assert "[ r ]" in squares(view)[4]


def test_a_waiting_slide_becomes_a_hop_if_an_enemy_steps_in():
    view = seated()
    press(view, "act", "left")
    wait(view, 3)
    press(view, "up", "right")
    view.player.table.match.play("slide 2 2 s")
    view.player.table.match.play("slide 2 1 w")
    wait(view, 3)
    assert moves(view)[-1] == "hop 0 1 e"


def test_a_refused_key_says_why_at_once():
    view = seated()
    press(view, "act", "down")
    assert view.player.refusal == "That would leave the board"
    press(view, "act", "up", "act")
    assert view.player.refusal == "There is no piece of yours there"


def test_a_piece_that_is_taken_is_no_longer_picked():
    view = seated()
    press(view, "act", "up")
    view.sync(0)
    view.player.table.match.play("hop 2 2 s")
    assert "[ r ]" in squares(view)[3]


def test_next_picks_only_pieces_that_can_win_a_square():
    view = seated("B..\n...\nRRR\nRRR\nRRR\n")
    picked = []
    for _ in range(7):
        view.press("wasd-next")
        picked.append(view.state.terms.grid.place(view.cursors[0].square))
    assert picked == [(0, 2), (2, 1), (1, 1), (0, 1), (2, 2), (1, 2), (0, 2)]


def test_the_mouse_picks_slides_and_hops():
    view = seated()
    for square in ((2, 0), (2, 1), (2, 2)):
        click(view, *square)
        wait(view, 3)
    assert moves(view) == ["slide 2 0 n", "hop 2 1 n"]


def test_a_double_click_is_one_click():
    view = seated()
    for square in ((1, 0), (1, 0), (1, 1), (1, 1)):
        click(view, *square)
    wait(view, 9)
    assert (moves(view), ">(R)<" in squares(view)[3]) == (["slide 1 0 n"], True)


def test_a_click_far_away_sends_the_piece_there_until_a_key():
    view = seated()
    click(view, 1, 0)
    click(view, 4, 2)
    wait(view, 30)
    assert (len(moves(view)), squares(view)[2].count(">(R)<")) == (4, 1)
    click(view, 0, 3)
    view.press("act")
    wait(view, 30)
    assert len(moves(view)) == 5


def test_two_at_one_keyboard_each_have_keys_and_a_cursor():
    view = seated(seats=("red", "blue"))
    assert ("{(B)}" in squares(view)[2], "[(R)]" in squares(view)[4]) == (True, True)
    press(view, "act", "wasd-act", "right", "wasd-left", "up", "wasd-down")
    wait(view, 3)
    assert moves(view) == ["slide 2 0 e", "slide 2 2 w", "slide 3 0 n", "slide 1 2 s"]
    keymap = Keymap(GAME.about)
    assert (keymap.action("space"), keymap.action("enter")) == ("wasd-act", "act")


def test_a_macro_runs_at_the_pace_until_any_key():
    view = seated(None)
    view.press("command")
    view.line.set('repeat 8 [ slide repcount 1 "n]')
    view.entered(view.line.take())
    wait(view, 6)
    assert (view.line, view.caption()) == (None, "5 typed moves to go; any key stops them")
    view.press("left")
    wait(view, 30)
    assert moves(view) == ["slide 1 1 n", "slide 2 1 n", "slide 3 1 n"]


def test_a_bad_line_says_why():
    view = seated()
    view.entered("slide 1")
    assert view.player.refusal.startswith("a number is missing")


def test_both_players_are_told_of_a_wish_for_a_new_game():
    red = seated()
    blue = GAME.view(red.player.table.join(["blue"]))
    press(red, "act", "up")
    red.entered("setup")
    assert red.caption() == "You have asked for a new game; it starts when Blue asks too"
    assert blue.caption() == "Red asks for a new game; ask for one too, to agree"
    blue.entered("setup")
    assert drawn(red) == drawn(seated())


def test_the_panel_with_turns():
    view = seated(turns=True)
    wait(view, 10)
    assert [stat[:2] for stat in view.stats()] == [
        ("Red time", "2:58"),
        ("Blue time", "3:00"),
        ("Moves left", "100"),
    ]
    view.fit(58, 10)
    assert "Red to move" in drawn(view)[0]


def test_a_capture_is_animated_and_then_all_is_still():
    view = seated(look=Look(colors=16))
    scripted(view.player.table.match, "slide 2 0 n", "hop 2 1 n")
    assert "╳" in squares(view)[2]
    assert "╳" not in squares(view, now=1)[2]
    assert not view.animating


@pytest.mark.parametrize("look", LOOKS)
@pytest.mark.parametrize("board", [*GAME.shelf.names, ("RB" * 12 + "\n") * 17 + "." * 24])
def test_every_board_fits_the_smallest_terminal_and_grows_with_a_larger(look, board):
    match = new_match("gridgame", board) if "\n" in board else new_match("gridgame", board=board)
    view = view_of(match, look=look)
    small = view.fit(58, 21)
    assert small == (view.draw().width, view.draw().height)
    assert small[0] <= 58 and small[1] <= 21
    assert view.fit(138, 45)[0] > small[0]


@pytest.mark.parametrize(("room", "size"), [((58, 21), (56, 21)), ((50, 20), (50, 20))])
def test_the_standard_board_fills_a_small_terminal_and_each_square_can_be_clicked(room, size):
    view = view_of(new_match("gridgame"), look=Look())
    assert view.fit(*room) == size
    reached = set()
    for x, y in product(range(size[0]), range(size[1])):
        view.point(x, y, click=False)
        reached.add(view.cursors[0].square)
    assert sum(reached) == view.state.terms.grid.squares


def test_pieces_are_discs_and_a_taken_one_bursts():
    view = view_of(new_match("gridgame", ".B\nB.\nR.\n"), (34, 9), Look())
    assert [line[11:23].rstrip() for line in drawn(view)[3:]] == [
        "       ▄▆▆▄",
        "       ▄▂▂▄",
        " ▄▆▆▄",
        " ▄▂▂▄",
        " ▄▆▆▄",
        " ▄▂▂▄",
    ]
    scripted(view.player.table.match, "hop 0 0 n")
    assert drawn(view)[5][11:17].strip()
    assert not drawn(view, now=1)[5][11:17].strip()


def test_fog_shows_two_slides_from_your_pieces_and_remembers_your_land():
    view = seated(fog=True)
    scripted(view.player.table.match, "slide 1 0 w", "slide 0 0 e", "hop 1 0 e")
    assert squares(view) == [
        ":::::::::::::::::::::::::",
        ":::::::::::::::::::::::::",
        ":::::::::: (B)   .  :::::",
        ":::::  .    .    .    .",
        "  r    r  [(R)] (R)   .",
    ]
    assert drawn(view)[1] == "about 4 rr................ 1 seen"
    assert [stat.label for stat in view.stats()] == ["Time left", "Red pieces"]
    scripted(view.player.table.match, "hop 2 0 e")
    assert squares(view)[4].startswith("::r::  r  ")


def test_in_fog_a_spectator_sees_only_what_both_sides_see():
    assert squares(seated(seats=(), fog=True)) == [
        ":::::::::::::::::::::::::",
        ":::::::::::::::::::::::::",
        ":::::::::: (B) ::::::::::",
        ":::::  .    .    .  :::::",
        ":::::::::: (R) ::::::::::",
    ]


@pytest.mark.parametrize("side", [0, 1])
def test_a_spectator_learns_nothing_that_a_player_does_not_know(side):
    match = new_match("gridgame", fog=True)
    table = Table(match, GAME.preview(match.setup))
    for _ in range(400):
        table.tick()
        known = seen_by(match.state, [side])
        guess = match.state._replace(pieces=known.pieces, land=known.land)
        assert seen_by(guess, []) == seen_by(match.state, [])


def all_that_shows(view):
    match = view.player.table.match
    return (
        view.draw().rows,
        view.stats(),
        view.caption(),
        view.animating,
        view.player.refusal,
        GAME.standing(match.state, match.tick, "red"),
    )


@pytest.mark.parametrize("seats", [("red",), ()])
@pytest.mark.parametrize("seed", range(5))
def test_nothing_that_happens_in_the_fog_shows(seats, seed):
    """Red leaves a trail and comes home. In one game of two, Blue then raids it unseen."""
    dice = Dice(str(seed))
    trail = "repeat 6 [slide 0 repcount n] " + " ".join(f"slide 0 {y} s" for y in range(7, 1, -1))
    views = [seated(None, seats, Look(), fog=True) for _ in range(2)]
    for view in views:
        scripted(view.player.table.match, trail)
    raid = [f"slide 0 {y} s" for y in range(10, 6, -1)] + ["hop 5 11 s", "hop 5 9 n"] * 20
    for command in raid:
        views[0].player.table.match.play(command)
        action = dice.choice(["left", "right", "up", "next"])
        probe = f"{dice.choice(['slide', 'hop'])} {dice.below(10)} {dice.between(6, 11)} s"
        for view in views:
            wait(view, 1)
            if action != "up" and not any(cursor.picked for cursor in view.cursors):
                view.press(action)
            view.entered(probe)
        assert all_that_shows(views[0]) == all_that_shows(views[1])
    assert views[0].state.land[0] != views[1].state.land[0]


@pytest.mark.parametrize("seed", range(12))
def test_random_keys_and_clicks_break_nothing(seed):
    dice = Dice(str(seed))
    opponent = dice.choice(["human", "normal"])
    options = {"board": "tussle", "fog": seed % 2 == 0, "turns": seed % 3 == 0, "time": 40}
    view = GAME.view(Table(new_match("gridgame", opponent=opponent, **options)).join())
    view.look = dice.choice(LOOKS)
    size = view.fit(dice.between(20, 140), dice.between(8, 45))
    actions = list(Keymap(GAME.about).controls)
    for _ in range(250):
        view.press(dice.choice(actions))
        view.point(dice.below(size[0]), dice.below(size[1]), click=dice.below(3) == 0)
        wait(view, dice.below(3))
        assert {len(row) for row in view.draw().rows} == {size[0]}
        assert all(len(queue) <= 1 for queue in view.player.queues.values())
