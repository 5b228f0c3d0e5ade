"""Scenes round one building."""

from math import cos, hypot, pi, sin, tau

from easel import WIDTH, Easel, mix, oval, placed, polar, ramp, rect, under

RAINBOW = (0xF83848, 0xFF9820, 0xFFE030, 0x40D060, 0x28B0F8, 0xA860F0)


def lighthouse(e: Easel) -> None:
    dusk = (0xFFF0A0, 0xFFB050, 0xF86878, 0x9050B8, 0x303890, 0x182060)
    e.wash(lambda x, y: ramp(dusk, hypot((x - 30) / 2.4, y - 48) / 70), 2)
    e.stars(30, 16)
    e.glow(30, 44, 15, 0xFFA040)
    e.disc(30, 44, 11, 0xFFF8C0)
    for x, y, size in ((12, 20, 7), (58, 33, 7), (84, 9, 5), (148, 30, 6)):
        e.cloud(x, y, size, 0xFFC8A8, 0xB05898)
    e.polygon([(118, 13), (0, -7), (0, 11)], 0xFFF8B0, 0.4)
    e.polygon([(118, 13), (160, 6), (160, 20)], 0xFFF8B0, 0.4)
    for row in range(9):
        level, deep = (
            49 + row * row * 0.3 + row * 1.3,
            ramp((0x6858C0, 0x1878C0, 0x083878), row / 8),
        )
        for drop, colour in ((0, mix(deep, 0xFFFFFF, 0.5)), (0.4 + row / 12, deep)):
            e.hill(lambda x, y=level + drop, n=row: y - n / 4 * abs(sin(x / (3 + n) + n)), colour)
    for y in range(50, 76, 2):
        e.oval(30 + 3 * sin(y * 1.3), y, e.any(4, 11), 0.55, 0xFFE898)
    e.polygon([(84, 80), (92, 62), (102, 52), (160, 47), (160, 80)], 0x48A048)
    for _ in range(60):
        x, y = e.any(90, 162), e.any(59, 82)
        e.ball(x, max(y, 152 - x), e.any(4, 7), e.any(3, 5), mix(0x685880, 0xC88868, e.any(0, 1)))
    tower = [(113, 18), (123, 18), (127, 55), (109, 55)]
    with e.inside(tower):
        for band in range(5):
            e.box(108, 18 + band * 7.4, 20, 8, 0xFFF8F0 if band % 2 else 0xE82830)
        e.polygon([(120, 18), (128, 18), (128, 55), (122, 55)], 0x301860, 0.35)
    e.glow(118, 13, 8, 0xFFE060)
    e.box(114, 10, 8, 7, 0xFFF8B0)
    e.box(111, 16.5, 14, 2, 0x282040)
    e.polygon([(112, 10), (118, 4), (124, 10)], 0xC01828)
    e.box(116, 48, 4, 7, 0x282040)
    e.box(132, 43, 20, 10, 0xFFF0E0)
    e.polygon([(130, 43), (134, 36), (150, 36), (154, 43)], 0xC83828)
    for x, y in ((135, 45), (141, 45), (147, 45), (116.5, 27)):
        e.box(x, y, 3, 4, 0xFFB820)
    e.shapes(
        62, 65, 1,
        ([(-1, -22), (-1, -1), (-13, -1)], 0xFFFFFF),
        ([(1, -19), (11, -1), (1, -1)], 0xFFD030),
        ([(-14, 0), (14, 0), (9, 5), (-10, 5)], 0xE03030),
    )  # fmt: skip
    for x, y, size in ((46, 18, 4), (72, 22, 3), (92, 34, 4), (8, 33, 3)):
        e.bird(x, y, size, 0xFFFFFF)


def castle(e: Easel) -> None:
    e.wash(lambda x, y: ramp((0x1860D8, 0x60B8FF, 0xFFF0D0), y / 62 + x / 500), 2)
    e.glow(146, 10, 11, 0xFFD850)
    e.disc(146, 10, 6.5, 0xFFF070)
    for x, y, size in ((10, 30, 7), (46, 10, 6), (120, 16, 6), (150, 34, 7)):
        e.cloud(x, y, size, 0xFFFFFF, 0xB8D0F8)
    e.hill(lambda x: 56 - 24 * e.noise(x / 15), 0x8088D8)
    e.hill(lambda x: 58 - 10 * e.noise(x / 12, 7), 0x389078)
    e.hill(lambda x: 52 + ((x - 84) / 19) ** 2, 0x70C040)
    e.hill(lambda x: 69 + 4 * sin(x / 16), 0x40A038)
    e.box(60, 36, 48, 19, 0xE8D8C0)
    for x in range(60, 108, 4):
        e.box(x, 34, 2.4, 3, 0xE8D8C0)
    for _ in range(40):
        e.box(e.any(60, 104), e.dice.between(19, 26) * 2, 3, 1.4, 0xA89088, 0.6)
    for x, top, wide, foot, roof in (
        (73, 22, 8, 34, 0x2868E0),
        (96, 20, 8, 34, 0x8840D0),
        (84, 16, 11, 34, 0xE83040),
        (58, 30, 11, 56, 0xFF9020),
        (110, 30, 11, 56, 0x10A8A0),
    ):
        e.box(x - wide / 2, top, wide, foot - top, 0xFFF4E0)
        e.box(x + wide / 6, top, wide / 3, foot - top, 0xB8A0A8)
        e.polygon([(x - wide * 0.7, top), (x, top - wide), (x + wide * 0.7, top)], roof)
        e.polygon([(x + 1, top), (x, top - wide), (x + wide * 0.7, top)], 0x200840, 0.3)
        e.polygon([(x, top - wide), (x, top - wide - 4), (x + 6, top - wide - 2.5)], 0xFFE030)
        e.oval(x - 0.7, top + 6, 1.3, 2.6, 0x302050)
    e.polygon([*oval(84, 47, 5, 5)[24:], (89, 55), (79, 55)], 0x503020)
    for y in range(110, 162):
        e.oval(84 + sin(y / 9 - 12.2) * (y - 110) / 3, y / 2, 5 + (y - 110) / 9, 0.6, 0xF0D090)
    e.oval(132, 74, 22, 6, 0x2898E8)
    e.shapes(130, 73, 1, (oval(0, 0, 4, 2), 0xFFFFFF), (rect(2.4, -5, 1.4, 5), 0xFFFFFF))
    e.polygon([(133.6, 68), (136.5, 69), (133.6, 69.8)], 0xFF8020)
    for x, foot, size, hue in ((8, 66, 9, 0x208840), (26, 64, 7, 0xF89828), (42, 62, 5, 0x38A838)):
        e.tree(x, foot, size, hue)
    for x, foot, size, hue in (
        (128, 62, 5, 0xFF88B8),
        (142, 65, 6, 0x208840),
        (156, 70, 8, 0xE85030),
    ):
        e.tree(x, foot, size, hue)
    for _ in range(22):
        e.flower(e.any(0, 62), e.any(71, 80), e.any(2, 3), 5, e.dice.choice(RAINBOW), 0xFFFFFF)
    e.shapes(
        24, 15, 1,
        ([(-2, 0), (-12, -11), (-5, -8), (-1, -13), (2, -8), (7, -10), (4, 0)], 0xFF9040),
        ([(-6, -1), (-14, 3), (-22, -2), (-15, 6), (-5, 3)], 0xD82030),
        (oval(0, 1, 8, 3), 0xD82030),
        ([(5, 0), (10, -4), (9, -7), (12, -5), (17, -2), (11, -1), (7, 3)], 0xD82030),
        ([(17, -2), (27, -1), (24, 1), (27, 4)], 0xFFD030),
    )  # fmt: skip


def pagoda(e: Easel) -> None:
    e.wash(lambda x, y: ramp((0x3878D8, 0x98C8F8, 0xFFD8C8, 0xFFB080), y / 58 + (x - 80) / 700), 2)
    e.disc(98, 17, 11, 0xF84038)
    mountain = under(lambda x: max(16, 56 - 47 * 2 ** (-abs(x - 70) / 20)))
    with e.inside(mountain):
        e.polygon(mountain, 0x5060B0)
        e.polygon([*((x, 25 + 11 * e.noise(x / 2.5)) for x in range(161)), (70, -99)], 0xFFFFFF)
        e.polygon([(71, 14), (74, 30), (69, 40), (80, 58), (160, 58), (160, 14)], 0x282880, 0.3)
    for x, y, size in ((40, 42, 5), (100, 40, 6), (152, 12, 6)):
        e.cloud(x, y, size, 0xFFFFFF, 0xF8C8D0)
    for x in range(0, WIDTH, 4):
        e.ball(x, 54, 4, e.any(3, 6), e.dice.choice((0x207850, 0x48A050, 0xF898B8)))
    e.reflect(56, 0x1868B8, 0.35, squash=1.8)
    for floor in range(5):
        y, half = 62 - floor * 11, 13 - floor * 1.6
        e.box(132 - half, y - 8, 2 * half, 9, 0xD82820)
        for x in (-0.75, -0.2, 0.35):
            e.box(132 + x * half, y - 6, half * 0.4, 4, 0xFFE8A8)
        eaves = [(-half - 9, -11), (-half - 3, -7.5), (half + 3, -7.5), (half + 9, -11)]
        e.polygon(
            placed([*eaves, (half, -10.5), (3, -14), (-3, -14), (-half, -10.5)], 132, y), 0x203848
        )
        e.line(placed(eaves, 132, y), 0x50C0A8, 0.9)
    e.box(131.4, 0, 1.2, 5, 0xFFD040)
    e.hill(lambda x: 62 + (max(0, 124 - x) / 6.5) ** 2, 0x287840)
    for _ in range(16):
        hue = e.dice.choice((0x58B040, 0xFF70A8, 0x9890A0, 0x88C848))
        e.ball(e.any(108, 160), e.any(69, 80), e.any(3, 6), e.any(3, 4), hue)
    e.shapes(
        36, 76, 1,
        *((rect(x, -20, 2.6, 20), 0xF04018) for x in (-10, 7.4)),
        (rect(-13, -16, 26, 2), 0xF04018),
        (rect(-14, -21, 28, 2), 0xF04018),
        ([(-17, -24), (0, -22.6), (17, -24), (15, -21), (-15, -21)], 0x282030),
    )  # fmt: skip
    e.polygon([(68, 70), (94, 69), (89, 74), (73, 74)], 0x603820)
    e.oval(80, 68, 2.4, 3, 0xF8F0E0)
    e.polygon([(75, 65), (80, 61.5), (85, 65)], 0xF0C050)
    boughs = ([(-2, 30), (12, 18), (30, 12), (56, 4)], [(12, 18), (16, 4)])
    for bough in boughs:
        e.line(bough, 0x402028, 2.2)
    for _ in range(70):
        x = e.any(0, 54)
        hue = mix(0xFF68A0, 0xFFE0EC, e.any(0, 1))
        e.flower(x, e.any(0, 33 - x / 2), e.any(2.2, 3.6), 5, hue, 0xD82060)
    for x, y in ((6, 68), (14, 76), (58, 77)):
        e.oval(x, y, 6, 2, 0x38A848)
        e.flower(x, y - 1, 2.6, 7, 0xFFB8D8, 0xFFE040)


def fair(e: Easel) -> None:
    e.wash(lambda x, y: ramp((0x100C40, 0x382088, 0xA83898, 0xFF8858), y / 68 + x / 1200), 2)
    e.stars(70, 40)
    for x, y, size, hue in ((96, 12, 11, 0x58F0FF), (146, 13, 12, 0xFFD848), (8, 8, 8, 0xFF78C8)):
        e.glow(x, y, size * 0.8, hue, 0.4)
        for ray in range(16):
            angle = ray * tau / 16
            e.line([polar(x, y, size * 0.3, angle), polar(x, y, size * 0.85, angle)], hue, 0.7)
            e.disc(*polar(x, y, size, angle), 0.8, 0xFFFFFF)
    track = [(x, 38 - 10 * cos((x - 122) / 8.5) - (x - 80) / 16) for x in range(76, 162)]
    for x, y in track[::4]:
        e.line([(x, y), (x, 70)], 0x301860, 0.8)
    e.line(track, 0x40F0A0, 1.4)
    for (x, y), hue in zip(track[38:58:5], RAINBOW, strict=False):
        e.box(x - 2, y - 3.6, 4, 3, hue)
    e.box(0, 69, WIDTH, 12, 0x381848)
    _wheel(e)
    _tents_and_crowd(e)


def _wheel(e: Easel) -> None:
    for spoke in range(12):
        rim = polar(44, 34, 28, spoke * tau / 12)
        e.line([(44, 34), rim], 0xFFD8F0, 0.7)
    for radius, hue in ((28, 0xFFF0C0), (19, 0x58E0FF), (9, 0xFF78C8)):
        e.line([*oval(44, 34, radius, radius), (44 + radius, 34)], hue, 1.2)
    e.line([(29, 72), (44, 34), (59, 72)], 0xFFFFFF, 2)
    e.ball(44, 34, 4, 4, 0xFFD030)
    for spoke in range(12):
        x, y = polar(44, 34, 28, spoke * tau / 12)
        e.ball(x, y + 2.5, 4, 3.6, RAINBOW[spoke % 6])
        e.box(x - 2.6, y + 0.8, 5.2, 1.8, 0xFFF8D0)


def _tents_and_crowd(e: Easel) -> None:
    for x, half, top, hue in (
        (102, 23, 42, 0xE82838),
        (144, 14, 50, 0x2078E8),
        (10, 10, 56, 0x20B070),
    ):
        eave = (top + 74) / 2
        for stripe in range(9):
            left, right = (x - half + 2 * half * n / 9 for n in (stripe, stripe + 1))
            colour = 0xFFF4E0 if stripe % 2 else hue
            e.box(left, eave, right - left + 0.2, 74 - eave, mix(colour, 0x401040, 0.3))
            e.polygon([(x, top), (left, eave), (right, eave)], colour)
            e.disc((left + right) / 2, eave, half / 9, 0xFFD040)
        e.polygon([(x, eave + 3), (x + half / 3, 74), (x - half / 3, 74)], 0xFFE890)
        e.polygon([(x, top), (x, top - 5), (x + 6, top - 3)], 0xFFD040)
    for x in range(2, WIDTH, 5):
        y, hue = e.any(75, 78), e.dice.choice(RAINBOW)
        e.oval(x, y + 4, 2.2, 3.4, hue)
        e.disc(x, y - 0.5, 1.5, ramp((0x704028, 0xFFD0A8), e.any(0, 1)))
    for n, hue in enumerate(RAINBOW):
        x, y = polar(72, 68, 9 + 4 * (n % 2), -pi / 2 + (n - 2.5) / 5)
        e.line([(x, y), (72, 75)], 0xFFFFFF, 0.3)
        e.ball(x, y, 2.2, 2.7, hue)
