"""The quick look for plug-ins saves an import, and never misses a plug-in."""

import shutil
import subprocess
import sys

import pytest

from tests.support.plugins import install

LIST = """
import sys
from tilegames.cli.main import main
main(["list"])
print("importlib.metadata" in sys.modules)
"""


def listing():
    return subprocess.run([sys.executable, "-c", LIST], capture_output=True, text=True).stdout


def test_without_plug_ins_the_slow_import_is_skipped():
    assert listing().endswith("\nFalse\n")


@pytest.mark.parametrize("form", ["dist-info", "egg-info", "egg", "zip"])
def test_a_plug_in_is_found_however_it_is_installed(form, tmp_path, monkeypatch):
    site = tmp_path / ("games-1.egg" if form == "egg" else "site")
    install(site, monkeypatch, lamps="lamps:Lamps")
    if form == "zip":
        site = shutil.make_archive(site, "zip", site)
    else:
        (site / "games-1.dist-info").rename(
            site / ("EGG-INFO" if form == "egg" else f"games-1.{form}")
        )
    monkeypatch.setenv("PYTHONPATH", str(site))
    assert "\nlamps " in listing()
