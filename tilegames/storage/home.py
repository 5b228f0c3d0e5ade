"""Where a player's files live."""

import os
from functools import cached_property
from pathlib import Path


class Home:
    """The platform's user folders, or one folder for everything."""

    def __init__(self, root: Path | None = None) -> None:
        chosen = os.environ.get("TILEGAMES_HOME")
        self._root = root or (Path(chosen).absolute() if chosen else None)

    @cached_property
    def data(self) -> Path:
        if self._root:
            return self._root
        import platformdirs

        return platformdirs.user_data_path("tilegames")

    @cached_property
    def config(self) -> Path:
        if self._root:
            return self._root
        import platformdirs

        return platformdirs.user_config_path("tilegames")
