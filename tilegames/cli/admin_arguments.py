"""The actions and arguments of `tilegames admin`."""

from argparse import ArgumentParser
from typing import Any

from tilegames.cli.arguments import (
    add_deal_options,
    add_file,
    add_game,
    add_game_options,
    add_json,
    game_parsers,
    number,
)
from tilegames.games import catalog

_ARGUMENT_HELP = {
    "NAME": "as `admin members` or `admin who` shows it",
    "OTHER": "the member whose key and data go to NAME",
    "OLD": "the present name",
    "NEW": "the name to have from now on",
    "ID": "as `admin scores` shows it for a score, or `admin contests` for a contest",
}


def define_admin(parser: ArgumentParser) -> None:
    actions = parser.add_subparsers(title="actions", metavar="ACTION", dest="action", required=True)

    def add(name: str, help: str, example: str = "", *arguments: str) -> Any:
        examples = [f"admin {name} {example}"]
        action = actions.add_parser(name, help=help, description=help, examples=examples)
        for each in arguments:
            action.add_argument(each.lower(), metavar=each, help=_ARGUMENT_HELP[each])
        return action

    add_json(add("who", "list who is connected"), "the players")
    say = add("say", "show a notice to everyone who is connected", "'Five minutes left'")
    say.add_argument("text", metavar="TEXT", nargs="+", help="one line")
    add("kick", "save a player's game and disconnect them", "ann", "NAME")

    _add_formats(add("members", "list everyone admitted or ever seen", "--csv"), "the members")
    add("ban", "refuse a member's keys, under any name", "ann", "NAME")
    add("unban", "admit a banned member again", "ann", "NAME")
    add("rename", "change the name of a player and of their scores", "rude ann", "OLD", "NEW")
    add("join", "make two keys one member, called NAME", "ann ann2", "NAME", "OTHER")

    progress = add("progress", "list each member's stars on a pack's boards", "lode --pack mines")
    add_game(progress)
    progress.add_argument("--pack", required=True, metavar="NAME", help="as `packs` shows it")
    _add_formats(progress, "the stars")
    scores = add("scores", "list contests' standings and all results", "--contest 1 --csv")
    scores.add_argument("--contest", metavar="ID", help="list only this contest's standings")
    _add_formats(scores, "the results")
    add("drop-score", "remove a result", "3f2a9c01be", "ID")

    _define_contest(
        add("contest", "open a contest: one deal, one attempt each", "vertigo --days 7")
    )
    add_json(add("contests", "list all contests"), "the contests")
    add("end-contest", "close a contest now, and keep its standings", "1", "ID")
    add("cancel-contest", "remove a contest and its standings", "1", "ID")

    prune = add("prune", "remove absent players' saves, and old replays", "--days 90")
    _add_days(prune, 0, "how long they must have been untouched")
    backup = add("backup", "copy all the server's data, even as people play", "club.tar.gz")
    add_file(backup, "file", "the .tar.gz to write")


def _define_contest(parser: ArgumentParser) -> None:
    parser.set_defaults(contest_title=None)
    add_contest = game_parsers(parser, "admin contest", "--days 7", "[options] --days N")
    for about in catalog.abouts():
        game = add_contest(about, description=f"Open a contest of {about.title}.")
        _add_days(game, 0.00001, "how long it stays open")
        options = [option for option in about.options if option.name != "days"]
        if all(option.name != "title" for option in options):  # A plug-in keeps its own --title.
            help = "the contest's name in the lobby"
            game.add_argument("--title", dest="contest_title", metavar="TEXT", help=help)
        add_game_options(game, about, options, add_deal_options)


def _add_formats(parser: ArgumentParser, what: str) -> None:
    formats = parser.add_mutually_exclusive_group()
    formats.add_argument("--json", action="store_true", help=f"print {what} as JSON")
    formats.add_argument("--csv", action="store_true", help=f"print {what} for a spreadsheet")


def _add_days(parser: ArgumentParser, least: float, help: str) -> None:
    parser.add_argument(
        "--days", type=number(least, 36500, float), required=True, metavar="N", help=help
    )
