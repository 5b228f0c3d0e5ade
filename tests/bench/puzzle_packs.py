"""How hard each board of `towers` and `walks` is. Run `python -m tests.bench.puzzle_packs`."""

from tests.support.difficulty import careless_wins, luck_of_board
from tests.support.games import pack_matches

GAMES = 4000


def describe(number, match):
    rating = match.game.star_rating(match.setup, match.state, 0, 0)
    return f"{number:2} {match.setup.boards[0].title:18} par {rating.par:2}"


if __name__ == "__main__":
    for number, match in enumerate(pack_matches("vertigo", "towers")):
        wins = careless_wins(match.state, GAMES)
        print(f"{describe(number, match)}, {match.state.bricks:3} bricks, {wins:4} wins in {GAMES}")
    for number, match in enumerate(pack_matches("matchwalker", "walks")):
        mode = match.setup.options["mode"]
        print(f"{describe(number, match)}, {mode:6} {luck_of_board(match):5.1f} bits")
