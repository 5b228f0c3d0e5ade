"""Scenes that are mostly sky."""

from math import cos, exp, pi, sin

from easel import WIDTH, Easel, mix, oval, placed, ramp, smooth, under


def aurora(e: Easel) -> None:
    def curtains(x: float, y: float) -> int:
        colour = ramp((0x0A0A3C, 0x14246E, 0x2890B8), y / 50)
        for hem, hues in (
            (17 + 9 * sin(x / 19 + 3.2), (0x50E8FF, 0x8A5CFF, 0xFF4FC0)),
            (34 - x / 14 + 8 * sin(x / 13 + 0.4), (0xC8FF9A, 0x20F09A, 0x18B8C8, 0xB048E8)),
        ):
            rise = hem - y
            rays = 0.45 + e.noise(x / 3 + y / 14, hem / 30, 2)
            strength = smooth(rise / 3 + 1) * exp(-max(0, rise) / 13) * rays
            colour = mix(colour, ramp(hues, rise / 22), min(1, strength))
        return colour

    e.wash(curtains, 2)
    e.stars(60, 40)
    e.glow(141, 11, 8, 0x8090C0)
    e.disc(141, 11, 5.5, 0xFFF6D0)
    e.disc(139.5, 10, 1.3, 0xE0D0A8)
    for x, top, half in ((8, 36, 24), (150, 33, 28), (66, 38, 22), (118, 37, 20), (36, 28, 28)):
        _peak(e, x, top, half)
    _peak(e, 92, 31, 26)
    for x in range(0, WIDTH, 3):
        e.pine(x + e.any(-1, 1), 55, e.any(4, 8), 0x082038, 0x0C3850)
    e.reflect(55, 0x0C3C80, 0.25, squash=1.9)
    e.hill(lambda x: 63 + (x / 17) ** 2.2, 0xD0E8FF)
    e.hill(lambda x: 72 + 2 * sin(x / 7) + (x / 22) ** 2.2, 0x88B0E8)
    e.hill(lambda x: 67 + ((WIDTH - x) / 13) ** 2, 0xB8D4F8)
    e.glow(32, 66, 10, 0xFF9020, 0.8)
    e.box(35, 49, 3, 8, 0x503040)
    e.box(20, 59, 22, 11, 0xC82830)
    e.polygon([(17, 60), (23, 52), (39, 52), (45, 60)], 0xF4F8FF)
    e.box(20, 60, 22, 1, 0x701828)
    for x in (22, 28):
        e.box(x, 62, 4, 4, 0xFFE060)
    e.box(36, 62, 4, 8, 0x502020)
    for x, foot, tall in ((4, 76, 36), (13, 70, 22), (50, 76, 15), (154, 78, 34), (143, 76, 20)):
        e.pine(x, foot, tall, 0x063034, 0x58B0A8)
    e.polygon([(88, 70), (110, 70), (106, 74), (92, 74)], 0xFF8828)
    e.oval(99, 68, 2, 2.6, 0xE83050)
    e.disc(99, 64.5, 1.5, 0xFFD8A8)
    e.line([(102, 64), (95, 76)], 0xFFE8B0, 0.8)


def _peak(e: Easel, x: float, top: float, half: float) -> None:
    def ridge(along: float) -> float:
        return top + abs(along - x) * (55 - top) / half + 5 * e.noise(along / 5) - 2.5

    with e.inside(under(ridge)):
        e.hill(ridge, 0x4848A0)
        e.polygon([(u, top + 9 + 9 * e.noise(u / 3, x)) for u in range(161)] + [(x, -99)], 0xE8F4FF)
        spine = [(x + 7 * e.noise(y / 4, x) - 3.5 - (y - top) / 4, y) for y in range(20, 60)]
        e.polygon([*spine, (0, 60), (0, 20)], 0x202878, 0.5)


def balloons(e: Easel) -> None:
    dawn = (0x2858C8, 0x58A0F0, 0xF8B0C8, 0xFFB860, 0xFFE890)
    e.wash(lambda x, y: ramp(dawn, y / 62 + 0.3 * exp(-(((x - 78) / 45) ** 2)) - 0.06))
    e.glow(78, 46, 17, 0xFFD060)
    e.disc(78, 46, 8, 0xFFFCE0)
    for x, y, size in (
        (8, 12, 7),
        (64, 10, 6),
        (104, 32, 6),
        (152, 42, 6),
        (146, 8, 5),
        (6, 42, 5),
    ):
        e.cloud(x, y, size, 0xFFF4F0, 0xF0A0C0)
    e.hill(lambda x: 54 - abs(x - 78) / 9 - 9 * e.noise(x / 9) + 3, 0xB070C0)
    e.hill(lambda x: 59 - 9 * e.noise(x / 14, 9), 0x6858B0)
    crops = (0x58B038, 0xF0C830, 0x288848, 0xA8D040, 0xE88838, 0x9868D0)
    for row, (level, wide) in enumerate(((58, 11), (64, 16), (72, 23))):
        with e.inside(under(lambda x, y=level: y + 2.6 * sin(x / 17 + y))):
            for field in range(-3, 18):
                x, lean = field * wide, (field * wide - 80) / 3
                patch = [(x, level - 4), (x + 200, level - 4), (x + 200, 84), (x + lean, 84)]
                e.polygon(patch, mix(crops[(field + 2 * row) % 6], 0x7070C0, 0.3 - 0.15 * row))
        for _ in range(9):
            x = e.any(0, WIDTH)
            e.disc(x, level - 1 + 2.6 * sin(x / 17 + level), 1.4 + row * 0.6, 0x145838)
    bends = [(78 + sin(y / 3.6) * (y - 54) * 0.5, y) for y in range(57, 82)]
    for x, y in bends:
        e.oval(x, y, (y - 54) / 3.4, 1, ramp((0xFFF0B0, 0x78D0F8, 0x3890E8), (y - 57) / 20))
    for x, y in ((20, 72), (134, 71), (112, 65)):
        e.box(x, y, 8, 4, 0xFFF8E8)
        e.polygon([(x - 1, y), (x + 1, y - 3), (x + 7, y - 3), (x + 9, y)], 0xD83028)
    _balloon(e, 89, 13, 7, (0xFFFFFF, 0x10A878))
    _balloon(e, 61, 29, 6, (0x8838D0, 0xFFD838))
    _balloon(e, 152, 22, 5, (0xFF5098, 0xFFFFFF))
    _balloon(e, 125, 21, 14, (0x1848B8, 0xFFFFFF, 0x18B8E0, 0xFFFFFF, 0xE82848))
    _balloon(e, 32, 23, 18, (0xE82038, 0xFF8018, 0xFFD820, 0x38C050, 0x1888E8, 0x8838D0))


def _balloon(e: Easel, x: float, y: float, size: float, colours: tuple[int, ...]) -> None:
    def seam(share: float) -> list[tuple[float, float]]:
        dome = [(sin(n * pi / 16), -cos(n * pi / 16)) for n in range(12)]
        return placed([(u * share, v) for u, v in [*dome, (0.22, 1.25)]], x, y, size)

    gores = 8 if size > 10 else 5
    seams = [seam(-cos(pi * (n + 0.6) / (gores + 1.2)) / 0.975) for n in range(gores + 1)]
    for n in range(gores):
        e.polygon(seams[n] + seams[n + 1][::-1], colours[n % len(colours)])
    away = 1 if x > 78 else -1
    with e.inside(seam(-1) + seam(1)[::-1]):
        e.polygon(seam(away * 1.1) + seam(away * 0.6)[::-1], 0x201060, 0.25)
        e.oval(x - away * size * 0.35, y - size * 0.45, size * 0.3, size * 0.35, 0xFFFFFF, 0.22)
    for side in (-1, 1):
        e.line(placed([(side * 0.21, 1.25), (side * 0.15, 1.5)], x, y, size), 0x402020, 0.6)
    e.oval(x, y + size * 1.33, size * 0.07, size * 0.1, 0xFFF080)
    e.box(x - size * 0.18, y + size * 1.48, size * 0.36, size * 0.26, 0x783818)


def orbit(e: Easel) -> None:
    def nebula(x: float, y: float) -> int:
        hue = ramp((0xFF3C8C, 0x8C3CF0, 0x2860F0, 0x10C8C0), x / WIDTH + (40 - y) / 200)
        warp = 2 * e.noise(x / 30, y / 22 + 9)
        return ramp(
            (0x080828, mix(0x101040, hue, 0.4), hue), 2 * e.noise(x / 24 + warp, y / 15) - 0.5
        )

    e.wash(nebula)
    e.stars(110, 80)
    e.glow(8, 6, 22, 0xFF7820)
    e.disc(8, 6, 14, 0xFFC838)
    e.disc(8, 6, 11, 0xFFF4B0)
    _rings(e, pi)
    with e.inside(oval(94, 37, 23, 23)):
        bands = (0xB84828, 0xFFD898, 0xF08838, 0xFFF0C8, 0xD86030, 0xFFB860, 0x983848)
        for band in range(-12, 13):
            edge = [(u, band * 2.2 + 2 * e.noise(u / 9, band)) for u in range(-26, 27)]
            e.polygon(placed([*edge, (26, 30), (-26, 30)], 94, 37, 1, -0.3), bands[band // 2 % 7])
        _night(e, 94, 37, 23)
    _rings(e, 0)
    with e.inside(oval(18, 88, 36, 34)):
        lands = (0x1040B0, 0x1868D8, 0x28A8F0, 0x58C848, 0x208838, 0xE0D088)
        e.wash(lambda x, y: ramp(lands, 3 * e.noise(x / 11, y / 7 + 20) - 1.15))
        for x, y in ((8, 62), (30, 68), (14, 74), (42, 77)):
            e.polygon(oval(x, y, 6, 1.2, (x - 14) / 50), 0xFFFFFF, 0.85)
    e.line(oval(18, 88, 36, 34), 0xA8E8FF, 1.3)
    for x, y, size, colour in (
        (144, 63, 11, 0xD8D8F0),
        (54, 11, 5, 0xFF6848),
        (84, 73, 4, 0x70F0A0),
    ):
        with e.inside(oval(x, y, size, size)):
            e.disc(x, y, size, colour)
            for u, v, crater in ((-0.4, -0.3, 0.24), (0.3, -0.5, 0.15), (-0.1, 0.4, 0.2)):
                e.disc(x + u * size, y + v * size, crater * size, 0x403878, 0.4)
            _night(e, x, y, size)
    for step in range(24):
        e.disc(134 + step, 9 - step / 4, 1.8 + step / 14, 0xB0FFFF, 0.45 - step / 56)
    e.disc(134, 9, 2.2, 0xFFFFFF)
    for points, colour in (
        ([(-8, -2.6), (-21, 0), (-8, 2.6)], 0xFF7820),
        ([(-8, -1.5), (-15, 0), (-8, 1.5)], 0xFFF070),
        ([(-2, -3), (-10, -7.5), (-7, 0), (-10, 7.5), (-2, 3)], 0xF02840),
        (oval(1, 0, 10, 4), 0xF8F8FF),
        ([(6.5, -3.4), (13.5, 0), (6.5, 3.4)], 0xF02840),
        (oval(2, 0, 2.2, 2.2), 0x1870D8),
    ):
        e.polygon(placed(points, 35, 34, 1, -0.62), colour)


def _rings(e: Easel, start: float) -> None:
    for radius, colour in ((31, 0xC88868), (34, 0xFFE8B8), (37, 0xF0B878), (43, 0x98E0F0)):
        arc = [(cos(start + pi * n / 60), 0.26 * sin(start + pi * n / 60)) for n in range(61)]
        inner, outer = (placed(arc, 94, 37, radius + more, -0.3) for more in (0, 4))
        e.polygon(inner + outer[::-1], colour)


def _night(e: Easel, x: float, y: float, size: float) -> None:
    for reach in (0.25, 0.4, 0.55, 0.7):
        lit = oval(x - size * reach * 0.8, y - size * reach * 0.5, size * 1.08, size * 1.08)
        e.polygon(
            [*lit, lit[0], *oval(x, y, 3 * size, 3 * size)[::-1], (x + 3 * size, y)], 0x180C48, 0.2
        )
