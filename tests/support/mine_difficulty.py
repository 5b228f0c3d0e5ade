"""The measure that orders the 1983 packs: `python -m tests.support.mine_difficulty [PACK]`."""

import statistics
import sys
from typing import NamedTuple

from tests.support.lode_packs import boards_of, read_wins
from tests.support.mine_reach import gold_out_of_reach, gold_that_needs_digging, reach
from tilegames.api import TICKS_PER_SECOND
from tilegames.games.lode.commands import STOP, Fate
from tilegames.games.lode.mines import rules
from tilegames.games.lode.mines.level import read_level

SEEDS = ("one", "two", "three")
FREEZE_TICKS = 2 * TICKS_PER_SECOND
LATE_TICKS = 2
FOLLOWING_TICKS = 3 * TICKS_PER_SECOND


class Measure(NamedTuple):
    seconds: int
    digs: int
    holes: int
    """The most that are open at once."""
    perils: int
    """The whole seconds of the win at which standing still for two more would be fatal."""
    robots: int
    uses_robots: bool
    """Is there gold that he can get only by standing on a robot, or from one?"""
    one_way: bool
    """Would it be too late for some of the gold, from where he takes the last?"""

    @property
    def total(self):
        robots = 2 * self.perils + 5 * self.robots + 15 * self.uses_robots
        return self.seconds + self.digs + 2 * self.holes + 15 * self.one_way + robots


def replay(board, seed, script):
    """The mine at the start of each tick, until the script or the life ends."""
    mines = [mine := rules.begin(read_level(board), seed)]
    for line in script:
        if not line.startswith("wait "):
            mine = rules.obey(mine, line)
            continue
        for _ in range(int(line.removeprefix("wait "))):
            mines.append(mine := rules.play_tick(mine))
            if mine.fate:
                return mines
    return mines


def seeds_of(board):
    """The seeds under which a board has a stored win."""
    return (board.note("seed"),) if board.note("seed") else SEEDS


def measure(name, board, wins):
    """Of the win under the first seed."""
    seed = seeds_of(board)[0]
    mines = replay(board, seed, wins[name, seed])
    level = mines[0].level
    last = next(mine for mine in mines if not mine.gold_left).runner.cell
    return Measure(
        seconds=mines[-1].clock // TICKS_PER_SECOND,
        digs=len({mine.dig for mine in mines} - {None}),
        holes=max(len(mine.holes) for mine in mines),
        perils=sum(map(_is_fatal_to_freeze, mines[:-1:TICKS_PER_SECOND])),
        robots=len(mines[0].robots),
        uses_robots=bool(gold_out_of_reach(level.rows)),
        one_way=bool((level.gold & reach(level.rows)) - reach(level.rows, last)),
    )


def longest_rush(board, seed, script):
    """The most moves in a row that each have only one tick to spare.

    A move is rushed if standing still for two ticks before it spoils the next three seconds: the
    runner dies, or ends them in another tile.
    """
    mines, commands = replay(board, seed, script), _commands_by_tick(script)
    longest = run = 0
    for tick, command in enumerate(commands):
        if tick and command not in (None, STOP):
            following = commands[tick : tick + FOLLOWING_TICKS]
            late = _played(mines[tick], [STOP] * LATE_TICKS + following)
            on_time = mines[tick + len(following)]
            is_astray = not late.fate and late.runner.cell != on_time.runner.cell
            run = run + 1 if is_astray or late.fate not in (None, Fate.WON) else 0
            longest = max(longest, run)
    return longest


def _commands_by_tick(script):
    commands, command = [], None
    for line in script:
        if line.startswith("wait "):
            commands += [command] + [None] * (int(line.removeprefix("wait ")) - 1)
        command = None if line.startswith("wait ") else line
    return commands


def _played(mine, commands):
    """The mine after a tick for each command. None leaves the last command in force."""
    for command in commands:
        if not mine.fate:
            mine = rules.play_tick(rules.obey(mine, command) if command else mine)
    return mine


def solid_share(boards):
    """The part of all the boards' wall that cannot be dug."""
    tiles = "".join(row for board in boards for row in read_level(board).rows)
    return tiles.count("@") / (tiles.count("@") + tiles.count("="))


def _is_fatal_to_freeze(mine):
    return _played(mine, [STOP] * FREEZE_TICKS).fate not in (None, Fate.WON)


def _middle_half(figures):
    low, _, high = statistics.quantiles(figures, n=4)
    return f"{low:.0f} to {high:.0f}"


def main(pack="mines"):
    wins, boards = read_wins(pack), boards_of(pack)
    measures = [measure(name, board, wins) for name, board in boards.items()]
    print(f"{'':20}seconds digs holes perils robots uses one-way total  par")
    for number, (board, found) in enumerate(zip(boards.values(), measures, strict=True)):
        figures = *found, found.total, board.note("par")
        print(
            "{:2} {:16} {:7} {:4} {:5} {:6} {:6} {:4} {:7} {:5} {:>4}".format(
                number, board.title, *figures
            )
        )
    grids = [read_level(board).rows for board in boards.values()]
    tiles = ["".join(rows) for rows in grids]
    print("\nneed digging:", sum(bool(gold_that_needs_digging(rows)) for rows in grids))
    for kind, tile in (("bars", "-"), ("hidden ladders", ":"), ("trapdoors", "v")):
        print(f"have {kind}:", sum(tile in each for each in tiles))
    print("have 3 or more robots:", sum(each.robots >= 3 for each in measures))
    print("need a robot:", sum(each.uses_robots for each in measures))
    print(f"solid wall: {solid_share(boards.values()):.0%}")
    print("median digs:", statistics.median(each.digs for each in measures))
    print("\nThe middle half:")
    print("gold:", _middle_half(each.count("*") for each in tiles))
    print("% filled:", _middle_half(100 - 100 * each.count(" ") / len(each) for each in tiles))
    print("seconds:", _middle_half(each.seconds for each in measures))
    print("digs:", _middle_half(each.digs for each in measures))


if __name__ == "__main__":
    main(*sys.argv[1:])
