"""Opens the board editor in this process."""

from tests.support.arcade import Sitting
from tilegames.cli.request import local_store
from tilegames.screens.editor.open_file import prepare_editor


def edit(path, game=None, *flags, **settings):
    return Sitting(*flags, opening=editor_opening(path, game), **settings)


def editor_opening(path, game=None):
    open_editor = prepare_editor(path, local_store(), game)
    return lambda arcade: open_editor(arcade.go)
