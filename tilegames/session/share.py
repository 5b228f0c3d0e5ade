"""The text that tells friends how a daily went, without giving the board away."""

from datetime import date
from itertools import pairwise
from typing import Any, NamedTuple

from tilegames.engine.game import Game
from tilegames.engine.playback import Playback
from tilegames.engine.record import Record
from tilegames.engine.stars import star_row
from tilegames.engine.text import count
from tilegames.storage.progress import DailyResult

SQUARES = {
    "g": ("🟩", "progress"),
    "w": ("⬜", "no progress"),
    "y": ("🟨", "over par"),
    "b": ("🟦", "help"),
    "r": ("🟥", "lost"),
}
"""The emoji and the meaning of each letter that `squares_of` returns."""
_MOST_SQUARES = 10


class Share(NamedTuple):
    """A finished daily, as it is shown to friends."""

    title: str
    day: date
    attempt: DailyResult
    streak: int

    @property
    def squares(self) -> list[str]:
        return [letter for letter in self.attempt.squares if letter in SQUARES][:_MOST_SQUARES]

    def lines(self, emoji: bool = True) -> list[str]:
        """The text to share. Screens pass `emoji=False`, and draw the squares themselves."""
        attempt = self.attempt
        row = "".join(SQUARES[letter][0] for letter in self.squares)
        result = "Won" if attempt.stars else "Not won"
        return [
            f"tilegames daily {self.day}: {self.title}",
            *([row] if row and emoji else []),
            f"{star_row(attempt.stars)} {result}: {attempt.summary}",
            "Played late" if attempt.late else f"Streak: {count(self.streak, 'day')}",
        ]


def squares_of(game: Game[Any], record: Record, won: bool) -> str:
    """Replay a game, cut it into up to ten equal parts, and give each a letter of `SQUARES`."""
    playback = Playback(record, lambda _: game, "the daily")
    match, letters = playback.match, []
    helped_at = [tick for tick, command in record.log if match.is_assist(command)]
    for (before, start), (after, end) in pairwise(_moments(playback)):
        rating = game.star_rating(match.setup, after, end, 0)
        if any(tick <= end for tick in helped_at):
            letters.append("b")
        elif game.race_progress(before, start) == game.race_progress(after, end):
            letters.append("w")
        else:
            letters.append("y" if rating and rating.spent > rating.par else "g")
        helped_at = [tick for tick in helped_at if tick > end]
    return "".join(letters if won else [*letters[:-1], "r"])


def _moments(playback: Playback) -> list[tuple[Any, int]]:
    """The states and ticks at even steps through a game: in time, or for a puzzle in moves."""
    match = playback.match
    moments = [(match.state, 0)]
    if match.can.real_time:
        for part in range(1, _MOST_SQUARES + 1):
            playback.seek(playback.length * part // _MOST_SQUARES)
            moments.append((match.state, match.tick))
        return moments
    playback.step(1)
    while match.state is not moments[-1][0]:
        moments.append((match.state, match.tick))
        playback.step(1)
    moves = len(moments) - 1
    parts = max(1, min(moves, _MOST_SQUARES))
    return [moments[moves * part // parts] for part in range(parts + 1)]
