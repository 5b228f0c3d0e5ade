"""Packs as people make them, from the command line."""

import json
import stat
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.arcade import run
from tilegames.engine.board import Board
from tilegames.engine.comments import own_options
from tilegames.engine.errors import InputError
from tilegames.engine.files import decode
from tilegames.engine.identity import key_of
from tilegames.games import catalog

BOARDS = {"2.txt": "RRGG\n", "10.TXT": "RRGGBB\n", "1.txt": "RR\n"}
CLUTTER = {
    "README.txt": "Have fun",
    "License.TXT": "CC0",
    ".hidden.txt": "?",
    "__MACOSX/._1.txt": b"\0\5",
    "cover.png": b"\x89PNG",
}


def names(pack, game="vertigo"):
    status, out, err = run("list", game, "--pack", pack)
    assert (status, err) == (0, "")
    return [line.split()[1] for line in out.splitlines()]


def report(tmp_path, *argv, script=""):
    (tmp_path / "script").write_text(script)
    return json.loads(run(*argv, "--script", tmp_path / "script").out)


def added():
    rows = json.loads(run("packs", "--json").out)
    return {row["name"]: row for row in rows if row["game"] == "vertigo"}


@pytest.mark.parametrize("name", ["pack", "pack.zip", "PACK.ZIP"])
@pytest.mark.parametrize("wrapper", ["", "My Pack/", "a/b/"])
def test_boards_come_in_natural_order_and_the_rest_is_passed_over(make_pack, name, wrapper):
    files = {wrapper + file: text for file, text in (BOARDS | CLUTTER).items()}
    assert names(make_pack(name, files | {"__MACOSX/._x": "?"})) == ["1", "2", "10"]


def test_a_single_file_is_a_pack(make_pack):
    assert names(make_pack("folder", BOARDS) / "2.txt") == ["2"]


@pytest.mark.parametrize("choice, row", [("0", "RR"), ("2", "RRGGBB"), ("board rrgg", "RRGG")])
def test_a_board_is_chosen_by_its_number_in_the_pack_or_its_name(trio, tmp_path, choice, row):
    assert report(tmp_path, "vertigo", "--pack", trio, "--board", choice)["board"] == [row]
    assert "the numbers are 0 to 2" in run("solve", "vertigo", "--pack", trio, "--board", 3).err


def test_what_solve_prints_plays_the_same_board(trio, tmp_path):
    script = run("solve", "vertigo", "--pack", trio, "--board", 2).out
    _, _, *argv, _, _ = script.splitlines()[0].split()
    assert report(tmp_path, *argv, script=script)["status"] == "won"


def test_check_goes_through_every_board(make_pack):
    pack = make_pack("p.zip", {"a.txt": "RR", "b.txt": "R?R", "c.txt": "RG"})
    status, out, _ = run("check", "vertigo", pack)
    good, malformed, lost = out.splitlines()
    assert status == 1 and good == f"{pack}/a.txt: well formed, and can be won"
    assert malformed.startswith(f"{pack}/b.txt:1:2: ") and "impossible" in lost


def test_a_pack_is_added_played_by_name_and_removed(trio, tmp_path):
    assert "tilegames vertigo --pack=trio" in run("packs", "add", "vertigo", trio).out
    trio.rename(tmp_path / "gone")
    row = added()["trio"]
    assert [row[key] for key in ("title", "boards", "won", "author")] == [
        "The Trio",
        3,
        0,
        "a test",
    ]
    assert names("TRIO") == ["1", "2", "10"] and "The Trio" in run("packs").out
    assert run("packs", "remove", "vertigo", "Trio").status == 0 and "trio" not in added()
    assert "no pack 'trio' was added" in run("packs", "remove", "vertigo", "trio").err


def test_a_name_that_is_taken_is_refused_and_a_bundled_pack_stays(trio):
    run("packs", "add", "vertigo", trio)
    assert "called 'trio' already" in run("packs", "add", "vertigo", trio).err
    bundled = next(iter(added()))
    assert run("packs", "remove", "vertigo", bundled).status == 2 and bundled in added()
    assert run("packs", "remove", "vertigo", "..").status == 2 and "trio" in added()


@pytest.mark.parametrize(
    "files, cause",
    [
        ({"1.txt": "RR", "2.txt": "R?R"}, "2.txt:1:2: "),
        ({"1.txt": "RR", "pack.toml": "title = "}, "pack.toml: Invalid value"),
        ({"1.txt": "RR", "pack.toml": "titel = 'x'"}, "no setting 'titel'. Did you mean 'title'?"),
        ({"1.txt": "RR", "pack.toml": "title = 3"}, "title takes text"),
        ({"1.txt": "RR", "pack.toml": "[comments]"}, "no setting 'comments'"),
        ({"1.txt": "RR", "pack.toml": "version = 2"}, "from a newer tilegames"),
        ({"1.txt": "RR", "pack.toml": "order = ['9']"}, "names '9', which is not in the pack"),
        ({"1.txt": "# options: --colls 6\nRR"}, "1.txt: in '# options:', a board cannot set"),
        ({"1.txt": "# options: --board x\nRR"}, "a board cannot set '--board'"),
        ({"README.txt": "Hello"}, "has no boards"),
        ({"1.txt": "RR", "../2.txt": "RR"}, "'../2.txt' points outside the pack"),
        ({"1.txt": "RR", "..\\2.txt": "RR"}, "points outside the pack"),
        ({"/tmp/1.txt": "RR"}, "points outside the pack"),
        ({"a.txt": "RR", "A.TXT": "GG"}, "two files called"),
        ({"1.txt": "R" * (1 << 20) + "R"}, "1.txt is larger than 1 MB"),
        ({f"{n}.txt": " " * (1 << 20) for n in range(21)}, "more than 20 MB of boards"),
        ({f"{n}.txt": "RR" for n in range(5001)}, "more than 5000 files"),
    ],
)
def test_a_bad_pack_is_refused_with_its_cause_and_nothing_is_left(make_pack, home, files, cause):
    status, _, err = run("packs", "add", "vertigo", make_pack("bad.zip", files))
    assert status == 2 and cause in err and "bad.zip" in err
    assert not list(home.glob("packs/*/*"))


def test_a_zip_that_would_swell_is_refused_by_its_index(make_pack, monkeypatch):
    pack = make_pack("big.zip", {"1.txt": "RR", "filler.bin": bytes(2 << 20)})
    monkeypatch.setattr("tilegames.engine.packs.contents.MAX_UNPACKED", 1 << 20)
    monkeypatch.setattr(zipfile.ZipFile, "open", None)
    assert "would unpack to more than 1 MB" in run("list", "vertigo", "--pack", pack).err


def test_a_link_in_a_zip_and_a_zip_cut_short_are_refused(make_pack, tmp_path):
    link = zipfile.ZipInfo("1.txt")
    link.external_attr = (stat.S_IFLNK | 0o777) << 16
    assert "points outside" in run("check", "vertigo", make_pack("l.zip", {link: "elsewhere"})).err
    whole = make_pack("p.zip", BOARDS)
    whole.write_bytes(whole.read_bytes()[:-30])
    assert "is not a zip, or is cut short" in run("check", "vertigo", whole).err


def test_a_disk_that_fills_leaves_no_half_of_a_pack(trio, home, monkeypatch):
    def fill(path, data):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("pathlib.Path.write_bytes", fill)
    assert "No space left" in run("packs", "add", "vertigo", trio).err
    assert not list(home.glob("packs/*/*"))


def test_a_boards_own_options_and_seed_apply_unless_overruled(make_pack, tmp_path):
    rows = catalog.find("matchwalker").shelf.load("0").text
    pack = make_pack("p", {"a.txt": f"# options: --targets 1\n# seed: own\n{rows}"})
    for way in (("--pack", pack), ("--board", pack / "a.txt")):
        solved = run("solve", "matchwalker", *way).out
        assert "--seed=own" in solved
        assert report(tmp_path, "matchwalker", *way, script=solved)["status"] == "won"
        longer = report(tmp_path, "matchwalker", *way, "--targets", 2, script=solved)
        assert (longer["status"], longer["reached"]) == ("playing", 1)


@pytest.mark.parametrize(
    "saved",
    [b"rrgg\r\nbbyy", b"\xef\xbb\xbfRRGG  \nBBYY\n\n", "# title: New\nRRGG\nBBYY".encode("utf-16")],
)
def test_progress_follows_a_board_however_it_was_saved_or_named(saved):
    assert key_of(catalog.find("vertigo"), Board("other", decode(saved))) == key_of(
        catalog.find("vertigo"), Board("a", "RRGG\nBBYY\n")
    )
    assert key_of(catalog.find("vertigo"), Board("a", "RRGG\nBBYY\n")) != key_of(
        catalog.find("vertigo"), Board("a", "RRGG\nYYBB\n")
    )


@given(st.lists(st.sampled_from(["--cols", "--no-border", "=", "7", "'", " ", "--deal", "x"])))
def test_any_options_comment_is_understood_or_refused(words):
    about = catalog.about("vertigo")
    try:
        options = own_options(about, Board("b.txt", f"# options: {''.join(words)}\nRR"))
    except InputError as error:
        assert str(error).startswith("b.txt: in '# options:'")
    else:
        assert about.complete(options).items() >= options.items()


def test_an_order_may_give_files_with_their_endings(make_pack):
    files = {"a.txt": "RR", "b.2.txt": "GG", "c.txt": "BB", "pack.toml": 'order = ["C.TXT", "b.2"]'}
    listed = run("list", "vertigo", "--pack", make_pack("p", files)).out
    assert listed.split()[1::2] == ["c", "b.2", "a"]


def test_a_slip_in_handing_over_a_pack_is_told_its_cure(make_pack):
    folder = make_pack("p", {"a.txt": "RR", "pack.toml": "title = Mine", "p.tar.gz": b"\x1f\x8b"})
    assert 'as: title = "My Pack"' in run("list", "vertigo", "--pack", folder).err
    assert "unpack it" in run("packs", "add", "vertigo", folder / "p.tar.gz").err
    for pack in (folder, make_pack("p.zip", {"a.txt": "RR"})):
        assert run("solve", "vertigo", "--board", pack).err.endswith("use --pack\n")
