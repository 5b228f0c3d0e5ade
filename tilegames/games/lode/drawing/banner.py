"""The notice at the end of a life, while the game rests."""

from tilegames.api import Canvas, Style, clock, count, palette, shorten, width
from tilegames.games.lode.campaign import Campaign
from tilegames.games.lode.commands import Fate

_HEADLINES = {
    Fate.WON: "Board cleared!",
    Fate.CAUGHT: "Caught!",
    Fate.FELL: "You fell!",
    Fate.BURIED: "Buried!",
    Fate.GAVE_UP: "You gave up",
}


def time_taken(state: Campaign) -> str:
    """On this life, by the clock on the wall."""
    return clock(state.life.clock, state.setup.options["tick"] / 1000)


def paint_banner(canvas: Canvas, state: Campaign, runner_y: int) -> None:
    """It keeps clear of the runner, so that one can see what happened."""
    fate = state.life.fate
    if fate is Fate.WON:
        upcoming = state.setup.boards[state.level + 1].title
        detail = time_taken(state) + (f"   Next: {upcoming}" if upcoming else "")
    else:
        detail = f"{count(state.lives_left, 'life', 'lives')} left"
    detail = shorten(detail, canvas.width - 6)
    ink = palette.GOOD if fate is Fate.WON else palette.BAD
    across = max(width(detail), 18) + 6
    banner = Canvas(across, 4, Style(bg=palette.PANEL))
    banner.box(0, 0, across, 4, Style(ink, palette.PANEL))
    banner.centre(1, _HEADLINES[fate], Style(ink, palette.PANEL, bold=True))
    banner.centre(2, detail, Style(palette.TEXT, palette.PANEL))
    y = canvas.height // 2 - 2
    if y - 3 <= runner_y <= y + 5:
        y = runner_y - 6 if runner_y >= canvas.height // 2 else runner_y + 4
    canvas.blit((canvas.width - across) // 2, max(0, min(y, canvas.height - 4)), banner)
