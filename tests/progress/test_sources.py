"""Boards are told apart, found and named the same way by every command."""

import json
import os
import signal
import subprocess
import sys
import unicodedata
import zipfile

import pytest
from PIL import Image

from tests.support.arcade import Sitting, run
from tests.support.plugins import install
from tilegames.engine.board import Board
from tilegames.engine.identity import key_of
from tilegames.engine.packs.reading import read_pack
from tilegames.games import catalog
from tilegames.games.hooks import misspelt_hooks
from tilegames.storage.tables import table_of

CATWALK = "\n_^_*_\n"
WALK = "".join(" ".join(f"{row}{shape}" for shape in "123456") + "\n" for row in "ABCDEF")
CRATES = """
from lamps import Lamps
from tilegames.api import About, Board, board_option, decode

class Crates(Lamps):
    about = About("crates", "Crates", "Push", options=(board_option("a file"),))

    def deal(self, options, seed):
        return [self.shelf.load(options["board"])]

    def boards_from_bytes(self, name, data):
        return [Board(name, text) for text in decode(data).split(";\\n")]

    def start(self, setup):
        return tuple(row.text for row in setup.boards[0].rows(hash_is_tile=True))

    def report(self, state, tick):
        return {"board": state}

class Slip(Lamps):
    about = Lamps.about._replace(name="slip")

    def allow_takebacks(self, options):
        return True
"""


@pytest.fixture
def crates(tmp_path, monkeypatch):
    install(tmp_path / "site", monkeypatch, crates="crates:Crates", slip="crates:Slip")
    (tmp_path / "site" / "crates.py").write_text(CRATES)
    return catalog.find("crates")


def played(tmp_path, *argv):
    (tmp_path / "empty.script").write_text("")
    return run(*argv, "--script", tmp_path / "empty.script")


def names(game, path):
    return [each.name for each in read_pack(catalog.find(game), path).boards]


def added(name):
    return next(row for row in json.loads(run("packs", "--json").out) if row["name"] == name)


GRID = "BB\n..\nRR\n"


@pytest.mark.parametrize(
    ("game", "rows", "remark"),
    [
        *(("vertigo", "RR\n", each) for each in ("par: about 30", "solution: go left first")),
        *(("vertigo", "RR\n", each) for each in ("rescue: the people", "rescue: yes")),
        *(("vertigo", "RR\n", each) for each in ("seed: a\n# seed: b", "options: --many", "par=x")),
        *(("gridgame", GRID, each) for each in ("par: about 30", "size: small", "size: 9x9")),
        ("gridgame", "1\n" * 60 + "2\n" * 60, "size: 3 by 4"),
        *(("lode", CATWALK, each) for each in ("size: small", "par: quick", "options: -v")),
        *(("lode", CATWALK, each) for each in ("rules: 1983", "rules: 1938", "rules = 1983")),
        ("matchwalker", WALK, "par: low"),
    ],
)
def test_a_remark_that_looks_like_a_setting_is_only_pointed_out(tmp_path, game, rows, remark):
    (plain := tmp_path / "plain.txt").write_text(rows)
    (remarked := tmp_path / "remarked.txt").write_text(f"# {remark}\n{rows}")
    seed = ("--seed", "x")
    ran = played(tmp_path, game, "--board", remarked, *seed)
    assert (ran.status, ran.out) == (0, played(tmp_path, game, "--board", plain, *seed).out)
    assert remark[:3] in ran.err and ("ignored" in ran.err or "does nothing" in ran.err)


@pytest.mark.parametrize(
    ("game", "rows", "comment"),
    [("vertigo", "0...\nRRGG\n", "rescue: yes"), ("matchwalker", WALK, "seed: two")],
)
def test_a_win_marks_only_its_own_board(make_pack, game, rows, comment):
    run("packs", "add", game, make_pack("p", {"a.txt": rows, "b.txt": f"# {comment}\n{rows}"}))
    options = ("--targets", 1) if game == "matchwalker" else ()
    Sitting(game, "--pack", "p", "--board", 0, *options).win()
    assert added("p")["won"] == 1


def test_a_title_or_a_remark_does_not_make_another_board():
    vertigo = catalog.find("vertigo")
    described = Board("b", "# title: New\n# by me\n# par: 4\nrrgg\n")
    assert key_of(vertigo, described) == key_of(vertigo, Board("a", "RRGG"))


@pytest.mark.parametrize("name", ["photos", "photos.zip"])
def test_photos_that_differ_in_one_late_pixel_are_different_boards(make_pack, tmp_path, name):
    picture, files = Image.linear_gradient("L").convert("RGB"), {}
    for number in range(2):
        picture.putpixel((0, 0), (number, 9, 9))  # A BMP file ends with its top row.
        picture.save(tmp_path / "p.bmp")
        files[f"{number}.bmp"] = (tmp_path / "p.bmp").read_bytes()
    first, second = read_pack(catalog.find("distortion"), make_pack(name, files)).boards
    assert first.key != second.key


def test_a_plug_ins_rows_may_start_with_a_hash(crates):
    first, second = Board("a", "####\n#@$#\n"), Board("b", "####\n#$@#\n")
    assert key_of(crates, first) != key_of(crates, second)
    assert key_of(crates, first) == key_of(crates, Board("c", "# title: One\n####  \n#@$#"))


def test_boards_whose_rows_start_with_a_hash_have_their_own_score_tables(crates, make_pack):
    files = {"a.txt": "# title: Twin\n####\n#@$#\n", "b.txt": "# title: Twin\n####\n#$@#\n"}
    folder = make_pack("p", files)
    assert run("packs", "add", "crates", folder).status == 0
    matches = [Sitting("crates", "--pack", "p", "--board", number).match for number in (0, 1)]
    assert len({table_of(crates, match.setup, match.origin) for match in matches}) == 2
    tables = set()
    for text in files.values():
        (folder / "a.txt").write_text(text)
        tables.add(table_of(crates, crates.new_setup({"board": str(folder / "a.txt")}, "x")))
    assert len(tables) == 2


def test_a_plug_in_reads_one_file_with_its_own_hook(crates, tmp_path):
    (path := tmp_path / "set.txt").write_text("# title: One\n###\n#@#\n;\n#$#\n")
    assert json.loads(played(tmp_path, "crates", "--board", path).out)["board"] == ["###", "#@#"]
    assert run("check", "crates", path).out.count("well formed") == 2


def test_list_warns_of_a_plug_ins_misspelt_hook(crates):
    warning = "Slip.allow_takebacks is not a hook. Did you mean 'allows_takebacks'?"
    assert run("list").err == f"tilegames: in the plug-in 'slip', {warning}\n"


@pytest.mark.parametrize("name", catalog.BUILT_IN)
def test_no_bundled_game_or_view_has_a_misspelt_hook(name):
    assert not list(misspelt_hooks(Sitting(name).match.game))


def test_a_left_board_carries_on_after_many_other_games(trio):
    Sitting("vertigo", "--pack", trio, "--board", 1).begin().press("q")
    for _ in range(12):
        Sitting("vertigo").begin().press("q")
    assert len(Sitting("vertigo", "--pack", trio).win().choose("Next").match.log) == 1


def test_two_boards_of_one_name_have_different_headings(make_pack):
    pack = make_pack("p", {"a.txt": "# title: Twin\nRR", "b.txt": "# title: Twin\nRRGG"})
    Sitting("vertigo", "--pack", pack).win().choose("Next").win()
    assert len({line for line in run("scores").out.splitlines() if "Twin" in line}) == 2


@pytest.mark.parametrize(
    ("game", "text", "status", "words"),
    [
        ("vertigo", "# par: 1\nRRGG\n", 1, "par of 1 blast is impossible; it takes 2 or more"),
        ("vertigo", "# par: 2\nRRGGRRBBGGRR\n", 1, "is impossible"),
        ("lode", "# par: 1\n\n_^" + "_" * 20 + "*\n", 0, "par of 1 second was not reached"),
        ("vertigo", "# par: 2\nRRGG\n", 0, ""),
    ],
)
def test_check_speaks_of_a_par_that_it_cannot_reach(tmp_path, game, text, status, words):
    (board := tmp_path / "b.txt").write_text(text)
    ran = run("check", game, board)
    assert ran.status == status and words in ran.out and ("its par" in ran.out) == bool(words)


@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_accented_names_read_as_they_were_typed(make_pack, tmp_path, form):
    name = unicodedata.normalize(form, "café.txt")
    files = {"a.txt": "RR", name: "GG", "pack.toml": 'order = ["café", "a"]'}
    assert names("vertigo", make_pack("folder", files)) == ["café", "a"]
    # Like `zip -r`, store the name's UTF-8 bytes without the flag that says what they are.
    stand_in = "x" * len(name.encode())
    path = make_pack("p.zip", {stand_in if key == name else key: files[key] for key in files})
    path.write_bytes(path.read_bytes().replace(stand_in.encode(), name.encode()))
    assert not any(each.flag_bits & 0x800 for each in zipfile.ZipFile(path).infolist())
    assert names("vertigo", path) == ["café", "a"]


@pytest.mark.parametrize("clutter", ["Thumbs.db", "desktop.ini", "cover.pdf", "README first.txt"])
def test_clutter_beside_the_one_folder_changes_nothing(make_pack, clutter):
    files = {"p/a.txt": "RR", "p/pack.toml": 'title = "Mine"', clutter: "Hello, there!"}
    pack = read_pack(catalog.find("vertigo"), make_pack("p.zip", files))
    assert (pack.title, [each.name for each in pack.boards]) == ("Mine", ["a"])


def test_a_board_named_like_a_document_is_kept_and_a_document_is_reported(make_pack):
    files = {"Copying Machine.txt": "RR", "License to Blast.txt": "GG", "COPYING.txt": "MIT"}
    pack = make_pack("p", {**files, "Readme please.txt": "Have fun!"})
    assert names("vertigo", pack) == ["Copying Machine", "License to Blast"]
    assert "passed over 'Readme please.txt'" in run("packs", "add", "vertigo", pack).err


def test_every_command_takes_the_same_sources(make_pack, tmp_path):
    folder = make_pack("f", {"a.txt": CATWALK, "changelog.txt": "Added a board.\n"})
    wrapped = make_pack("w", {"inner/a.txt": CATWALK})
    (listing := tmp_path / "boards.py").write_text("boards = [['', '_^_*_'], ['', '_^__*']]")
    for source in (folder, wrapped, listing):
        assert run("packs", "add", "lode", source).status == 0
        assert run("check", "lode", source).status == 0
        sources = (("--board", source), ("--pack", source), ("--pack", source.stem))
        assert len({played(tmp_path, "lode", *each).out for each in sources} - {""}) == 1
    assert added("boards")["boards"] == 2


def test_replacing_a_pack_keeps_the_stars_of_unchanged_boards(trio):
    run("packs", "add", "vertigo", trio)
    Sitting("vertigo", "--pack", "trio").win().choose("Next").win()
    (trio / "2.txt").write_text("RRYYYY")
    (trio / "10.txt").unlink()
    assert "packs add vertigo FILE --replace" in run("packs", "add", "vertigo", trio).err
    assert run("packs", "add", "vertigo", trio, "--replace").out.startswith("Updated ")
    assert (added("trio")["boards"], added("trio")["won"]) == (2, 1)


def test_replacing_a_pack_that_was_never_added_says_so(trio):
    ran = run("packs", "add", "vertigo", trio, "--replace")
    assert ran.out.startswith("Added ") and "no pack called 'trio' to replace" in ran.err


def test_a_pack_added_to_the_wrong_game_names_that_game(make_pack):
    ran = run("packs", "add", "vertigo", make_pack("p", {"a.txt": CATWALK}))
    assert ran.status == 2 and "it was read as a board of Vertigo" in ran.err


def test_a_failed_replacement_leaves_the_old_pack_whole(trio, make_pack):
    run("packs", "add", "vertigo", trio)
    (trio / "2.txt").write_text("R?")
    assert run("packs", "add", "vertigo", trio, "--replace").status == 2
    assert added("trio")["boards"] == 3 and run("check", "vertigo", "trio").status == 0
    towers = make_pack("towers", {"a.txt": "RR"})
    assert "rename this one" in run("packs", "add", "vertigo", towers, "--replace").err


KILLED_AT_A_RENAME = """
import os, sys
from pathlib import Path
from tilegames.cli.main import main
rename, left = Path.rename, int(sys.argv.pop(1))
def deadly(path, target):
    global left
    left -= 1
    if left == 0: os.kill(os.getpid(), 9)
    rename(path, target)
    if left == 1 and target.name == "trio": os.kill(os.getpid(), 9)
Path.rename = deadly
main(sys.argv[1:])
"""


@pytest.mark.parametrize(("step", "boards"), [(1, 3), (2, 3), (3, 2)])
def test_a_killed_replacement_leaves_a_whole_pack_and_nothing_for_good(trio, home, step, boards):
    run("packs", "add", "vertigo", trio)
    (trio / "10.txt").unlink()
    command = ["packs", "add", "vertigo", str(trio), "--replace"]
    killed = subprocess.run([sys.executable, "-c", KILLED_AT_A_RENAME, str(step), *command])
    assert killed.returncode == -signal.SIGKILL and added("trio")["boards"] == boards
    assert run(*command).status == 0 and added("trio")["boards"] == 2
    assert os.listdir(home / "packs" / "vertigo") == ["trio"]  # noqa: PTH208


def test_an_old_half_written_file_is_deleted(home):
    (folder := home / "saves" / "vertigo").mkdir(parents=True)
    for name in ("old", "new"):
        (folder / f".tilegames-{name}.tmp").write_text("half")
    os.utime(folder / ".tilegames-old.tmp", (0, 0))
    Sitting("vertigo").begin().press("q")
    assert [path.name for path in folder.glob(".*")] == [".tilegames-new.tmp"]
