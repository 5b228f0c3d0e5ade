"""What Distortion's photos and drawing cost. Run `python -m tests.bench.distortion_speed`."""

import resource
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path
from statistics import median

from tests.support.games import new_match, view_of
from tilegames.terminal.display import Display
from tilegames.ui.palette import TRUECOLOR
from tilegames.ui.view import Look

PHOTOS = {
    "12 MP JPEG": ("phone.jpg", {"quality": 95}),
    "12 MP progressive JPEG": ("progressive.jpg", {"quality": 95, "progressive": True}),
    "12 MP PNG": ("large.png", {"compress_level": 1}),
    "12 MP WebP": ("large.webp", {"method": 0}),
    "12 MP HEIC": (
        "phone.heic",
        {"quality": 40, "enc_params": {"preset": "ultrafast"}, "tile_size": 512},
    ),
    "12 MP AVIF": ("large.avif", {"quality": 50, "speed": 10}),
}
HUGE = "huge.jpg"


def make_photos(folder):
    """Grainy and stored on their side, as a phone's are."""
    import pillow_heif
    from PIL import ExifTags, Image

    pillow_heif.register_heif_opener()
    size = (4032, 3024)
    scene = Image.effect_mandelbrot((504, 378), (-2, -1.1, 0.9, 1.1), 40).resize(size)
    bands = [
        scene,
        *(make("L").resize(size) for make in (Image.linear_gradient, Image.radial_gradient)),
    ]
    photo = Image.merge(
        "RGB", [Image.blend(band, Image.effect_noise(size, 40), 0.2) for band in bands]
    )
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    for name, settings in PHOTOS.values():
        photo.save(Path(folder, name), exif=exif.tobytes(), **settings)
    photo.resize((16320, 12240), Image.Resampling.NEAREST).save(Path(folder, HUGE))


def open_photo(path):
    """Run in a process of its own, so that Python's start and Pillow's import are counted."""
    started = time.perf_counter()
    match = new_match("distortion", picture=path)
    view_of(match, (80, 20), Look()).draw()
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    megabytes = peak / (1 << 20 if sys.platform == "darwin" else 1 << 10)
    board = len(match.setup.boards[0].text) / 1000
    print(
        f"{time.process_time():.2f} s of CPU, {time.perf_counter() - started:.2f} s to open, "
        f"{megabytes:.0f} MB, {board:.0f} KB in a save"
    )


def frame(view, display):
    """The CPU time in ms to draw the board and to make its bytes, and how many those are."""
    started = time.process_time()
    view.sync(0)
    sent = len(display.render(view.draw(), view.look, "dark"))
    return 1000 * (time.process_time() - started), sent


def sharpening(view, display):
    """The CPU time in ms of each step of sharpening, with the frame that it asks for, if any."""
    steps = []
    while view.sliced_work.busy:
        started = time.process_time()
        if view.sliced_work.step():
            frame(view, display)
        steps.append(1000 * (time.process_time() - started))
    return steps


def drawing(room, colors):
    look = Look(colors=colors, animation=False)
    figures = defaultdict(list)
    for picture in range(10):
        match = new_match("distortion", picture=str(picture), seed=str(picture))
        view, display = view_of(match, room, look), Display()
        figures["ms first"].append(frame(view, display)[0])
        slices = sharpening(view, display)
        figures["ms a slice"].extend(slices)
        figures["ms longest slice"].append(max(slices, default=0))
        figures["ms until sharp"].append(sum(slices))
        for action in ("left", "up", "right", "down"):
            view.press(action)
            spent, sent = frame(view, display)
            figures["ms step"].append(spent)
            figures["bytes a step"].append(sent)
        for first in range(0, 16, 2):
            match.play(f"swap {first} {first + 1}")
            figures["ms swap"].append(frame(view, display)[0])
            sharpening(view, display)
    return ", ".join(f"{median(values):.1f} {label}" for label, values in figures.items())


def apart(*arguments):
    subprocess.run([sys.executable, "-m", __spec__.name, *arguments], check=True)


def main():
    with tempfile.TemporaryDirectory() as folder:
        apart("make", folder)
        for label, (name, _) in (PHOTOS | {"200 MP JPEG": (HUGE, {})}).items():
            path = Path(folder, name)
            print(f"{label} of {path.stat().st_size / 1e6:.1f} MB: ", end="", flush=True)
            apart("open", str(path))
    for width, height in ((80, 24), (160, 48)):
        for label, colors in (("256 colours", 256), ("24-bit colour", TRUECOLOR)):
            print(f"{width}x{height}, {label}: {drawing((width, height - 4), colors)}")


if __name__ == "__main__":
    if sys.argv[1:]:
        {"make": make_photos, "open": open_photo}[sys.argv[1]](sys.argv[2])
    else:
        main()
