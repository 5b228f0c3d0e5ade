"""Short ways to set up, script and draw a game."""

from contextlib import suppress

from tilegames.engine.board import Board
from tilegames.engine.core import Setup
from tilegames.engine.dice import Dice
from tilegames.engine.errors import Refused
from tilegames.engine.match import Match
from tilegames.engine.packs.bundled import bundled_pack
from tilegames.games import catalog
from tilegames.play.script import play_script
from tilegames.play.table import Table
from tilegames.ui.view import Look

ASCII = Look(ascii=True, colors=0, animation=False)


def new_match(name, text=None, seed="test", **options):
    """A match on the board `text`, or as dealt. Write `quality_min` for `--quality-min`."""
    game = catalog.find(name)
    given = {key.replace("_", "-"): value for key, value in options.items()}
    if text is None:
        return Match(game, game.new_setup(given, seed))
    return Match(game, Setup(game.about.complete(given), seed, (Board("test.txt", text),)))


def pack_matches(name, pack, seed=None):
    """A fresh match on each board of a bundled pack, in order."""
    game = catalog.find(name)
    opened = bundled_pack(game, pack)
    return (opened.match(game, number, seed=seed) for number in range(len(opened.boards)))


def run_script(match, text, *reporting, **named):
    return play_script(Table(match).join(), text, *reporting, **named)


def scripted(match, *lines):
    """Play script lines, and return the JSON object."""
    return run_script(match, "\n".join(lines)).report()


def view_of(match, room=(58, 21), look=ASCII, seats=None):
    view = match.game.view(Table(match).join(seats))
    view.look = look
    view.fit(*room)
    return view


def drawn(view, now=0.0):
    view.sync(now)
    return view.draw().lines()


def play_at_random(match, steps):
    """Seeded by the match's own seed and tick, so equal matches play on alike."""
    dice = Dice(match.setup.seed, "random play", match.tick)
    for _ in range(steps):
        if moves := match.game.moves(match.state):
            with suppress(Refused):
                match.play(dice.choice(moves))
        match.wait(dice.between(1, 3))
    return match
