"""Board files as people save them, for every game that reads one."""

import re

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.support.games import new_match
from tilegames.engine.dice import Dice
from tilegames.engine.errors import InputError
from tilegames.games import catalog

FORMS = {
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16-le": lambda text: ("\ufeff" + text).encode("utf-16-le"),
    "utf-16-be": lambda text: ("\ufeff" + text).encode("utf-16-be"),
    "windows code page": lambda text: text.encode("cp1252"),
    "no final newline": lambda text: text.rstrip("\n").encode(),
    "spaces stripped": lambda text: re.sub(r" +\n", "\n", text).encode(),
    "spaces added": lambda text: text.replace("\n", "   \n").encode(),
    "blank lines at the end": lambda text: (text + "\n \n\n").encode(),
    "no-break spaces": lambda text: text.replace(" ", "\u00a0").encode(),
    "comments": lambda text: text.replace("\n", "\n# a remark\n").encode(),
}
EVERY_GAME = pytest.mark.parametrize("game", catalog.BUILT_IN)


def sample(game):
    shelf = catalog.find(game).shelf
    return "# title: Café – été\n" + shelf.read(shelf.names[0]).text


def is_no_picture(game, error):
    """Bytes that are no text picture are tried as a photo, which has no lines to name."""
    return game == "distortion" and re.search(r"b\.txt.*picture", str(error))


def opened(game, path, data):
    path.write_bytes(data)
    match = new_match(game, **{catalog.about(game).board_option: str(path)})
    return match.report(), match.setup.boards[0].title


@EVERY_GAME
@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_game(game, form, tmp_path):
    text, path = sample(game), tmp_path / "board.txt"
    clean = opened(game, path, text.encode())
    assert clean[1] == "Café – été"
    assert opened(game, path, FORMS[form](text)) == clean


@pytest.mark.parametrize("game", ["vertigo", "matchwalker", "gridgame"])
def test_letter_case_does_not_matter(game, tmp_path):
    text, path = sample(game), tmp_path / "board.txt"
    assert opened(game, path, text.lower().encode())[0] == opened(game, path, text.encode())[0]


@EVERY_GAME
def test_a_huge_file_is_refused(game, tmp_path):
    with pytest.raises(InputError, match="larger than 1 MB"):
        opened(game, tmp_path / "board.txt", sample(game).encode() + b" " * (1 << 20))


@EVERY_GAME
@settings(max_examples=40, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(at=st.floats(0, 1), junk=st.binary(max_size=40), keep_rest=st.booleans())
def test_any_bytes_give_a_board_or_name_the_place(game, tmp_path, at, junk, keep_rest):
    data = sample(game).encode()
    cut = int(at * len(data))
    try:
        report, _ = opened(game, tmp_path / "b.txt", data[:cut] + junk + data[cut:] * keep_rest)
        assert report["game"] == game
    except InputError as error:
        assert re.search(r"b\.txt:\d+:\d+: \S", str(error)) or is_no_picture(game, error)


def test_the_dice_never_change():
    dice = Dice("seed", "purpose", 1)
    assert [dice.below(1000) for _ in range(4)] == [34, 858, 513, 271]
