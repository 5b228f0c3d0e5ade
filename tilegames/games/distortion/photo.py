"""Turns a photo into a picture and its sharp copy, both small enough to keep in a save."""

from io import BytesIO
from typing import BinaryIO, cast

from PIL import Image

from tilegames.api import InputError
from tilegames.games.distortion import picture
from tilegames.games.distortion.decoding import Photo, decode, fitted
from tilegames.games.distortion.picture import MAX_COLOURS, SYMBOLS, Picture

LARGEST = (240, 128)
"""Frames are cut at this size, so changing it would change every photo's deals."""
SHARPEST = (840, 448)
BACKDROP = (104, 112, 128, 255)
"""What shows through a transparent picture. Both black and white stand out on it."""

_UPRIGHT = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}


def read(stream: BinaryIO, name: str, kind: str) -> tuple[Picture, Picture]:
    """The picture that the rules cut up, and its sharp copy."""
    if not stream.seekable():
        stream = BytesIO(stream.read())
    photo = decode(stream, name, kind, LARGEST, times=2)
    plain = from_image(_shrunk(photo, fitted(photo.size, photo.orientation, LARGEST), samples=5))
    if len(plain.palette) == 1:
        raise InputError(f"{name} is all one colour, so it makes no puzzle")
    size = fitted(photo.size, photo.orientation, SHARPEST)
    if photo.image.width < size[0]:  # A JPEG that was reduced too far for this.
        photo = decode(stream, name, kind, SHARPEST, times=1)
    return plain, _dithered(_shrunk(photo, size, samples=3))


def as_text(plain: Picture, sharp_copy: Picture, title: str) -> str:
    return picture.write(plain, title) + picture.write_sharp(sharp_copy, plain)


def from_image(image: Image.Image, colours: int = len(SYMBOLS)) -> Picture:
    """Reduce an RGB image, by default to the colours that the text form has symbols for."""
    settled = image.width * image.height // 25 + 1  # Refine until a pass moves fewer pixels.
    return _as_picture(image.quantize(colours, Image.Quantize.MAXCOVERAGE, kmeans=settled))


def _dithered(image: Image.Image) -> Picture:
    """A cell's colours are means of many pixels, so there the dithering gives smooth skies."""
    if image.getcolors(MAX_COLOURS):
        return _as_picture(image.quantize(MAX_COLOURS))
    sample = image.resize((min(image.width, 128), min(image.height, 96)), Image.Resampling.NEAREST)
    palette = sample.quantize(MAX_COLOURS, Image.Quantize.MAXCOVERAGE)
    return _as_picture(image.quantize(palette=palette))


def _as_picture(indexed: Image.Image) -> Picture:
    channels = bytes(indexed.getpalette() or ())
    data = indexed.tobytes()
    colours = {place: int.from_bytes(channels[3 * place : 3 * place + 3]) for place in set(data)}
    palette = tuple(sorted(set(colours.values())))
    data = data.translate(bytes(palette.index(colours.get(n, palette[0])) for n in range(256)))
    rows = (data[start : start + indexed.width] for start in range(0, len(data), indexed.width))
    return Picture(palette, tuple(rows))


def _shrunk(photo: Photo, size: tuple[int, int], samples: int) -> Image.Image:
    """In RGB and the right way up. Each pixel is a mean of `samples` of the photo's each way."""
    image = photo.image
    if image.mode in ("F", "I"):  # These have no set range, so use what they hold.
        image = _spread(image)
    # Thin it out before any conversion, which would copy every pixel.
    sample = min(image.width, samples * size[0]), min(image.height, samples * size[1])
    image = _flattened(image.resize(sample, Image.Resampling.NEAREST))
    image = image.resize(size, Image.Resampling.LANCZOS)
    return image.transpose(_UPRIGHT[photo.orientation]) if photo.orientation > 1 else image


def _spread(image: Image.Image) -> Image.Image:
    low, high = cast(tuple[float, float], image.getextrema())
    return image.point(lambda value: (value - low) * (255 / (high - low or 1))).convert("L")


def _flattened(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):  # Converting 16-bit grey would clip it, not scale it.
        image = image.convert("I").point(lambda value: value / 257).convert("L")
        image.info.pop("transparency", None)
    backdrop = Image.new("RGBA", image.size, BACKDROP)
    return Image.alpha_composite(backdrop, image.convert("RGBA")).convert("RGB")
