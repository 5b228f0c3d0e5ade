"""Grid Game in the arcade, by keys and mouse."""

import pytest

from tests.support.arcade import Sitting
from tilegames.games.gridgame import discs
from tilegames.games.gridgame.squares import Square
from tilegames.terminal.display import Display
from tilegames.ui.view import Look

PLAIN = ("--ascii", "--color", "none")


def caption(sitting):
    return sitting.lines[-2].strip()


def keys(sitting):
    return " ".join(sitting.lines[-1].split())


def on_board(tmp_path, rows, *options):
    """Red against a Blue that never moves unless a test moves it."""
    path = tmp_path / "board.txt"
    path.write_text(rows)
    sitting = Sitting("gridgame", "--board", path, "--time", "0", *options)
    sitting.session.table.bots = {"blue": lambda state, tick: None}
    return sitting


def test_a_hint_can_be_followed_and_a_lost_game_taken_back():
    sitting = Sitting("gridgame", "--board", "tussle", "--turns", "--time", "5", "--seed", "a")
    start = sitting.match.report()["board"]
    sitting.press("i").wait(1)
    assert caption(sitting).startswith("Hint: ")
    sitting.press(caption(sitting).split()[2]).wait(10)
    assert "Blue won on time" in sitting.text
    sitting.press("u").wait(1)
    assert (sitting.match.finished, sitting.match.report()["board"]) == (False, start)
    assert sitting.match.assisted


def test_half_of_a_double_click_does_not_fall_on_the_screen_that_it_opened():
    sitting = Sitting("gridgame").press("p")
    y, line = next((y, line) for y, line in enumerate(sitting.lines) if "Resume" in line)
    x, before = line.index("Resume"), sitting.arcade.router.stack[0].layout.view.cursors[0].square
    sitting.mouse("click", x, y).mouse("release", x, y).mouse("click", x, y)
    (play,) = sitting.arcade.router.stack
    assert play.layout.view.cursors[0].square == before
    sitting.wait(1).mouse("click", x, y)
    assert play.layout.view.cursors[0].square != before


def test_the_first_screen_gives_the_goal_your_side_and_the_keys():
    sitting = Sitting("gridgame", "--seed", "a")
    assert [line[:58].strip() for line in sitting.lines[1:3]] == [
        "● Red you            Most land wins      ● Blue computer",
        "20 ████████████████████████████████████████████████ 20",
    ]
    assert [line[60:].strip("│ ") for line in sitting.lines[8:15]] == [
        "Time left   3:00",
        "Red pieces    20",
        "Blue pieces   20",
        "",
        "Blue must own",
        "★★★          <41",
        "★★           <51",
    ]
    assert caption(sitting) == "You are Red. Pick a piece and move it: no turns!"
    assert keys(sitting) == "←↑↓→ choose Space pick Tab next piece c symbols p pause ? help q quit"
    sitting.press("space")
    assert caption(sitting) == "Move to a dot to make that square your land"
    assert keys(sitting).startswith("←↑↓→ move Space let go")


def test_a_narrow_screen_has_the_goal_and_then_the_clock_and_the_stars():
    sitting = Sitting("gridgame", size=(50, 24))
    assert "Step on squares" in sitting.text and "for lessons" in sitting.text
    strip = sitting.press("space").lines[-3]
    assert " ".join(strip.split()) == "Time left 3:00 Blue must own ★★★ <41 ★★ <51"


def test_no_star_shows_as_missed_while_land_can_be_won_back(tmp_path):
    sitting = on_board(tmp_path, "# par: 1\nBBBB\n....\nR...\n", "--time", "180")
    assert "<2" in sitting.text and "missed" not in sitting.text


def test_the_panel_says_why_other_options_earn_one_star():
    panel = [line[60:].strip("│ ") for line in Sitting("gridgame", "--turns").lines]
    assert panel[panel.index("★ only:") + 1] == "easier options"


def test_the_ending_beside_the_standard_board_has_room_for_its_entries():
    sitting = Sitting("gridgame", "--turns", "--time", "5", "--seed", "a").press("i").wait(1)
    sitting.press(caption(sitting).split()[2]).wait(10)
    assert "Retry, no help" in sitting.text and ".." not in sitting.text


def test_coordinates_show_only_while_a_move_is_being_typed():
    sitting = Sitting("gridgame", "--seed", "a")
    assert not any(char.isdigit() for line in sitting.lines[3:22] for char in line[:58])
    sitting.press(":")
    assert "Try hop 0 0 n" in sitting.lines[1]
    assert sitting.lines[6][:58].split() == [str(x) for x in range(10)]
    assert [line[:4].strip() for line in sitting.lines[7:19]] == [str(11 - y) for y in range(12)]
    sitting.press("esc")
    assert not any(char.isdigit() for line in sitting.lines[3:22] for char in line[:58])


@pytest.mark.parametrize("size", [(50, 24), (80, 24), (120, 36)])
@pytest.mark.parametrize("width, height", [(2, 2), (10, 12), (23, 18)])
def test_every_row_has_its_number_on_any_board(width, height, size, tmp_path):
    rows = "B" * width + "\n" + ("." * width + "\n") * (height - 2) + "R" + "." * (width - 1)
    sitting = on_board(tmp_path, rows).resize(*size).press(":")
    firsts = [line.split()[0] for line in sitting.lines[1:-2] if line.strip()]
    numbers = [int(word) for word in firsts if word.isdigit()]
    assert numbers[-height:] == list(reversed(range(height)))


def test_the_capture_of_the_picked_piece_is_announced_until_another_is_picked(tmp_path):
    sitting = on_board(tmp_path, "..B..\n..R..\nR....\n").press("space")
    sitting.match.play("hop 2 2 s")
    news = "Blue took the piece you had picked. Pick another"
    assert caption(sitting.wait(1)) == news
    assert caption(sitting.press("left").wait(10)) == news
    assert caption(sitting.press("tab")) == "Move to a dot to make that square your land"


def test_other_captures_are_announced_for_three_seconds(tmp_path):
    sitting = on_board(tmp_path, "B....\nR.B..\n..R..\n..B..\n.....\n").press("space")
    assert caption(sitting) == "Hop to the yellow dot to take a Blue piece"
    assert caption(sitting.press("up").wait(1)) == "You took a Blue piece!"
    sitting.match.play("hop 0 4 s")
    assert caption(sitting.wait(1)) == "Blue took one of your pieces"
    assert caption(sitting.wait(3)) == "Move to a dot to make that square your land"


def test_symbols_are_a_choice_that_starts_on_where_colour_is_not_enough():
    sitting = Sitting("gridgame")
    assert "▲" not in sitting.text and "(▲)" in sitting.press("c").text
    assert "▲" not in sitting.press("c").text
    assert "symbols" not in keys(Sitting("gridgame", *PLAIN))


@pytest.mark.parametrize("look", [("--theme", "colorblind"), ("--color", "16")])
def test_symbols_start_on(look):
    assert "(▲)" in Sitting("gridgame", *look).text


@pytest.mark.parametrize("size", discs.SIZES)
def test_land_shows_beside_and_above_every_piece(size):
    square = Square(owner=0, dark=False, piece=True)
    lines = [size.band([square], [square], half) for half in range(0, size.halves, 2)]
    assert all(line[0] == line[-1] and line[0][1].bg is square.ground for line in lines)
    assert all(style.bg is square.ground and char != "█" for char, style in lines[0])


@pytest.mark.parametrize(
    "options, said, unsaid",
    [
        ((), "There are no turns", "Fog"),
        (("--turns",), "clock runs out", "There are no turns"),
        (("--turns", "--time", "0", "--fog"), "Fog hides", "clock"),
        ((), "no more land than the board's par", "The other uses"),
        (("--opponent", "human"), "The other uses wasd and Space", "take turns"),
    ],
)
def test_help_fits_the_mode(options, said, unsaid):
    text = " ".join(Sitting("gridgame", *options).press("?").text.split())
    assert said in text and unsaid not in text


@pytest.mark.parametrize("size, most", [((80, 24), 130), ((120, 36), 118)])
def test_a_cursor_step_sends_few_bytes(size, most):
    sitting, display = Sitting("gridgame", "--opponent", "human", size=size), Display()
    display.render(sitting.press("f12").canvas, Look(), "dark")
    steps = ("right", "right", "up", "left", "left", "down")
    sent = [display.render(sitting.press(step).canvas, Look(), "dark") for step in steps]
    assert sum(map(len, sent)) <= most * len(steps)
