"""Plug-ins and abbreviations keep their meaning when commands and flags are added."""

import json
import os

import pytest

from tests.support.arcade import Sitting, run
from tilegames.api import About, Board, Canvas, Game, InputError, Option, Status, View
from tilegames.cli import subcommands
from tilegames.cli.parser import parse
from tilegames.games import catalog

PLAY = "help version seed daily resume record script ascii color theme"
OWN = {
    "lode": "board rules difficulty robots lives tick",
    "vertigo": "board cols rows colors quality-min quality-max deal brick-size no-border",
    "matchwalker": "board layout targets",
    "distortion": "picture splits",
    "gridgame": "board opponent side pace time turns fog shared",
}
SOLVED = [game for game in OWN if game != "gridgame"]
RELEASED = {
    **{game: f"{OWN[game]} {PLAY} {'auto' * (game in SOLVED)}" for game in OWN},
    **{f"solve {game}": f"{OWN[game]} help version seed daily limit" for game in SOLVED},
    **{f"check {game} b.txt": "help version limit" for game in OWN},
    "scores": "help version json",
    "replay g.record": "help version json cast ascii color theme",
    "edit b.txt": "help version ascii color theme",
    "serve": "help version host port authorized-keys max-players max-per-address idle-minutes",
}


def meaning(*argv):
    try:
        return vars(parse(argv))
    except Exception as error:
        return str(error)


@pytest.mark.parametrize("command", RELEASED)
def test_the_shortest_abbreviations_of_released_flags_keep_their_meaning(command):
    flags = RELEASED[command].split()
    for flag in flags:
        starts = [flag[:end] for end in range(1, len(flag))]
        unique = [start for start in starts if sum(each.startswith(start) for each in flags) == 1]
        for start in unique[:3]:
            whole = meaning(*command.split(), f"--{flag}=5")
            assert meaning(*command.split(), f"--{start}=5") == whole


class Dot(View):
    def fit(self, width, height):
        return 1, 1

    def draw(self):
        return Canvas(1, 1)

    def press(self, action):
        self.player.play("win")


@pytest.fixture
def install(monkeypatch):
    def installed(name, *options, commands=("win",)):
        class Plugin(Game):
            about = About(name, "Dot", "Win 100% of games", commands=commands, options=options)

            def deal(self, options, seed):
                return [Board("", ".")]

            def start(self, setup):
                return dict(setup.options)

            def apply(self, state, command, tick):
                return {**state, "won": True}

            def status(self, state):
                return Status.WON if "won" in state else Status.PLAYING

            def score(self, state, tick):
                return 1

            def report(self, state, tick):
                return {"own": state}

            def view(self, player):
                return Dot(player)

        found = catalog.Plugins({name: catalog._checked_plugin(name, Plugin)}, [])
        monkeypatch.setattr(catalog, "plugins", lambda: found)
        catalog.find.cache_clear()

    yield installed
    catalog.find.cache_clear()


def own_options(*argv):
    status, out, err = run(*argv, "--script", os.devnull)
    assert status == 0, err
    return json.loads(out)["own"]


@pytest.mark.parametrize("name", ["packs", "daily", "stats", "arena", "admin"])
def test_a_plugin_keeps_a_name_that_a_command_has_taken(install, monkeypatch, name):
    monkeypatch.setitem(subcommands.COMMANDS, name, subcommands.COMMANDS["list"])
    install(name)
    assert own_options(name) == own_options("--ascii", name) == {}
    assert "Win 100% of games" in run("--help").out and "Win 100% " in run(name, "--help").out
    assert run("completion", "zsh").status == run("man").status == 0


NAMES = "pack bot json shared side board options run game daily record auto color limit tick"
NAMES += " mouse controls"


@pytest.mark.parametrize("name", NAMES.split())
@pytest.mark.parametrize(
    "settings, typed, value",
    [
        ({"default": False}, [], True),
        ({}, ["x"], "x"),
        ({"default": 1, "values": range(9)}, [2], 2),
    ],
)
def test_a_plugin_names_its_options_freely(install, name, settings, typed, value):
    install("dot", Option(name, "Its own", **settings))
    assert own_options("dot", f"--{name}", *typed) == {name: value}
    assert "Its own" in run("dot", "--help").out
    sitting = Sitting("dot", f"--{name}", *typed).press("space").wait(3)
    assert sitting.match.status is Status.WON and not sitting.arcade.notices.problems


def test_a_plugins_abbreviations_outlast_new_flags(install):
    install("dot", Option("bottom", ""), Option("pairs", ""))
    assert own_options("dot", "--bot", "1", "--pa=2") == {"bottom": "1", "pairs": "2"}


@pytest.mark.parametrize("command", ["", "daily", "daily lode", "lode", "replay g.record"])
@pytest.mark.parametrize("short", ["--co", "--col"])
def test_color_keeps_its_abbreviations_beside_controls(command, short):
    assert parse([*command.split(), short, "16"]).color == "16"
    assert parse([*command.split(), "--con", "tap"]).controls == "tap"


@pytest.mark.parametrize(
    "flag, choices", [("--controls", "auto.*hold.*tap"), ("--mouse", "on.*off")]
)
def test_a_bad_value_of_a_preference_lists_the_good_ones(flag, choices):
    with pytest.raises(InputError, match=f"{flag}.*'maybe'.*{choices}"):
        parse(["lode", flag, "maybe"])


def test_an_abbreviation_that_was_ambiguous_still_is():
    with pytest.raises(InputError, match="ambiguous"):
        parse(["lode", "--r", "1"])


def test_a_plugin_that_lists_no_commands_is_played_and_replayed(install, tmp_path):
    install("dot", commands=())
    assert Sitting("dot", "--record", tmp_path / "r").press("space").match.status is Status.WON
    assert json.loads(run("replay", tmp_path / "r", "--json").out)["status"] == "won"
