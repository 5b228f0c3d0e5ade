"""What each kind of live play allows: help, another try, saving, and seeing solutions."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from tilegames.engine.commands import HINT, REDO, REWIND, SLOW, UNDO
from tilegames.engine.match import Match

NEW_GAME = "new"
"""The action that asks for another deal or another try."""


class Policy(NamedTuple):
    """What one kind of live play allows. The defaults are for playing alone."""

    refusals: Mapping[str, str] = {}
    """The actions that are not allowed, each with the reason that the player is given."""
    private: bool = True
    """Whether no other person is in the match, so that it can be paused or restarted."""
    scored: bool = True
    """Whether the result earns a score and stars."""
    lists_help: bool = True
    """Whether undo and hints are listed in the key help line and in menus."""
    viewer_keeps_time: bool = True
    """Whether the player's own main loop runs the match's ticks. If not, the `Host` does."""
    label: str = ""
    """The title bar's label for this kind of play, or "" for none."""

    @property
    def saved(self) -> bool:
        return self.private and self.scored

    def why_not(self, action: str) -> str:
        """The reason why an action or a command is not allowed, or "" if it is."""
        return self.refusals.get(action.partition(" ")[0], "")


_NO_HELP = {
    UNDO: "Fair play: there is no undo here",
    REDO: "Fair play: there is no undo here",
    HINT: "Fair play: there are no hints here.",
    REWIND: "Fair play: there is no rewind here",
    SLOW: "Fair play: the speed is fixed here",
}

ALONE = Policy()
TRIAL = Policy(scored=False, label="test play")
WITH_BOTS = Policy(scored=False, lists_help=False, label="with a bot: not scored")
SHARED_FILE = Policy(private=False)
SERVER_MATCH = Policy(_NO_HELP, private=False, viewer_keeps_time=False)
ONE_ATTEMPT = Policy(
    {**_NO_HELP, NEW_GAME: "Fair play: there is no second try here."}, private=False
)
"""The policy for a race or a contest, which allows no help and no second try."""


class SpoilerPolicy:
    """Decides when a solution or a replay would give away a board that people are competing on.

    This base class is for local play, which allows every hint and replay.
    """

    def why_no_solver(self, match: Match[Any]) -> str:
        """The reason why the computer may not hint at or play the present board, or ""."""
        return ""

    def why_hidden(self, match: Match[Any], whole: bool = False) -> str:
        """The reason why someone else's play may not be shown, or "".

        With `whole`, every board of the match is considered, and not only those reached so far.
        """
        return ""
