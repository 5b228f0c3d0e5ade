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
    """What the help screen says that it does."""


SYMBOLS = Control("symbols", ("c",), "symbols on or off")
"""The key for `View.shows_symbols`. A game that has symbols lists it in `spare_controls`."""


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
    """Paragraphs for the help screen. `{action}` stands for the key bound to it.

    One that starts with "hold: " is shown only while `Look.hold` is true, and one that starts with
    "tap: " only while it is false.
    """
    commands: tuple[str, ...] = ()
    """The forms of script commands, such as `blast X Y`. A word in capitals is a number."""
    options: tuple[Option, ...] = ()
    """The game's own command-line options, which also appear in the menus."""
    controls: tuple[Control, ...] = ()
    """The game's own keys. One with the same action as a common key replaces that key."""
    omits: tuple[str, ...] = ()
    """The common actions, such as "hint", that this game does not use."""
    puzzle: bool = True
    """For older plug-ins: False means that the game runs in real time, as `advance` does."""
    solvable: bool = False
    """For older plug-ins: True means that the game has a solver, as `solve` does."""
    board_option: str = "board"
    """The name of the option that chooses a board."""
    example: str = ""
    """Example options for `--help` to show."""
    versus: tuple[tuple[str, Value], ...] = ()
    """The options under which two people play each other, if they can."""
    spare_controls: tuple[Control, ...] = ()
    """Keys added after a release. Each gives way if the player has bound its key already."""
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
