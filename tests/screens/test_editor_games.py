"""The editor on the boards of each game."""

import pytest

from tests.support.arcade import run
from tests.support.editor import edit
from tests.support.games import pack_matches
from tilegames.engine.board import Board
from tilegames.engine.dice import Dice
from tilegames.engine.packs.bundled import bundled_names
from tilegames.games import catalog
from tilegames.screens.editor import checker
from tilegames.screens.editor.buffer import EditBuffer

GAMES = ["lode", "vertigo", "matchwalker", "gridgame"]
PLAIN = ("--ascii", "--color", "none")


@pytest.fixture
def path(tmp_path):
    return tmp_path / "b.txt"


def caption(sitting):
    return sitting.lines[22].strip()


def rows(path):
    return [row.text for row in Board.read(path).rows()]


@pytest.mark.parametrize("game", GAMES)
def test_a_new_board_is_sound_and_can_be_tried_and_saved(game, path):
    sitting = edit(path, game).press("esc").wait(1)
    assert caption(sitting) == "No flaws found." + " It can be won." * (game != "gridgame")
    assert "back to editor" in sitting.press("t").text
    sitting.press("left").wait(1).press("esc", "s", "q")
    assert sitting.is_over and run("check", game, path).status == 0


@pytest.mark.parametrize("name", GAMES)
def test_every_bundled_board_is_the_same_board_once_saved(name):
    game = catalog.find(name)
    for match in (each for pack in bundled_names(game) for each in pack_matches(name, pack, "1")):
        board = match.setup.boards[0]
        buffer = EditBuffer(game.workshop(), board.text)
        saved = board._replace(text=buffer.document.text())
        assert buffer.looks_like_a_board and saved.title == board.title
        assert game.report(game.start(match.setup._replace(boards=(saved,))), 0) == game.report(
            match.state, 0
        )


@pytest.mark.parametrize(
    ("text", "game"),
    [
        ("_^_*_\n", "lode"),
        ("^ *\n===\n", "lode"),
        (". 1\nG G\n", "vertigo"),
        ("R.\n.B\n", "gridgame"),
    ],
)
def test_with_no_game_named_the_file_says_which(text, game, path):
    path.write_text(text)
    assert f"tilegames {game} --board" in edit(path).press("q").arcade.notices.farewell()


def test_what_is_unclear_is_refused_with_the_cure(path):
    path.write_text("RB\nRB\n")
    assert "vertigo or gridgame; say which" in run("edit", path).err
    assert "does not look like a board of MatchWalker" in run("edit", "matchwalker", path).err
    assert "Distortion has no editor" in run("edit", "distortion", path).err
    assert "say which file" in run("edit", "vertigo").err
    assert "Did you mean" in run("edit", "vertgo", path).err


def test_a_new_lode_runner_board_can_be_of_either_kind(path):
    sitting = edit(path)
    assert "Which rules is it for?" in sitting.text
    sitting.choose("1983")
    assert "1 = brick" in sitting.lines[1] and "6 : hidden ladder" in sitting.lines[2]
    assert sitting.lines[3].strip() == f"╭{'─' * 56}╮"
    sitting.press("=", "V", "s")
    assert rows(path)[0].startswith("=v") and Board.read(path).note("rules") == "1983"
    assert "1 _ catwalk" in sitting.press("u", "u", "u").lines[1]


def test_vertigo_is_checked_as_it_is_typed(path):
    path.write_text("...\nRRG\n")
    sitting = edit(path, "vertigo").wait(1)
    assert caption(sitting) == "No flaws found. It cannot be won."
    assert (
        caption(sitting.press("end", "down", "g", "tab").wait(1))
        == "No flaws found. It can be won."
    )
    sitting.press("home", "delete", "up", "b", "tab")
    assert caption(sitting) == "this brick has nothing under it"
    sitting.press("x", "s")
    assert rows(path) == ["...", "RGG"]


def test_a_vertigo_board_keeps_its_colours_whatever_its_letters(path):
    path.write_text("- 2 -\nx x r\n")
    edit(path, "vertigo").press("s")
    assert rows(path) == [".2.", "BBR"]


def test_a_puzzle_is_tried_with_undo_and_the_editor_says_how_it_ended(path):
    path.write_text("RRGG\n")
    sitting = edit(path, "vertigo").press("t", "space").wait(2).press("u").wait(2)
    assert "test play" in sitting.lines[0]
    sitting.press("space").wait(2).press("space").wait(9)
    assert caption(sitting).startswith("Won after") and "Editor" in sitting.lines[0]


def test_matchwalker_tiles_are_swapped_and_fetched(path):
    sitting = edit(path, "matchwalker").press("enter", "down", "right", "enter", "s")
    assert [row[:5] for row in rows(path)[:2]] == ["B2 A2", "B1 A1"]
    sitting.press("u", "c", "s")
    assert [row[:5] for row in rows(path)[:3]] == ["A1 A2", "B1 C2", "C1 B2"]
    sitting.press("u").mouse("click", 14, 4).mouse("release", 14, 4)
    sitting.mouse("click", 24, 4).mouse("release", 24, 4).press("s")
    assert rows(path)[0] == "A2 A1 A3 A4 A5 A6"


def test_a_matchwalker_board_with_a_tile_twice_can_be_mended(path):
    template = catalog.find("matchwalker").workshop().template
    path.write_text(template.replace("A1", "c4"))
    sitting = edit(path, "matchwalker")
    assert caption(sitting) == "C4 is on the board more than once; A1 is unused"
    sitting.press("a", "1", "s")
    assert path.read_text() == template


def test_a_board_of_fixed_size_has_no_keys_for_brushes_or_rows(path):
    keys = edit(path, "matchwalker", size=(120, 50)).press("?").text
    assert "pick or swap a tile" in keys and "brush" not in keys and "insert" not in keys


def test_a_grid_game_board_grows_and_shrinks(path):
    path.write_text("b.\n.r\n")
    sitting = edit(path, "gridgame", *PLAIN).press("end", "r", "down", "down", "b", "s")
    assert rows(path) == ["B.R.", ".R..", "...B"]
    sitting.press("d", "left", "x", "home", "i", "s")
    assert rows(path) == [".B.R", "..R."]
    assert caption(sitting.press("up", "up", "right", "space", "home")) == "Blue has no pieces"


def test_a_fault_that_opening_has_mended_is_pointed_out(path):
    path.write_text("B\n.R\n")
    assert "Saving will mend this: b.txt:2:2: this row has 2 squares" in edit(path, "gridgame").text


def test_a_file_far_larger_than_any_board_is_refused_at_once(path):
    path.write_text("R" * 100_000 + "\nR" * 100_000)
    assert "far larger than any board" in run("edit", "vertigo", path).err


def test_the_numbers_of_the_original_grid_game_open(path):
    path.write_text("1\n0\n0\n2\n# size: 2x2\n")
    edit(path, "gridgame").press("s")
    assert rows(path) == [".B", "R."]


def test_settings_are_set_checked_played_and_removed(path):
    sitting = edit(path, "gridgame").press("#").type("options: --fgo").press("enter").wait(1)
    assert "cannot set '--fgo'" in sitting.text
    sitting.press("#").type("Options: --turns").press("enter", "t")
    assert sitting.arcade.router.stack[-1].layout.view.options["turns"]
    sitting.press("esc", "#").type("options:").press("enter", "s")
    assert path.read_text() == catalog.find("gridgame").workshop().template


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("look", [(), PLAIN], ids=["fancy", "plain"])
def test_any_input_leaves_the_editor_standing(game, look, path, monkeypatch):
    monkeypatch.setattr(checker, "SOLVE_SECONDS", 0.005)
    keys = [*"rgb_=^*a136 []odixxuuuts", "up", "down", "left", "right", "right", "enter", "tab"]
    keys += ["end", "pgdown", "ctrl-r", "ctrl-d", "ctrl-o", "backspace", "esc", "esc"]
    dice, sitting = Dice(game, look), edit(path, game, *look)
    for _ in range(300):
        roll = dice.below(20)
        if roll < 14:
            sitting.press(dice.choice(keys))
        elif roll < 18:
            kind = dice.choice(("click", "drag", "release", "right-click"))
            sitting.mouse(kind, dice.below(sitting.size[0]), dice.below(sitting.size[1] - 1))
        else:
            sitting.resize(*dice.choice(((50, 24), (80, 24), (140, 44)))).wait(0.7)
        assert {len(row) for row in sitting.canvas.rows} == {sitting.size[0]}


def test_a_level_set_offers_its_levels_to_copy(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    source = 'boards = [["", " _^_*_"], ["", " _*__^_"]]\n'
    (tmp_path / "boards.py").write_text(source)
    (tmp_path / "boards-1.txt").write_text("taken")
    sitting = edit(tmp_path / "boards.py").wait(0.1)
    assert "choose a level to copy" in sitting.lines[0] and "[[" not in sitting.text
    assert "makes the file boards-1-2.txt" in sitting.press("down", "enter").text
    assert sitting.press("s", "q").is_over
    assert rows(tmp_path / "boards-1-2.txt")[1] == " _*__^_"
    assert (tmp_path / "boards.py").read_text() == source
