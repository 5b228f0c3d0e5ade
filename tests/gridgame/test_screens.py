"""Grid Game in the arcade, by keys and mouse."""

from tests.support.arcade import Sitting


def test_a_hint_can_be_followed_and_a_lost_game_taken_back():
    sitting = Sitting("gridgame", "--board", "tussle", "--turns", "--time", "5", "--seed", "a")
    start = sitting.match.report()["board"]
    sitting.press("i").wait(1)
    (caption,) = [line for line in sitting.lines if "Hint: " in line]
    sitting.press(caption.split()[-1]).wait(10)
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
