"""Scenes of travel."""

from itertools import pairwise
from math import hypot, sin

from easel import HEIGHT, WIDTH, Easel, mix, oval, ramp, rect, star, under


def train(e: Easel) -> None:
    e.wash(lambda x, y: ramp((0x2070E0, 0x78C8FF, 0xFFF0C8), y / 56 + x / 400), 2)
    e.glow(148, 9, 10, 0xFFD850)
    e.disc(148, 9, 6, 0xFFF488)
    peaks = under(lambda x: 50 - 46 * e.noise(x / 19, 2) + x / 16)
    with e.inside(peaks):
        e.wash(lambda x, y: mix(0x4858B0, 0x98A0E0, e.noise(x / 5 - y / 8, y / 14)), 2)
        e.polygon([*((x, 23 + 9 * e.noise(x / 3)) for x in range(161)), (80, -999)], 0xFFFFFF, 0.85)
    e.hill(lambda x: 60 - 12 * e.noise(x / 18, 8), 0x48A058)
    e.hill(lambda x: 66 + 3 * sin(x / 11), 0x98D048)
    for y in range(116, 162):
        e.oval(
            84 + sin(y / 7) * (y - 110) / 5,
            y / 2,
            (y - 110) / 2.6,
            0.6,
            mix(0xB8F0FF, 0x1878E0, (y - 116) / 46),
        )
    for left in range(-8, WIDTH, 26):
        arch = oval(left + 13, 57, 10, 9)[24:]
        pier = [(left, 44), (left + 26, 44), (left + 26, 80), (left + 23, 80), *arch[::-1]]
        outline = [*pier, (left + 3, 80), (left, 80)]
        with e.inside(outline):
            e.polygon(outline, 0x904830)
            for y in range(44, HEIGHT, 2):
                for x in range(left - y % 4, left + 26, 4):
                    e.box(x, y, 3.6, 1.7, mix(0xC86840, 0xF8B878, e.any(0, 1)))
        e.line(arch, 0xFFE8C0, 1.2)
    e.box(0, 43, WIDTH, 2, 0x483038)
    for n in range(12):
        e.ball(
            124 - n * 7.5,
            19 - 13 * (1 - 0.75**n) + e.any(-1, 1),
            3 + n * 0.55,
            2.4 + n * 0.35,
            0xFFFFFF,
        )
    _train_and_trees(e)


def _train_and_trees(e: Easel) -> None:
    for x, hue in ((6, 0x2060D0), (35, 0xFFB818), (64, 0xD82830)):
        e.box(x, 30, 27, 10, hue)
        e.box(x - 1, 28.4, 29, 2, 0x303040)
        for window in range(4):
            e.box(x + 2 + window * 6.2, 32, 4.2, 4, 0xE0F8FF)
        for wheel in (5, 22):
            e.disc(x + wheel, 41, 2.4, 0x202028)
    e.shapes(
        94, 40, 1,
        (rect(10, -10, 25, 9), 0x108848), (rect(10, -9, 25, 1.6), 0x78E0A0),
        (rect(0, -14, 12, 14), 0x0C6838), (rect(-1, -15.5, 14, 2), 0x202028),
        (rect(3, -12, 6, 5), 0xFFE890), (oval(20, -10, 2.6, 3), 0xFFC830),
        ([(28, -10), (26, -18), (34, -18), (32, -10)], 0x202028),
        (oval(35, -5.5, 2.4, 4.5), 0x202028),
        ([(0, -2), (37, -2), (42, 3), (33, 3), (33, 0), (0, 0)], 0xD82830),
        *((oval(x, -0.6, size, size), hue) for x in (7, 17, 27)
          for size, hue in ((4.2, 0x202028), (3, 0xF04040))),
        (rect(7, -0.6, 20, 1.1), 0xFFFFFF),
    )  # fmt: skip
    for x, tall in ((4, 30), (14, 22), (26, 14), (134, 16), (146, 26), (156, 32)):
        e.pine(x, 82, tall, 0x0C5038, 0x38A058)
    for x, hue in ((50, 0xFF88B0), (114, 0xF8A020)):
        e.tree(x, 80, 6, hue)


def desert(e: Easel) -> None:
    dusk = (0xFFF8B0, 0xFFC040, 0xFF6850, 0xB03890, 0x403098)
    e.wash(lambda x, y: ramp(dusk, hypot((x - 88) / 2.3, y - 46) / 56), 2)
    e.stars(24, 12)
    e.disc(88, 38, 14, 0xFFF8C8)
    for x, y, wide in ((20, 9, 20), (66, 18, 18), (112, 11, 22), (104, 28, 14), (150, 20, 12)):
        e.oval(x, y + 1, wide, 1.9, 0xFFC880)
        e.oval(x + 3, y - 0.4, wide, 1.8, 0xA03888)
    for x, wide, top in ((-4, 30, 22), (32, 5, 26), (50, 14, 36), (116, 24, 27), (146, 4, 31)):
        mesa = [(x - 12, 52), (x - 1, 42), (x, top), (x + wide, top + 1), (x + wide + 1, 42)]
        with e.inside([*mesa, (x + wide + 12, 52)]):
            e.wash(lambda u, v: ramp((0x602040, 0xB84030, 0xF08040), e.noise(u / 18, v / 1.6)), 2)
            e.box(x + wide * 0.7, top, 30, 30, 0x401040, 0.35)
    with e.inside(rect(0, 50, WIDTH, 30)):
        e.wash(lambda x, y: ramp((0xB85038, 0xF09848, 0xFFD888), e.noise(x / 16, y / 2.4)), 2)
    e.polygon([(86, 50), (90, 50), (122, 80), (50, 80)], 0x483858)
    for near, far in ((51, 53), (55, 58), (61, 66), (70, 78)):
        e.polygon(
            [(88 + s * (y - 49) / 24, y) for s, y in ((-1, near), (1, near), (1, far), (-1, far))],
            0xFFE040,
        )
    e.shapes(
        102, 72, 1,
        (rect(-8, 0, 3, 4), 0x181020), (rect(5, 0, 3, 4), 0x181020),
        ([(-9, 1), (-9, -8), (-7, -15), (7, -15), (9, -8), (9, 1)], 0xFFF8E8),
        (rect(-9, -7, 18, 8), 0x18B8C0), (rect(-6, -13, 12, 4.6), 0x304878),
        (rect(-8, -5, 2.4, 3), 0xFF2830), (rect(5.6, -5, 2.4, 3), 0xFF2830),
        (rect(-5, -18, 10, 3), 0xD83860),
    )  # fmt: skip
    for x, foot, tall in ((18, 80, 44), (144, 78, 34), (48, 62, 16), (124, 58, 10)):
        for points in (
            [(0, 0), (0, -0.95)],
            [(0, -0.35), (-0.22, -0.4), (-0.22, -0.7)],
            [(0, -0.5), (0.2, -0.55), (0.2, -0.8)],
        ):
            for shift, wide, hue in ((0, 0.14, 0x105840), (-0.02, 0.06, 0x48B058)):
                limb = [(x + (u + shift) * tall, foot + v * tall) for u, v in points]
                e.line(limb, hue, wide * tall)
                e.disc(*limb[-1], wide * tall / 2, hue)
    for x, y in ((5, 76), (36, 75), (130, 77), (156, 72)):
        for u, v in ((0, 0), (-3.4, -4.6), (3, -5)):
            e.ball(x + u, y + v, 2.8, 3.4, 0x68B858)
        e.flower(x + 3, y - 9, 2.4, 6, 0xFF3888, 0xFFE040)
    for x, y, size in ((52, 8, 4), (136, 6, 3), (76, 28, 3)):
        e.bird(x, y, size, 0x301040)


def chart(e: Easel) -> None:
    def height(x: float, y: float) -> float:
        isles = ((76, 38, 40), (124, 20, 21), (30, 16, 15), (120, 68, 12))
        shore = max(1 - hypot(x - u, (y - v) * 1.4) / reach for u, v, reach in isles)
        return shore + 0.7 * e.noise(x / 11, y / 9) - 0.35

    def ground(x: float, y: float) -> int:
        level = height(x, y)
        if level < 0:
            sea = ramp((0x90F0E0, 0x28B0D0, 0x1868B0, 0x183880), -level * 0.9)
            return mix(sea, 0xFFFFFF, 0.3 * (-level % 0.2 < 0.025 and level > -0.5))
        return (
            0x704828
            if level < 0.03
            else ramp((0xFFE8A8, 0xF0D888, 0x88C048, 0x388840), level * 1.6)
        )

    e.wash(ground, 3)
    for x in range(16, WIDTH, 32):
        e.line([(x, 0), (x, HEIGHT)], 0xFFFFFF, 0.4, 0.35)
        e.line([(0, x - 8), (WIDTH, x - 8)], 0xFFFFFF, 0.4, 0.35)
    for x, y, size in ((72, 32, 9), (84, 34, 12), (62, 37, 7), (124, 22, 10)):
        e.shapes(
            x, y, size,
            ([(-0.8, 0), (0, -1.1), (0.8, 0)], 0xB89878),
            ([(0.1, 0), (0, -1.1), (0.8, 0)], 0x685058),
            ([(-0.25, -0.75), (0, -1.1), (0.25, -0.75)], 0xF84018 if x > 100 else 0xFFFFFF),
        )  # fmt: skip
    for x, y in ((54, 46), (66, 54), (100, 36), (30, 18), (120, 70), (135, 24), (74, 46)):
        e.line([(x, y), (x + 1, y - 6)], 0x704020, 1)
        for frond in range(5):
            e.leaf(x + 1, y - 6, 5.5, 2.7 + frond, 0x18A040)
    trail = [(28 + n * 2.2, 40 + 5 * sin(n / 3.2) + n / 4) for n in range(29)]
    for dash in list(pairwise(trail))[::2]:
        e.line(dash, 0xD81820, 1.1)
    for lean in (-4, 4):
        e.line([(94 - lean, 44), (94 + lean, 52)], 0xD81820, 2)
    _things_at_sea(e)


def _things_at_sea(e: Easel) -> None:
    e.shapes(
        17, 44, 1,
        ([(-12, -3), (-6, -1), (7, -1), (13, -3), (8, 4), (-9, 4)], 0x683018),
        *((rect(x - 0.4, -16, 0.8, 15), 0x402010) for x in (-4, 4)),
        *((oval(x, y, 3.6, 2.8), 0xFFF8E8) for x in (-4, 4) for y in (-11, -5)),
        (rect(4, -18, 5, 3), 0xE82030),
    )  # fmt: skip
    e.disc(146, 60, 11, 0xFFF0C8)
    e.line([*oval(146, 60, 9, 9), (155, 60)], 0x905020, 0.8)
    e.polygon(star(146, 60, 9, 3.4, 8), 0xE8A020)
    e.polygon(star(146, 60, 14, 2.8, 4), 0xC02030)
    for x in (24, 37, 50):
        e.line(oval(x, 73, 4, 6)[24:], 0x60E060, 3)
    e.line([(14, 73), (14, 63), (8, 62)], 0x60E060, 3.6)
    e.disc(12, 61.6, 0.9, 0xD81820)
    e.ball(84, 73, 9, 4.4, 0x9060D8)
    e.polygon([(91, 73), (99, 67), (97, 72), (101, 75)], 0x9060D8)
    e.disc(79, 72, 0.9, 0xFFFFFF)
    e.ball(150, 11, 5, 5.5, 0xFF6088)
    for arm in range(5):
        e.line(
            [(146 + 2 * arm + (arm - 2) * n / 5 + sin(n / 1.4), 14 + n) for n in range(10)],
            0xFF6088,
            1.3,
        )
    e.polygon(star(8, 9, 6, 2.6), 0xFFA030)
    e.cloud(68, 9, 5, 0xFFFFFF, 0xC0D8F0)
    for x, y in ((94, 6), (102, 9), (52, 7)):
        e.bird(x, y, 3, 0xFFFFFF)
