"""A game's description. It is separate from the rules so that `--help` need not load them."""

from typing import NamedTuple

from tilegames.engine.errors import InputError
from tilegames.engine.options import Option, Options, Value
from tilegames.engine.text import quoted


class Control(NamedTuple):
    """An action and its default keys. The player can bind other keys to it in Settings."""

    action: str
    """The name that `View.press` receives."""
    keys: tuple[str, ...]
    """Each is a character, or a name such as "space", "tab" or "shift-left"."""
    label: str
    """The action's description on the help screen."""


SYMBOLS = Control("symbols", ("c",), "symbols on or off")
"""The key that toggles `View.shows_symbols`. A game with symbols lists it in `spare_controls`."""


class About(NamedTuple):
    """A game's name, help text, options and keys."""

    name: str
    """The command that starts the game, in small letters. It is also the entry point's name."""
    title: str
    """The name that players see."""
    summary: str
    """One line for the launcher and `tilegames list`."""
    credit: str = ""
    """Who invented the game."""
    rules: tuple[str, ...] = ()
    """Paragraphs for the help screen. `{action}` is replaced by the key bound to that action.

    A paragraph that starts with "hold: " is shown only while `Look.hold` is true. A paragraph that
    starts with "tap: " is shown only while it is false.
    """
    commands: tuple[str, ...] = ()
    """The forms of script commands, such as `blast X Y`. A word in capitals is a number."""
    options: tuple[Option, ...] = ()
    """The game's own command-line options, which also appear in the menus."""
    controls: tuple[Control, ...] = ()
    """The game's own keys. Each replaces any key common to all games that has the same action."""
    omits: tuple[str, ...] = ()
    """The common actions, such as "hint", that this game does not use."""
    puzzle: bool = True
    """False marks an older plug-in as real-time. A new game implements `advance` instead."""
    solvable: bool = False
    """True marks an older plug-in as having a solver. A new game only implements `solve`."""
    board_option: str = "board"
    """The name of the option that chooses a board."""
    example: str = ""
    """Example options for `--help` to show."""
    versus: tuple[tuple[str, Value], ...] = ()
    """The option values that make this a two-player game, or empty if there are none."""
    spare_controls: tuple[Control, ...] = ()
    """Controls added after a release. Their default keys never override a player's own bindings."""
    goal: str = ""
    """The goal, in one sentence of under 60 characters. It is shown until the first move."""

    def differences(self, options: Options) -> dict[str, Value]:
        """The options that are not at their default values."""
        usual = {option.name: option.default for option in self.options}
        return {name: value for name, value in options.items() if value != usual.get(name)}

    def complete(self, given: Options) -> Options:
        """Check the options given, and add the defaults of the rest."""
        unknown = given.keys() - {option.name for option in self.options}
        if unknown:
            raise InputError(f"{self.title} has no option {quoted(min(unknown))}")
        return {
            option.name: option.check(given.get(option.name, option.default))
            for option in self.options
        }
