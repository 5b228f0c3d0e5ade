"""The public Python API: everything that a bundled game or a plug-in needs to import.

Every name here keeps working in later releases. See docs/adding-a-game.md.
"""

from tilegames.engine.about import SYMBOLS, About, Control
from tilegames.engine.board import Board, Comment, Row, Setting, name_of
from tilegames.engine.commands import numbers
from tilegames.engine.core import Bot, Setup, Status
from tilegames.engine.dice import Dice
from tilegames.engine.errors import (
    BadCommand,
    BoardError,
    InputError,
    Refused,
    cause_of,
    missing_extra,
)
from tilegames.engine.files import BOARD_LIMIT, MEGABYTE, decode, read_stream
from tilegames.engine.game import Game
from tilegames.engine.options import Option, Options, board_option
from tilegames.engine.packs.reading import boards_at
from tilegames.engine.parts.programs import Brain
from tilegames.engine.parts.progress import Daily, Preset, Rating
from tilegames.engine.parts.seats import SOLO
from tilegames.engine.search import Finding, Search, Verdict
from tilegames.engine.shelf import Shelf, natural_order
from tilegames.engine.text import (
    TICKS_PER_SECOND,
    clock,
    count,
    did_you_mean,
    pad,
    printable,
    quoted,
    shorten,
    width,
    wrap,
)
from tilegames.play.table import Player
from tilegames.ui import palette
from tilegames.ui.canvas import Canvas, cell, half_blocks
from tilegames.ui.editing import EditorKit, EditorScene, Flaw, Tile
from tilegames.ui.keymap import STEPS
from tilegames.ui.lineedit import LineEdit
from tilegames.ui.palette import Color, Hue, Ink, Style
from tilegames.ui.seat import Seat
from tilegames.ui.view import MOVE, Look, Stat, View

__all__ = [
    "BOARD_LIMIT",
    "MEGABYTE",
    "MOVE",
    "SOLO",
    "STEPS",
    "SYMBOLS",
    "TICKS_PER_SECOND",
    "About",
    "BadCommand",
    "Board",
    "BoardError",
    "Bot",
    "Brain",
    "Canvas",
    "Color",
    "Comment",
    "Control",
    "Daily",
    "Dice",
    "EditorKit",
    "EditorScene",
    "Finding",
    "Flaw",
    "Game",
    "Hue",
    "Ink",
    "InputError",
    "LineEdit",
    "Look",
    "Option",
    "Options",
    "Player",
    "Preset",
    "Rating",
    "Refused",
    "Row",
    "Search",
    "Seat",
    "Setting",
    "Setup",
    "Shelf",
    "Stat",
    "Status",
    "Style",
    "Tile",
    "Verdict",
    "View",
    "board_option",
    "boards_at",
    "cause_of",
    "cell",
    "clock",
    "count",
    "decode",
    "did_you_mean",
    "half_blocks",
    "missing_extra",
    "name_of",
    "natural_order",
    "numbers",
    "pad",
    "palette",
    "printable",
    "quoted",
    "read_stream",
    "shorten",
    "width",
    "wrap",
]
