"""A comment that carries a setting is understood, refused or pointed out, in every game."""

import re
from pathlib import Path

import pytest

from tests.support.arcade import run
from tilegames.engine.comments import notice_of
from tilegames.engine.packs.bundled import bundled_names, bundled_pack
from tilegames.games import catalog
from tilegames.storage.records import read_record

SETTINGS = {
    "lode": ("robots", 1),
    "vertigo": ("quality-min", 1),
    "matchwalker": ("targets", 3),
    "distortion": ("splits", 2),
    "gridgame": ("pace", 5),
}


@pytest.fixture(params=SETTINGS)
def name(request, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return request.param


def played_with(name, comments):
    game = catalog.find(name)
    text = re.sub("# (par|sharp):.*", "#", game.shelf.load("0").text)
    Path("b.txt").write_text(f"{comments}\n{text}")
    return run(name, f"--{game.about.board_option}=b.txt", "--script=/dev/null", "--record=r")


@pytest.mark.parametrize("form", ["# {}: {}", "## {}: {}", "# {} = {}"])
def test_options_and_seed_are_understood(name, form):
    option, value = SETTINGS[name]
    comments = [form.format("Options", f"--{option} {value}"), form.format("seed", "Fixed")]
    assert played_with(name, "\n".join(comments)).err == ""
    setup = read_record(Path("r")).setup
    assert (setup.options[option], setup.seed) == (value, "Fixed")


@pytest.mark.parametrize("key", ["options", "seed"])
def test_a_setting_given_twice_is_pointed_out(name, key):
    status, _, err = played_with(name, f"# {key}: a\n# {key}: b")
    assert status == 0 and f"b.txt:2:1: '{key}' is set twice" in err


@pytest.mark.parametrize("form", ["# {}: {}", "# options: {} {}", "# options: —{} {}"])
def test_what_only_looks_like_a_setting_is_pointed_out(name, form):
    status, _, err = played_with(name, form.format(*SETTINGS[name]))
    assert status == 0 and "does nothing" in err


def test_a_campaign_says_that_later_boards_set_no_options(tmp_path):
    (tmp_path / "a.txt").write_text("^_*")
    (tmp_path / "b.txt").write_text("# options: --robots 1\n^__*")
    err = run("lode", "--board", tmp_path, "--script=/dev/null").err
    assert "b.txt: a campaign keeps its first board's options" in err


def test_no_bundled_board_has_a_comment_that_does_nothing(name):
    game = catalog.find(name)
    for pack in (bundled_pack(game, each) for each in bundled_names(game)):
        for number in range(len(pack.boards)):
            assert notice_of(game, pack.setup(game, number, None, None, "x")) == ""


def test_the_command_that_solve_prints_overrules_the_same_options(tmp_path):
    (tmp_path / "b.txt").write_text("# options: --quality-min 2\nRRGG")
    out = run("solve", "vertigo", "--board", tmp_path / "b.txt", "--quality-min", 0).out
    assert "--quality-min=0" in out.splitlines()[0]


@pytest.mark.parametrize(
    "slip, key",
    [
        ("# par = 3", "par"),
        ("# par 3", "par"),
        ("## Title: Mine", "title"),
        ("# option: --fog", "options"),
        ("# options --fog", "options"),
    ],
)
def test_a_miswritten_comment_is_pointed_out(name, slip, key):
    assert f"should read '# {key}:'" in played_with(name, slip).err


def test_a_pictures_own_remark_is_not_taken_for_its_sharp_copy(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert played_with("distortion", "# sharp: very").status == 0
