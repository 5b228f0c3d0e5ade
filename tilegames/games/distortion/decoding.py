"""Decodes a photo with Pillow, and works out an accurate error message when that fails."""

import errno
import mmap
import os
import warnings
from contextlib import suppress
from importlib import import_module
from io import BytesIO
from typing import BinaryIO, NamedTuple

from PIL import ExifTags, Image, PngImagePlugin

from tilegames.api import InputError
from tilegames.games.distortion.repair import repaired

MAX_PIXELS = 100_000_000
MAX_JPEG_PIXELS = 250_000_000
"""A JPEG may be larger, since it can be decoded at an eighth of its width and height."""

# Pillow's own limits would refuse files that phones and photo editors write.
Image.MAX_IMAGE_PIXELS = MAX_JPEG_PIXELS
PngImagePlugin.MAX_TEXT_CHUNK = PngImagePlugin.MAX_TEXT_MEMORY

_MAX_BYTES_TO_REPAIR = 200_000_000
_BYTES_PER_PIXEL = 16
"""The most memory that any decoder needs for each pixel."""
_FORMATS_WITH_VARIANTS = ("BMP", "TIFF", "HEIF", "AVIF")
"""Formats for which Pillow reports a variant that it does not support as damage."""


class Photo(NamedTuple):
    """A decoded photo, which has not yet been turned upright."""

    image: Image.Image
    """The pixels. A JPEG may have been scaled down while it was decoded."""
    size: tuple[int, int]
    """The size before any reduction."""
    orientation: int
    """The EXIF orientation, from 1 to 8, which says how to turn the photo upright."""
    stream: BinaryIO
    """The data that was decoded, which is a repaired copy if the file needed repair."""


class _DamagedError(InputError):
    """Pillow could not decode a file, and the cause is in the file."""


def fitted(size: tuple[int, int], orientation: int, room: tuple[int, int]) -> tuple[int, int]:
    """The size to shrink a photo to, so that it will fit the room after it is turned upright."""
    width, height = room[::-1] if orientation >= 5 else room
    scale = min(1, width / size[0], height / size[1])
    return max(1, round(size[0] * scale)), max(1, round(size[1] * scale))


def decode(stream: BinaryIO, name: str, kind: str, room: tuple[int, int], times: int) -> Photo:
    """Decode a photo. A JPEG is scaled down, to no less than `times` the size that fits `room`."""
    try:
        return _decode_as_it_is(stream, name, kind, room, times)
    except _DamagedError:
        if not (copy := _repaired_copy(stream, kind)):
            raise
    return _decode_as_it_is(BytesIO(copy), name, kind, room, times)


def _repaired_copy(stream: BinaryIO, kind: str) -> bytes | None:
    if stream.seek(0, os.SEEK_END) > _MAX_BYTES_TO_REPAIR:
        return None
    stream.seek(0)
    try:
        with warnings.catch_warnings(action="ignore"):
            return repaired(stream.read(), kind)
    except MemoryError:
        raise
    except Exception:  # A repair also runs Pillow's decoders, which raise errors of many kinds.
        return None


def _decode_as_it_is(
    stream: BinaryIO, name: str, kind: str, room: tuple[int, int], times: int
) -> Photo:
    _load_plug_in(kind)
    limit, pixels = MAX_JPEG_PIXELS if kind == "JPEG" else MAX_PIXELS, 0
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(stream, formats=[kind])
            pixels = image.width * image.height
            if pixels > limit:
                raise Image.DecompressionBombError
            photo = _loaded(image, stream, room, times)
        if _is_unfinished_animation(image, stream):
            raise EOFError
    except Image.DecompressionBombError:
        megapixels = limit // 1_000_000
        raise InputError(f"{name} is over {megapixels} megapixels; use a smaller copy") from None
    except MemoryError:
        raise
    except Exception as error:  # Pillow's decoders raise errors of many kinds for bad data.
        if isinstance(error, OSError) and error.errno and error.errno != errno.EINVAL:
            raise
        _check_memory(pixels or MAX_PIXELS // 4)
        other = f", or an unusual kind of {kind}" if kind in _FORMATS_WITH_VARIANTS else ""
        raise _DamagedError(f"{name} is damaged or cut short{other}; try another copy") from error
    return photo


def _load_plug_in(kind: str) -> None:
    if kind == "HEIF":
        import pillow_heif

        pillow_heif.register_heif_opener(thumbnails=False, depth_images=False, aux_images=False)
    elif kind in ("AVIF", "WEBP"):
        import_module(f"PIL._{kind.lower()}")  # Import it directly, as Pillow hides import errors.


def _loaded(image: Image.Image, stream: BinaryIO, room: tuple[int, int], times: int) -> Photo:
    if image.format not in ("JPEG", "MPO"):
        # Load it first: a PNG's EXIF may follow its pixels, and loading turns a TIFF upright.
        image.load()
    size, orientation = image.size, _orientation(image)
    width, height = fitted(size, orientation, room)
    image.draft(None, (times * width, times * height))
    image.load()
    return Photo(image, size, orientation, stream)


def _orientation(image: Image.Image) -> int:
    with suppress(Exception):  # Damaged EXIF data is ignored.
        if (orientation := image.getexif().get(ExifTags.Base.Orientation, 1)) in range(1, 9):
            return int(orientation)
    return 1


def _check_memory(pixels: int) -> None:
    """Raise `MemoryError` if memory is short, which decoders would report as bad data."""
    try:
        mmap.mmap(-1, _BYTES_PER_PIXEL * pixels, mmap.MAP_PRIVATE).close()
    except OSError:
        raise MemoryError from None


def _is_unfinished_animation(image: Image.Image, stream: BinaryIO) -> bool:
    """Whether an animation is cut short. Decoding only its first frame would not reveal that."""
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
    """Whether the file ends inside a block. Anything after the last block is ignored."""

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
