import re
import tomllib

import pytest

from tests.support.arcade import Sitting
from tilegames.games import catalog
from tilegames.storage.store import today
from tilegames.storage.worker import IoWorker


def launcher():
    return Sitting().wait(0.1)


def test_the_launcher_lists_the_games():
    assert [line[1:18].rstrip() for line in launcher().lines[8:20]] == [
        "› Lode Runner",
        "  Vertigo",
        "  MatchWalker",
        "  Distortion",
        "  Grid Game",
        "",
        "  Daily",
        "  Saved games",
        "  Scores",
        "  Statistics",
        "  Settings",
        "  Quit",
    ]


@pytest.mark.parametrize("steps", range(5))
def test_every_preview_is_alive(steps):
    sitting = launcher().press(*["down"] * steps).wait(0.1)
    first = sitting.canvas.rows
    assert any(sitting.wait(1).canvas.rows != first for _ in range(5))
    assert "No preview" not in sitting.text


def test_a_game_returns_to_the_launcher_and_can_be_continued():
    sitting = launcher().choose("MatchWalker").choose("Play").begin().wait(2)
    match = sitting.match
    sitting.press("p").choose("Quit")
    assert re.search("Continue +MatchWalker", sitting.text)
    assert "Paused" in sitting.choose("Continue").text
    assert (sitting.match.id, sitting.match.tick) == (match.id, 10)


@pytest.mark.parametrize("about", catalog.abouts(), ids=lambda about: about.name)
def test_the_menus_offer_every_option(about):
    text = Sitting(size=(120, 36)).wait(0.1).choose(about.title).choose("Options").text.lower()
    words = catalog.find(about.name).option_words
    for name in [*(option.name for option in about.options), "seed", "record"]:
        assert words.get(name, name.replace("-", " ")).lower()[:14] in text


def test_a_bad_value_or_file_in_a_menu_is_refused_in_place():
    sitting = launcher().choose("Vertigo").choose("Options").choose("Col").type("9").press("enter")
    assert "--cols cannot be '169'; it takes 5 to 20" in sitting.text
    sitting.choose("Board...").type("/no/board.txt").press("enter")
    assert "Cannot read /no/board.txt" in sitting.choose("Start a new game").lines[22]


def test_the_map_shows_what_has_been_won():
    sitting = launcher().choose("Vertigo").choose("Map").press("enter")
    for _ in range(200):
        if not sitting.match.finished:
            sitting.press("i", "space").wait(0.2)
    sitting.wait(3).press("q")
    assert re.search(r"Vertigo +★ 1", sitting.text)
    sitting.choose("Vertigo").choose("Map")
    assert re.search(r"★☆☆ +☆☆☆", sitting.text) and "1 of" in sitting.lines[0]
    sitting.press("esc", "esc").choose("Scores").choose("tester")
    assert "replay" in sitting.lines[0]


def test_the_daily_flag_deals_with_the_date_as_its_seed():
    dated = Sitting("vertigo", "--daily").match
    assert dated.setup == Sitting("vertigo", "--seed", today()).match.setup
    assert dated.setup.seed == str(today()) and not dated.origin.daily


def test_settings_are_stored_but_flags_are_not(home):
    sitting = Sitting("--ascii").wait(0.1).choose("Settings").choose("Theme")
    stored = tomllib.loads((home / "settings.toml").read_text())
    assert (sitting.arcade.theme, stored["theme"], stored["ascii"]) == ("light", "light", False)
    assert Sitting("vertigo").arcade.theme == "light"


def test_azerty_moves_keys_and_the_key_line_follows():
    launcher().choose("Settings").choose("Keyboard")
    sitting = Sitting("lode")
    assert "q/s dig" in sitting.lines[23] and sitting.lines[23].endswith("a quit")
    assert not sitting.press("q").is_over and sitting.press("a").is_over


def test_a_key_is_rebound_and_a_clash_is_refused():
    sitting = launcher().choose("Settings").choose("Keys...").choose("undo").press("p")
    assert "p cannot be both 'undo' and 'pause menu'" in sitting.text
    assert "in Lode Runner" in sitting.choose("new game").press("x").text
    sitting.choose("undo").press("y")
    game = Sitting("vertigo")
    assert "Nothing to undo" in game.press("y").text and "y undo" in game.begin().lines[23]
    assert re.search(r"y +undo", game.press("?").text)


def test_a_record_is_made_of_one_game_only(tmp_path):
    path = tmp_path / "mine.record"
    sitting = (
        launcher()
        .choose("Vertigo")
        .choose("Options")
        .choose("Record to")
        .type(str(path))
        .press("enter")
    )
    recorded = sitting.choose("Start a new game").wait(2).press("q") and path.read_text()
    sitting.choose("Vertigo").choose("Play").wait(1).press("q")
    assert "ticks 10" in recorded and path.read_text() == recorded


def test_continue_passes_over_a_damaged_save(home):
    Sitting("vertigo").begin().wait(1).press("q")
    (home / "saves/vertigo/auto-bad.save").touch()
    assert launcher().choose("Continue").match.tick == 5


def page_behind_a_slow_disk(title, monkeypatch):
    """A game's page before anything has been read, and what lets the disk answer."""
    sitting, held, run = launcher(), [], IoWorker.run
    monkeypatch.setattr(IoWorker, "run", lambda *job: held.append(job))

    def answer():
        monkeypatch.setattr(IoWorker, "run", run)
        sitting.loop.run(lambda: [run(*job) for job in held])
        return sitting.wait(0.1)

    return sitting.choose(title), answer


@pytest.mark.parametrize(
    "title", ["Lode Runner", "Vertigo", "MatchWalker", "Distortion", "Grid Game"]
)
def test_no_row_of_a_games_page_moves_when_the_disk_answers(title, monkeypatch):
    def rows(sitting):
        return {y: line[3:7] for y, line in enumerate(sitting.lines[:20]) if line[3:7].strip()}

    page, answer = page_behind_a_slow_disk(title, monkeypatch)
    before = rows(page)
    assert "Map " in before.values() and rows(answer()) == before


def test_a_choice_made_before_the_disk_answers_is_carried_out(monkeypatch):
    expected = launcher().choose("Vertigo").choose("Map").wait(0.1).lines[0]
    page, answer = page_behind_a_slow_disk("Vertigo", monkeypatch)
    assert page.choose("Map").lines[0] != expected
    assert answer().lines[0] == expected
