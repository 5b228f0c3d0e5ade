"""Reads a pack from a folder, a zip or a file of boards."""

from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from tilegames.engine.board import Board
from tilegames.engine.comments import own_options
from tilegames.engine.core import Setup
from tilegames.engine.errors import InputError
from tilegames.engine.files import BOARD_LIMIT, MEGABYTE, decode, read_bytes
from tilegames.engine.game import Game
from tilegames.engine.identity import key_of_large_file
from tilegames.engine.packs.contents import MAX_FILES, MAX_UNPACKED, PackFile, composed, files_of
from tilegames.engine.packs.pack import Pack, PackedBoard
from tilegames.engine.text import did_you_mean, printable, quoted

MANIFEST = "pack.toml"
FORMAT_VERSION = 1
MAX_TEXT = 20 * MEGABYTE
_WORDS = ("title", "author", "licence")
_OTHER_ARCHIVES = (".7z", ".bz2", ".gz", ".rar", ".tar", ".tgz", ".xz")
_SAMPLE_BYTES = 1 << 16
"""How much of a photo goes into the first part of its key."""


def name_of_pack(path: Path) -> str:
    return composed(path.resolve().name if path.is_dir() else path.stem)


def pack_files(game: Game[Any], path: Path) -> list[PackFile]:
    """The files of a pack that may be boards, and its manifest."""
    if path.suffix.lower() in _OTHER_ARCHIVES and path.is_file():
        raise InputError(f"{path} is not a zip; unpack it, and give the folder")
    suffixes = (*game.board_suffixes, *game.slow_suffixes)
    files = files_of(path, lambda name: name.suffix.lower() in suffixes or _is_manifest(name.name))
    files = [file for file in files if not (file.name.parent.name and _is_manifest(file.name.name))]
    files = [file for file in files if not (file.may_be_a_document and _is_too_large(game, file))]
    for file in files:
        if _is_too_large(game, file):
            raise InputError(f"{_place(path, file)} is larger than 1 MB; is it a board?")
    if sum(file.size for file in files if _suffix(file) not in game.slow_suffixes) > MAX_TEXT:
        raise InputError(f"{path} has more than {MAX_TEXT // MEGABYTE} MB of boards")
    return files


def boards_at(game: Game[Any], path: Path) -> Iterator[Board]:
    """The boards of a file or a folder, for a game whose `--board` can start a campaign.

    In a folder these are its own `.txt` files. If it has none, it is read as a pack.
    """
    if not path.is_dir():
        yield from game.boards_from_bytes(str(path), read_bytes(path, BOARD_LIMIT))
        return
    files = files_of(path, lambda name: name.suffix.lower() == ".txt", nested=False)
    if not (files := [file for file in files if not _is_a_document(game, file)]):
        yield from (each.board for each in read_pack(game, path).boards)
    for file in files:
        if _is_too_large(game, file):
            raise InputError(f"{path / file.name} is larger than 1 MB; is it a board?")
        yield from game.boards_from_bytes(str(path / file.name), file.read(BOARD_LIMIT))


def read_pack(game: Game[Any], path: Path, name: str = "") -> Pack:
    """Read a pack. With a `name` it is in the library, and its boards' names start with that.

    A bundled pack's manifest may also list boards from `Game.shelf` in its `order`, and add
    `comments` to them, for boards whose files must stay unchanged.
    """
    files, bundled = pack_files(game, path), path.resolve().parent == game.shelf.folder.resolve()
    manifest: dict[str, Any] = {}
    boards: list[PackedBoard] = []
    passed_over = []
    for file in files:
        place = f"{name}/{file.name}" if name else _place(path, file)
        if _is_manifest(str(file.name)):
            manifest = _read_manifest(decode(file.read(BOARD_LIMIT)), place, bundled)
        elif len(files) > 1 and _is_a_document(game, file):
            passed_over.append(str(file.name))
        else:
            boards += _boards(game, file, place.removesuffix(".txt") if bundled and name else place)
    if "order" in manifest:
        listed = (each for each in game.shelf.names if bundled and each in manifest["order"])
        boards += [
            _packed(game, each, _commented(game.shelf.read(each), manifest)) for each in listed
        ]
        boards = _ordered(boards, manifest["order"], f"{name or path}/{MANIFEST}")
    if not boards:
        endings = ", ".join((*game.board_suffixes, *game.slow_suffixes))
        raise InputError(f"{path} has no boards; they are files that end in {endings}")
    if len(boards) > MAX_FILES:
        raise InputError(f"{path} has more than {MAX_FILES} boards")
    title, author, licence = (printable(manifest.get(word, "")) for word in _WORDS)
    if not title and len(files) == 1 and len(boards) > 1:
        title = printable(game.title_of_set(files[0].name.name, files[0].read(BOARD_LIMIT)))
    called = name or name_of_pack(path)
    pack = Pack(called, name or str(path.absolute()), title or called, author, licence, boards)
    pack = pack._replace(passed_over=passed_over)
    return _with_chapters(pack, manifest.get("chapters", {}), f"{name or path}/{MANIFEST}")


def _with_chapters(pack: Pack, table: dict[str, Any], place: str) -> Pack:
    """Add chapters to a pack. `table` maps a title to its first board's number, name or title."""
    chapters: dict[int, str] = {}
    for title, first in table.items():
        try:
            number = pack.find(str(first).removesuffix(".txt"))
        except InputError as error:
            raise InputError(f"{place}: for the chapter {quoted(title)}, {error}") from None
        if number in chapters:
            raise InputError(f"{place}: two chapters start at board {number}")
        chapters[number] = printable(title)
    return pack._replace(chapters=chapters)


def _is_manifest(name: str) -> bool:
    return name.lower() == MANIFEST


def _is_too_large(game: Game[Any], file: PackFile) -> bool:
    return file.size > BOARD_LIMIT and _suffix(file) not in game.slow_suffixes


def _is_a_document(game: Game[Any], file: PackFile) -> bool:
    """Whether a file is named like a readme or a licence, and cannot be played as a board."""
    if not file.may_be_a_document:
        return False
    try:
        for packed in _boards(game, file, str(file.name)):
            options = game.about.complete(own_options(game.about, packed.board))
            game.start(Setup(options, "check", (packed.board,)))
    except InputError:
        return True
    return False


def _suffix(file: PackFile) -> str:
    return file.name.suffix.lower()


def _place(path: Path, file: PackFile) -> str:
    return str(
        path if str(file.name) == composed(path.name) and not path.is_dir() else path / file.name
    )


def _packed(game: Game[Any], name: str, board: Board) -> PackedBoard:
    return PackedBoard(game, name, lambda: board)


def _commented(board: Board, manifest: dict[str, Any]) -> Board:
    comments = manifest.get("comments", {}).get(board.name, ())
    return board._replace(text="".join(f"# {each}\n" for each in comments) + board.text)


def _boards(game: Game[Any], file: PackFile, place: str) -> Iterator[PackedBoard]:
    stem = str(file.name).removesuffix(file.name.suffix)
    if _suffix(file) in game.slow_suffixes:
        key = key_of_large_file(file.size, file.read(_SAMPLE_BYTES), file.checksum())
        yield PackedBoard(game, stem, partial(_read_slowly, game, file, place), key)
        return
    boards = game.boards_from_bytes(place, file.read(BOARD_LIMIT))
    for number, board in enumerate(boards, 1):
        yield _packed(game, stem if len(boards) == 1 else f"{stem}-{number}", board)


def _read_slowly(game: Game[Any], file: PackFile, place: str) -> Board:
    if file.size > MAX_UNPACKED:
        raise InputError(f"{place} is larger than {MAX_UNPACKED // MEGABYTE} MB")
    return game.boards_from_bytes(place, file.read(MAX_UNPACKED))[0]


def _read_manifest(text: str, place: str, bundled: bool) -> dict[str, Any]:
    import tomllib  # Imported here, so that a game without a pack starts sooner.

    try:
        table = {key.lower(): value for key, value in tomllib.loads(text).items()}
    except (ValueError, RecursionError) as error:
        raise InputError(f'{place}: {error}. A line is written as: title = "My Pack"') from None
    if "license" in table:
        table["licence"] = table.pop("license")
    kinds = {"version": int, "order": list, "chapters": dict, **dict.fromkeys(_WORDS, str)}
    if bundled:
        kinds["comments"] = dict
    for key, value in table.items():
        if key not in kinds:
            advice = did_you_mean(key, list(kinds)) or f" It takes: {', '.join(kinds)}"
            raise InputError(f"{place}: there is no setting {quoted(key)}.{advice}")
        if type(value) is not kinds[key]:
            wanted = {
                int: "a number",
                list: "a list of names",
                str: "text in quotes",
                dict: "a table",
            }
            raise InputError(f"{place}: {key} takes {wanted[kinds[key]]}")
    if table.get("version", 1) > FORMAT_VERSION:
        raise InputError(f"{place} is from a newer tilegames; upgrade to open it")
    return table


def _ordered(boards: Sequence[PackedBoard], order: Sequence[Any], place: str) -> list[PackedBoard]:
    """Sort boards as the manifest's `order` says. Any that it leaves out go last."""
    names = {each.name.casefold() for each in boards}
    given = (composed(str(name)).casefold() for name in order)
    # Accept a name with or without its file extension.
    stems = (name if name in names else name.rpartition(".")[0] or name for name in given)
    ranks = {name: rank for rank, name in enumerate(stems)}
    for name in ranks.keys() - names:
        raise InputError(f"{place}: its order names {quoted(name)}, which is not in the pack")
    return sorted(boards, key=lambda each: ranks.get(each.name.casefold(), len(order)))
