"""Hooks for a game whose boards can be edited and checked."""

from collections.abc import Sequence
from typing import Any

from tilegames.engine.core import Core, Setup, State


class Editing(Core[State]):
    """Hooks for the board editor and for `tilegames check`."""

    def editor_kit(self) -> Any:
        """The `EditorKit` that describes this game's tiles to the board editor, or None."""
        return self.workshop()

    def workshop(self) -> Any:
        """The older name of `editor_kit`. Implementing either one is enough."""
        return None

    def inspect(self, setup: Setup) -> Sequence[str]:
        """The flaws of the setup's first board, each as `file:line:column: cause`."""
        return ()
