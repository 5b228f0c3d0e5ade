"""Readies the process for many players: what local play does on demand, all would wait for."""

import gc
import pkgutil
import resource
import sys
from contextlib import suppress
from importlib import import_module

from tilegames import games, screens
from tilegames.club.secrets import daily_setup
from tilegames.engine.errors import InputError
from tilegames.games import catalog
from tilegames.storage.store import today
from tilegames.terminal.capabilities import KINDS, capabilities_of

_OPEN_FILES = 10_240
"""As many as macOS allows, where the hard limit is infinite."""


def warm_up() -> None:
    for package in (games, screens):
        for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
            with suppress(ImportError, InputError):  # Such as Pillow, which no player needs.
                import_module(module.name)
    for kind in KINDS:
        capabilities_of(kind)
    for name in catalog.BUILT_IN:
        daily_setup(catalog.find(name), today())
    allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = max(allowed, _OPEN_FILES) if most == resource.RLIM_INFINITY else most
    with suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))
    sys.setswitchinterval(0.0005)  # The loop waits this long at each send, while a thread computes.
    gc.freeze()
    gc.set_threshold(2000, 3, 150)  # All wait for a search for cycles: keep most of them short.
