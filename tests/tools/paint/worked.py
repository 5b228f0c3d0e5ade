"""Pictures from optics, a flow and a formula."""

from math import atan2, floor, hypot, log, pi, sin, sqrt

from easel import HEIGHT, WIDTH, Easel, mix, oval, polar, ramp, star

Vector = tuple[float, float, float]

_SUN = (-0.55, 0.7, -0.46)
_MARBLES = (
    (0.1, 5.6, 1.25, 0xE8F0FF, 0.75),
    (-2.5, 5, 0.95, 0xF01830, 0.2),
    (2.6, 4.8, 0.9, 0x1060F8, 0.2),
    (-1.05, 3.2, 0.42, 0xFFC010, 0.2),
    (1.05, 3.1, 0.4, 0x10C858, 0.2),
    (-5.6, 8.5, 1.3, 0xA040F0, 0.25),
    (6, 9, 1.4, 0xFF7810, 0.25),
    (-2.5, 3, 0.3, 0x10D0D8, 0.2),
    (2.4, 2.9, 0.3, 0xFF58B0, 0.2),
)
"""How far across and away each is, its radius, its colour, and how much it mirrors."""


def marbles(e: Easel) -> None:
    def sky(way: Vector) -> int:
        x, y, z = way
        clear = ramp((0xFFD890, 0xF890A0, 0x5890F0, 0x2040B0), 2.4 * y + 0.35 * x + 0.12)
        cloud = e.noise(1.3 * x / (y + 0.12) + 30, 1.3 * z / (y + 0.12) + 30)
        return mix(clear, 0xFFFFFF, min(1, max(0, 5 * cloud - 2.5)))

    def seen(eye: Vector, way: Vector, bounces: int) -> int:
        reach, marble = _first_hit(eye, way)
        if marble is None and way[1] >= 0:
            return sky(way)
        reach = reach if marble else -eye[1] / way[1]
        at = _along(eye, way, reach)
        if marble:
            x, z, radius, colour, mirror = marble
            normal = (at[0] - x) / radius, at[1] / radius - 1, (at[2] - z) / radius
        else:
            tint = ramp((0xB02878, 0x303090, 0x087878), at[0] / 8 + 0.5)
            colour = tint if (floor(at[0] * 1.3) + floor(at[2] * 1.3)) % 2 else 0xFFF0D8
            normal, mirror = (0, 1, 0), 0.22
        lit = 0 if _first_hit(at, _SUN)[1] else max(0, _dot(normal, _SUN))
        colour = mix(mix(colour, 0x100830, 0.55), colour, min(1, 1.4 * lit))
        onward = _along(way, normal, -2 * _dot(way, normal))
        if bounces:
            colour = mix(colour, seen(at, onward, bounces - 1), mirror)
        colour = mix(colour, 0xFFFFFF, min(1, max(0, _dot(onward, _SUN))) ** 40 if lit else 0)
        return colour if marble else mix(colour, 0xFFC8A0, min(1, reach / 45))

    def pixel(x: float, y: float) -> int:
        way = ((x - 80) / 86, (27 - y) / 86, 1)
        return seen((0, 1.6, 0), _along((0, 0, 0), way, 1 / hypot(*way)), 2)

    e.wash(pixel, 5)


def _first_hit(eye: Vector, way: Vector) -> tuple[float, tuple | None]:
    nearest: tuple[float, tuple | None] = (1e9, None)
    for marble in _MARBLES:
        x, z, radius = marble[:3]
        to = (x - eye[0], radius - eye[1], z - eye[2])
        middle = _dot(to, way)
        inside = middle * middle - _dot(to, to) + radius * radius
        if inside > 0 and 1e-4 < middle - sqrt(inside) < nearest[0]:
            nearest = middle - sqrt(inside), marble
    return nearest


def _dot(one: Vector, other: Vector) -> float:
    return one[0] * other[0] + one[1] * other[1] + one[2] * other[2]


def _along(start: Vector, way: Vector, reach: float) -> Vector:
    return start[0] + way[0] * reach, start[1] + way[1] * reach, start[2] + way[2] * reach


def sunflowers(e: Easel) -> None:
    """Short strokes of paint that follow the wind, which circles each star."""
    stars = ((140, 14, 11), (18, 11, 6), (52, 20, 5), (108, 8, 4), (84, 24, 0), (112, 33, 4))
    e.wash(lambda x, y: 0x182878)
    for _ in range(2600):
        x, y = e.any(-3, WIDTH), e.any(-2, 56)
        u, v, size = min(stars, key=lambda at: hypot(x - at[0], y - at[1]) - at[2])
        away = hypot(x - u, y - v)
        wind = ramp(
            (0x101860, 0x2050C8, 0x48A8E8, 0xD0F8F0),
            0.42 + 0.3 * sin(away / 2.4) + e.any(-0.2, 0.2),
        )
        wind = mix(wind, 0x9040C0, max(0, 70 - x) / 170)
        hue = ramp((0xFFFFE0, 0xFFD830, wind), away / (size + 2.5) - 0.15) if size else wind
        turn = atan2(y - v, x - u) + pi / 2 + (0 if size else 0.3)
        e.line([polar(x, y, -2.2, turn), polar(x, y, 2.2, turn)], hue, 1.2)
    e.hill(lambda x: 49 + 4 * sin(x / 17), 0x203868)
    for x, hue in ((58, 0xF0E0C0), (69, 0xE89868), (82, 0xA8C8F0), (93, 0xF0E0C0)):
        e.box(x, 47, 8, 7, hue)
        e.polygon([(x - 1, 47), (x + 4, 42 if x != 82 else 32), (x + 9, 47)], 0xB83828)
        e.box(x + 3, 49, 2, 2.4, 0xFFB010)
    e.box(0, 54, WIDTH, 26, 0x185830)
    for _ in range(260):
        e.leaf(
            e.any(0, WIDTH),
            e.any(57, 84),
            e.any(5, 9),
            e.any(-pi, 0),
            mix(0x187838, 0x88C038, e.any(0, 1)),
        )
    blooms = [(x + e.any(-2, 2), e.any(55, 60), e.any(2.6, 4)) for x in range(2, WIDTH, 8)]
    blooms += [
        (14, 44, 14),
        (38, 64, 12),
        (66, 72, 9),
        (92, 69, 8),
        (118, 66, 12),
        (147, 52, 13),
        (8, 73, 8),
        (144, 77, 7),
    ]
    for x, y, size in blooms:
        e.line([(x, y), (x + 1, HEIGHT)], 0x48A030, size / 6)
    for x, y, size in blooms:
        hue = ramp((0xFFE828, 0xFFB810, 0xF86818), e.any(0, 1))
        e.flower(x, y, size * 1.08, 15, mix(hue, 0x903000, 0.4), hue)
        e.flower(x, y, size, 15, hue, hue)
        e.ball(x, y, size * 0.45, size * 0.45, 0x683010)
        for seed in range(round(size * 3)):
            e.disc(*polar(x, y, 0.24 * sqrt(seed * size), seed * 2.4), 0.35, 0xE8A040)


def spiral(e: Easel) -> None:
    """Beads at the golden angle, like a sunflower's seeds, but each larger than the last."""
    hues = (0xF82838, 0xFF9018, 0xFFE028, 0x38D050, 0x18C8E0, 0x3060F8, 0xB040F0, 0xF82838)
    e.wash(lambda x, y: 0x180C30)
    for bead in range(420):
        reach, angle = 1.2 * 1.0112**bead, bead * pi * (3 - sqrt(5))
        x, y = polar(70, 38, reach, angle)
        size, hue = 0.19 * reach, ramp(hues, (angle / (2 * pi) + log(reach) / 2) % 1)
        e.ball(x, y, size, size, hue)
        if bead % 3 == 0:
            e.polygon(star(x, y, size * 0.7, size * 0.3), 0xFFFFFF, 0.85)
        elif bead % 3 == 1:
            e.line(oval(x, y, size * 0.55, size * 0.55) * 2, mix(hue, 0x180C30, 0.7), size / 6)
