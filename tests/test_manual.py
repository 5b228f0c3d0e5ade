"""The manual's links, limits and examples."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.arcade import run
from tests.support.ssh import ONE_BLAST, add_pack, admin
from tests.tools import api_page
from tilegames import api
from tilegames.games import catalog

PROJECT = Path(__file__).parents[1]
PAGES = [PROJECT / "README.md", *sorted(PROJECT.glob("docs/*.md"))]


def text_of(name):
    return (PROJECT / "docs" / name).read_text()


def blocks(text):
    return re.findall(r"^```\w*\n(.*?)^```", text, re.DOTALL | re.MULTILINE)


def shell(script, folder):
    tilegames = f'tilegames() {{ "{sys.executable}" -m tilegames "$@"; }}'
    env = {**os.environ, "PYTHONPATH": str(PROJECT)}
    command = ["bash", "-ec", f"{tilegames}\n{script}"]
    return subprocess.check_output(command, cwd=folder, env=env, text=True)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for file, anchor in re.findall(r"\]\(([^)#\s]*)#?([^)\s]*)\)", page.read_text()):
        target = page.parent / file if file else page
        assert target.exists(), file
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(), re.MULTILINE)
            slugs = [re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings]
            assert anchor in slugs, f"{file}#{anchor}"


@pytest.mark.parametrize("name", [*catalog.BUILT_IN, "performance"])
def test_these_pages_are_short(name):
    assert len(text_of(f"{name}.md").split()) < 1200


def test_the_api_page_is_up_to_date_and_explains_every_name():
    page = text_of("api.md")
    assert page == api_page.page(), "run: python -m tests.tools.api_page"
    explained = re.findall(r"^### (\w+)\n\n(?:`.*`\n\n)?[^-#\n]", page, re.MULTILINE)
    assert set(api.__all__) <= set(explained)


def test_the_first_pack_is_made_as_printed(tmp_path):
    page = text_of("boards.md")
    said = shell(blocks(page)[0], tmp_path)
    assert said.count("well formed, and can be won\n") == 2 and "par of" not in said
    (tmp_path / "friday" / "pack.toml").write_text(blocks(page)[1])
    assert run("packs", "add", "vertigo", tmp_path / "friday", "--replace").status == 0
    assert "Spire" in run("list", "vertigo", "--pack", "friday").out


@pytest.mark.parametrize("number, game", [*enumerate(["lode", *catalog.BUILT_IN])])
def test_each_sample_board_plays(number, game, tmp_path):
    (board := tmp_path / "board.txt").write_text(blocks(text_of("formats.md"))[number])
    option = f"--{catalog.about(game).board_option}"
    status, out, err = run(game, option, board, "--script", os.devnull)
    assert (status, err, json.loads(out)["status"]) == (0, "", "playing")


def test_the_sample_script_prints_what_is_shown(tmp_path):
    *commands, result = blocks(text_of("scripting.md"))[0].splitlines()
    assert shell("\n".join(line[2:] for line in commands), tmp_path).strip() == result


@pytest.mark.parametrize("has_packs", [False, True])
def test_the_steps_to_restore_work_twice(home, tmp_path, has_packs):
    if has_packs:
        add_pack(tmp_path, ONE_BLAST)
    admin("contest", "vertigo", "--days", "7", "--title", "Kept")
    admin("backup", tmp_path / "Mon.tar.gz")
    (steps,) = (block for block in blocks(text_of("hosting.md")) if "tar -xzf" in block)
    steps = re.sub(r"systemctl.*|sudo -u arcade ", "", steps)
    steps = steps.replace("/var/lib/tilegames", str(home))
    for _ in range(2):
        admin("cancel-contest", "1")
        shell(steps.replace("/var/backups/tilegames", str(tmp_path)), tmp_path)
        assert "Kept" in admin("contests")
