"""An ordinary program can be a bot, and a folder stands for the bots in it."""

import json
import sys
from pathlib import Path

import pytest

from tests.support.arcade import run

LOOP = "import json, sys\nfor line in sys.stdin:\n    print(json.loads(line)['legal'][0])\n"
SHELL = """while read -r game; do\nrest=${game#*'"legal": ["'}\necho "${rest%%'"'*}"\ndone\n"""
POOL = """
    import multiprocessing, pickle
    from dataclasses import dataclass
    @dataclass
    class Plan:
        move: "str"
    def choose(plan): return plan.move
    pool = None
    def move(game):
        global pool
        pool = pool or multiprocessing.get_context("METHOD").Pool(1)
        return pool.apply(choose, [pickle.loads(pickle.dumps(Plan(game["legal"][0])))])
"""


def played(bot):
    return run("vertigo", "--seed", "x", "--bot", bot, "--bot-seconds", 30, "--json")


@pytest.mark.parametrize("method", ["fork", "spawn", "forkserver"])
def test_a_python_bot_may_pickle_its_classes_and_use_a_pool(first, write, method):
    assert played(write("ann's v2.0.py", POOL.replace("METHOD", method))) == played(first)


@pytest.mark.parametrize("ending, mark", [("\n", ""), ("\r\n", ""), ("\r\n", "\ufeff")])
@pytest.mark.parametrize(
    "name, command, text",
    [
        ("loop.py", "./loop.py", f"#!{sys.executable}\n{LOOP}"),
        ("loop.py", "loop.py", LOOP),
        ("loop.py", "./loop.py", f"def move(a, b): pass\n{LOOP}"),
        ("b.py", "./b.py", "#!/usr/bin/env python3\ndef move(g): return g['legal'][0]  # stdin\n"),
        ("b", "./b", f"#!/bin/sh -e\n{SHELL}"),
        ("b", "./b an-argument", f"#!/usr/bin/env sh\n{SHELL}"),
        ("b", "./b", SHELL),
        ("b.sh", "sh b.sh", SHELL),
    ],
)
def test_a_script_plays_however_it_was_saved(first, name, command, text, ending, mark):
    Path(name).write_text(mark + text, newline=ending)
    Path(name).chmod(0o755)
    assert played(command) == played(first)


def test_a_missing_interpreter_is_named(write):
    assert "could not be started: nolang: " in played(write("b", "#!/opt/nolang\n")).err


def test_a_folder_stands_for_the_bots_in_it(first, write):
    Path("class/__pycache__").mkdir(parents=True)
    write("class/bot10.py", "from helper import pick\ndef move(g): return pick(g['legal'])")
    write("class/bot2.sh", f"#!/bin/sh\n{SHELL}")
    write("class/helper.py", "def pick(choices): return choices[0]")
    Path(write("class/notes.txt", "Well done")).chmod(0o755)
    write("class/._bot10.py", "move")
    status, out, err = run("arena", "vertigo", "class", first, "--games", 1, "--json")
    rows = [(row["bot"], row["faults"]) for row in json.loads(out)]
    assert (status, rows) == (0, [("class/bot2.sh", 0), ("class/bot10.py", 0), (first, 0)])
    assert (
        err == "tilegames: in class, these are not bots and were left out: helper.py, notes.txt\n"
    )
    assert "is a folder; name one bot in it" in played("class").err


def test_a_folder_without_bots_is_refused(write):
    Path("empty").mkdir()
    status, _, err = run("arena", "vertigo", "empty")
    assert (status, err) == (2, "tilegames: there are no bots in the folder 'empty'\n")
