"""Decodes a photo through Pillow, and finds the true cause when that fails."""

import errno
import mmap
import os
import warnings
from contextlib import suppress
from importlib import import_module
from typing import BinaryIO, NamedTuple

from PIL import ExifTags, Image, PngImagePlugin

from tilegames.api import InputError

MAX_PIXELS = 100_000_000
MAX_JPEG_PIXELS = 250_000_000
"""A JPEG is decoded at as little as an eighth of its width and height."""

# Pillow's own guards are tighter than what phones and photo editors write.
Image.MAX_IMAGE_PIXELS = MAX_JPEG_PIXELS
PngImagePlugin.MAX_TEXT_CHUNK = PngImagePlugin.MAX_TEXT_MEMORY

_BYTES_A_PIXEL = 16
"""The most that any of the decoders works with."""
_MANY_KINDS = ("BMP", "TIFF", "HEIF", "AVIF")
"""Formats with variants that Pillow does not tell from damage."""


class Photo(NamedTuple):
    image: Image.Image
    """As stored, perhaps reduced."""
    size: tuple[int, int]
    """As stored, in full."""
    orientation: int
    """EXIF's number for the way up."""


def fitted(size: tuple[int, int], orientation: int, room: tuple[int, int]) -> tuple[int, int]:
    """The stored size at which a photo fits the room once it is upright. It never grows."""
    width, height = room[::-1] if orientation >= 5 else room
    scale = min(1, width / size[0], height / size[1])
    return max(1, round(size[0] * scale)), max(1, round(size[1] * scale))


def decode(stream: BinaryIO, name: str, kind: str, room: tuple[int, int], times: int) -> Photo:
    """The first frame. A JPEG is reduced, but to no less than `times` its size in the room."""
    _load_plug_in(kind)
    limit, pixels = MAX_JPEG_PIXELS if kind == "JPEG" else MAX_PIXELS, 0
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(stream, formats=[kind])
            pixels = image.width * image.height
            if pixels > limit:
                raise Image.DecompressionBombError
            photo = _loaded(image, room, times)
        if _is_unfinished_animation(image, stream):
            raise EOFError
    except Image.DecompressionBombError:
        megapixels = limit // 1_000_000
        raise InputError(f"{name} is over {megapixels} megapixels; use a smaller copy") from None
    except MemoryError:
        raise
    except Exception as error:  # Pillow's decoders meet bad data with errors of many kinds.
        if isinstance(error, OSError) and error.errno and error.errno != errno.EINVAL:
            raise
        _claim_memory(pixels or MAX_PIXELS // 4)
        other = f", or an unusual kind of {kind}" if kind in _MANY_KINDS else ""
        raise InputError(f"{name} is damaged or cut short{other}; try another copy") from error
    return photo


def _load_plug_in(kind: str) -> None:
    if kind == "HEIF":
        import pillow_heif

        pillow_heif.register_heif_opener(thumbnails=False, depth_images=False, aux_images=False)
    elif kind in ("AVIF", "WEBP"):
        import_module(f"PIL._{kind.lower()}")  # Pillow would hide why it does not load.


def _loaded(image: Image.Image, room: tuple[int, int], times: int) -> Photo:
    if image.format not in ("JPEG", "MPO"):
        image.load()  # First, since a PNG's notes may follow its pixels, and a TIFF turns itself.
    size, orientation = image.size, _orientation(image)
    width, height = fitted(size, orientation, room)
    image.draft(None, (times * width, times * height))
    image.load()
    return Photo(image, size, orientation)


def _orientation(image: Image.Image) -> int:
    with suppress(Exception):  # Bad notes about a photo do not spoil the photo.
        if (orientation := image.getexif().get(ExifTags.Base.Orientation, 1)) in range(1, 9):
            return int(orientation)
    return 1


def _claim_memory(pixels: int) -> None:
    """Decoders report a lack of memory as bad data, so see whether there was enough."""
    try:
        mmap.mmap(-1, _BYTES_A_PIXEL * pixels, mmap.MAP_PRIVATE).close()
    except OSError:
        raise MemoryError from None


def _is_unfinished_animation(image: Image.Image, stream: BinaryIO) -> bool:
    """Decoding the first frame would not show that the rest is missing."""
    if image.format == "GIF":
        return _gif_is_unfinished(stream)
    if image.format == "PNG" and getattr(image, "is_animated", False):
        stream.seek(8)
        while (head := stream.read(8))[4:] != b"IEND":
            if len(head) < 8:
                return True
            stream.seek(int.from_bytes(head[:4]) + 4, os.SEEK_CUR)
    return False


def _gif_is_unfinished(stream: BinaryIO) -> bool:
    """Does it end inside a block? Whatever follows the last block is only padding."""

    def skip_colours(flags: bytes) -> None:
        stream.read(6 << (flags[0] & 7) if flags and flags[0] & 128 else 0)

    stream.seek(10)
    skip_colours(stream.read(3))
    while (block := stream.read(1)) in (b"!", b","):
        if block == b",":
            skip_colours(stream.read(9)[8:])
        stream.read(1)
        while (length := stream.read(1)) != b"\0":
            if not length:
                return True
            stream.read(length[0])
    return False
