"""Distortion's likeness of a photo beside chafa's, from the same cells. It needs chafa.

Run `python -m tests.bench.distortion_sharpness PHOTO...`.
"""

import io
import subprocess
import sys
import unicodedata
from math import log10
from statistics import fmean

import pyte
from PIL import Image, ImageChops, ImageOps, ImageStat

from tests.support.games import new_match, view_of
from tilegames.terminal.display import Display
from tilegames.ui.palette import TRUECOLOR
from tilegames.ui.view import Look

EIGHTHS = {"ONE EIGHTH": 1, "ONE QUARTER": 2, "THREE EIGHTHS": 3, "HALF": 4, "FIVE EIGHTHS": 5}
EIGHTHS |= {"THREE QUARTERS": 6, "SEVEN EIGHTHS": 7}


def inked_boxes(glyph):
    """In a cell of 8 by 8, as the glyph's Unicode name describes them."""
    side, _, rest = unicodedata.name(glyph).removesuffix(" BLOCK").partition(" ")
    if side == "QUADRANT":
        corners = [(4 * ("RIGHT" in part), 4 * ("LOWER" in part)) for part in rest.split("AND")]
        return [(x, y, x + 4, y + 4) for x, y in corners]
    n = EIGHTHS.get(rest, 8)
    boxes = {"LOWER": (0, 8 - n, 8, 8), "RIGHT": (8 - n, 0, 8, 8), "LEFT": (0, 0, n, 8)}
    return [] if glyph == " " else [boxes.get(side, (0, 0, 8, n))]


def decibels(sent, columns, rows, photo):
    screen = pyte.Screen(columns + 1, rows + 1)
    pyte.ByteStream(screen).feed(sent)
    shown = Image.new("RGB", (8 * columns, 8 * rows))
    for y in range(rows):
        for x in range(columns):
            cell = screen.buffer[y][x]
            colours = ["#" + name.replace("default", "000000") for name in (cell.fg, cell.bg)]
            ink, paper = colours[::-1] if cell.reverse else colours
            tile = Image.new("RGB", (8, 8), paper)
            for box in inked_boxes(cell.data):
                tile.paste(ink, box)
            shown.paste(tile, (8 * x, 8 * y))
    wrong = ImageChops.difference(shown, photo.resize(shown.size, Image.Resampling.BOX))
    return -10 * log10(fmean((error / 255) ** 2 for error in ImageStat.Stat(wrong).rms))


def compare(path, width, height):
    look = Look(colors=TRUECOLOR)
    view = view_of(new_match("distortion", picture=path), (width, height - 4), look)
    view.press("peek")
    view.finish_work()
    canvas = view.draw()
    size = canvas.width, canvas.height
    photo, file = ImageOps.exif_transpose(Image.open(path)).convert("RGB"), io.BytesIO()
    photo.save(file, "PNG")
    command = "chafa --format symbols --colors full --symbols block+space --work 9 --stretch --size"
    command = [*command.split(), "{}x{}".format(*size), "-"]
    theirs = subprocess.run(command, input=file.getvalue(), capture_output=True, check=True).stdout
    ours = decibels(Display().render(canvas, look, "dark"), *size, photo)
    chafa = decibels(theirs.replace(b"\n", b"\r\n"), *size, photo)
    print(f"{path} at {width}x{height}: {ours:.2f} dB, and chafa {chafa:.2f} dB")


if __name__ == "__main__":
    for path in sys.argv[1:] or sys.exit(__doc__):
        compare(path, 80, 24)
        compare(path, 160, 48)
