"""Stars and confetti, for a win."""

from functools import cache

from tilegames.engine.dice import Dice
from tilegames.engine.stars import MOST_STARS, star_row
from tilegames.ui.canvas import BLANK, Canvas
from tilegames.ui.palette import BLUE, FAINT, GOLD, GREEN, PANEL, PURPLE, RED, YELLOW, Style

CONFETTI_SECONDS = 2.5
_STAR = ("  ▟▙  ", "▀████▀", " ▟▀▀▙ ")
_MISSED_STAR = ("  ░░  ", "░░░░░░", " ░  ░ ")


@cache
def big_stars(stars: int, room: int) -> Canvas:
    """Draw three large stars, or three one-cell stars if `room` is too narrow."""
    gold, size = Style(GOLD, PANEL, bold=True), len(_STAR[0])
    pitch = size + 1
    if room < MOST_STARS * pitch - 1:
        canvas = Canvas(2 * MOST_STARS - 1, 1)
        canvas.text(0, 0, " ".join(star_row(stars)), gold)
        return canvas
    canvas = Canvas(pitch * (MOST_STARS - 1) + size, len(_STAR), gold)
    for star in range(MOST_STARS):
        lines, style = (_STAR, gold) if star < stars else (_MISSED_STAR, Style(FAINT, PANEL))
        for y, line in enumerate(lines):
            canvas.text(pitch * star, y, line, style)
    return canvas


def paint_confetti(canvas: Canvas, progress: float) -> None:
    """Draw falling confetti, on empty cells only."""
    dice = Dice("confetti")
    for _ in range(60):
        x, start, speed = dice.below(canvas.width), dice.fraction(), 2 + dice.fraction()
        hue, char = dice.choice((RED, YELLOW, GREEN, BLUE, PURPLE)), dice.choice("*+•■")
        y = int((progress * speed - start) * canvas.height)
        if 0 < y < canvas.height - 2 and canvas.rows[y][x] is BLANK:
            canvas.text(x, y, char, Style(hue.text))
