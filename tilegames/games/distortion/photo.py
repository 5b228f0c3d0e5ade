"""Turns a photo into a picture small enough to keep in a save. Only this module needs Pillow."""

import os
import warnings
from typing import BinaryIO

from PIL import ExifTags, Image, ImageFile

from tilegames.api import InputError
from tilegames.games.distortion.picture import SYMBOLS, Picture

FORMATS = ("PNG", "JPEG", "GIF", "WEBP")
MAX_PIXELS = 100_000_000
LARGEST = (240, 128)
BACKDROP = (104, 112, 128, 255)
"""What shows through a transparent picture. Both black and white stand out on it."""

_SAMPLES = 5
"""How many of the photo's pixels, each way, are enough to average into one."""
_ENDINGS = {"GIF": b"\0;", "PNG": b"IEND"}
_UPRIGHT = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}


def read(stream: BinaryIO, name: str) -> Picture:
    """Of an animation, take the first frame."""
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(stream, formats=FORMATS) as photo:
            if photo.width * photo.height > MAX_PIXELS:
                raise Image.DecompressionBombError
            if _is_unfinished_animation(photo):
                raise EOFError
            picture = from_image(_shrunk(photo))
    except Image.DecompressionBombError:
        limit = MAX_PIXELS // 1_000_000
        raise InputError(f"{name} is over {limit} megapixels; use a smaller copy") from None
    except Exception as error:  # Pillow's decoders meet bad data with errors of many kinds.
        raise InputError(f"{name} is damaged or cut short; try another copy") from error
    if len(picture.palette) == 1:
        raise InputError(f"{name} is all one colour, so it makes no puzzle")
    return picture


def from_image(image: Image.Image) -> Picture:
    """Reduce an RGB image to the colours that the text form has symbols for."""
    settled = image.width * image.height // 25 + 1  # Refine until a pass moves fewer pixels.
    indexed = image.quantize(len(SYMBOLS), Image.Quantize.MAXCOVERAGE, kmeans=settled)
    channels = bytes(indexed.getpalette() or ())
    data = indexed.tobytes()
    colours = {place: int.from_bytes(channels[3 * place : 3 * place + 3]) for place in set(data)}
    palette = tuple(sorted(set(colours.values())))
    data = data.translate(bytes(palette.index(colours.get(n, palette[0])) for n in range(256)))
    rows = (data[start : start + image.width] for start in range(0, len(data), image.width))
    return Picture(palette, tuple(rows))


def _is_unfinished_animation(photo: ImageFile.ImageFile) -> bool:
    """Decoding the first frame would not show that the rest is missing."""
    ending = _ENDINGS.get(photo.format or "")
    if not (ending and getattr(photo, "is_animated", False) and photo.fp):
        return False
    resume_at = photo.fp.tell()
    photo.fp.seek(max(0, photo.fp.seek(0, os.SEEK_END) - 32))
    tail = photo.fp.read()
    photo.fp.seek(resume_at)
    return ending not in tail


def _shrunk(photo: Image.Image) -> Image.Image:
    """The photo in RGB, the right way up, and no larger than `LARGEST`."""
    orientation = _orientation(photo)
    room = LARGEST[::-1] if orientation >= 5 else LARGEST
    scale = min(1, room[0] / photo.width, room[1] / photo.height)
    width, height = (max(1, round(side * scale)) for side in photo.size)
    photo.draft(None, (2 * width, 2 * height))  # A JPEG can be decoded at an eighth of its size.
    # Thin it out before any conversion, which would copy every pixel.
    sample = min(photo.width, _SAMPLES * width), min(photo.height, _SAMPLES * height)
    image = _flattened(photo.resize(sample, Image.Resampling.NEAREST))
    image = image.resize((width, height), Image.Resampling.LANCZOS)
    return image.transpose(_UPRIGHT[orientation]) if orientation in _UPRIGHT else image


def _orientation(photo: Image.Image) -> int:
    try:
        orientation = photo.getexif().get(ExifTags.Base.Orientation)
    except (SyntaxError, ValueError):  # Bad notes about a photo do not spoil the photo.
        return 1
    return orientation if orientation in _UPRIGHT else 1


def _flattened(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):  # Converting 16-bit grey would clip it, not scale it.
        image = image.convert("I").point(lambda value: value / 257).convert("L")
        image.info.pop("transparency", None)
    backdrop = Image.new("RGBA", image.size, BACKDROP)
    return Image.alpha_composite(backdrop, image.convert("RGBA")).convert("RGB")
