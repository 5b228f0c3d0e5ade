"""Text pictures, and the player's own photos."""

import io
import re
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import ExifTags, Image, ImageOps

from tests.support.games import new_match, scripted
from tilegames.engine import record
from tilegames.engine.errors import BoardError, InputError
from tilegames.engine.restore import restore
from tilegames.games import catalog, distortion
from tilegames.games.distortion.game import GAME

TEXT = "# title: Flag\nr ff0000\nw = #FFFFFF\n\nrrwr\nwrrw\n"
RED, GREEN, BLUE, YELLOW = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 0)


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


def test_there_are_at_least_eight_pictures():
    assert len(GAME.shelf.names) >= 8


@pytest.mark.parametrize("name", GAME.shelf.names)
def test_a_bundled_picture_has_a_title_and_detail_in_every_part(name):
    match = new_match("distortion", picture=name)
    picture = match.state.picture
    assert match.setup.boards[0].title
    for top in range(0, picture.height, 16):
        for left in range(0, picture.width, 16):
            assert (
                len({p for row in picture.rows[top : top + 16] for p in row[left : left + 16]}) > 1
            )


def test_a_text_picture_is_read_pixel_for_pixel():
    picture = new_match("distortion", TEXT).state.picture
    assert picture == ((0xFF0000, 0xFFFFFF), (b"\0\0\1\0", b"\1\0\0\1"))


def test_letter_case_matters_only_if_the_palette_has_both():
    assert new_match("distortion", "a 000000\nb ffffff\nAB").state.picture.rows == (b"\0\1",)
    assert new_match("distortion", "a 000000\nA ffffff\nAa").state.picture.rows == (b"\1\0",)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-32"])
def test_an_untidy_copy_of_a_picture_reads_the_same(encoding, tmp_path):
    text = GAME.shelf.read("koi").text.upper().replace("\n", "\u00a0 \r\n") + "\r\n"
    (tmp_path / "koi.txt").write_bytes(text.encode(encoding))
    assert opened(tmp_path / "koi.txt") == opened("koi")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "1:1: this is not a picture"),
        ("Dear reader,", "1:1: this is not a picture"),
        (TEXT.replace("FFFFFF", "FFF"), "3:1: expected a palette line"),
        (TEXT.replace("w =", "r ="), "3:1: 'r' is already in the palette"),
        ("r ff0000\n", "2:1: the palette is not followed by any pixels"),
        (TEXT + "rr", "7:3: this row is 2 wide, and the first is 4"),
        (TEXT + "rr\tr", "7:3: a tab is not in the palette"),
        ("r ff0000\ns ff0000\nrs", "3:1: the picture is all one colour"),
        ("r ff0000\n" + "r" * 513, "2:513: a row has at most 512 pixels"),
        ("r ff0000\n" + "r\n" * 513, "514:1: a picture has at most 512 rows"),
        ("".join(f"{chr(0x400 + n)} {n:06}\n" for n in range(257)), "257:1: a palette has at most"),
    ],
    ids=lambda value: value[:20],
)
def test_a_fault_is_named_with_its_place(text, message):
    with pytest.raises(BoardError, match=re.escape(f"test.txt:{message}")):
        new_match("distortion", text)


@settings(derandomize=True, deadline=None, database=None)
@given(st.integers(0, len(TEXT)), st.integers(0, 9), st.text(max_size=5))
def test_any_damage_gives_a_game_or_a_placed_message(start, length, junk):
    try:
        match = new_match("distortion", TEXT[:start] + junk + TEXT[start + length :])
    except BoardError as error:
        assert re.match(r"test\.txt:\d+:\d+: ", str(error))
    else:
        assert not match.finished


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


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "GIF", "WEBP"])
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
    quarters().save(tmp_path / "other.bmp")
    Image.new("RGB", (900, 700), RED).save(tmp_path / "plain.png")
    (tmp_path / "page.jpg").write_text("<html>Not found</html>")
    for name, message in [
        ("other.bmp", "is not a picture; use a PNG"),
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
    assert len(saved) < 40_000
