"""What can be said of a game without loading its rules, so that `--help` stays instant."""

from typing import NamedTuple

from tilegames.engine.errors import InputError
from tilegames.engine.options import Option, Options, Value
from tilegames.engine.text import quoted


class Control(NamedTuple):
    """Something a key can do. Settings may bind other keys to it."""

    action: str
    keys: tuple[str, ...]
    label: str


SYMBOLS = Control("symbols", ("c",), "symbols on or off")
"""The key for `View.shows_symbols`. A game that has symbols lists it in `spare_controls`."""


class About(NamedTuple):
    name: str
    title: str
    summary: str
    credit: str = ""
    rules: tuple[str, ...] = ()
    """Paragraphs for the help screen. `{action}` stands for the key bound to it.

    One that starts with "hold: " is shown only while `Look.hold` is true, and one that starts with
    "tap: " only while it is false.
    """
    commands: tuple[str, ...] = ()
    """The forms of script commands, such as `blast X Y`. A word in capitals is a number."""
    options: tuple[Option, ...] = ()
    controls: tuple[Control, ...] = ()
    """The game's own keys. One named like a common control replaces it."""
    omits: tuple[str, ...] = ()
    """The common controls that this game does without."""
    puzzle: bool = True
    solvable: bool = False
    """These two are still honoured, but implementing `advance` or `solve` is enough."""
    board_option: str = "board"
    example: str = ""
    """Options to show in `--help`."""
    versus: tuple[tuple[str, Value], ...] = ()
    """The options under which two people play each other, if they can."""
    spare_controls: tuple[Control, ...] = ()
    """Controls added after a release. They give up any key that a player has bound."""
    goal: str = ""
    """The goal, in one sentence of under 60 characters. It is shown until the first move."""

    def differences(self, options: Options) -> dict[str, Value]:
        """Those that are not at their defaults."""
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
