"""Mends a picture in par swaps, or in fewer when some pieces are alike."""

from collections.abc import Iterator

from tilegames.games.distortion.rules import Puzzle


def swaps(puzzle: Puzzle) -> Iterator[tuple[int, int]]:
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
