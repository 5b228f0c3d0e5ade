"""The code and the commands of docs/bots.md, as printed."""

import json
import re
import shlex
from pathlib import Path

from tests.support.arcade import run
from tests.support.terminal import TILEGAMES

PAGE = (Path(__file__).parents[2] / "docs/bots.md").read_text()


def test_every_command_works(write, spawn):
    for name, code in re.findall(r"`(\S+)`:\n\n```\w+\n(.*?)```", PAGE, re.DOTALL):
        write(name, code)
    printed = []
    for line in re.findall(r"^tilegames (.*)", PAGE, re.MULTILINE):
        argv = shlex.split(line, comments=True)
        if "--json" in argv or argv[0] == "arena":
            status, out, err = run(*argv)
            assert (status, err) == (0, ""), line
            printed.append(out)
        else:
            terminal = spawn(*TILEGAMES, *argv)
            terminal.expect("with a bot|Ready")
            terminal.send("\x03")
            assert terminal.finish() == 0, line
    alone, fight, shell, chase, replayed, table, standings = printed
    assert {json.loads(each)["status"] for each in (alone, shell)} <= {"won", "over"}
    assert json.loads(fight)["winner"] and chase == replayed
    assert re.search(r"greedy.py +6 +\d +\d+ +0", table)
    assert [row["played"] for row in json.loads(standings)] == [5, 5]
    assert len(list(Path("games").iterdir())) == 10
