"""Brushes over Pillow. Scenes are laid out in the 160 by 80 pixels of the finished picture."""

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from tilegames.engine.dice import Dice

WIDTH, HEIGHT = 160, 80
ZOOM = 6
"""Painting is done this much larger, for smooth edges."""

Point = tuple[float, float]
Curve = Callable[[float], float]


def rgb(colour: int) -> tuple[int, ...]:
    return tuple(colour.to_bytes(3))


def mix(one: int, other: int, share: float) -> int:
    pairs = zip(rgb(one), rgb(other), strict=True)
    return int.from_bytes(bytes(round(a + (b - a) * share) for a, b in pairs))


def ramp(colours: Sequence[int], along: float) -> int:
    """The colour at a point from 0 to 1 along evenly spaced stops."""
    place = min(max(along, 0), 0.9999) * (len(colours) - 1)
    return mix(colours[int(place)], colours[int(place) + 1], place % 1)


def smooth(along: float) -> float:
    along = min(max(along, 0), 1)
    return along * along * (3 - 2 * along)


def polar(x: float, y: float, radius: float, angle: float) -> Point:
    return x + radius * math.cos(angle), y + radius * math.sin(angle)


class Easel:
    def __init__(self, seed: str) -> None:
        self.dice = Dice(seed)
        self.image = Image.new("RGB", (WIDTH * ZOOM, HEIGHT * ZOOM))
        self._pen = ImageDraw.Draw(self.image, "RGBA")
        self._lattice = [self.dice.fraction() for _ in range(64 * 64)]

    def finished(self, times: int = 1) -> Image.Image:
        return self.image.resize((times * WIDTH, times * HEIGHT), Image.Resampling.HAMMING)

    def any(self, low: float, high: float) -> float:
        return low + (high - low) * self.dice.fraction()

    def noise(self, x: float, y: float = 0, octaves: int = 3) -> float:
        """Soft clouds of values from 0 to 1, with features about one unit across."""
        across, down = smooth(x % 1), smooth(y % 1)
        value = sum(
            self._lattice[(math.floor(y) + j) % 64 * 64 + (math.floor(x) + i) % 64] * u * v
            for i, u in enumerate((1 - across, across))
            for j, v in enumerate((1 - down, down))
        )
        if octaves == 1:
            return value
        return 0.62 * value + 0.38 * self.noise(2 * x + 17, 2 * y + 5, octaves - 1)

    def wash(self, colour_at: Callable[[float, float], int], detail: int = 1) -> None:
        """Cover everything with a colour that is worked out point by point."""
        width, height = WIDTH * detail, HEIGHT * detail
        points = ((x / detail, y / detail) for y in range(height) for x in range(width))
        data = b"".join(colour_at(*point).to_bytes(3) for point in points)
        self.image.paste(Image.frombytes("RGB", (width, height), data).resize(self.image.size))

    def polygon(self, points: Sequence[Point], colour: int, alpha: float = 1) -> None:
        self._pen.polygon(_zoomed(points), (*rgb(colour), round(255 * alpha)))

    def box(
        self, x: float, y: float, wide: float, tall: float, colour: int, alpha: float = 1
    ) -> None:
        right, bottom = x + wide - 1 / ZOOM, y + tall - 1 / ZOOM
        self.polygon([(x, y), (right, y), (right, bottom), (x, bottom)], colour, alpha)

    def oval(
        self, x: float, y: float, wide: float, tall: float, colour: int, alpha: float = 1
    ) -> None:
        """`wide` and `tall` are radii."""
        self.polygon(oval(x, y, wide, tall), colour, alpha)

    def disc(self, x: float, y: float, radius: float, colour: int, alpha: float = 1) -> None:
        self.oval(x, y, radius, radius, colour, alpha)

    def line(self, points: Sequence[Point], colour: int, width: float, alpha: float = 1) -> None:
        ink = (*rgb(colour), round(255 * alpha))
        self._pen.line(_zoomed(points), ink, round(width * ZOOM), "curve")

    def ball(self, x: float, y: float, wide: float, tall: float, colour: int) -> None:
        """An oval that is lit from the upper left."""
        shades = (mix(colour, 0x200828, 0.55), colour, colour, mix(colour, 0xFFFFE0, 0.6))
        for step in range(16):
            lit, left = step / 16, 1 - step / 17
            centre = x - 0.38 * wide * lit, y - 0.42 * tall * lit
            self.oval(*centre, wide * left, tall * left, ramp(shades, lit))

    def leaf(self, x: float, y: float, length: float, turn: float, colour: int) -> None:
        """It grows from `x` and `y`, and one half is in shade."""
        for side, ink in ((1, mix(colour, 0x042820, 0.35)), (-1, colour)):
            edge = [(n / 12, side * 0.22 * math.sin(math.pi * (n / 12) ** 0.8)) for n in range(13)]
            self.polygon(placed(edge, x, y, length, turn), ink)

    def flower(self, x: float, y: float, size: float, petals: int, hue: int, heart: int) -> None:
        first = self.any(0, math.tau)
        for petal in range(petals):
            angle = first + petal * math.tau / petals
            shape = oval(*polar(x, y, size * 0.58, angle), size * 0.45, size * 1.7 / petals, angle)
            self.polygon(shape, mix(hue, 0xFFFFFF, self.any(0, 0.25)))
        self.disc(x, y, size * 0.28, heart)

    def tree(self, x: float, foot: float, size: float, colour: int) -> None:
        self.box(x - size / 7, foot - size, size / 3.5, size, 0x503020)
        for across, up in ((0, 1.9), (-0.55, 1.3), (0.55, 1.3), (0, 1.2)):
            self.ball(x + across * size, foot - up * size, 0.7 * size, 0.62 * size, colour)

    def bird(self, x: float, y: float, size: float, colour: int) -> None:
        wings = [(-1, -0.1), (-0.5, -0.45), (0, 0.1), (0.5, -0.45), (1, -0.1)]
        self.line(placed(wings, x, y, size), colour, size / 4)

    def shapes(self, x: float, y: float, size: float, *parts: tuple[Sequence[Point], int]) -> None:
        """Polygons and their colours, about one origin."""
        for points, colour in parts:
            self.polygon(placed(points, x, y, size), colour)

    def hill(self, top: Curve, colour: int) -> None:
        self.polygon(under(top), colour)

    def glow(self, x: float, y: float, radius: float, colour: int, strength: float = 1) -> None:
        light = Image.new("RGB", self.image.size)
        ImageDraw.Draw(light).polygon(_zoomed(oval(x, y, radius, radius)), rgb(colour))
        light = light.filter(ImageFilter.GaussianBlur(radius * ZOOM / 2))
        self.image.paste(Image.blend(self.image, ImageChops.screen(self.image, light), strength))

    @contextmanager
    def inside(self, points: Sequence[Point]) -> Iterator[None]:
        """Keep paint within an outline."""
        before = self.image.copy()
        yield
        mask = Image.new("L", self.image.size, 255)
        ImageDraw.Draw(mask).polygon(_zoomed(points), 0)
        self.image.paste(before, mask=mask)

    def reflect(self, horizon: int, water: int, murk: float, squash: float = 1) -> None:
        """Mirror what is above the horizon in rippling water."""
        above = self.image.copy()
        for y in range(horizon * ZOOM, HEIGHT * ZOOM):
            depth = y - horizon * ZOOM
            source = max(0, horizon * ZOOM - 1 - round(depth * squash))
            sway = round(math.sin(depth / 3.1) * (2 + depth / 22))
            row = above.crop((0, source, above.width, source + 1))
            self.image.paste(row, (0, y))
            self.image.paste(row, (sway, y))
        self.box(0, horizon, WIDTH + 1, HEIGHT, water, murk)

    def cloud(self, x: float, y: float, size: float, light: int, shade: int) -> None:
        puffs = ((-1.3, 0.42), (1.35, 0.4), (0.65, 0.62), (-0.35, 0.8))
        with self.inside([(0, 0), (WIDTH, 0), (WIDTH, y), (0, y)]):
            for colour, lift in ((shade, 0.15), (light, 0.45)):
                for along, radius in puffs:
                    radius *= size
                    self.oval(x + along * size, y - lift * radius, 1.3 * radius, radius, colour)
            self.box(x - 1.7 * size, y - 0.16 * size, 3.4 * size, size, shade)

    def pine(self, x: float, foot: float, tall: float, colour: int, frost: int) -> None:
        self.box(x - tall / 24, foot - tall / 5, tall / 12, tall / 5, colour)
        for tier in range(4, 0, -1):
            base, half = foot - tall + tall * 0.22 * tier, tall * (0.04 + 0.06 * tier)
            tip = (x, max(foot - tall, base - tall * 0.38))
            self.polygon([tip, (x + half, base), (x - half, base)], colour)
            self.polygon([tip, (x + half, base), (x + half / 3, base - tall / 16)], frost)

    def stars(self, number: int, lowest: float) -> None:
        for _ in range(number):
            x, y = self.any(0, WIDTH), self.any(0, lowest)
            tint = self.dice.choice((0xFFFFFF, 0xFFE9B0, 0xB8DCFF))
            self.box(x // 2 * 2, y // 2 * 2, 1, 1, tint, self.any(0.5, 1))


def oval(x: float, y: float, wide: float, tall: float, turn: float = 0) -> list[Point]:
    angles = (math.tau * step / 48 for step in range(48))
    return placed([(wide * math.cos(a), tall * math.sin(a)) for a in angles], x, y, 1, turn)


def placed(
    points: Sequence[Point], x: float, y: float, scale: float = 1, turn: float = 0
) -> list[Point]:
    """Scale and turn points about the origin, and then move that to `x` and `y`."""
    cos, sin = scale * math.cos(turn), scale * math.sin(turn)
    return [(x + u * cos - v * sin, y + u * sin + v * cos) for u, v in points]


def rect(x: float, y: float, wide: float, tall: float) -> list[Point]:
    return [(x, y), (x + wide, y), (x + wide, y + tall), (x, y + tall)]


def star(x: float, y: float, outer: float, inner: float, rays: int = 5) -> list[Point]:
    angles = (math.pi * (n / rays - 0.5) for n in range(2 * rays))
    return [polar(x, y, inner if n % 2 else outer, angle) for n, angle in enumerate(angles)]


def under(top: Curve) -> list[Point]:
    return [*((x, top(x)) for x in range(WIDTH + 1)), (WIDTH, HEIGHT), (0, HEIGHT)]


def _zoomed(points: Sequence[Point]) -> list[Point]:
    return [(x * ZOOM, y * ZOOM) for x, y in points]
