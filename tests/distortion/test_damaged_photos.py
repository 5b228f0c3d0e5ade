"""Photos with faults outside their pixels open, and photos that lack pixels do not."""

import io

import pillow_heif
import pytest
from PIL import ExifTags, Image, PngImagePlugin

from tilegames.engine.errors import InputError
from tilegames.games.distortion.game import GAME

pillow_heif.register_heif_opener()

SCENE = Image.merge(
    "RGB",
    [
        Image.effect_mandelbrot((150, 100), (-2, -1, 1, 1), 50),
        Image.linear_gradient("L").resize((150, 100)),
        Image.frombytes("L", (150, 100), bytes(n * n % 251 for n in range(15_000))),
    ],
)
JPEGS = {
    "baseline": {},
    "progressive": {"progressive": True},
    "restarts": {"restart_marker_rows": 1},
    "progressive restarts": {"progressive": True, "restart_marker_rows": 1},
}
TRAILERS = {
    "nothing": b"",
    "half a marker": b"\xff",
    "panorama": b"\0\0\1\x0a\x0e\0\0\0Image_UTC_Data\xff\x12\xff\xd8\xff\x02SEFH\0\0SEFT",
    "another header": b"\xff\xd8\xff\xc0\0\x11SEFT",
    "zeros": bytes(5000),
}


def saved(kind, **settings):
    data = io.BytesIO()
    SCENE.save(data, kind, **settings)
    return data.getvalue()


def board(data):
    return GAME.boards_from_bytes("photo", data)[0]


def exif(orientation=6):
    tags = Image.Exif()
    tags[ExifTags.Base.Make], tags[ExifTags.Base.Orientation] = "A camera", orientation
    return tags.tobytes()


def assert_refused(data):
    with pytest.raises(InputError, match="photo is damaged or cut short"):
        board(data)


@pytest.mark.parametrize("form", JPEGS)
@pytest.mark.parametrize("trailer", TRAILERS)
def test_a_jpeg_with_a_trailer_in_place_of_its_end_marker_opens(form, trailer):
    whole = saved("JPEG", exif=exif(), **JPEGS[form])
    assert board(whole[:-2] + TRAILERS[trailer]) == board(whole)


@pytest.mark.parametrize("form", JPEGS)
@pytest.mark.parametrize("trailer", ["nothing", "panorama", "another header"])
@pytest.mark.parametrize("kept", [0.3, 0.6, 0.9, 0.97])
def test_a_jpeg_that_lacks_pixels_is_refused_whatever_follows_it(form, trailer, kept):
    whole = saved("JPEG", **JPEGS[form])
    assert_refused(whole[: int(kept * len(whole))] + TRAILERS[trailer])


def test_a_jpeg_that_is_cut_neatly_between_scans_or_rows_is_refused():
    progressive, rows = saved("JPEG", progressive=True), saved("JPEG", restart_marker_rows=1)
    assert_refused(progressive[: progressive.rindex(b"\xff\xda")])
    assert_refused(progressive[:-300] + bytes(5000))
    assert_refused(rows[: rows.rindex(b"\xff\xd5")])
    assert_refused(rows[: rows.rindex(b"\xff\xd5") + 2])


@pytest.mark.parametrize(
    "segment", [b"\xff\xe0\0\x07JFIF\0", b"\xff\xee\0\x07Adobe", b"\xff\xe2\0\x0eICC_PROFILE\0"]
)
def test_a_jpeg_with_metadata_that_is_too_short_opens(segment):
    whole = saved("JPEG", exif=exif())
    assert board(whole[:2] + segment + whole[2:]) == board(whole)


@pytest.mark.parametrize("kind", ["AVIF", "HEIF"])
@pytest.mark.parametrize("orientation", [1, 6])
@pytest.mark.parametrize("header", [b"\0\0\0\0", b"JUNK"])
def test_a_photo_whose_exif_has_no_header_opens_upright(kind, orientation, header):
    whole = saved(kind, exif=exif(orientation))
    assert whole.count(b"MM\0*") == 1
    assert board(whole.replace(b"MM\0*", header)) == board(whole)


def test_an_avif_with_bad_exif_that_also_lacks_pixels_is_refused():
    assert_refused(saved("AVIF", exif=exif()).replace(b"MM\0*", b"JUNK")[:-200])


def test_a_png_with_damaged_metadata_opens_unless_its_pixels_are_damaged_too():
    text = PngImagePlugin.PngInfo()
    text.add_text("Comment", "a holiday")
    whole = saved("PNG", pnginfo=text, exif=exif())
    damaged = whole.replace(b"holiday", b"HOLIDAY")
    assert board(damaged) == board(whole)
    assert board(whole[:-12] + b"\0\0\1\0tEXtComment") == board(whole)
    assert board(whole.replace(b"A camera", b"A CAMERA")) == board(saved("PNG"))
    assert_refused(damaged[:-200])


@pytest.mark.parametrize("lost", [1, 50, 100, 104, 108])
def test_a_webp_that_is_cut_short_in_its_metadata_opens(lost):
    whole = saved("WEBP", exif=exif(), xmp=b"<x/>" * 25)
    assert board(whole[:-lost]) == board(whole)
    assert_refused(whole[:-400])


def test_a_webp_animation_that_is_cut_neatly_between_frames_is_refused():
    whole = saved("WEBP", save_all=True, append_images=[SCENE.rotate(180)])
    assert_refused(whole[: whole.rindex(b"ANMF")])
