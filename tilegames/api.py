"""The public Python surface: all that a plug-in game should import.

Every name here keeps working in later releases. See docs/adding-a-game.md.
"""

from tilegames.engine import palette
from tilegames.engine.about import About, Control
from tilegames.engine.board import Board
from tilegames.engine.canvas import Canvas
from tilegames.engine.commands import numbers
from tilegames.engine.dice import Dice
from tilegames.engine.errors import BadCommand, BoardError, InputError, Refused
from tilegames.engine.game import Bot, Game, Setup, Status
from tilegames.engine.keymap import STEPS
from tilegames.engine.options import Option, Options, board_option
from tilegames.engine.palette import Ink, Style
from tilegames.engine.search import Finding, Search, Verdict
from tilegames.engine.shelf import Shelf
from tilegames.engine.table import Player
from tilegames.engine.view import MOVE, Look, Stat, View

__all__ = [
    "MOVE",
    "STEPS",
    "About",
    "BadCommand",
    "Board",
    "BoardError",
    "Bot",
    "Canvas",
    "Control",
    "Dice",
    "Finding",
    "Game",
    "Ink",
    "InputError",
    "Look",
    "Option",
    "Options",
    "Player",
    "Refused",
    "Search",
    "Setup",
    "Shelf",
    "Stat",
    "Status",
    "Style",
    "Verdict",
    "View",
    "board_option",
    "numbers",
    "palette",
]
