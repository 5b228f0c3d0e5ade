"""Paints Distortion's pictures into boards/distortion/: `python tests/tools/paint [NAME...]`."""

import sys
from pathlib import Path

import animals
import buildings
import indoors
import journeys
import land
import patterns
import sky
import water
import worked
from easel import Easel

from tilegames.games.distortion import photo

FOLDER = Path(__file__).parents[3] / "boards" / "distortion"
SHELF = {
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
"""A seed picks among these, so no name may be added."""
GALLERY = {
    "lighthouse": ("The Lighthouse", buildings.lighthouse, 2),
    "fruit": ("Bowl of Fruit", indoors.fruit, 2),
    "owl": ("Night Owl", animals.owl, 3),
    "train": ("Over the Viaduct", journeys.train, 3),
    "desert": ("Desert Road", journeys.desert, 3),
    "castle": ("Castle on the Hill", buildings.castle, 3),
    "pagoda": ("Cherry Blossom", buildings.pagoda, 5),
    "toucan": ("Toucan", animals.toucan, 5),
    "fair": ("Night at the Fair", buildings.fair, 5),
    "fox": ("Fox in Autumn", animals.fox, 5),
    "marbles": ("Marbles", worked.marbles, 5),
    "library": ("The Library Cat", indoors.library, 6),
    "chart": ("Treasure Chart", journeys.chart, 6),
    "sunflowers": ("Sunflowers and Stars", worked.sunflowers, 6),
    "clockwork": ("Clockwork", indoors.clockwork, 7),
    "spiral": ("Endless Spiral", worked.spiral, 7),
}
"""With the splits that the pack plays each at."""
# A fixed seed keeps a lesson from being over in one swap.
LESSONS = {
    "lighthouse": "Make the picture whole: pick two pieces to swap.",
    "fruit": "Pick a piece, then peek to see where it belongs.",
}

for name in sys.argv[1:] or [*SHELF, *GALLERY]:
    title, paint, *splits = (SHELF | GALLERY)[name]
    easel = Easel(name)
    paint(easel)
    notes = [f"options: --splits {number}" for number in splits]
    notes += ["lesson: yes", "seed: 5", f"tip: {LESSONS[name]}"] if name in LESSONS else []
    plain, sharp = photo.from_image(easel.finished()), photo.from_image(easel.finished(3), 256)
    path = FOLDER / ("gallery" if splits else "") / f"{name}.txt"
    path.write_text(photo.as_text(plain, sharp, "\n# ".join([title, *notes])))
    print(path)
