"""Scenes of town and country."""

from math import hypot, sin, tau

from easel import WIDTH, Easel, mix, oval, placed, polar, ramp


def tulips(e: Easel) -> None:
    e.wash(lambda x, y: ramp((0x2070E0, 0x68C0FF, 0xE0F8FF), y / 50 + (WIDTH - x) / 500))
    bow = (0xFF4848, 0xFF9830, 0xFFE838, 0x48D868, 0x3890F8, 0x9858E8)
    for band, colour in enumerate(bow):
        e.line(oval(62, 50, 46 - 2 * band, 46 - 2 * band), colour, 2.2, 0.8)
    e.glow(8, 7, 12, 0xFFD840)
    e.disc(8, 7, 7, 0xFFF488)
    for x, y, size in ((20, 35, 8), (66, 31, 6), (102, 11, 6), (153, 14, 7), (152, 34, 5)):
        e.cloud(x, y, size, 0xFFFFFF, 0xB8D0F8)
    for x in range(0, WIDTH, 4):
        e.disc(x, 44, 1.5 + 5 * e.noise(x / 9), mix(0x186848, 0x58A848, e.any(0, 1)))
    beds = (0xF02038, 0xFFD818, 0xFF68B8, 0x8840D8, 0xFFF8F0, 0xFF7818, 0x3868E8)

    def field(x: float, y: float) -> int:
        across = (x - 72) / (y - 34) * 1.7
        bloom = mix(beds[int(across // 1) % 7], 0x401030, 0.4 * e.noise(x / 1.5, y, 1))
        return 0x207838 if across % 1 < 0.2 else mix(bloom, 0xD0E8FF, max(0, 56 - y) / 40)

    with e.inside([(0, 44), (WIDTH, 44), (WIDTH, 80), (0, 80)]):
        e.wash(lambda x, y: field(x, max(y, 43)), 3)
    e.box(42, 39, 14, 6, 0xFFF0D8)
    e.polygon([(40, 39), (43, 34), (55, 34), (58, 39)], 0xD83820)
    for x in (44, 50):
        e.box(x, 40, 2, 2, 0x204070)
    _windmill(e, 88, 34, 0.36)
    _windmill(e, 126, 23, 1)
    for x, y, size, bed in ((7, 62, 6, 0), (21, 69, 5, 1), (141, 70, 5, 4), (153, 63, 6, 2)):
        e.line([(x, y), (x + 1, 82)], 0x10582C, 1.8)
        e.polygon(oval(x + 4, y + 15, 8, 1.8, -1.1), 0x40B048)
        cup = [*oval(0, 0, 0.85, 1)[:25], (-0.8, -1.1), (-0.35, -0.5), (0, -1.2), (0.35, -0.5)]
        e.polygon(placed([*cup, (0.8, -1.1)], x, y, size * 1.2), 0x301028)
        e.polygon(placed([*cup, (0.8, -1.1)], x, y, size), beds[bed])
        e.oval(x - size / 3, y, size / 5, size / 2, 0xFFFFFF, 0.35)


def _windmill(e: Easel, x: float, y: float, size: float) -> None:
    for points, colour in (
        ([(-5, 0), (5, 0), (10, 30), (-10, 30)], 0xA84830),
        ([(1.5, 0), (5, 0), (10, 30), (3, 30)], 0x702828),
        ([(-12, 20), (12, 20), (12, 22), (-12, 22)], 0xFFF8E8),
        ([(-2, 24), (2, 24), (2, 30), (-2, 30)], 0x183828),
        (oval(0, 1, 6, 6)[24:], 0x303048),
    ):
        e.polygon(placed(points, x, y, size), colour)
    for arm in range(4):
        turn = 0.55 + arm * tau / 4
        e.polygon(placed([(5, 0), (22, 0), (22, 5.5), (5, 4)], x, y, size, turn), 0xFFF4D8)
        e.line(placed([(0, 0), (23, 0)], x, y, size, turn), 0x482018, 1.5 * size)
    e.disc(x, y, 1.8 * size, 0xFFC830)


def skyline(e: Easel) -> None:
    dusk = (0xFFF090, 0xFF9838, 0xF04880, 0x8030B0, 0x4838B8, 0x282080)
    e.wash(lambda x, y: ramp(dusk, hypot((x - 50) / 2.2, y - 52) / 62))
    e.stars(24, 14)
    e.glow(50, 40, 15, 0xFFA030)
    e.disc(50, 40, 11, 0xFFF4B0)
    for x, y, wide in ((14, 20, 20), (60, 12, 17), (48, 26, 14), (84, 22, 12), (2, 9, 12)):
        e.oval(x, y + 1, wide, 1.8, 0xFFB078)
        e.oval(x + 3, y - 0.4, wide, 1.8, 0x782C98)
    _firework(e, 104, 10, 9, 0x60F0FF)
    _firework(e, 148, 10, 10, 0xFFD848)
    _firework(e, 34, 6, 5, 0x88FF98)
    e.hill(lambda x: 54 - 12 * e.noise(x / 16) * abs(x - 50) / 50, 0x782880)
    for x in range(84, WIDTH, 7):
        e.box(x, e.any(26, 42), 7, 30, mix(0x502890, 0x303090, e.any(0, 1)))
    for x, wide, top, wall, light in (
        (88, 10, 38, 0x301860, 0xFFB848),
        (100, 10, 26, 0x100C38, 0x68E8FF),
        (112, 6, 40, 0x481858, 0xFF78C8),
        (120, 14, 18, 0x100C30, 0xFFE070),
        (136, 10, 34, 0x104058, 0x78FFC0),
        (148, 14, 26, 0x381450, 0xFF88B0),
    ):
        e.box(x, top, wide, 56 - top, wall)
        e.box(x, top, wide, 1, light)
        for y in range(top + 2, 54, 4):
            for left in range(x + 2, x + wide - 1, 4):
                e.box(left, y, 2, 2, light, 1 if e.any(0, 1) < 0.75 else 0.2)
    e.polygon([(122, 18), (126, 10), (127, 0), (128, 10), (132, 18)], 0xC8D8FF)
    e.box(88, 54, 72, 2, 0x080420)
    for x in range(98, WIDTH, 6):
        e.box(x, 54, 2, 1, 0xFFB048)
    _bridge(e)
    e.reflect(56, 0x181878, 0.3, squash=1.7)
    for y in range(57, 80, 2):
        e.oval(50 + 3 * sin(y * 1.7), y, e.any(4, 11), 0.6, 0xFFF0A0)
    e.polygon([(96, 70), (128, 69), (124, 75), (98, 75)], 0x100C30)
    e.box(100, 66, 22, 4, 0xFFF0E8)
    e.box(108, 61, 4, 5, 0xF03830)
    for x in range(102, 120, 4):
        e.box(x, 67, 2, 2, 0x2868C8)
    e.polygon([(18, 58), (18, 73), (8, 73)], 0xFFF0E8)
    e.polygon([(19.5, 61), (26, 73), (19.5, 73)], 0x38D8E0)
    e.polygon([(7, 74), (28, 74), (24, 77), (10, 77)], 0x100C30)


def _firework(e: Easel, x: float, y: float, size: float, hue: int) -> None:
    for ray in range(12):
        angle = ray * tau / 12
        e.line([polar(x, y, size * 0.35, angle), polar(x, y, size, angle)], hue, 1.1)
    e.disc(x, y, 1.2, 0xFFFFFF)


def _bridge(e: Easel) -> None:
    def cable(x: float) -> float:
        return 45 - 25 * ((x - 47) / 25) ** 2 if 22 <= x <= 72 else 20 + (abs(x - 47) - 25) * 1.15

    for x in range(2, 94, 5):
        e.line([(x, cable(x)), (x, 48)], 0x701030, 0.5)
    e.line([(x, cable(x)) for x in range(97)], 0x600C30, 1.3)
    for x in (22, 72):
        e.box(x - 2, 18, 4, 38, 0x500C30)
        e.box(x - 2 if x > 50 else x + 1, 18, 1, 38, 0xFF5830)
    e.box(0, 48, 96, 3, 0x380828)
    for x in range(2, 96, 6):
        e.box(x, 48, 2, 1, 0xFFE888)
