"""The player's own photos."""

import io
import re
import subprocess
import sys
import zlib
from itertools import pairwise

import pillow_heif
import pytest
from PIL import ExifTags, Image, ImageCms, ImageOps, PngImagePlugin

from tests.support.games import new_match, scripted
from tilegames.engine import record
from tilegames.engine.errors import InputError
from tilegames.engine.identity import key_of
from tilegames.engine.packs.reading import read_pack
from tilegames.engine.restore import restore
from tilegames.games import catalog, distortion
from tilegames.games.distortion.game import GAME
from tilegames.games.distortion.picture import read_sharp

pillow_heif.register_heif_opener()

KINDS = ["JPEG", "PNG", "GIF", "WEBP", "HEIF", "AVIF", "BMP", "TIFF"]
RED, GREEN, BLUE, YELLOW = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 0)
QUARTERS = [(4, 0, 0), (0, 4, 0), (0, 0, 4), (4, 4, 0)]


def quarters(size=(300, 200)):
    image = Image.new("RGB", (2, 2))
    image.putdata([RED, GREEN, BLUE, YELLOW])
    return image.resize(size, Image.Resampling.NEAREST)


def opened(path):
    return new_match("distortion", picture=str(path)).state.picture


def corners(picture):
    """The corner pixels in reading order, with each channel rounded to a quarter of its range."""
    colours = [picture.palette[picture.rows[y][x]] for y in (0, -1) for x in (0, -1)]
    return [rough(colour.to_bytes(3)) for colour in colours]


def rough(colour):
    return tuple(round(channel / 64) for channel in colour)


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
@pytest.mark.parametrize("orientation", range(10))
def test_a_photo_opens_the_right_way_up_and_in_proportion(kind, orientation, tmp_path):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = orientation
    quarters().save(tmp_path / "photo", kind, exif=exif)
    with Image.open(tmp_path / "photo") as stored:
        upright = ImageOps.exif_transpose(stored)
    picture = opened(tmp_path / "photo")
    assert corners(picture) == [rough(upright.getpixel((x, y))) for y in (0, -1) for x in (0, -1)]
    assert picture.width / picture.height == pytest.approx(upright.width / upright.height, 0.01)


@pytest.mark.parametrize(
    ("mode", "kind"),
    [("1", "PNG"), ("L", "JPEG"), ("LA", "PNG"), ("P", "GIF"), ("P", "PNG"), ("CMYK", "JPEG")],
)
def test_every_kind_of_colour_opens(mode, kind, tmp_path):
    image = quarters().convert(mode, dither=Image.Dither.NONE)
    image.save(tmp_path / "photo", kind)
    wanted = [rough(image.convert("RGB").getpixel((x, y))) for y in (0, -1) for x in (0, -1)]
    assert corners(opened(tmp_path / "photo")) == wanted


def test_sixteen_bit_grey_keeps_its_shades(tmp_path):
    image = Image.new("I;16", (2, 2))
    image.putdata([0, 0x4000, 0x8000, 0xFFFF])
    image.save(tmp_path / "deep.png")
    assert corners(opened(tmp_path / "deep.png")) == [(n, n, n) for n in (0, 1, 2, 4)]


def test_black_on_transparent_can_be_seen(tmp_path):
    image = Image.new("RGBA", (20, 20), (0, 0, 0, 0))
    image.paste((0, 0, 0, 255), (0, 0, 10, 10))
    image.save(tmp_path / "logo.png")
    assert corners(opened(tmp_path / "logo.png")) == [(0, 0, 0), *[(2, 2, 2)] * 3]


@pytest.mark.parametrize("kind", ["GIF", "PNG", "WEBP"])
def test_an_animation_gives_its_first_frame_unless_it_is_cut_short(kind, tmp_path):
    quarters().save(tmp_path / "film", kind, save_all=True, append_images=[quarters().rotate(180)])
    assert corners(opened(tmp_path / "film")) == list(map(rough, (RED, GREEN, BLUE, YELLOW)))
    (tmp_path / "film").write_bytes((tmp_path / "film").read_bytes()[:-40])
    with pytest.raises(InputError, match="cut short"):
        opened(tmp_path / "film")


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("kept", [0.03, 0.5, 0.9])
def test_a_photo_that_is_cut_short_says_so(kind, kept, tmp_path):
    data = io.BytesIO()
    Image.effect_mandelbrot((300, 200), (-2, -1, 1, 1), 50).save(data, kind)
    (tmp_path / "photo").write_bytes(data.getvalue()[: int(data.tell() * kept)])
    with pytest.raises(InputError, match="photo is damaged or cut short"):
        opened(tmp_path / "photo")


@pytest.mark.parametrize("side", [10_001, 20_000])
def test_a_huge_photo_is_refused_from_its_header_alone(side, tmp_path):
    (tmp_path / "huge.gif").write_bytes(
        b"GIF89a" + side.to_bytes(2, "little") * 2 + b"\0\0\0,\0\0\0\0\1\0\1\0\0\2\2D\1\0;"
    )
    with pytest.raises(InputError, match="over 100 megapixels"):
        opened(tmp_path / "huge.gif")


def test_other_files_are_refused_with_the_reason(tmp_path):
    quarters().save(tmp_path / "other.tga")
    (tmp_path / "film.mp4").write_bytes(b"\0\0\0\x18ftypmp42\0\0\0\0mp42isom")
    Image.new("RGB", (900, 700), RED).save(tmp_path / "plain.png")
    (tmp_path / "page.jpg").write_text("<html>Not found</html>")
    for name, message in [
        ("other.tga", "is not a picture; use a PNG"),
        ("film.mp4", "is not a picture; use a PNG"),
        ("page.jpg", "this is not a picture"),
        ("plain.png", "is all one colour"),
        ("missing.png", "cannot read .*No such file"),
        (".", "cannot read .*Is a directory"),
    ]:
        with pytest.raises(InputError, match=message):
            opened(tmp_path / name)


def test_a_save_needs_neither_the_photo_nor_pillow(tmp_path, monkeypatch):
    path = tmp_path / "holiday.jpg"
    Image.effect_mandelbrot((960, 512), (-2, -1, 1, 1), 50).save(path)
    match = new_match("distortion", picture=str(path))
    report = scripted(match, "swap 0 1")
    saved = record.dumps(record.record_of(match, resumable=True))

    monkeypatch.setitem(sys.modules, "PIL", None)
    monkeypatch.delitem(sys.modules, "tilegames.games.distortion.photo")
    monkeypatch.delattr(distortion, "photo")
    with pytest.raises(InputError, match=r"pip install '\.\[images\]'"):
        opened(path)
    path.unlink()
    resumed = restore(record.loads(saved, "save"), catalog.find, "save")
    assert (resumed.report(), resumed.setup.boards[0].title) == (report, "holiday")
    assert read_sharp(resumed.setup.boards[0]).height == 448
    assert len(saved) < 200_000


@pytest.mark.parametrize("kind", KINDS)
def test_every_format_opens_in_a_fresh_process_or_through_a_pipe(kind):
    data = io.BytesIO()
    quarters().save(data, kind)
    command = [sys.executable, "-m", "tilegames", "solve", "distortion", "--picture", "/dev/stdin"]
    done = subprocess.run(command, input=data.getvalue(), capture_output=True)
    assert (done.returncode, b"swap " in done.stdout) == (0, True), done.stderr


@pytest.mark.parametrize("kind", ["HEIF", "AVIF", "TIFF"])
@pytest.mark.parametrize("orientation", [1, 3, 6, 7])
def test_formats_that_turn_themselves_are_turned_once(kind, orientation, tmp_path):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = orientation
    quarters().save(tmp_path / "photo", kind, exif=exif.tobytes())
    order = {1: (0, 1, 2, 3), 3: (3, 2, 1, 0), 6: (2, 0, 3, 1), 7: (3, 1, 2, 0)}[orientation]
    board = new_match("distortion", picture=str(tmp_path / "photo")).setup.boards[0]
    assert corners(opened(tmp_path / "photo")) == [QUARTERS[n] for n in order]
    assert corners(read_sharp(board)) == [QUARTERS[n] for n in order]


@pytest.mark.parametrize(("mode", "top"), [("F", 1.0), ("I", 1 << 30), ("I;16", 0xFFFF)])
def test_deep_grey_in_a_tiff_keeps_its_shades(mode, top, tmp_path):
    image = Image.new(mode, (2, 2))
    image.putdata([type(top)(top * share) for share in (0, 0.25, 0.5, 1)])
    image.save(tmp_path / "deep.tif")
    assert corners(opened(tmp_path / "deep.tif")) == [(n, n, n) for n in (0, 1, 2, 4)]


@pytest.mark.parametrize("kind", ["GIF", "PNG", "WEBP", "JPEG"])
@pytest.mark.parametrize(
    "padding", [bytes(64), b"\xff" * 5000, b"\r\n", b"!, and more" * 9], ids=len
)
def test_whatever_follows_a_file_is_ignored(kind, padding, tmp_path):
    frames = {} if kind == "JPEG" else {"save_all": True, "append_images": [quarters().rotate(180)]}
    quarters().save(tmp_path / "film", kind, **frames)
    (tmp_path / "film").write_bytes((tmp_path / "film").read_bytes() + padding)
    assert corners(opened(tmp_path / "film")) == QUARTERS


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "AVIF", "HEIF"])
@pytest.mark.parametrize("kept", [10, 13, 15, 20, 40])
def test_notes_that_are_cut_short_do_not_spoil_a_photo(kind, kept, tmp_path):
    exif = Image.Exif()
    exif[ExifTags.Base.Make] = "A camera with a long name"
    whole, data = exif.tobytes(), io.BytesIO()
    if kind in ("AVIF", "HEIF"):  # Their writers would refuse it, so blank the rest afterwards.
        quarters().save(data, kind, exif=whole)
        blanked = whole[:kept].ljust(len(whole), b"\xff")
        (tmp_path / "photo").write_bytes(data.getvalue().replace(whole[6:], blanked[6:]))
    else:
        quarters().save(tmp_path / "photo", kind, exif=whole[:kept])
    assert corners(opened(tmp_path / "photo")) == QUARTERS


@pytest.mark.parametrize("packed", [False, True])
def test_megabytes_of_notes_do_not_spoil_a_photo(packed, tmp_path):
    notes = PngImagePlugin.PngInfo()
    notes.add_itxt("XML:com.adobe.xmp", "<x/>" * 1_000_000, zip=packed)
    quarters().save(tmp_path / "edited.png", pnginfo=notes, icc_profile=bytes(2_000_000))
    assert corners(opened(tmp_path / "edited.png")) == QUARTERS


def jpeg_of(width, height):
    """Grey stripes, made by repeating one row of blocks, since encoding it whole is slow."""
    data = io.BytesIO()
    strip = Image.linear_gradient("L").rotate(90).resize((width, 16))
    strip.save(data, "JPEG", quality=20, restart_marker_rows=1)
    head, rest = data.getvalue().split(b"\xff\xda", 1)
    head = head.replace(
        b"\x08\0\x10" + width.to_bytes(2), b"\x08" + height.to_bytes(2) + width.to_bytes(2)
    )
    row = rest[8:].split(b"\xff\xd0")[0]
    rows = b"".join(row + bytes((0xFF, 0xD0 + n % 8)) for n in range(height // 8 - 1))
    return head + b"\xff\xda" + rest[:8] + rows + row + b"\xff\xd9"


def test_a_200_megapixel_jpeg_opens_and_a_larger_one_is_refused(tmp_path):
    (tmp_path / "large.jpg").write_bytes(jpeg_of(16320, 12240))
    assert corners(opened(tmp_path / "large.jpg")) == [(0, 0, 0), (4, 4, 4)] * 2
    (tmp_path / "large.jpg").write_bytes(jpeg_of(20000, 16000))
    with pytest.raises(InputError, match="over 250 megapixels"):
        opened(tmp_path / "large.jpg")


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux holds a process to this limit")
@pytest.mark.parametrize(
    ("kind", "settings"),
    [("PNG", {"compress_level": 1}), ("WEBP", {"method": 0}), ("JPEG", {"progressive": True})],
)
def test_a_lack_of_memory_is_not_called_damage(kind, settings, tmp_path):
    quarters((5000, 4000)).save(tmp_path / "photo", kind, **settings)
    code = """
import resource, sys
from tilegames.cli.main import main
from tilegames.games.distortion import game, photo
from PIL import _webp
held = int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize()
resource.setrlimit(resource.RLIMIT_AS, (held + 30_000_000,) * 2)
sys.exit(main())
"""
    command = [sys.executable, "-c", code, "solve", "distortion", "--picture", tmp_path / "photo"]
    done = subprocess.run(command, capture_output=True, text=True)
    assert (done.returncode, "not enough memory to open" in done.stderr) == (2, True), done.stderr


def test_a_photo_is_cut_and_dealt_as_it_always_was(tmp_path):
    quarters((1800, 1200)).save(tmp_path / "photo.jpg")
    report = new_match("distortion", picture=str(tmp_path / "photo.jpg"), seed="1").report()
    assert report["size"] == [192, 128]
    assert zlib.crc32(repr(report["frames"]).encode()) == 3253227550


def test_a_folder_of_photos_is_a_pack(tmp_path):
    for name in ("10.JPG", "2.heic", "3.tiff"):
        quarters().save(tmp_path / name)
    (tmp_path / "4.png").write_bytes(b"\x89PNG")
    (tmp_path / "film.mov").write_bytes(bytes(9))
    pack = read_pack(GAME, tmp_path)
    assert [each.title for each in pack.boards] == ["2", "3", "4", "10"]
    assert [corners(pack.match(GAME, n).state.picture) for n in (0, 1, 3)] == [QUARTERS] * 3
    with pytest.raises(InputError, match=re.escape("4.png is damaged")):
        pack.match(GAME, 2)


@pytest.mark.parametrize("tint", [(0, 0, 0), (0, 40, 120)], ids=["grey", "sky"])
def test_a_gentle_gradient_has_no_bands(tint, tmp_path):
    shades = Image.new("RGB", (40, 2))
    shades.putdata([tuple(60 + x + part for part in tint) for x in range(40)] * 2)
    shades.resize((400, 200), Image.Resampling.BILINEAR).save(tmp_path / "sky.png")
    copy = read_sharp(new_match("distortion", picture=str(tmp_path / "sky.png")).setup.boards[0])
    reds = [copy.palette[pixel] >> 16 for pixel in copy.rows[100]]
    assert max(abs(left - right) for left, right in pairwise(reds)) <= 4


SRGB = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
RED_IS_GREEN = SRGB.replace(b"rXYZ", b"?XYZ").replace(b"gXYZ", b"rXYZ").replace(b"?XYZ", b"gXYZ")


def linear_grey_profile():
    """It has one tag, which is a tone curve with a gamma of 1."""
    header = (156).to_bytes(4) + SRGB[4:16] + b"GRAY" + SRGB[20:128]
    table = (1).to_bytes(4) + b"kTRC" + (144).to_bytes(4) + (12).to_bytes(4)
    return header + table + b"curv" + bytes(8)


def shown(path):
    return corners(read_sharp(new_match("distortion", picture=str(path)).setup.boards[0]))


@pytest.mark.parametrize(
    ("mode", "kind"),
    [
        *(("RGB", kind) for kind in ("JPEG", "PNG", "WEBP", "HEIF", "AVIF", "TIFF")),
        *((mode, "PNG") for mode in ("RGBA", "P")),
    ],
)
def test_a_colour_profile_changes_what_is_shown_but_not_the_deal_or_the_key(mode, kind, tmp_path):
    path, matches = tmp_path / "photo", []
    for profile in (SRGB, RED_IS_GREEN):
        quarters().convert(mode).save(path, kind, icc_profile=profile)
        matches.append(new_match("distortion", picture=str(path)))
    assert shown(path) == [QUARTERS[n] for n in (1, 0, 2, 3)]
    assert corners(matches[1].state.picture) == QUARTERS
    assert matches[0].state == matches[1].state
    assert len({key_of(GAME, match.setup.boards[0]) for match in matches}) == 1


def test_a_grey_profile_is_applied_and_transparency_is_kept(tmp_path):
    image = Image.new("LA", (2, 2))
    image.putdata([(0, 255), (55, 255), (255, 255), (0, 0)])
    image.save(tmp_path / "grey.png", icc_profile=linear_grey_profile())
    assert shown(tmp_path / "grey.png") == [(n, n, n) for n in (0, 2, 4, 2)]


@pytest.mark.parametrize("profile", [b"junk", SRGB[:200], linear_grey_profile()], ids=len)
def test_a_profile_that_is_damaged_or_for_other_colours_is_ignored(profile, tmp_path):
    quarters().save(tmp_path / "photo.jpg", icc_profile=profile)
    assert shown(tmp_path / "photo.jpg") == QUARTERS
