"""The daily: one attempt that counts, a streak, and lines to share."""

import json
from datetime import date, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.arcade import Sitting, run
from tests.support.terminal import TILEGAMES
from tilegames.engine.daily import daily_match, streaks
from tilegames.engine.errors import InputError
from tilegames.engine.identity import layout_key
from tilegames.engine.stars import award
from tilegames.games import catalog
from tilegames.storage.database import Database

MONDAY = date(2027, 3, 1)
pytestmark = pytest.mark.usefixtures("set_date")


def streak_of(game="vertigo"):
    figures = json.loads(run("stats", "--json").out)[game]
    return figures["streak"], figures["best_streak"]


@pytest.mark.parametrize("name", catalog.BUILT_IN)
def test_each_day_has_another_and_everyone_has_the_same(name):
    def deal(days):
        match = daily_match(catalog.find(name), MONDAY + timedelta(days))
        return (
            layout_key(match.setup.boards[0]),
            json.dumps(match.report()),
            str(match.setup.options),
        )

    week = [deal(days) for days in range(8)]
    assert week[0] == deal(0) and len(set(week[:7])) == 7 and week[6] != week[7]


def test_sunday_is_larger_than_monday():
    monday, sunday = (daily_match(catalog.find("vertigo"), MONDAY + timedelta(n)) for n in (0, 6))
    assert monday.report()["bricks"] < sunday.report()["bricks"]


def test_a_daily_that_is_left_carries_on_with_its_hints():
    first = Sitting("daily", "vertigo").press("i", "space").wait(2)
    log = first.match.log
    farewell = first.press("q").arcade.notices.farewell()
    assert farewell.endswith(f"To carry on: tilegames daily vertigo --date {MONDAY}")
    page = Sitting().wait(0.1).choose("Daily")
    assert "begun" in page.text
    again = page.choose("Vertigo").match
    assert (again.log, again.assisted, again.tick) == (log, True, 10)


def test_only_the_first_attempt_counts():
    sitting = Sitting("daily", "vertigo").begin().press("n")
    assert "Only this first attempt counts" in sitting.text
    sitting.choose("Give up").win()
    assert not sitting.match.origin.daily and streak_of() == (0, 0)
    assert "for practice" in Sitting("daily", "vertigo").text
    assert "not won" in Sitting("daily").text


def test_deleting_its_save_gives_no_second_attempt():
    sitting = Sitting("daily", "vertigo").begin().press("q")
    sitting.store.saves.automatic()[0].delete()
    Sitting("daily", "vertigo").win()
    assert streak_of() == (0, 0)


def test_the_streak_grows_by_the_day_and_breaks_with_a_day_missed(set_date):
    for day in ("2027-02-27", "2027-02-28", "2027-03-01"):
        set_date(day)
        sitting = Sitting("daily", "matchwalker").win()
    assert "Streak: 3 days" in sitting.text and streak_of("matchwalker") == (3, 3)
    set_date("2027-03-02", "23:59")
    assert streak_of("matchwalker") == (3, 3) and streak_of("vertigo") == (0, 0)
    set_date("2027-03-03", "00:00")
    assert streak_of("matchwalker") == (0, 3)


def test_the_page_has_a_calendar_and_the_time_until_the_next(set_date):
    Sitting("daily", "vertigo").win()
    set_date("2027-03-02", "21:15")
    page = Sitting("daily").press("down")
    assert page.lines[0] == " ■■■■ Daily  Tuesday 2027-03-02 UTC: easy"
    assert [line[37:] for line in page.lines[5:10] + page.lines[15:17]] == [
        "╭──────── Vertigo, March 2027 ────────╮",
        "│                                     │",
        "│  Mo   Tu   We   Th   Fr   Sa   Su   │",
        "│   1★   2    3    4    5    6    7   │",
        "│   8    9   10   11   12   13   14   │",
        "│       Streak: 1 day   Best: 1       │",
        "│  Next in 2 h 45 min, at 00:00 UTC   │",
    ]
    set_date("2027-03-03", "00:00")
    assert "2027-03-03" in page.wait(20).lines[0] and not page.press("esc").is_over


@pytest.mark.parametrize(
    "way", [("--daily",), ("--seed", "2027-03-01"), ("--seed", "daily-2027-03-01")]
)
def test_a_seed_that_only_looks_like_a_date_is_no_daily(way):
    Sitting("matchwalker", *way).win()
    (row,) = json.loads(run("scores", "--json").out)
    assert row["settings"] == ("daily 2027-03-01" if way == ("--daily",) else "standard")
    assert streak_of("matchwalker") == (0, 0) and Sitting("daily", "matchwalker").match.origin.daily


def test_a_script_plays_the_daily_and_does_not_count(tmp_path, home):
    (tmp_path / "s").write_text("")
    report = json.loads(run("daily", "vertigo", "--script", tmp_path / "s").out)
    assert not home.exists() and report == Sitting("daily", "vertigo").match.report()
    assert "needs a game" in run("daily", "--script", tmp_path / "s").err


def test_a_finished_daily_leaves_lines_to_share(spawn):
    terminal = spawn(*TILEGAMES, "daily", "distortion")
    terminal.expect("Swaps")
    terminal.until(lambda: "Next daily" in terminal.text or terminal.send("i "))
    terminal.send("q")
    assert terminal.finish() == 0
    *_, heading, squares, result, streak = terminal.last_words.splitlines()
    assert set(squares) <= set("🟦🟩") and "🟦" in squares
    assert heading.startswith("tilegames daily 20") and heading.endswith(": Distortion")
    assert result.startswith("★☆☆ Won: ") and result.endswith("with a hint")
    assert streak == "Streak: 1 day"


@given(st.sets(st.integers(0, 30)))
def test_streaks_are_runs_of_days(ago):
    runs = "".join("w" if days in ago else " " for days in range(31))
    present = len(runs.removeprefix(" ").split(" ")[0])
    longest = max(map(len, runs.split(" ")))
    assert streaks([MONDAY - timedelta(days) for days in ago], MONDAY) == (present, longest)


def test_enter_alone_goes_on_to_a_daily_that_is_yet_to_be_played():
    Sitting("daily", "lode").begin().press("n").choose("Give up").press("q")
    sitting = Sitting("daily", "vertigo").win().press("enter", "enter")
    assert sitting.match.game.about.name == "matchwalker" and sitting.match.origin.daily


@pytest.mark.parametrize("name", catalog.BUILT_IN)
def test_the_easiest_daily_can_earn_three_stars(name):
    assert not award(daily_match(catalog.find(name), MONDAY), 0).capped_by


def test_practice_is_rated_like_the_daily_and_ranked_apart():
    sitting = Sitting("daily", "matchwalker").win().choose("Practise").win()
    assert sitting.session.results.award.stars == 3 and "daily practice" in sitting.lines[0]
    tables = [row["settings"] for row in json.loads(run("scores", "--json").out)]
    assert sorted(table.split(",")[0] for table in tables) == [
        "daily practice",
        f"the daily of {MONDAY}",
    ]


def test_a_win_that_could_not_be_stored_is_still_the_first_attempt(monkeypatch):
    def refuse(self):
        raise InputError("the disk is full")

    with monkeypatch.context() as patch:
        patch.setattr(Database, "writing", refuse)
        sitting = Sitting("daily", "matchwalker").win()
        won = sitting.match
        sitting.press("ctrl-c")
    again = Sitting("daily", "matchwalker").wait(3)
    assert again.match.id == won.id and "Streak: 1 day" in again.text
    assert streak_of("matchwalker") == (1, 1) and not again.store.saves.automatic()


def test_a_second_window_is_told_that_it_is_practice():
    first, second = Sitting("daily", "matchwalker"), Sitting("daily", "matchwalker")
    first.begin().wait(1)
    second.win()
    assert "daily practice" in second.lines[0] and "Practice: you began" in second.text
    assert not second.arcade.notices.share and streak_of("matchwalker") == (0, 0)
    (row,) = json.loads(run("scores", "--json").out)
    assert row["settings"].startswith("daily practice")
    assert "Streak: 1 day" in first.press("u").win().text


def test_the_printed_command_carries_on_after_midnight(set_date):
    first = Sitting("daily", "matchwalker").begin()
    match = first.match
    set_date("2027-03-02", "00:05")
    command = first.press("ctrl-c").arcade.notices.farewell().partition("on: tilegames ")[2]
    again = Sitting(*command.split())
    assert again.match.id == match.id
    again.press("p", "u").win()
    assert streak_of("matchwalker") == (1, 1)


def test_an_earlier_day_is_that_days_deal_and_mends_no_streak(set_date):
    monday = Sitting("daily", "matchwalker").match.report()
    set_date("2027-03-02")
    late = Sitting("daily", "matchwalker", "--date", MONDAY)
    assert late.match.report() == monday and "Played late" in late.win().text
    assert streak_of("matchwalker") == (0, 0)
    (row,) = json.loads(run("scores", "--json").out)
    assert row["settings"] == f"the daily of {MONDAY}, played late"
    page = Sitting("daily").press("down", "down")
    assert "│   1+   2 " in page.text and "+ won late" in page.text
    assert "for practice" in Sitting("daily", "matchwalker", "--date", MONDAY).text


def test_the_calendar_chooses_an_earlier_day_but_never_a_later_one(set_date):
    set_date("2027-03-10")
    page = Sitting("daily").press("right")
    assert "2027-03-10" in page.lines[0] and "2027-02-09" in page.press("left", "pgup").lines[0]
    assert "2027-02-17" in page.choose("17").lines[0]
    assert page.choose("Vertigo").match.origin.daily == "2027-02-17"
    assert "0001-01-01" in Sitting("daily", "--date", "0001-01-02").press("pgup").lines[0]


@pytest.mark.parametrize(
    "day, cause", [("2027-03-02", "is not out yet"), ("2027-02-30", "is not a date"), ("", "date")]
)
@pytest.mark.parametrize("more", [(), ("vertigo",), ("vertigo", "--script", "/dev/null")])
def test_a_bad_date_is_refused(day, cause, more):
    status, _, err = run("daily", *more, "--date", day)
    assert status == 2 and cause in err


def test_share_shows_the_text_and_copies_it_with_emoji():
    sitting = Sitting("daily", "matchwalker").win().choose("Share")
    heading, squares, result, streak = sitting.clipboard.splitlines()
    assert (heading, streak) == (f"tilegames daily {MONDAY}: MatchWalker", "Streak: 1 day")
    assert len(squares) == 10 and set(squares) <= set("🟩⬜") and result.startswith("★★★ Won: ")
    assert heading in sitting.text and "▇▇ ▇▇" in sitting.text and "🟩" not in sitting.text
    assert Sitting("daily").choose("Share").clipboard == sitting.clipboard


def test_a_loss_says_how_far_it_got():
    sitting = Sitting("daily", "vertigo").begin()
    bricks = sitting.match.report()["bricks"]
    sitting.press("n").choose("Give up")
    _, squares, result, _ = Sitting("daily").choose("Share").clipboard.splitlines()
    assert squares == "🟥" and result.startswith(f"☆☆☆ Not won: ended with {bricks} left; Score ")
