import zipfile
from datetime import UTC, datetime

import pytest


@pytest.fixture
def make_pack(tmp_path):
    """Write a folder, or a zip if its name says so, from file names and their contents."""

    def make(name, files):
        path = tmp_path / name
        if path.suffix.lower() == ".zip":
            with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
                for file, content in files.items():
                    archive.writestr(file, content)
            return path
        for file, content in files.items():
            (path / file).parent.mkdir(parents=True, exist_ok=True)
            (path / file).write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return make


@pytest.fixture
def trio(make_pack):
    """Three Vertigo boards, of one, two and three blasts."""
    boards = {"1.txt": "RR", "2.txt": "RRGG", "10.txt": "RRGGBB"}
    titled = {name: f"# title: Board {rows}\n{rows}\n" for name, rows in boards.items()}
    return make_pack("trio", {**titled, "pack.toml": 'title = "The Trio"\nauthor = "a test"\n'})


@pytest.fixture
def set_date(monkeypatch):
    def set_to(day, time="10:30"):
        moment = datetime.fromisoformat(f"{day}T{time}").replace(tzinfo=UTC).timestamp()
        monkeypatch.setattr("tilegames.storage.store.wall_clock", lambda: moment)

    set_to("2027-03-01")
    return set_to
