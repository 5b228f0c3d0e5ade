"""What the mines are ordered by. `python -m tests.support.mine_difficulty` lists it."""

import statistics
from typing import NamedTuple

from tests.support.lode_packs import boards_of, read_wins
from tests.support.mine_reach import gold_out_of_reach, gold_that_needs_digging, reach
from tilegames.api import TICKS_PER_SECOND
from tilegames.games.lode.commands import STOP, Fate
from tilegames.games.lode.mines import rules
from tilegames.games.lode.mines.level import read_level

SEEDS = ("one", "two", "three")
FREEZE_TICKS = 2 * TICKS_PER_SECOND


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


def measure(name, board, wins):
    """Of the win under the first seed."""
    mines = replay(board, SEEDS[0], wins[name, SEEDS[0]])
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


def _is_fatal_to_freeze(mine):
    mine = rules.obey(mine, STOP)
    for _ in range(FREEZE_TICKS):
        mine = rules.play_tick(mine)
    return mine.fate not in (None, Fate.WON)


def _middle_half(figures):
    low, _, high = statistics.quantiles(figures, n=4)
    return f"{low:.0f} to {high:.0f}"


def main():
    wins, boards = read_wins("mines"), boards_of("mines")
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
    print("\nThe middle half:")
    print("gold:", _middle_half(each.count("*") for each in tiles))
    print("% filled:", _middle_half(100 - 100 * each.count(" ") / len(each) for each in tiles))
    print("seconds:", _middle_half(each.seconds for each in measures))
    print("digs:", _middle_half(each.digs for each in measures))


if __name__ == "__main__":
    main()
