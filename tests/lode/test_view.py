import pytest

from tests.support.games import ASCII, drawn, new_match, view_of
from tests.support.lode import bytes_per_tick, game, picture, play, stats, text_of, with_robots
from tilegames.games.lode.campaign import INTERLUDE_TICKS
from tilegames.games.lode.drawing import inks, tiles
from tilegames.games.lode.game import GAME
from tilegames.play.table import Table
from tilegames.ui.palette import PAGE
from tilegames.ui.view import Look

NO_SCENERY = Look(colors=16)
SMALL = (
    "  __|_*_____&",
    "    |",
    "__^_|____*___",
)


def test_the_game_is_drawn_in_the_characters_of_its_file():
    match = with_robots(game(*SMALL), (0, 9))
    assert picture(view_of(match)) == [
        "  __|_*__&___",
        "    |",
        "__^_|____*___",
    ]


def test_colour_adds_figures_and_decks_and_a_hole_breaks_them():
    match = game("    |", "_^__|_*")
    play(match, "burn-right, wait 2")
    assert picture(view_of(match, look=NO_SCENERY)) == [
        " ● ▕─▏",
        "▝█▘▕─▏◆",
        "▀▀ ▀▀▀▀",
    ]


def test_a_ladder_is_unbroken_where_it_passes_a_deck():
    match = with_robots(game("^__|___*", "   |", "   |", "___|____"), (3, 6))
    assert picture(view_of(match, look=NO_SCENERY))[1:] == [
        "▝█▘▕─▏  ◆",
        " ▀▀▜─▛▀▀▀",
        "   ▕─▏ ╷",
        '   ▕─▏▐"▌',
        " ▀▀▀▀▀▀▀▀",
    ]


def test_a_figure_ducks_under_a_deck():
    assert picture(view_of(game("___*", "", "_^__"), look=NO_SCENERY)) == [
        "   ◆",
        "▀▀▀▀",
        "▗●▖",
        "▀▀▀▀",
    ]


@pytest.mark.parametrize("room", [(80, 20), (120, 32)])
def test_the_town_shows_through_a_hole_and_behind_everything(room):
    match = game("    |", "_^__|_*")
    play(match, "burn-right, wait 2")
    view = view_of(match, room, Look())
    view.sync(9)
    town = tiles.town(*room, 1 if room[0] == 80 else 3)
    for row, behind in zip(view.draw().rows, town.rows, strict=True):
        for (char, style), (_, scenery) in zip(row, behind, strict=True):
            assert style.bg is scenery.bg or char not in "·─▕▏┣━┫●◆"
            assert scenery.bg is not inks.SKY or style.bg not in (PAGE, inks.CAVE)


def test_with_room_the_runner_glides_from_cell_to_cell():
    match = game("_^______*")
    view = view_of(match, (120, 32), Look())
    play(match, "right, wait 1")
    heads = [len(picture(view, now)[0]) for now in (0, 0.05, 0.1, 0.15, 0.2)]
    assert heads == sorted(heads)
    assert heads[-1] - heads[0] == 4
    assert len(set(heads)) >= 3
    assert not view.animating


def test_at_one_cell_to_a_tile_a_step_is_one_frame():
    match = game("_^______*")
    view = view_of(match, (80, 20), Look())
    play(match, "right, wait 1")
    view.sync(0)
    assert not view.animating


def test_a_large_terminal_gets_large_figures():
    match = with_robots(game(*SMALL), (0, 9))
    assert picture(view_of(match, (160, 44))) == [
        "        ||        &&",
        "        ||  **    /\\",
        "    ====||================",
        "        ||",
        "    ^^  ||",
        "    /\\  ||        **",
        "==========================",
    ]


def test_a_hole_shows_that_it_is_about_to_mend():
    match = game("_^___*")
    view = view_of(match)
    seen = []
    for script in ("burn-right, wait 17", "wait 1", "wait 7", "wait 1"):
        play(match, script)
        seen += picture(view)
    assert seen == ["_^ __*", "_^.__*", "_^:__*", "_^___*"]


def test_a_robot_is_announced_a_second_ahead():
    match = game(*SMALL, robots=1)
    view = view_of(match)
    seen = ""
    for ticks in (35, 1, 4, 1):
        match.wait(ticks)
        seen += picture(view)[0][-1]
    assert seen == "_!!&"


def test_the_caption_shows_a_waiting_key_until_it_is_used():
    match = game(*SMALL)
    view = view_of(match)
    view.press("right")
    match.wait()
    view.press("up")
    assert stats(view) == {"Gold left": "2", "Lives": "3", "Score": "0"}
    assert view.caption() == "Going up at the next ladder"
    match.wait(2)
    assert view.caption() == ""


@pytest.mark.parametrize(
    ("action", "command"),
    [("act", "stop"), ("left", "left"), ("burn-right", "burn-right"), ("give-up", "give-up")],
)
def test_keys_become_commands(action, command):
    match = game(*SMALL)
    play(match, "right, wait 1")
    view_of(match).press(action)
    assert match.log[-1] == (1, command)


def test_a_banner_tells_how_a_life_ended():
    match = game(*SMALL)
    view = view_of(match)
    play(match, "left, wait 9")
    assert {"You fell!", "2 lives left"} <= {line.strip(" │") for line in drawn(view)}
    match.wait(INTERLUDE_TICKS)
    assert picture(view)[-1] == SMALL[-1]


def test_a_win_names_the_next_board_and_then_shows_it():
    match = new_match("lode", board="1", robots=0)
    view = view_of(match, (80, 20))
    assert view.subtitle() == "Board 1: First Steps"
    play(match, "right, wait 9, up, wait 60, left, wait 9, up, wait 50, right, wait 60")
    assert any("Next: Mind the Brink" in line for line in drawn(view))
    match.wait(INTERLUDE_TICKS)
    view.sync(0)
    assert view.subtitle() == "Board 2: Mind the Brink"


def test_the_end_of_a_life_is_animated_briefly():
    match = game(*SMALL, lives=1)
    view = view_of(match, look=Look(ascii=True))
    play(match, "give-up")
    assert "x" in "".join(drawn(view))
    assert "x" not in "".join(drawn(view, now=1))
    assert not view.animating


def test_the_caption_gives_the_tip_and_then_the_way_out():
    match = game("# tip: Go right\x1b", "    |", "^*__|", rules="arcade")
    view = view_of(match)
    assert view.caption() == "Go right?"
    play(match, "right, wait 1")
    assert "climb to the top" in view.caption()


def test_on_a_large_board_the_view_follows_the_runner_and_points_to_lodes():
    match = game(*[""] * 60, "^" + "_" * 247 + "*", *[""] * 30, "*")
    view = view_of(match, (80, 20))
    assert {">", "v"} <= set("".join(drawn(view)))
    match.play("right")
    for _ in range(247):
        match.wait()
        assert "^" in "".join(drawn(view))


@pytest.mark.parametrize("look", [ASCII, Look(colors=0), Look(fine_blocks=False)])
def test_every_bundled_board_is_seen_whole(look):
    for name in GAME.shelf.names:
        match = new_match("lode", board=name)
        lodes = len(match.state.life.lodes)
        for room, stars in (((80, 20), lodes), ((160, 44), 2 * lodes)):
            screen = "".join(drawn(view_of(match, room, look)))
            assert (screen.count("*"), "^" in screen) == (stars, True), name
            assert screen.isascii() or not look.ascii


def test_every_bundled_board_shows_all_its_lodes_in_pixels():
    for name in GAME.shelf.names:
        match = new_match("lode", board=name)
        life = match.state.life
        hidden = len(life.lodes & {life.runner - 1, life.runner + 1})  # By his arms.
        assert text_of(view_of(match, (80, 20), Look())).count("◆") == len(life.lodes) - hidden


def test_the_launcher_shows_the_1983_game_being_played():
    match = new_match("lode", **GAME.preview_options())
    table, view = Table(match, GAME.preview(match.setup)), view_of(match, (44, 15), seats=())
    dug = False
    for _ in range(100):
        table.tick()
        dug |= bool(match.state.life.holes)
        assert "^^" in text_of(view)
    assert dug
    assert match.score >= 1000


def test_a_catwalk_preview_fits_the_launcher_and_plays():
    match = new_match("lode", board="5")
    lodes = len(match.state.life.lodes)
    assert "".join(drawn(view_of(match, (44, 15), seats=()))).count("*") == lodes
    table = Table(match, GAME.preview(match.setup))
    for _ in range(60):
        table.tick()
    assert match.score >= 40


def test_a_tick_with_the_runner_alone_sends_few_bytes():
    assert bytes_per_tick("board0") <= 39
