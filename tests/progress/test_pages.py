"""The map's chapters, runs through a pack, a player's own photo, and the launcher's previews."""

import json
import os

import pytest

from tests.support.arcade import Sitting, run
from tilegames.engine.core import Status
from tilegames.screens.widgets.path_prompt import dropped_path

BOARDS = {f"{number}.txt": "RR" + "GG" * number for number in range(8)}
CHAPTERS = '[chapters]\n"Warm up" = 0\n"Uphill" = "2.txt"\n'


def game_page(title):
    return Sitting().wait(0.1).choose(title).wait(0.1)


def preview_of(sitting):
    return sitting.wait(0.1).arcade.router.stack[-1].preview._table.match


def test_each_chapter_starts_a_row_of_the_map_under_its_heading(make_pack):
    pack = make_pack("p", {**BOARDS, "pack.toml": CHAPTERS})
    sitting = Sitting("vertigo", "--pack", pack).win().choose("Map").wait(0.1)
    rows = [" ".join(line[:31].replace("─", "").split()) for line in sitting.lines[1:22]]
    assert [row for row in rows if row and "☆" not in row] == [
        *("Warm up 1/2 won", "0 1", "Uphill 0/6 won", "2 3 4 5 6", "7")
    ]
    assert sitting.press("right", "down", "enter").match.origin.number == 3


@pytest.mark.parametrize(
    "table, cause",
    [
        ('[chapters]\nEnd = "nine"', "for the chapter 'End', the pack 'p' has no board 'nine'"),
        ("[chapters]\nA = 1\nB = 1", "two chapters start at board 1"),
        ("chapters = 3", "chapters takes a table"),
    ],
)
def test_a_bad_chapter_is_named(make_pack, table, cause):
    pack = make_pack("p", {**BOARDS, "pack.toml": table})
    assert cause in run("list", "vertigo", "--pack", pack).err


def test_the_map_shows_a_picture_whole_only_once_it_is_won():
    sitting = Sitting("distortion", "--pack", "gallery").win().choose("Map")
    assert preview_of(sitting).status is Status.WON
    assert preview_of(sitting.press("right")).status is Status.PLAYING


def test_a_games_boards_are_listed_with_its_packs():
    assert run("list", "vertigo").out.splitlines()[-1] == (
        "Packs: towers. To list the boards of one: tilegames list vertigo --pack towers"
    )


def test_every_screen_shows_one_total_of_stars(trio):
    Sitting("vertigo", "--pack", trio).win()
    Sitting("vertigo", "--pack", "towers").win()
    assert json.loads(run("stats", "--json").out)["vertigo"]["stars"] == 6
    launcher = Sitting().wait(0.1)
    assert "★ 6 " in launcher.text and "★ 6/156" in launcher.press("end", "up", "up").text
    page = game_page("Vertigo").press("down")
    assert page.lines[0].endswith("★ 6") and "Towers: 3 of 153 stars" in page.text


def test_the_launcher_previews_the_weeks_dailies(set_date):
    Sitting("daily", "matchwalker").win()
    set_date("2027-03-02")
    lines = Sitting().wait(0.1).press("end", *["up"] * 5).lines
    rows = [" ".join(line[32:-1].split()) for line in lines]
    assert "We Th Fr Sa Su Mo Tu" in rows and "MatchWalker new · · · · · ★ ·" in rows


@pytest.mark.parametrize("entries", [["Free play"], ["Options", "Start a new game"], ["Watch"]])
def test_a_campaigns_entries_start_from_the_packs_next_board(entries):
    page = game_page("Lode Runner")
    first = preview_of(page).setup.boards[0]
    assert first.note("rules") == "1983"
    for entry in entries[:-1]:
        assert preview_of(page.choose(entry)).setup.boards[0] == first
    page.choose(entries[-1])
    assert page.arcade.router.stack[-1].match.setup.boards[0] == first


def test_the_map_starts_a_campaign_at_any_board(make_pack):
    boards = {f"{n}.txt": f"# title: L{n}\n\n _^{'_' * n}*___________\n" for n in range(4)}
    assert run("packs", "add", "lode", make_pack("set", boards)).status == 0
    page = game_page("Lode Runner").press("down", "down", "left", "up", "enter", "right", "n")
    assert [board.title for board in page.match.setup.boards] == ["L1", "L2", "L3"]
    assert not page.match.origin.free_retries
    page.press("right").wait(10).press("p")
    assert json.loads(run("stats", "--json").out)["lode"]["stars"] == 3
    page.choose("Retry")
    assert (page.match.origin.number, page.match.setup.boards[0].title) == (2, "L2")
    assert page.lines[0].count("L2") == 1 and "set from board 2" in page.match.origin.table


def test_a_photo_is_chosen_from_a_list_and_leaves_the_difficulty_alone(tmp_path, monkeypatch):
    image = pytest.importorskip("PIL.Image")
    (tmp_path / "more").mkdir()
    for name in ("b10.png", "b2.PNG", "more/it's.png"):
        image.radial_gradient("L").save(tmp_path / name)
    (tmp_path / "notes.txt").write_text("")
    os.mkfifo(tmp_path / "pipe.png")
    (tmp_path / "torn.jpg").write_text("not a photo")
    monkeypatch.chdir(tmp_path)
    page = game_page("Distortion").choose("Difficulty").choose("Your own photo")
    names = [line[:31].strip(" ›") for line in page.lines[1:22] if line[:31].strip()]
    assert names == ["b2.PNG", "b10.png", "torn.jpg", "home/", "more/", "../", "Type a path..."]
    assert preview_of(page).status is Status.WON
    assert (
        "Traceback" not in page.choose("torn.jpg").text
        and "torn.jpg" in page.lines[21] + page.lines[22]
    )
    page.press("paste:'more/it'\\''s.png'")
    assert page.match.setup.options["picture"] == str(tmp_path / "more/it's.png")
    assert page.match.setup.options["splits"] > 4
    assert "Hard" in game_page("Distortion").text


@pytest.mark.parametrize(
    "typed, path",
    [
        (r"'Ann'\''s boards'", "Ann's boards"),
        (r"Ann\'s\ boards", "Ann's boards"),
        ('"/a b/c"', "/a b/c"),
        ("file:///home/ann/caf%C3%A9%20au%20lait", "/home/ann/café au lait"),
        ("'file://localhost/a%27b'", "/a'b"),
        ("Ann's boards", "Ann's boards"),
        ("'tis the pack", "'tis the pack"),
        (r"back\slash", r"back\slash"),
        ("100%25", "100%25"),
    ],
)
def test_a_dropped_path_is_understood(typed, path):
    assert dropped_path(typed) == path
