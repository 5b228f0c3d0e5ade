"""Paints Distortion's pictures into boards/distortion/: `python tests/tools/paint [NAME...]`."""

import sys
from pathlib import Path

import land
import patterns
import sky
import water
from easel import Easel

from tilegames.games.distortion import photo, picture

FOLDER = Path(__file__).parents[3] / "boards" / "distortion"
SCENES = {
    "aurora": ("Northern Lights", sky.aurora),
    "balloons": ("Balloons at Dawn", sky.balloons),
    "harbour": ("Harbour Houses", water.harbour),
    "koi": ("Koi Pond", water.koi),
    "orbit": ("In Orbit", sky.orbit),
    "peacock": ("Peacock", patterns.peacock),
    "reef": ("Coral Reef", water.reef),
    "skyline": ("Bridge at Dusk", land.skyline),
    "tulips": ("Tulip Fields", land.tulips),
    "window": ("Glass Sunrise", patterns.window),
}

for name in sys.argv[1:] or SCENES:
    title, paint = SCENES[name]
    easel = Easel(name)
    paint(easel)
    path = FOLDER / f"{name}.txt"
    path.write_text(picture.write(photo.from_image(easel.finished()), title))
    print(path)
