"""The package as users get it, and the plug-in of the tutorial."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.terminal import TILEGAMES, click, program
from tilegames import api

PROJECT = Path(__file__).parents[2]
OFFLINE = ("--quiet", "--no-deps", "--no-index", "--no-build-isolation")


def pip(verb, *words):
    subprocess.check_call([sys.executable, "-m", "pip", verb, *OFFLINE, *words])


def built_wheel(folder):
    pip("wheel", "--wheel-dir", folder, PROJECT)
    return next(folder.glob("*.whl"))


def git_url(folder):
    for name in ("tilegames", "boards"):
        shutil.copytree(PROJECT / name, folder / name)
    for name in ("pyproject.toml", "README.md", ".gitignore"):
        shutil.copy(PROJECT / name, folder)
    git = [program("git"), "-C", folder, "-c", "user.name=test", "-c", "user.email=test@invalid"]
    for step in (["init", "-q"], ["add", "."], ["commit", "-q", "--no-gpg-sign", "-m", "All"]):
        subprocess.check_call([*git, *step])
    return f"git+{folder.as_uri()}"


@pytest.mark.parametrize("source", [built_wheel, git_url])
def test_an_installed_copy_finds_its_boards(source, tmp_path, spawn):
    site = tmp_path / "site"
    pip("install", "--no-compile", "--target", site, source(tmp_path / "source"))
    (site / "tilegames/_boards/lode/board2.txt").write_text("# title: Installed\n\n_^_*_\n")
    for game, board, shown in (("lode", 2, "Installed"), ("vertigo", 0, "Bricks")):
        argv = (site / "bin/tilegames", game, "--board", board)
        spawn(*argv, cwd=tmp_path, env={"PYTHONPATH": str(site)}).expect(shown)


@pytest.fixture
def with_plugins(tmp_path, monkeypatch):
    """The tutorial's games, installed beside one that is broken."""
    page, site = (PROJECT / "docs/adding-a-game.md").read_text(), tmp_path / "site"
    for name, code in re.findall(r"`(\S+)`:\n\n```\w+\n(.*?)```", page, re.DOTALL):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(code)
    pip("install", "--target", site, tmp_path / "lamps", tmp_path / "crates")
    (site / "broken-1.dist-info").mkdir()
    (site / "broken-1.dist-info/METADATA").write_text("Name: broken\nVersion: 1\n")
    (site / "broken-1.dist-info/entry_points.txt").write_text(
        "[tilegames.games]\nbroken = oops:G\n"
    )
    (site / "oops.py").write_text("raise RuntimeError('out of order')")
    monkeypatch.setenv("PYTHONPATH", str(site), prepend=os.pathsep)


def call(*words, script=""):
    return subprocess.run([*TILEGAMES, *words], input=script, capture_output=True, text=True)


def test_the_tutorials_sokoban_has_a_pack_par_hints_and_board_files(with_plugins, spawn, tmp_path):
    checked = call("check", "crates", tmp_path / "crates/crates/boards/warehouse")
    assert checked.stdout.count("well formed, and can be won\n") == 2
    assert "par" not in checked.stdout.replace(str(tmp_path), "")
    (tmp_path / "bad.txt").write_text("#####\n#@$x#\n")
    assert "bad.txt:2:4: 'x' is not a tile" in call("check", "crates", tmp_path / "bad.txt").stdout

    game = spawn(*TILEGAMES, "crates", "--pack", "warehouse")
    game.expect("★★★ +in 3 moves")
    game.send("lll")
    game.choose("Next")
    game.expect("Round the Back")
    game.send("i")
    game.expect(r"##!!\[\][\s\S]*Hint: go up")
    game.send("\x03")
    game.finish()
    assert json.loads(call("stats", "--json").stdout)["crates"]["stars"] == 3


def test_the_tutorials_additions_give_sets_of_boards_stars_by_pushes_and_clicks(
    with_plugins, spawn, tmp_path
):
    page = (PROJECT / "docs/adding-a-game.md").read_text().partition("### Three additions")[2]
    to_game, to_view = re.findall(r"```python\n(.*?)```", page, re.DOTALL)[:2]
    module = tmp_path / "site/crates/__init__.py"
    code = "import re\nfrom tilegames.api import Rating, decode\n" + module.read_text()
    code = code.replace("    steps: int = 0\n", "    steps: int = 0\n    pushes: int = 0\n")
    code = code.replace("you=ahead,", "you=ahead, pushes=room.pushes + (ahead in room.crates),")
    module.write_text(code.replace("class CratesView", f"{to_game}\nclass CratesView") + to_view)

    (tmp_path / "bad.sok").write_text("#####\n#@$.#\n\n#####\n#@$x#\n")
    assert "bad.sok:5:4: 'x' is not a tile" in call("check", "crates", tmp_path / "bad.sok").stdout
    (tmp_path / "set.sok").write_text("# par: 2\n#######\n#@ $ .#\n#######\n")
    game = spawn(*TILEGAMES, "crates", "--pack", tmp_path / "set.sok")
    game.expect("★★★ +in 2 pushes")
    y, line = next(each for each in enumerate(game.text.splitlines()) if ":)" in each[1])
    game.send(click(line.index(":)") + 2, y))
    game.expect("Steps +1")


def test_the_tutorials_game_is_played_and_a_broken_one_is_only_reported(with_plugins, spawn):
    listing = call("list")
    assert listing.returncode == 0 and "Put out every lamp" in listing.stdout
    assert "'broken' failed to load: RuntimeError: out of order" in listing.stderr
    assert "out of order" in call("broken").stderr

    deal = ("lamps", "--flips", "1", "--seed", "x")
    tries = "".join(f"flip {x} {y}\nundo\n" for x in range(5) for y in range(5))
    assert json.loads(call(*deal, "--script", "-", script=tries).stdout)["status"] == "won"

    launcher = spawn(*TILEGAMES)
    launcher.expect("out of order")
    launcher.choose("Lamps")
    launcher.choose("Play")
    launcher.expect(r"Lit +\d+")
    launcher.send(" ?")
    launcher.expect("Space switches a lamp")


def test_the_public_names_are_all_there():
    released = """MOVE STEPS About BadCommand Board BoardError Bot Canvas Control Dice Finding Game
        Ink InputError Look Option Options Player Refused Search Setup Shelf Stat Status Style
        Verdict View board_option numbers palette"""
    assert set(released.split()) <= set(api.__all__) <= set(vars(api))
