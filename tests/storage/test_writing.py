"""What is written can be read back, and a refusal names its true cause."""

import os

import pytest

from tests.support.arcade import run
from tests.support.games import new_match
from tilegames.engine.errors import InputError
from tilegames.engine.files import RECORD_LIMIT
from tilegames.engine.record import MAX_TICKS, dumps, record_of
from tilegames.storage.atomic import write_atomically
from tilegames.storage.records import check_destination, read_record, write_record
from tilegames.storage.settings import SettingsFile

RECORD = record_of(new_match("vertigo"))


def of_size(size):
    record = RECORD._replace(log=[(0, "")])
    return record._replace(log=[(0, "x" * (size - len(dumps(record))))])


def test_the_largest_record_that_is_written_is_read(tmp_path):
    path = tmp_path / "g.record"
    write_record(path, of_size(RECORD_LIMIT))
    for record in (of_size(RECORD_LIMIT + 1), RECORD._replace(ticks=MAX_TICKS + 1)):
        with pytest.raises(InputError, match="more than a record can hold"):
            write_record(path, record)
    assert read_record(path) == of_size(RECORD_LIMIT)


def test_a_script_too_long_to_record_fails(tmp_path, monkeypatch):
    monkeypatch.setattr("tilegames.storage.records.RECORD_LIMIT", 10_000)
    (tmp_path / "s.txt").write_text("wait 1000000\n" + "hint\n" * 1000)
    ran = run("vertigo", "--script", tmp_path / "s.txt", "--record", tmp_path / "g.record")
    assert ran.status == 2 and "1000 moves" in ran.err and not (tmp_path / "g.record").exists()


def test_read_only_files_are_left_alone(tmp_path):
    record, settings = tmp_path / "g.record", SettingsFile(tmp_path / "settings.toml")
    write_record(record, RECORD)
    settings.change({})
    for path in (record, settings.path):
        path.chmod(0o444)
    assert "it is read-only" in run("vertigo", "--script", os.devnull, "--record", record).err
    with pytest.raises(InputError, match="it is read-only"):
        settings.change({"theme": "light"})


def test_a_folder_that_cannot_be_written_is_named(tmp_path, monkeypatch):
    monkeypatch.setattr(os, "access", lambda path, mode: False)  # For root, chmod would not do.
    with pytest.raises(InputError, match=f"its folder, {tmp_path},"):
        check_destination(tmp_path / "g.record")


def test_a_record_that_notepad_saved_is_known_for_one(tmp_path):
    path = tmp_path / "g.record"
    path.write_text(dumps(RECORD), encoding="utf-16")
    assert run("vertigo", "--script", os.devnull, "--record", path).status == 0


def test_a_write_that_fails_half_way_leaves_nothing(tmp_path):
    with pytest.raises(ZeroDivisionError):
        write_atomically(tmp_path / "x", (str(1 / n) for n in (1, 0)))
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("version", ['"1"', "1.0", "true", "0", "[1]", "2"])
def test_only_a_higher_version_is_called_newer(tmp_path, version):
    (tmp_path / "s.toml").write_text(f"version = {version}\nnews = 1\n")
    cause = "newer tilegames; upgrade" if version == "2" else "without quotes: version = 1"
    with pytest.raises(InputError, match=cause):
        SettingsFile(tmp_path / "s.toml").read()


def test_settings_in_any_script_are_read_back(tmp_path):
    settings, keys = SettingsFile(tmp_path / "s.toml"), {"absent.🎲": ["з", '"', "🎲"]}
    settings.change({"keys": keys})
    assert settings.read().keys == keys
