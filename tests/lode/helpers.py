"""Short ways to write a board and play it."""

from tests.support.games import new_match, scripted
from tilegames.games.lode.life import Robot
from tilegames.games.lode.terrain import LEFT, cell_at


def game(*rows, robots=0, **options):
    return new_match("lode", "\n".join(rows), robots=robots, **options)


def with_robots(match, *places, facing=LEFT):
    """Put robots on the board at once, in place of the usual wait for them."""
    robots = tuple(Robot(cell_at(*place), facing) for place in places)
    match.state = match.state._replace(life=match.state.life._replace(robots=robots))
    return match


def play(match, script):
    """Play a script whose lines are separated by commas."""
    return scripted(match, *script.split(","))


def place(report):
    return report["row"], report["col"]
