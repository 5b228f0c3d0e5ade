"""Short ways to write a board of the 1983 rules, and to play it frame by frame."""

from tests.support.games import new_match, scripted
from tilegames.games.lode.campaign import after_frames
from tilegames.games.lode.cells import place_of
from tilegames.games.lode.commands import FRAMES


def mine(*rows, **options):
    return new_match("lode", "\n".join(["# rules: 1983", *rows]), **options)


def film(match, frames, commands=None):
    """The mine after each number of frames from 0, with commands given by frame through scripts."""
    shots = []
    for first in range(0, frames + 1, FRAMES):
        due = [(frame, (commands or {}).get(first + frame)) for frame in range(FRAMES)]
        scripted(match, *(f"{command} +{frame}" for frame, command in due if command))
        shots += [after_frames(match.state, frame).life for frame in range(FRAMES)]
        scripted(match, "wait 1")
    return shots[: frames + 1]


def pose(body):
    """Row, column, and the two offsets."""
    return (*place_of(body.cell), body.dx, body.dy)


def first_frame(shots, holds):
    """The frame on which something first came to be so."""
    return next(number for number, shot in enumerate(shots) if holds(shot)) - 1
