"""Converts a photo to a picture and a higher-resolution "sharp copy", small enough to save."""

from contextlib import suppress
from io import BytesIO
from typing import BinaryIO, cast

from PIL import Image

from tilegames.api import InputError
from tilegames.games.distortion import picture
from tilegames.games.distortion.decoding import Photo, decode, fitted
from tilegames.games.distortion.picture import MAX_COLOURS, SYMBOLS, Picture

LARGEST = (240, 128)
"""The largest picture that the rules cut up. Changing this would change every photo's puzzles."""
SHARPEST = (840, 448)
"""The largest size of the sharp copy."""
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
    # The colour profile is not applied here, because these pixels identify the board and its deals.
    size = fitted(photo.size, photo.orientation, LARGEST)
    plain = from_image(_shrunk(photo, _sampled(photo.image, size, samples=5), size))
    if len(plain.palette) == 1:
        raise InputError(f"{name} is all one colour, so it makes no puzzle")
    size = fitted(photo.size, photo.orientation, SHARPEST)
    # The JPEG was scaled down too far for the high-resolution copy, so decode it again.
    if photo.image.width < size[0]:
        photo = decode(photo.stream, name, kind, SHARPEST, times=1)
    sample = _sampled(photo.image, size, samples=3)
    profile = photo.image.info.get("icc_profile")
    # For RGB, it is faster to shrink first and convert the colours afterwards.
    if sample.mode == "RGB":
        return plain, _dithered(_in_srgb(_shrunk(photo, sample, size), profile))
    return plain, _dithered(_shrunk(photo, _in_srgb(sample, profile), size))


def as_text(plain: Picture, sharp_copy: Picture, title: str) -> str:
    return picture.write(plain, title) + picture.write_sharp(sharp_copy, plain)


def from_image(image: Image.Image, colours: int = len(SYMBOLS)) -> Picture:
    """Reduce an RGB image, by default to the colours that the text form has symbols for."""
    # Pillow refines the palette until a pass changes fewer pixels than this.
    settled = image.width * image.height // 25 + 1
    return _as_picture(image.quantize(colours, Image.Quantize.MAXCOVERAGE, kmeans=settled))


def _dithered(image: Image.Image) -> Picture:
    """Reduce to 256 colours. Dithering keeps skies smooth, since a cell averages many pixels."""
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


def _sampled(image: Image.Image, size: tuple[int, int], samples: int) -> Image.Image:
    """Shrink quickly to `samples` times `size`, so that the later, slower steps have less to do."""
    if image.mode in ("F", "I"):  # These modes have no fixed range of values.
        image = _spread_over_greys(image)
    kept = min(image.width, samples * size[0]), min(image.height, samples * size[1])
    image = image.resize(kept, Image.Resampling.NEAREST)
    if image.mode.startswith("I"):  # Converting 16-bit grey would clip it, and not scale it.
        image = image.convert("I").point(lambda value: value / 257).convert("L")
        image.info.pop("transparency", None)
    return image


def _spread_over_greys(image: Image.Image) -> Image.Image:
    low, high = cast(tuple[float, float], image.getextrema())
    return image.point(lambda value: (value - low) * (255 / (high - low or 1))).convert("L")


def _shrunk(photo: Photo, sample: Image.Image, size: tuple[int, int]) -> Image.Image:
    """A sample of the photo at its final size, in RGB and upright."""
    backdrop = Image.new("RGBA", sample.size, BACKDROP)
    image = Image.alpha_composite(backdrop, sample.convert("RGBA")).convert("RGB")
    image = image.resize(size, Image.Resampling.LANCZOS)
    return image.transpose(_UPRIGHT[photo.orientation]) if photo.orientation > 1 else image


def _in_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    """Convert from an ICC colour profile. One that is damaged or does not fit is ignored."""
    if not profile:
        return image
    with suppress(Exception):  # Pillow may also have been built without colour management.
        from PIL import ImageCms

        mode = {"1": "L", "L": "L", "LA": "L", "CMYK": "CMYK"}.get(image.mode, "RGB")
        source, srgb = ImageCms.getOpenProfile(BytesIO(profile)), ImageCms.createProfile("sRGB")
        converted = ImageCms.buildTransform(source, srgb, mode, "RGB").apply(image.convert(mode))
        if image.has_transparency_data:
            converted.putalpha(image.convert("RGBA").getchannel("A"))
        return converted
    return image
