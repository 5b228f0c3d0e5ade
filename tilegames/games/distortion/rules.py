"""The rules of Distortion."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from itertools import groupby
from math import gcd
from typing import NamedTuple

from tilegames.api import Dice, Refused
from tilegames.games.distortion.frames import Rect, cut
from tilegames.games.distortion.picture import Picture

CUTS_TO_TRY = 20


class Puzzle(NamedTuple):
    picture: Picture
    frames: tuple[Rect, ...]
    kinds: tuple[int, ...]
    """For each piece, the first piece that has the same pixels."""
    pieces: tuple[int, ...]
    """The piece in each frame. Piece K was cut from frame K."""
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
    def score(self) -> int:
        """Only a whole picture scores: 100 for each swap of par, scaled by par over swaps."""
        return 100 * self.par * self.par // self.swaps if self.whole else 0


def deal(picture: Picture, splits: int, seed: str) -> Puzzle | None:
    """Cut and shuffle. None if the picture will only cut into pieces that are all alike."""
    dice = Dice(seed, "deal")
    for _ in range(CUTS_TO_TRY):
        frames = cut(picture.width, picture.height, splits, dice)
        kinds = _kinds(picture, frames)
        if any(kinds):
            puzzle = Puzzle(picture, frames, kinds, tuple(range(len(frames))))
            while puzzle.whole:
                puzzle = puzzle._replace(pieces=_shuffled(puzzle.pieces, splits, dice))
            return puzzle._replace(par=len(frames) - _cycles(puzzle.pieces))
    return None


def swap(puzzle: Puzzle, one: int, other: int) -> Puzzle:
    """Exchange the pieces in two frames."""
    pieces = list(puzzle.pieces)
    if not (0 <= one < len(pieces) and 0 <= other < len(pieces)):
        raise Refused(f"The frames are numbered 0 to {len(pieces) - 1}")
    if one == other:
        raise Refused("A swap takes two different frames")
    pieces[one], pieces[other] = pieces[other], pieces[one]
    return puzzle._replace(pieces=tuple(pieces), swaps=puzzle.swaps + 1)


def solution(puzzle: Puzzle) -> Iterator[tuple[int, int]]:
    """Each swap takes the piece in its first frame to its second, where it looks right."""
    pieces, kinds = list(puzzle.pieces), puzzle.kinds
    frames = range(len(pieces))
    while True:
        # A twin already does as well as the piece itself, so let the two trade names.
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


def _cycles(pieces: Sequence[int]) -> int:
    unseen = set(pieces)
    cycles = 0
    for frame in range(len(pieces)):
        cycles += frame in unseen
        while frame in unseen:
            unseen.remove(frame)
            frame = pieces[frame]
    return cycles


def _kinds(picture: Picture, frames: Sequence[Rect]) -> tuple[int, ...]:
    first: dict[Hashable, int] = {}
    return tuple(first.setdefault(_pattern(picture, frame), n) for n, frame in enumerate(frames))


def _pattern(picture: Picture, frame: Rect) -> Hashable:
    """A piece's pixels with any even stretch taken out, so plain patches of all sizes agree."""
    rows = _unstretched(row[frame.x : frame.right] for row in picture.rows[frame.y : frame.bottom])
    return _unstretched(map(bytes, zip(*rows, strict=True)))


def _unstretched(lines: Iterable[bytes]) -> tuple[bytes, ...]:
    every = tuple(lines)
    return every[:: gcd(*(len(list(run)) for _, run in groupby(every)))]
