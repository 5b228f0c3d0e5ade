"""Portraits of animals."""

from math import hypot, pi, sin

from easel import WIDTH, Easel, mix, oval, placed, ramp, rect


def owl(e: Easel) -> None:
    night = (0x70B8E0, 0x2860B0, 0x302880, 0x481860)
    e.wash(lambda x, y: ramp(night, hypot(x - 124, y - 22) / 130 + e.noise(x / 14, y / 6) / 6), 2)
    e.stars(80, 60)
    e.glow(124, 22, 21, 0x8098B0)
    e.disc(124, 22, 17, 0xFFF8D0)
    for x, y, size in ((118, 15, 3.4), (131, 24, 4.4), (119, 29, 2.4), (129, 12, 1.8)):
        e.disc(x, y, size, 0xE8D8A0)
    e.cloud(146, 38, 7, 0xB8D0F8, 0x6880C8)
    e.hill(lambda x: 64 - 16 * e.noise(x / 20), 0x283880)
    for x in range(0, WIDTH, 6):
        e.pine(x + e.any(-2, 2), 84, e.any(14, 26), 0x0C3048, 0x287878)
    e.glow(128, 72, 9, 0xFF9830, 0.7)
    e.box(120, 68, 17, 12, 0x884030)
    e.polygon([(117, 68), (128.5, 59), (140, 68)], 0xD04838)
    for x in (123, 130):
        e.box(x, 71, 4, 4, 0xFFE060)
    e.polygon([(0, 0), (15, 0), (13, 40), (18, 80), (0, 80)], 0x583828)
    for x in (2, 6, 10):
        e.line([(x + sin(y / 7 + x), y) for y in range(81)], 0x302018, 1)
    e.line([(8, 70), (40, 65), (78, 66), (106, 60)], 0x704830, 5)
    e.line([(10, 16), (30, 7), (52, 4)], 0x704830, 3)
    for x, y in ((18, 11), (26, 8), (36, 6), (46, 4), (52, 4), (98, 62), (106, 60), (22, 68)):
        for turn in (-1, 0.1, 1.1):
            hue = e.dice.choice((0x48B048, 0xF0A828, 0xE86028, 0x98C838))
            e.leaf(x, y, e.any(8, 12), turn + e.any(-0.3, 0.3), hue)
    _owl(e, 68, 40, 1, 0xB86830)
    _owl(e, 32, 53, 0.48, 0xA098B8)
    for x, y in ((98, 44), (104, 8), (24, 28), (150, 54), (92, 74), (52, 75)):
        e.glow(x, y, 2.6, 0xD0FF50)
        e.disc(x, y, 0.9, 0xFFFFC0)


def _owl(e: Easel, x: float, y: float, size: float, coat: int) -> None:
    dark = mix(coat, 0x201018, 0.5)
    e.ball(x, y + 4 * size, 19 * size, 22 * size, coat)
    e.oval(x, y + 8 * size, 12 * size, 16 * size, 0xFFE8C0)
    for row in range(5):
        for across in range(-6 - row % 2 * 2, 9, 4)[: 5 - (row + 1) % 2]:
            e.line(placed(oval(across, 2 + row * 4, 1.4, 1.5)[:25], x, y, size), coat, 0.8 * size)
    for side in (-1, 1):
        e.shapes(
            x, y, size,
            (oval(16 * side, 7, 15, 5, pi / 2 + 0.12 * side), dark),
            ([(17 * side, -18), (19 * side, -33), (5 * side, -26)], dark),
            *((oval(side * toe, 25, 1.1, 2.8), 0xFFB820) for toe in (4, 6.4, 8.8)),
        )  # fmt: skip
    e.ball(x, y - 14 * size, 19 * size, 14 * size, coat)
    for radius, colour in ((9, 0xFFF0D8), (6.4, 0x301820), (5.6, 0xFFB810), (3.2, 0x100818)):
        e.shapes(x, y, size, *((oval(u, -14, radius, radius), colour) for u in (-8.4, 8.4)))
    e.shapes(x, y, size, *((oval(u, -15.6, 1.2, 1.2), 0xFFFFFF) for u in (-7, 9.8)))
    e.shapes(x, y, size, ([(0, -12), (2.8, -8), (0, -1.5), (-2.8, -8)], 0xF87818))


def toucan(e: Easel) -> None:
    haze = (0xF8F8A8, 0x88E098, 0x189888, 0x084858)
    e.wash(lambda x, y: ramp(haze, hypot((x - 92) / 1.5, y - 20) / 70 + e.noise(x / 5, 3) / 5), 2)
    for _ in range(70):
        hue = mix(0x087060, 0x58C078, e.any(0, 1))
        x, y = e.any(0, WIDTH), e.any(0, 80)
        if hypot((x - 84) / 1.6, y - 24) > 30:
            e.leaf(x, y, e.any(12, 22), e.any(0, 2 * pi), hue)
    for x, y, first in (
        (0, 0, 0),
        (160, 0, pi / 2),
        (0, 82, -pi / 2),
        (160, 82, pi),
        (90, 92, -2.3),
    ):
        for n in range(6):
            hue = ramp((0x109040, 0x68D030, 0xC0E038), e.any(0, 1))
            e.leaf(x, y, e.any(24, 38), first + n * 0.3, hue)
    e.line([(0, 54), (40, 60), (90, 60), (160, 48)], 0x684020, 5)
    e.line([(x, 60 - ((x - 62) / 28) ** 2 + 2.4 * sin(x / 3)) for x in range(161)], 0x98D040, 0.9)
    e.shapes(
        62, 36, 1,
        ([(-10, 14), (-18, 42), (-8, 43), (0, 18)], 0x181828),
        (oval(-4, 20, 5, 4), 0xE82030),
        (oval(-2, 2, 20, 13, -1.25), 0x181828),
        (oval(3, -15, 11, 11), 0x181828),
        (oval(7, -8, 13, 7.5, 1.6), 0xE82030),
        (oval(7, -10, 12, 7.5, 1.6), 0xFFE838),
        (oval(-7, 4, 15, 6, -1.25), 0x304070),
        (oval(6, -17, 3.6, 3.6), 0x38C0F8),
        (oval(6.4, -17, 1.8, 1.8), 0x100818),
        *((oval(toe, 23, 1.2, 3), 0x58A8F0) for toe in (1, 4, 7)),
    )  # fmt: skip
    beak = [(74, 12), *oval(82, 26, 32, 15)[34:], (104, 24), (92, 27), (75, 26)]
    with e.inside(beak):
        e.wash(lambda x, y: ramp((0x88E030, 0xFFD820, 0xFF8010, 0xE81848), (x - 74) / 36))
        e.line([(74, 21), (96, 20), (113, 25)], 0x601020, 0.9)
        e.box(73, 10, 2.6, 18, 0x181828)
    for x, y, size, hue in (
        (18, 66, 11, 0xFF3060),
        (142, 64, 12, 0xFF7818),
        (24, 16, 8, 0xD060F8),
        (112, 73, 7, 0xFF78C0),
        (148, 14, 7, 0xFFFFFF),
    ):
        e.flower(x, y, size, 5, hue, 0x801040)
        e.line([(x, y), (x + size / 2, y - size / 2)], 0xFFE850, 1.2)
    for x, y, hue in ((126, 34, 0x2078FF), (30, 38, 0xFFB020)):
        for side in (-1, 1):
            e.ball(x + 4.4 * side, y - 2, 4.4, 4, hue)
            e.ball(x + 3 * side, y + 3.6, 3, 2.8, mix(hue, 0xFFFFFF, 0.3))
        e.oval(x, y, 0.9, 5, 0x181828)


def fox(e: Easel) -> None:
    e.wash(
        lambda x, y: ramp((0xFFF8C8, 0xFFC868, 0xC87858, 0x586080), hypot(x - 50, y - 28) / 115), 2
    )
    for x in range(3, WIDTH, 9):
        e.box(x + e.any(-3, 3), 0, e.any(1.5, 3), 62, 0x884840, 0.35)
    e.hill(lambda x: 58 + 3 * sin(x / 18), 0x886828)
    for x, wide in ((8, 7), (34, 4), (124, 5), (148, 8)):
        e.box(x, 0, wide, 66, 0xFFF8E8)
        e.box(x + wide * 0.7, 0, wide * 0.3, 66, 0xB8A8A8)
        for y in range(14, 64, 5):
            e.box(x + e.any(0, wide / 2), y + e.any(0, 3), wide / 2, 1, 0x382830)
    fall = (0xC82020, 0xF06818, 0xFFC020, 0x98B028)
    for _ in range(260):
        x = e.any(-4, WIDTH)
        hue = ramp(fall, x / WIDTH + e.any(-0.25, 0.25))
        e.leaf(x, e.any(-4, 5 + abs(x - 80) / 7), e.any(6, 9), e.any(0, pi), hue)
    for _ in range(300):
        x = e.any(-4, WIDTH)
        hue = mix(ramp(fall, 1 - x / WIDTH + e.any(-0.3, 0.3)), 0x402010, 0.3)
        e.leaf(x, e.any(62, 82), e.any(5, 8), e.any(-0.6, 0.6), hue)
    coat, cream, dark = 0xF06010, 0xFFF8E8, 0x381818
    e.oval(88, 73, 28, 4, dark, 0.6)
    tail = oval(103, 58, 21, 9.5, -0.75)
    with e.inside(tail):
        e.ball(103, 58, 24, 22, coat)
        e.polygon([(104, 42), (110, 50), (112, 47), (114, 54), (124, 54), (124, 36)], cream)
    e.ball(82, 60, 15, 14, coat)
    e.ball(77, 52, 11, 19, coat)
    e.polygon([(68, 40), (86, 40), (83, 52), (77, 62), (71, 52)], cream)
    for side in (-1, 1):
        e.shapes(
            77, 31, 1,
            (rect(4.5 * side - 2, 30, 4, 12), dark),
            ([(3 * side, -8), (14 * side, -19), (14 * side, -2)], coat),
            ([(7 * side, -8), (12.6 * side, -15), (12.6 * side, -5)], dark),
            ([(0, -2), (14 * side, -4), (19 * side, 4), (9 * side, 10), (0, 13)], cream),
            ([(0, 12), (0, -10), (9 * side, -9), (17 * side, 1), (6 * side, 4), (side, 12)],
             coat),
            (oval(6 * side, 0, 2.1, 1.5, -0.4 * side), dark),
            (oval(0, 10.6, 2.4, 1.8), dark),
        )  # fmt: skip
    for x, y, size in ((22, 76, 9), (42, 74, 6), (138, 77, 8), (152, 75, 5)):
        e.box(x - size / 4, y - size, size / 2, size, cream)
        e.polygon(oval(x, y - size * 0.8, size, size * 0.85)[24:], 0xE01828)
        for u, v in ((-0.55, 1.05), (-0.1, 1.38), (0.2, 1.02), (0.6, 1.15)):
            e.disc(x + u * size, y - v * size, size / 8, cream)
    for x, y in ((24, 34), (50, 42), (106, 26), (138, 38), (54, 24)):
        e.leaf(x, y, 7, e.any(0, pi), e.dice.choice(fall[:2]))
