"""Shell completion and the man page, generated from the parser."""

from argparse import ArgumentParser, Namespace, _SubParsersAction

from tilegames import __version__
from tilegames.cli.parser import build
from tilegames.games import catalog

_SECTIONS = (
    {
        "heading": "exit status",
        "content": "0 for success or a normal quit, 1 for a negative answer from solve or check, "
        "2 for bad usage or input, and 70 for a bug.",
    },
    {
        "heading": "environment",
        "content": "TILEGAMES_HOME names one folder for all saves, scores and settings. "
        "NO_COLOR turns colour off.",
    },
)


def completion(arguments: Namespace) -> int:
    import shtab

    def mark(parser: ArgumentParser) -> None:
        for action in parser._actions:
            action.dest = action.dest.removeprefix("option:")  # zsh reads a colon as a separator.
            if isinstance(action, _SubParsersAction):
                for command in action.choices.values():
                    mark(command)
            elif hasattr(action, "takes_file"):
                vars(action)["complete"] = shtab.FILE
            elif hasattr(action, "takes_game"):
                action.choices = catalog.names()

    parser = build()
    mark(parser)
    # shtab writes (*) for "one or more arguments", but zsh reads that as exactly one.
    print(shtab.complete(parser, arguments.shell).replace('"(*):', '"*:'))
    return 0


def man(arguments: Namespace) -> int:
    from argparse_manpage.manpage import Manpage

    parser = build()
    vars(parser)["man_short_description"] = "an arcade of tile games for the terminal"
    vars(parser)["_manpage"] = list(_SECTIONS)
    page = Manpage(parser)
    page.source, page.manual, page.section = f"tilegames {__version__}", "Games Manual", 6
    print(page)
    return 0
