"""A process that shuffles one piece in a shared file, and reports each move that it makes.

python -m tests.support.mover FILE SEAT MOVES
"""

import sys

from tests.support.games import new_match
from tilegames.play.seating import seat_for

SHUFFLES = {"red": ("slide 0 1 n", "slide 0 2 s"), "blue": ("slide 9 10 s", "slide 9 9 n")}


def join(path, seat, post=None, **options):
    match = new_match("gridgame", shared=str(path), side=seat, **options)
    return seat_for(match, post)


def moves_by(seat, match):
    return sum(command in SHUFFLES[seat] for _, command in match.log)


def main(path, seat, moves):
    player = join(path, seat, time=0)
    print("ready", flush=True)
    sys.stdin.readline()
    made = moves_by(seat, player.table.match)
    for number in range(made, made + int(moves)):
        player.table.make(player, SHUFFLES[seat][number % 2])
        print(number + 1, flush=True)
    player.table.leave(player)


if __name__ == "__main__":
    main(*sys.argv[1:])
