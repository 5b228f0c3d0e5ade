"""Stars and confetti, for a win."""

from functools import cache

from tilegames.engine.dice import Dice
from tilegames.engine.stars import MOST_STARS, star_row
from tilegames.ui.canvas import BLANK, Canvas
from tilegames.ui.palette import ACCENT, BLUE, FAINT, GREEN, PANEL, PURPLE, RED, YELLOW, Style

CONFETTI_SECONDS = 2.5
_EARNED = ("  █  ", "▀███▀", " █▀█ ")
_UNEARNED = ("", "  ☆  ", "")


@cache
def big_stars(stars: int, small: bool) -> Canvas:
    gold = Style(ACCENT, PANEL, bold=True)
    if small:
        canvas = Canvas(2 * MOST_STARS - 1, 1)
        canvas.text(0, 0, " ".join(star_row(stars)), gold)
        return canvas
    canvas = Canvas(6 * MOST_STARS - 1, len(_EARNED), gold)
    for star in range(MOST_STARS):
        shape, style = (_EARNED, gold) if star < stars else (_UNEARNED, Style(FAINT, PANEL))
        for y, line in enumerate(shape):
            canvas.text(6 * star, y, line, style)
    return canvas


def paint_confetti(canvas: Canvas, progress: float) -> None:
    """It falls only on empty cells."""
    dice = Dice("confetti")
    for _ in range(60):
        x, start, speed = dice.below(canvas.width), dice.fraction(), 2 + dice.fraction()
        hue, char = dice.choice((RED, YELLOW, GREEN, BLUE, PURPLE)), dice.choice("*+•■")
        y = int((progress * speed - start) * canvas.height)
        if 0 < y < canvas.height - 2 and canvas.rows[y][x] is BLANK:
            canvas.text(x, y, char, Style(hue.text))
