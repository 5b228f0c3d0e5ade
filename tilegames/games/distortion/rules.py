"""The rules of Distortion."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from itertools import groupby
from math import gcd
from typing import NamedTuple

from tilegames.api import Dice, Refused
from tilegames.games.distortion.frames import Rect, cut
from tilegames.games.distortion.picture import Picture

CUTS_TO_TRY = 20
"""How many times to try cutting a picture, if all its pieces keep coming out alike."""


class Puzzle(NamedTuple):
    """The state of a game: a picture, the frames that it is cut into, and the piece in each."""

    picture: Picture
    frames: tuple[Rect, ...]
    kinds: tuple[int, ...]
    """For each piece, the number of the first piece that has the same pixels."""
    pieces: tuple[int, ...]
    """Which piece is in each frame (a rectangle of the picture). Piece K belongs in frame K."""
    par: int = 0
    swaps: int = 0

    def is_right(self, frame: int) -> bool:
        return self.kinds[self.pieces[frame]] == self.kinds[frame]

    @property
    def placed(self) -> int:
        return sum(map(self.is_right, range(len(self.frames))))

    @property
    def whole(self) -> bool:
        return all(map(self.is_right, range(len(self.frames))))

    @property
    def fewest_swaps_left(self) -> int:
        """A win takes at least this many more swaps. It is exact if no two pieces are alike."""
        frames = len(self.frames)
        if len(set(self.kinds)) == frames:
            return frames - _count_cycles(self.pieces)
        return (frames - self.placed + 1) // 2

    @property
    def score(self) -> int:
        """A win at par scores 100 for each swap. More swaps lower the score in proportion."""
        return 100 * self.par * self.par // self.swaps if self.whole else 0


def deal(picture: Picture, splits: int, seed: str) -> Puzzle | None:
    """Cut and shuffle. Return None if every cut that is tried gives pieces that are all alike."""
    dice = Dice(seed, "deal")
    for _ in range(CUTS_TO_TRY):
        frames = cut(picture.width, picture.height, splits, dice)
        kinds = _first_alike_pieces(picture, frames)
        if any(kinds):
            puzzle = Puzzle(picture, frames, kinds, tuple(range(len(frames))))
            while puzzle.whole:
                puzzle = puzzle._replace(pieces=_shuffled(puzzle.pieces, splits, dice))
            return puzzle._replace(par=len(frames) - _count_cycles(puzzle.pieces))
    return None


def command(one: int, other: int) -> str:
    return f"swap {one} {other}"


def swap(puzzle: Puzzle, one: int, other: int) -> Puzzle:
    """Exchange the pieces at two positions, each given by its index in `Puzzle.frames`."""
    pieces = list(puzzle.pieces)
    if not (0 <= one < len(pieces) and 0 <= other < len(pieces)):
        raise Refused(f"The frames are numbered 0 to {len(pieces) - 1}")
    if one == other:
        raise Refused("A swap takes two different frames")
    pieces[one], pieces[other] = pieces[other], pieces[one]
    return puzzle._replace(pieces=tuple(pieces), swaps=puzzle.swaps + 1)


def solution(puzzle: Puzzle) -> Iterator[tuple[int, int]]:
    """Yield swaps that solve the puzzle in par, or in fewer moves if some pieces are alike.

    Each swap is two indexes into `Puzzle.frames`: where a piece is, and where it belongs.
    """
    pieces, kinds = list(puzzle.pieces), puzzle.kinds
    frames = range(len(pieces))
    while True:
        # Identical pieces are interchangeable, so leave alone any that already looks right.
        for frame in frames:
            if pieces[frame] != frame and kinds[pieces[frame]] == kinds[frame]:
                pieces[pieces.index(frame)], pieces[frame] = pieces[frame], frame
        home = next((frame for frame in frames if pieces[frame] != frame), None)
        if home is None:
            return
        away = pieces.index(home)
        pieces[away], pieces[home] = pieces[home], home
        yield away, home


def _shuffled(pieces: Sequence[int], passes: int, dice: Dice) -> tuple[int, ...]:
    mixed = list(pieces)
    for _ in range(passes):
        for frame in range(len(mixed)):
            other = dice.below(len(mixed))
            mixed[frame], mixed[other] = mixed[other], mixed[frame]
    return tuple(mixed)


def _count_cycles(pieces: Sequence[int]) -> int:
    unseen = set(pieces)
    cycles = 0
    for frame in range(len(pieces)):
        cycles += frame in unseen
        while frame in unseen:
            unseen.remove(frame)
            frame = pieces[frame]
    return cycles


def _first_alike_pieces(picture: Picture, frames: Sequence[Rect]) -> tuple[int, ...]:
    first: dict[Hashable, int] = {}
    return tuple(first.setdefault(_pattern(picture, frame), n) for n, frame in enumerate(frames))


def _pattern(picture: Picture, frame: Rect) -> Hashable:
    """A piece's pixels at their smallest scale, so that one-colour pieces of any size are equal."""
    rows = _unstretched(row[frame.x : frame.right] for row in picture.rows[frame.y : frame.bottom])
    return _unstretched(map(bytes, zip(*rows, strict=True)))


def _unstretched(lines: Iterable[bytes]) -> tuple[bytes, ...]:
    """If the lines come in groups of N equal ones, keep one line of each group."""
    every = tuple(lines)
    return every[:: gcd(*(len(list(run)) for _, run in groupby(every)))]
