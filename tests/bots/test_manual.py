"""The code, the commands and the samples of docs/bots.md, as printed."""

import json
import re
import shlex
import subprocess
from pathlib import Path

from tests.support.arcade import run
from tests.support.terminal import TILEGAMES

PAGE = (Path(__file__).parents[2] / "docs/bots.md").read_text()


def test_every_command_works(write, spawn):
    for name, code in re.findall(r"^`(\S+)`:\n\n```\w+\n(.*?)```", PAGE, re.DOTALL | re.MULTILINE):
        write(name, code)
    subprocess.run(re.search(r"^mkdir .*", PAGE, re.MULTILINE)[0], shell=True, check=True)
    printed = []
    for line in re.findall(r"^tilegames (.*)", PAGE, re.MULTILINE):
        argv = shlex.split(line, comments=True)
        if {"--json", "--script", "arena"} & set(argv):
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
    assert json.loads(chase)["status"] == "lost" and " steer " in Path("chase.record").read_text()
    assert f"```text\n{table}```" in PAGE
    assert [row["played"] for row in json.loads(standings)] == [4, 4, 4]
    assert len(list(Path("games").iterdir())) == 6


def test_the_sample_of_game_is_whole(write):
    bot = write("show.py", "import json\ndef move(game): print(json.dumps(game))")
    shown = run("vertigo", "--board", 0, "--bot", bot, "--json").err.splitlines()[0]
    assert json.loads(shown) == json.loads(re.search(r"```json\n(.*?)```", PAGE, re.DOTALL)[1])
