"""Plug-ins that are found as installed ones are, without the time that pip takes."""

import shutil
from pathlib import Path

from tilegames.games import catalog

RELEASED = Path(__file__).parents[1] / "plugins" / "released"


def install(folder, monkeypatch, **targets):
    """Each target is such as `lamps="lamps:Lamps"`. The released examples are on the path."""
    shutil.copytree(RELEASED, folder, dirs_exist_ok=True)
    (folder / "games-1.dist-info").mkdir()
    (folder / "games-1.dist-info/METADATA").write_text("Name: games\nVersion: 1\n")
    entries = "".join(f"{name} = {target}\n" for name, target in targets.items())
    (folder / "games-1.dist-info/entry_points.txt").write_text(f"[tilegames.games]\n{entries}")
    monkeypatch.syspath_prepend(folder)
    monkeypatch.setattr(catalog, "plugins", catalog.cache(catalog.plugins.__wrapped__))
    monkeypatch.setattr(catalog, "find", catalog.cache(catalog.find.__wrapped__))
