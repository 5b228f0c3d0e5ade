"""From board to board: stars, Next and Retry, the map, presets and what is remembered."""

import json
import re
import sqlite3
from contextlib import closing

import pytest

from tests.support.arcade import Sitting, run
from tests.support.plugins import install
from tilegames.engine.packs.bundled import bundled_names, bundled_pack
from tilegames.engine.parts.progress import Rating
from tilegames.games import catalog


def launcher(**settings):
    return Sitting(**settings).wait(0.1)


def board_of(sitting):
    return sitting.match.report()["board"]


def chosen(sitting):
    return re.search(r"› (\w+)", sitting.text)[1]


def stars():
    return json.loads(run("stats", "--json").out)["vertigo"]["stars"]


@pytest.mark.parametrize("steps, name", list(enumerate(catalog.BUILT_IN)))
def test_enter_alone_opens_a_lesson(steps, name):
    match, game = launcher().press(*["down"] * steps, "enter", "enter").match, catalog.find(name)
    first = bundled_pack(game, bundled_names(game)[0]).boards[0]
    assert match.setup.boards == (first.board,) and first.board.note("lesson")


def test_enter_alone_leads_on_and_finds_the_same_place_next_time():
    sitting = launcher().press("down", "enter", "enter")
    for number in range(2):
        assert sitting.match.origin.number == number
        assert chosen(sitting.win()) == "Next"
        sitting.press("enter")
    left = sitting.begin().match
    sitting.press("ctrl-c")
    again = launcher().press("enter", "enter").match
    assert (again.origin.number, again.id, again.log) == (2, left.id, left.log)


def test_a_win_at_par_earns_three_stars_and_a_hinted_one_earns_one(trio):
    sitting = Sitting("vertigo", "--pack", trio).press("i", "space").wait(3)
    assert "with a hint" in sitting.text and "new best" not in sitting.text
    assert stars() == 1 and sitting.session.results.best is None
    assert "1 blast, par 1" in sitting.choose("Retry").win().text and stars() == 3
    sitting.choose("Retry").press("i", "space").wait(3)
    assert stars() == 3


def test_easier_options_earn_one_star(make_pack):
    pack = make_pack("p", {"a.txt": "# par: 30\n\n_^_*_\n"})
    sitting = Sitting("lode", "--pack", pack, "--robots", 0).press("right").wait(6)
    assert "with easier options" in sitting.text and sitting.session.results.award.stars == 1


def test_progress_outlasts_renaming_and_reordering(trio, make_pack):
    Sitting("vertigo", "--pack", trio).win().press("enter").win().press("q")
    shuffled = make_pack("other.zip", {"a.txt": "rrgg\r\n", "b.txt": "BBRR", "c.txt": "RR"})
    assert board_of(Sitting("vertigo", "--pack", shuffled)) == ["BBRR"]
    run("packs", "add", "vertigo", shuffled)
    assert [
        row["won"] for row in json.loads(run("packs", "--json").out) if row["name"] == "other"
    ] == [2]


def test_the_last_board_leads_to_one_that_was_skipped_and_then_to_the_map(trio):
    sitting = Sitting("vertigo", "--pack", trio, "--board", 1)
    seen = [board_of(sitting)] + [board_of(sitting.win().press("enter")) for _ in range(2)]
    assert seen == [["RRGG"], ["RRGGBB"], ["RR"]]
    sitting = Sitting("vertigo", "--pack", trio, "--board", 0).win().press("q")
    sitting = Sitting("vertigo", "--pack", trio, "--board", 2).win().press("enter")
    assert "Every board is won" in sitting.text


def test_the_map_shows_stars_and_opens_any_board(trio):
    Sitting("vertigo", "--pack", trio).win().press("q")
    sitting = launcher().press("enter").choose("Map").wait(0.1)
    assert sitting.lines[0] == " ■■■■ Vertigo  The Trio: 1 of 3 won, ★ 3 of 9"
    assert [line[:20].rstrip() for line in sitting.lines[11:13]] == [
        "   0     1     2",
        "  ★★★   ☆☆☆   ☆☆☆",
    ]
    assert "Board RRGG: not won yet; three stars for 2 blasts" in sitting.lines[22]
    assert "Board RR: best 1 blast" in sitting.press("left").lines[22]
    assert board_of(sitting.mouse("click", 15, 12)) == ["RRGGBB"]


def test_a_long_map_scrolls(make_pack):
    run(
        "packs",
        "add",
        "vertigo",
        make_pack("long", {f"{n}.txt": f"# title: T{n}\nRR" for n in range(300)}),
    )
    sitting = launcher().choose("Vertigo").choose("Pack").choose("Map").press("end")
    assert " 299 " in sitting.text and " 100 " not in sitting.text and "T299" in sitting.lines[22]


def test_next_after_a_bundled_board_is_the_one_after_it():
    sitting = Sitting("vertigo", "--board", 0).win().press("enter")
    assert sitting.match.setup.boards[0].name == catalog.find("vertigo").shelf.names[1]


def test_a_lost_campaign_is_retried_from_the_board_that_it_reached(make_pack):
    folder = make_pack("c", {"1.txt": "\n_^_*_\n", "2.txt": "\n*_^_\n", "3.txt": "\n^*\n"})
    sitting = Sitting("lode", "--board", folder, "--lives", 1).press("right").wait(4)
    assert "Ready?" in sitting.lines[0] and board_of(sitting)[1] == "*___"
    sitting.press("right").wait(6)
    assert sitting.match.finished and chosen(sitting) == "Retry"
    assert "new best" not in sitting.text and not sitting.arcade.animating
    assert board_of(sitting.press("enter"))[1] == "*___" and len(sitting.match.setup.boards) == 2


@pytest.mark.parametrize("game", ["lode", "gridgame"])
def test_a_game_that_moves_by_itself_waits_at_the_start_and_on_resuming(game):
    sitting = Sitting(game).wait(5)
    assert sitting.match.tick == 0 and "Ready?" in sitting.lines[0]
    sitting.press("space").wait(1).press("q")
    resumed = Sitting(game, "--resume").wait(5)
    assert resumed.match.tick == 5 and "Paused" in resumed.lines[0]
    assert resumed.press("p").wait(1).match.tick == 10


@pytest.mark.parametrize("game", catalog.BUILT_IN)
def test_deals_that_no_one_touched_leave_no_saves(game, home):
    sitting = Sitting(game)
    for _ in range(8):
        sitting.wait(1).press("n")
    sitting.press("p", "ctrl-c")
    assert not list(home.glob("saves/*/*"))


def test_restart_deals_the_same_again_and_tries_count_each_board(trio, home):
    sitting = Sitting("vertigo", "--pack", trio, "--board", 1).begin().press("p").choose("Retry")
    assert board_of(sitting) == ["RRGG"] and "Tries 2" in sitting.press("p").text
    assert not list(home.glob("saves/*/*"))
    assert "Tries 1" in sitting.press("p").win().press("enter", "p").text


def test_choices_are_remembered_in_the_menus_but_not_on_the_command_line():
    hard = catalog.find("vertigo").difficulty_presets[2]
    page = launcher().choose("Vertigo").choose("Difficulty")
    assert "‹ Hard ›" in page.text and hard.words[:30] in page.lines[22]
    page = launcher().press("enter")
    assert re.search("Difficulty +Hard", page.text)
    assert page.choose("Free play").match.setup.options.items() >= hard.options.items()
    assert Sitting("vertigo").match.setup.options == catalog.about("vertigo").complete({})
    launcher().press("enter").choose("Options").choose("Col").press("ctrl-u", "7", "enter")
    assert re.search("Difficulty +Custom", launcher().press("enter").text)


@pytest.mark.parametrize("text", ["{", '{"version": 2}', '{"version": 1, "games": {"vertigo": 3}}'])
def test_damaged_choices_are_reported_and_kept(home, text):
    home.mkdir()
    (home / "choices.json").write_text(text)
    sitting = launcher().choose("Vertigo").choose("Difficulty").choose("Play")
    assert "choices.json" in sitting.arcade.notices.problems[0] and sitting.match.origin.pack
    assert (home / "choices.json").read_text() == text


def test_free_play_deals_a_picture_that_is_not_yet_solved():
    sitting = launcher().choose("Distortion").choose("Free play")
    seen = []
    for _ in range(4):
        seen.append(sitting.match.setup.boards[0].name)
        sitting.win().wait(3).press("enter")
    assert len(set(seen)) == 4


def test_a_path_is_completed_by_tab(trio, make_pack):
    make_pack("trip", {"a.txt": "RR"})
    sitting = (
        launcher().choose("Vertigo").choose("Add a pack").type(f"{trio.parent}/T").press("tab")
    )
    assert "trio/  trip/" in sitting.text
    assert "Added The Trio: 3 boards." in sitting.press("o", "tab", "enter").text
    assert board_of(sitting.press("enter")) == ["RR"]


def test_a_plug_in_has_packs_stars_a_daily_and_statistics(tmp_path, make_pack, monkeypatch):
    install(tmp_path / "site", monkeypatch, lamps="lamps:Lamps")
    pack = make_pack("dark", {"a.txt": "# par: 1\n.....\n..*..\n.***.\n..*..\n.....\n"})
    assert run("packs", "add", "lamps", pack).status == 0
    assert "1 move, par 1" in launcher().choose("Lamps").press("enter", "space").wait(3).text
    assert Sitting("daily", "lamps").match.origin.daily
    figures = {"played": 1, "won": 1, "stars": 3, "streak": 0, "best_streak": 0}
    assert json.loads(run("stats", "--json").out)["lamps"] == figures


def test_statistics_have_a_screen_and_a_table(trio):
    Sitting("vertigo", "--pack", trio).win().press("enter").win().press("q")
    lines = [" ".join(line.split()) for line in launcher().choose("Statistics").lines]
    assert "Played Won Stars Streak Best" in lines
    assert "Vertigo 2 2 6 0 0 ■··············· ★ 6/159" in lines
    assert (
        run("stats").out.splitlines()[2] == "Vertigo            2     2      6       0            0"
    )


def test_campaigns_of_one_name_that_differ_have_tables_of_their_own(make_pack):
    for place, last in (("a/c", "^*"), ("b/c", "^_*")):
        folder = make_pack(place, {"1.txt": "\n^_*\n", "2.txt": f"\n{last}\n"})
        Sitting("lode", "--board", folder, "--lives", 1).press("left").wait(5)
    assert len({row["settings"] for row in json.loads(run("scores", "--json").out)}) == 2


def test_times_follow_the_length_of_a_tick(make_pack):
    board = make_pack("p", {"a.txt": f"\n^{'_' * 39}*\n"}) / "a.txt"
    sitting = Sitting("lode", "--board", board, "--tick", 50).press("right").wait(5)
    assert sitting.match.tick == 40 and "in 0:02" in sitting.text
    assert re.search(r"won +0:02", run("scores").out)


@pytest.mark.parametrize("damage", ["score = ''", "ticks = 'soon'", "date = x'ff'", "score = 1.5"])
def test_a_damaged_score_is_left_out_with_a_message(trio, home, damage):
    for _ in range(2):
        Sitting("vertigo", "--pack", trio, "--board", 0).win().press("q")
    with closing(sqlite3.connect(home / "scores.sqlite", isolation_level=None)) as database:
        database.execute(f"UPDATE results SET {damage} WHERE rowid = 1")
    status, out, err = run("scores")
    assert status == 0 and out.count("tester") == 1 and "blank or wrong value" in err
    assert Sitting("vertigo", "--pack", trio, "--board", 0).win().session.results.best
    assert "blank or wrong value" in launcher().choose("Scores").arcade.notices.problems[0]


@pytest.mark.parametrize("size", [(50, 24), (52, 28)])
def test_a_phone_can_use_every_menu_and_play_every_game(size):
    for label in ("Daily", "Saved games", "Scores", "Statistics", "Settings"):
        assert label in launcher(size=size).choose(label).lines[0]
    for about in catalog.abouts():
        sitting = launcher(size=size).choose(about.title).choose("Map").press("enter")
        assert about.title in sitting.lines[0] and "Needs" not in sitting.press("?").text
        assert "Needs" not in Sitting(about.name, size=size).text
    won = Sitting("vertigo", "--board", 0, size=size).win()
    assert won.lines[-2].split()[:2] == ["›", "Next"] and "You won" in won.lines[-3]


@pytest.mark.parametrize("way", ["Map", "Next"])
def test_a_board_that_was_left_is_carried_on_however_it_is_reached(trio, way):
    left = Sitting("vertigo", "--pack", trio, "--board", 1).begin()
    match = left.match
    left.press("q")
    sitting = Sitting("vertigo", "--pack", trio, "--board", 0).win().choose(way)
    if way == "Map":
        assert "Board RRGG: left unfinished" in sitting.press("right").text
        sitting.press("enter")
    assert (sitting.match.id, sitting.match.log) == (match.id, match.log)


@pytest.mark.parametrize("size", [(50, 24), (80, 24)])
def test_the_map_tells_the_par_of_the_very_deal_that_it_opens(size):
    for _ in range(4):
        page = launcher(size=size).choose("Distortion").choose("Map").wait(0.1)
        par = re.search(r"three stars for (\d+)", " ".join(page.text.split()))[1]
        assert f"★★★ in {par} swaps" in page.press("enter").text


def test_the_pause_menu_of_a_pack_has_one_way_to_start_over_and_its_map_opens_in_place(trio):
    sitting = Sitting("vertigo", "--pack", trio, "--board", 2).press("p")
    assert "Retry" in sitting.text and "New game" not in sitting.text
    assert "Board RRGGBB: not won" in sitting.choose("Map").lines[22]


def test_an_ending_under_the_board_shows_its_choices_side_by_side(trio):
    sitting = Sitting("vertigo", "--pack", trio, size=(50, 24)).press("i", "space").wait(3)
    assert sitting.lines[-3:] == [
        "         ★☆☆ 1 blast, par 1, with a hint",
        "           › Next   Retry without help           →",
        "   ←/→ choose   Enter select   n retry   q quit",
    ]
    assert sitting.press("left").lines[-2] == "←     Watch the replay   Map   Scores › Quit"
    assert "The Trio" in sitting.choose("Map").lines[0]


def test_the_launcher_opens_the_scores_of_the_game_last_played(trio):
    Sitting("vertigo", "--pack", trio).win().press("q")
    assert "Vertigo" in launcher().press(*["down"] * 6, "enter").lines[0]


def test_difficulty_says_where_it_leaves_a_packs_board_alone():
    assert "In free play" in launcher().choose("Vertigo").choose("Difficulty").lines[22]
    assert "has its own" in launcher().choose("Grid Game").choose("Difficulty").lines[22]
    assert "its own" not in launcher().choose("Lode Runner").choose("Difficulty").lines[22]


def test_a_table_of_scores_is_headed_by_its_boards_title_alone(trio):
    page = Sitting("vertigo", "--pack", trio).win().choose("Scores")
    assert "Board RR" in [line.strip() for line in page.lines]


def test_a_rating_too_long_for_its_line_is_broken_at_the_comma(trio, monkeypatch):
    rating = Rating(4, 6, 8, "small enemy square")
    monkeypatch.setattr(type(catalog.find("vertigo")), "star_rating", lambda *_: rating)
    assert re.search("│ +par 6 +│", Sitting("vertigo", "--pack", trio).win().text)


@pytest.mark.parametrize("dropped", ["'{}/my (2)' ", r"{}/my\ \(2\) "])
def test_a_pack_may_be_dropped_on_the_prompt(make_pack, dropped):
    path = dropped.format(make_pack("my (2)", {"a.txt": "RR"}).parent)
    page = launcher().choose("Vertigo").choose("Add a pack").type(path).press("enter")
    assert "Added my (2)" in page.text


def test_play_says_when_a_pack_has_only_stars_left_to_win(make_pack):
    pack = make_pack("one", {"a.txt": "RR"})
    Sitting("vertigo", "--pack", pack).press("i", "space").wait(3).press("q")
    page = launcher().press("enter")
    assert page.lines[22].strip() == "Every board is won. This one has stars left."
    page.press("enter").win().press("q", "enter")
    assert page.lines[22].strip() == "Every board is won."


def test_a_change_of_difficulty_deals_a_left_board_afresh():
    normal = launcher().press("enter", "enter").begin().wait(1)
    left = normal.match
    normal.press("ctrl-c")
    page = launcher().press("enter").choose("Difficulty")
    assert page.choose("Play").match.setup.options["lives"] == 2
    page = launcher().press("enter").choose("Difficulty").choose("Difficulty")
    assert page.choose("Play").match.id == left.id


def test_no_table_is_cut_on_a_phone(trio):
    Sitting("vertigo", "--pack", trio).win().press("enter").begin().press("q")
    rows = {
        "Statistics": r"Lode Runner +0 +0 +0 +0 +0",
        "Scores": r"1\. +\d+  tester +won +0:00",
        "Saved games": r"Vertigo +\(Board RRGG\) +\d\d \w\w\w",
    }
    for label, row in rows.items():
        page = launcher(size=(50, 24)).choose(label)
        assert re.search(f"{row}$", page.text, re.MULTILINE) and ".." not in page.text


def test_a_notice_hides_the_whole_of_a_long_tip(make_pack):
    pack = make_pack("p", {"a.txt": f"# tip: {'Mind the gap. ' * 5}\nRRGG"})
    sitting = Sitting("vertigo", "--pack", pack, size=(50, 24))
    assert "Mind the gap" in sitting.lines[-3]
    sitting.loop.run(lambda: sitting.arcade.notices.say("Hello"))
    assert "Hello" in sitting.wait(0.1).text and "Mind the gap" not in sitting.text
