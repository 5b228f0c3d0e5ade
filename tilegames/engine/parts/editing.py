"""For a game whose boards can be edited and checked."""

from collections.abc import Sequence
from typing import Any

from tilegames.engine.core import Core, Setup, State


class Editing(Core[State]):
    def workshop(self) -> Any:
        """The `EditorKit` that tells the board editor of this game's tiles."""
        return None

    def inspect(self, setup: Setup) -> Sequence[str]:
        """Flaws of a well-formed first board, each as `file:line:column: cause`."""
        return ()
