"""Writes docs/api.md from the docstrings of `tilegames.api`: `python -m tests.tools.api_page`."""

from collections import defaultdict
from pathlib import Path

import griffe

from tilegames import api

PROJECT = Path(__file__).parents[2]
PAGE = PROJECT / "docs/api.md"
INTRODUCTION = """\
# The Python API

This is every name that `tilegames.api` exports. Each keeps working in later releases, with its
public members. All other modules are private. [Adding a game](adding-a-game.md) has two whole
examples to start from.

The page is generated from the docstrings by `python -m tests.tools.api_page`.
"""
SECTIONS = {
    "Rules": ("game", "core", "about", "options", "commands", "dice", "errors"),
    "Boards": ("board", "shelf", "files", "reading"),
    "Solvers, stars and players": ("search", "progress", "seats", "programs"),
    "Views": ("view", "seat", "table", "keymap", "lineedit"),
    "Drawing": ("canvas", "palette"),
    "Text": ("text",),
    "The board editor": ("editing",),
}
"""The modules whose names go under each heading."""
RECEIVED = (
    "ui.canvas.Cell",
    "ui.seat.Company",
    "ui.events.Key",
    "ui.editing.Place",
    "engine.options.Value",
)
"""Types that appear in signatures, but are not exported."""


def members_of(parent):
    hidden = api.__all__ if parent.is_module else ()
    if parent.name == "Player":
        hidden = [name for name, member in parent.members.items() if not member.docstring]
    return [
        member
        for name, member in parent.members.items()
        if not (member.is_alias or name.startswith("_") or name in hidden)
    ]


def words_of(item):
    return item.docstring.value if item.docstring else ""


def signature(item, name=None):
    name = name or item.name
    if item.is_attribute:
        is_constant_or_field = "instance-attribute" not in item.labels or (
            "class-attribute" in item.labels
        )
        value = str(item.value) if item.value and is_constant_or_field else ""
        if item.module.name == "palette" and value.startswith(("Ink(", "_hue(")):
            return f"{name}: {'Ink' if value.startswith('Ink') else 'Hue'}"
        annotation = f": {item.annotation}" if item.annotation else ""
        return name + annotation + (f" = {value}" if 0 < len(value) < 60 else "")
    if item.is_class:
        built = item.members.get("__init__")
        return signature(built, name).removesuffix(" -> None") if built else name
    if item.is_module:
        return name
    given = (each for each in item.parameters if each.name not in ("self", "cls"))
    return f"{name}({', '.join(map(parameter, given))}) -> {item.returns}"


def parameter(each):
    if each.kind is griffe.ParameterKind.var_positional:
        return f"*{each.name}: {each.annotation}"
    return f"{each.name}: {each.annotation}" + (f" = {each.default}" if each.default else "")


def bullet(member):
    required = " **Required.**" if "abstractmethod" in member.labels else ""
    return f"- `{signature(member)}`{required} {' '.join(words_of(member).split())}".rstrip()


def entry(item):
    yield f"### {item.name}"
    if (form := signature(item)) != item.name:
        yield f"`{form}`"
    yield words_of(item)
    if item.is_class or item.is_module:
        yield "\n".join(map(bullet, members_of(item)))
    if item.name == "Game":
        core, *parts = sorted(item.mro(), key=lambda base: base.name != "Core")
        for base in (core, *parts):
            yield f"#### Game: {base.module.name.replace('_', ' ')}"
            yield words_of(base)
            yield "\n".join(map(bullet, members_of(base)))


def page():
    package, by_module = griffe.load("tilegames", search_paths=[PROJECT]), defaultdict(list)
    for item in (package["api"][name].final_target for name in api.__all__):
        by_module[item.module.name].append(item)
    blocks = [INTRODUCTION.rstrip()]
    sections = {
        heading: [item for module in modules for item in by_module.pop(module)]
        for heading, modules in SECTIONS.items()
    }
    assert not by_module, f"add {', '.join(by_module)} to SECTIONS"
    sections["Types that you receive, but cannot import"] = [package[path] for path in RECEIVED]
    blocks.append(
        "\n".join(
            f"- **{heading}:** {', '.join(f'`{item.name}`' for item in items)}"
            for heading, items in sections.items()
        )
    )
    for heading, items in sections.items():
        blocks += [f"## {heading}", *(block for item in items for block in entry(item))]
    return "\n\n".join(filter(None, blocks)) + "\n"


if __name__ == "__main__":
    PAGE.write_text(page())
