import os

import pytest
from hypothesis import settings

from tests.support.terminal import Terminal

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

_AMBIENT = ("NO_COLOR", "COLORTERM", "SSH_CONNECTION", "SSH_TTY", "SSH_AUTH_SOCK", "LC_")
_AMBIENT += ("STY", "TMUX", "XTERM_VERSION", "VTE_VERSION", "MLTERM", "TERM_PROGRAM")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the real user's files, or depends on their terminal."""
    for name in [name for name in os.environ if name.startswith(_AMBIENT)]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("TILEGAMES_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("LANG", "C.UTF-8")
    monkeypatch.setenv("USER", "tester")
    return tmp_path / "home"


@pytest.fixture
def spawn():
    """Start programs on real ptys, and end them with the test."""
    started = []

    def start(*argv, **settings):
        started.append(Terminal(*argv, **settings))
        return started[-1]

    yield start
    for terminal in started:
        terminal.close()
