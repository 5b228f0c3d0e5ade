"""What import-linter's contracts cannot say, since they judge packages and not files."""

from graphlib import TopologicalSorter
from importlib import import_module
from inspect import isabstract

import grimp

from tilegames.screens.screen import Screen

GRAPH = grimp.build_graph("tilegames", cache_dir=None)


def test_no_files_form_a_circle():
    imports = {module: GRAPH.find_modules_directly_imported_by(module) for module in GRAPH.modules}
    assert set(TopologicalSorter(imports).static_order()) == GRAPH.modules


def test_no_screen_imports_another():
    wired = GRAPH.find_modules_directly_imported_by("tilegames.screens.wiring")
    wired |= GRAPH.find_modules_directly_imported_by("tilegames.screens.lobby.client")
    screens = {name for name in wired if is_a_destination(name)}
    assert len(screens) > 15
    for screen in screens:
        imported = GRAPH.find_modules_directly_imported_by(screen)
        assert not imported & screens - base_classes_in(screen), screen


def screen_classes(module):
    members = vars(import_module(module)).values()
    screens = (each for each in members if isinstance(each, type) and issubclass(each, Screen))
    return [each for each in screens if each.__module__ == module]


def is_a_destination(module):
    return ".widgets." not in module and any(not isabstract(c) for c in screen_classes(module))


def base_classes_in(module):
    """The modules whose screens this one's screens extend."""
    return {base.__module__ for each in screen_classes(module) for base in each.__bases__}
