import textwrap

import pytest


@pytest.fixture
def write(tmp_path, monkeypatch):
    """Put a bot in the folder that commands run in."""
    monkeypatch.chdir(tmp_path)

    def write_file(name, code):
        (tmp_path / name).write_text(textwrap.dedent(code).lstrip())
        return name

    return write_file


@pytest.fixture
def first(write):
    return write("first.py", "def move(game):\n    return game['legal'][0]\n")
