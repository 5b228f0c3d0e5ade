"""What import-linter's contracts cannot say, since they judge packages and not files."""

from graphlib import TopologicalSorter

import grimp

from tilegames.screens.router import To

GRAPH = grimp.build_graph("tilegames", cache_dir=None)


def test_no_files_form_a_circle():
    imports = {module: GRAPH.find_modules_directly_imported_by(module) for module in GRAPH.modules}
    assert set(TopologicalSorter(imports).static_order()) == GRAPH.modules


def test_no_screen_imports_another():
    screens = {f"tilegames.screens.{to.value.partition(':')[0]}" for to in To}
    destinations = {screen for screen in screens if ".widgets." not in screen}
    for screen in screens:
        assert not GRAPH.find_modules_directly_imported_by(screen) & destinations, screen
