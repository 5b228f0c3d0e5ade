"""Keeps an abbreviated flag meaning what it did before newer flags came to share its start."""

from collections.abc import Collection, Sequence

from tilegames.engine.about import About

_DISPLAY = "ascii color theme"
_FIRST_FLAGS = {
    "play": f"seed daily resume record script auto {_DISPLAY}",
    "solve": "seed daily limit",
    "check": "limit",
    "scores": "json",
    "replay": f"json cast {_DISPLAY}",
    "edit": _DISPLAY,
    "serve": "host port authorized-keys max-players max-per-address idle-minutes",
}
"""Those of release 1.0, other than the games' own. Never add to them."""


def older_flags(command: str, about: About | None = None) -> set[str]:
    names = ["help", "version", *_FIRST_FLAGS.get(command, "").split()]
    if about and command in ("play", "solve"):
        names += [option.name for option in about.options if not option.added_later]
    return {f"--{name}" for name in names}


def spell_out(words: Sequence[str], older: Collection[str]) -> list[str]:
    """Write in full each word that is the start of just one of the older flags."""
    end = words.index("--") if "--" in words else len(words)
    return [*(_in_full(word, older) for word in words[:end]), *words[end:]]


def _in_full(word: str, older: Collection[str]) -> str:
    start, equals, value = word.partition("=")
    flags = [flag for flag in older if start[2:] and flag.startswith(start)]
    return flags[0] + equals + value if len(flags) == 1 else word
