"""Files as each release wrote them. Add to `fixtures/` for a new version; never change one."""

import json
import shutil
from pathlib import Path

import pytest

from tests.support.arcade import run
from tilegames.engine.restore import restore
from tilegames.games import catalog
from tilegames.storage.matches import Holder, read_match
from tilegames.storage.records import read_record
from tilegames.storage.scores import Scores
from tilegames.storage.settings import Settings, SettingsFile

FIXTURES = Path(__file__).parent / "fixtures"
RESULTS = json.loads((FIXTURES / "results.json").read_text())


@pytest.mark.parametrize("name", RESULTS)
def test_records_and_saves_replay_and_resume_as_they_did(name):
    replayed = json.loads(run("replay", FIXTURES / name, "--json").out)
    resumed = restore(read_record(FIXTURES / name), catalog.find, name).report()
    assert replayed == resumed
    assert {field: replayed[field] for field in RESULTS[name]} == RESULTS[name]


def test_settings():
    keys = {"undo": ["y", "backspace"], "lode.burn-left": ["f"]}
    read = SettingsFile(FIXTURES / "settings-1.toml", catalog.abouts_in_play).read()
    assert read == Settings("light", "256", True, False, "azerty", keys)


def test_scores(tmp_path):
    scores = Scores(Path(shutil.copy(FIXTURES / "scores-1.sqlite", tmp_path)))
    (result,) = scores.results("vertigo")
    assert result[1:9] == ("", "player", "vertigo", "standard", "won", 152, 10, True)
    assert scores.wins("", "lode") == {"board1": 150}
    assert scores.add(result._replace(id="another", score=153))


def test_a_servers_match():
    match, holders = read_match(FIXTURES / "gridgame-1.match", catalog.find)
    assert holders == {
        "red": Holder("a" * 32, "red player"),
        "blue": Holder("b" * 32, "blue player"),
    }
    assert len(match.log) == 10
