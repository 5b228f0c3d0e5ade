"""Scenes on, over and under water."""

from math import cos, pi, sin, tau

from easel import WIDTH, Easel, mix, oval, placed, polar, ramp


def harbour(e: Easel) -> None:
    e.wash(lambda x, y: ramp((0x2068E0, 0x50B0FF, 0xB0F0FF), y / 50 + x / 260))
    e.glow(148, 7, 9, 0xFFE070)
    e.disc(148, 7, 5, 0xFFE040)
    for x, y, size in ((10, 11, 6), (47, 8, 5), (88, 12, 7), (124, 8, 4)):
        e.cloud(x, y, size, 0xFFFFFF, 0xC0D8F8)
    e.box(65, 12, 6, 20, 0xB86048)
    e.polygon([(64, 12), (68, -2), (72, 12)], 0x28A890)
    e.disc(68, 16, 2, 0xFFF8D8)
    x = 0
    for wide, top, colour, gabled in (
        (14, 22, 0x2068D0, False),
        (14, 18, 0xFFC828, True),
        (20, 24, 0xE03830, False),
        (14, 20, 0x28B080, True),
        (14, 28, 0xFFE8C8, False),
        (20, 22, 0xFF8020, True),
        (14, 18, 0x8858D0, False),
        (14, 26, 0xFF88A8, True),
        (20, 20, 0x18B0D8, False),
        (16, 26, 0xA8D038, True),
    ):
        _house(e, x, top, wide, colour, gabled)
        x += wide
    e.box(0, 52, WIDTH, 4, 0x504858)
    e.box(0, 52, WIDTH, 1, 0xD8C8B0)
    e.reflect(56, 0x0858C8, 0.38, squash=1.5)
    for _ in range(18):
        e.box(e.any(0, WIDTH), e.dice.between(58, 79), e.any(3, 9), 0.8, 0xD0F0FF, 0.5)
    _boat(e, 30, 70, 1, 0xE82830, 0xFFFFFF)
    _boat(e, 122, 72, 1.1, 0xFFFFFF, 0xE83040)
    e.polygon([(66, 66), (88, 65), (84, 71), (69, 71)], 0xFFC820)
    e.box(72, 60, 8, 6, 0xFFFFFF)
    e.box(74, 62, 4, 2, 0x184888)
    e.box(71, 59, 10, 1.5, 0xD82828)
    e.oval(152, 72, 2.5, 3, 0xFF5820)


def _house(e: Easel, x: int, top: int, wide: int, colour: int, gabled: bool) -> None:
    if gabled:
        roof = [(x, top), (x + wide / 2, top - wide / 2), (x + wide, top)]
        e.polygon(roof, colour)
        e.line(roof, 0xFFF8F0, 1.2)
        e.disc(x + wide / 2, top - 2, 1.4, 0x203058)
    else:
        e.box(x + 3, top - 9, 2, 5, 0x703028)
        roof = [(x - 0.5, top), (x + 2, top - 6), (x + wide - 2, top - 6), (x + wide + 0.5, top)]
        e.polygon(roof, e.dice.choice((0xA83820, 0x384060)))
    e.box(x, top, wide, 52 - top, colour)
    e.box(x + wide - 1, top, 1, 52 - top, 0x201040, 0.3)
    for left in range(x + 2, x + wide - 4, 6):
        for y in range(top + 2, 40, 6):
            e.box(left, y, 4, 4, 0xFFFFFF)
            e.box(left + 0.6, y + 0.6, 2.8, 3, e.dice.choice((0x183060, 0x183060, 0xFFE888)))
    e.box(x + 2, 46, wide - 4, 6, 0x302038)
    for stripe, left in enumerate(range(x + 2, x + wide - 2, 2)):
        e.box(left, 44, 2, 4, 0xFFFFFF if stripe % 2 else mix(colour, 0x600020, 0.45))


def _boat(e: Easel, x: float, y: float, size: float, hull: int, sail: int) -> None:
    e.oval(x, y + 5 * size, 13 * size, 2, 0x082060, 0.6)
    for points, colour in (
        ([(-1, -27), (-1, -2), (-14, -2)], sail),
        ([(1, -24), (8, -12), (12, -2), (1, -3)], 0xFFF0C8),
        ([(-0.7, -29), (0.7, -29), (0.7, 0), (-0.7, 0)], 0x402018),
        ([(-15, 0), (16, -1), (11, 5), (-12, 5)], hull),
        ([(-13.4, 3), (12.8, 3), (11, 5), (-12, 5)], 0x182858),
    ):
        e.polygon(placed(points, x, y, size), colour)


def koi(e: Easel) -> None:
    deeps = (0x06284C, 0x085C80, 0x10A0A8, 0x70E0D0)
    e.wash(lambda x, y: ramp(deeps, 1.1 * e.noise(x / 26, y / 18) - 0.4 + (x - y) / 330 + 0.1))
    for _ in range(46):
        x, y, size = e.any(0, WIDTH), e.any(0, 80), e.any(2, 4)
        e.oval(x, y, size * 1.3, size, e.dice.choice((0x042040, 0x58B8B0, 0x308878)), 0.3)
    for x, y in ((66, 12), (100, 68), (146, 34)):
        for radius in (4, 8, 12):
            e.line(oval(x, y, radius, radius), 0xD0FFFF, 0.9, 0.62 - radius / 30)
    _carp(e, 62, 44, 1.25, -0.45, 0xFFF8F0, 0xF03018)
    _carp(e, 108, 26, 1.05, 2.75, 0xFF7818, 0xFFF8F0)
    _carp(e, 118, 58, 0.85, 0.2, 0xFFC828, 0xFF8818)
    _carp(e, 36, 16, 0.7, 0.35, 0xE82828, 0x281828)
    _carp(e, 66, 70, 0.6, 3.3, 0xFF9838, 0x281828)
    pads = ((8, 10, 12), (14, 60, 14), (33, 73, 9), (4, 36, 7), (148, 10, 13), (152, 68, 12))
    for x, y, size in (*pads, (84, 4, 8), (90, 77, 6), (156, 44, 5)):
        notch = e.any(0, tau)
        rim = [polar(x, y, size, notch + 0.25 + n * (tau - 0.5) / 30) for n in range(31)]
        e.disc(x + 1.5, y + 2, size, 0x021830, 0.5)
        e.polygon([(x, y), *rim], mix(0x28A038, 0x98D038, e.any(0, 1)))
        for point in rim[2::4]:
            e.line([(x, y), point], 0x187030, 0.7, 0.6)
        e.line(rim, 0xC8F070, 0.8)
    for x, y, size, hue in ((16, 57, 10, 0xFF4898), (145, 12, 9, 0xB868FF), (150, 68, 7, 0xFF6880)):
        for reach, pale in ((1, 0), (0.72, 0.45), (0.46, 0.85)):
            for petal in range(8):
                angle = petal * tau / 8 + pale
                middle = polar(x, y, size * reach * 0.55, angle)
                shape = oval(*middle, size * reach * 0.5, size * reach * 0.22, angle)
                e.polygon(shape, mix(hue, 0xFFFFFF, pale))
        e.disc(x, y, size * 0.2, 0xFFD018)


def _carp(e: Easel, x: float, y: float, size: float, turn: float, skin: int, patch: int) -> None:
    def bent(points: list[tuple[float, float]], drop: float = 0) -> list[tuple[float, float]]:
        return placed([(u, v + 3 * sin(u / 9)) for u, v in points], x + drop, y + drop, size, turn)

    side = [(18 * cos(n * pi / 24), 5.2 * sin(n * pi / 24)) for n in range(25)]
    side = [(u, v * (0.85 + u / 45) + 0.6) for u, v in side]
    body = side + [(u, -v) for u, v in reversed(side)]
    e.polygon(bent(body, 3), 0x021830, 0.45)
    fin = mix(skin, 0xFFFFFF, 0.5)
    for flip in (-1, 1):
        e.polygon(bent(oval(6, 7 * flip, 4.6, 2, -0.9 * flip)), fin, 0.85)
        e.polygon(bent(oval(-6, 4.4 * flip, 3, 1.2, -0.7 * flip)), fin, 0.85)
        e.polygon(bent(oval(-22, 2.6 * flip, 6.5, 2, -0.5 * flip)), fin, 0.9)
    with e.inside(bent(body)):
        e.polygon(bent(body), skin)
        for u, v, wide in ((12, 0, 3), (3, 2, 4.5), (-3, -3, 3), (-11, 1, 3.2)):
            e.polygon(bent(oval(u, v, wide, 3.2)), patch)
    for flip in (-1, 1):
        e.polygon(bent(oval(14.5, 2.9 * flip, 0.9, 0.9)), 0x101020)


def reef(e: Easel) -> None:
    sea = (0x88F0F0, 0x18B0E0, 0x0868C8, 0x183090)
    e.wash(
        lambda x, y: ramp(sea, y / 90 + abs(x - 56) / 260 + 0.12 * sin((x - 56) / (y + 26) * 13))
    )
    e.hill(lambda x: 66 - 24 * e.noise(x / 13, 3), 0x2048A8)
    for x, tall, hue in (
        (4, 62, 0x18A058),
        (11, 46, 0x68C838),
        (149, 50, 0x68C838),
        (156, 70, 0x18A058),
    ):
        for y in range(80, 80 - tall, -2):
            stem = x + 2.5 * sin(y / 6 + x)
            e.polygon(oval(stem + y % 4 - 1, y, 3.2, 1.3, 0.9 - 0.9 * (y % 4)), hue)
    e.hill(lambda x: 72 + 3 * sin(x / 14), 0xF8DC98)
    for x, size, hue in (
        (26, 10, 0xFF5080),
        (70, 7, 0xFFD030),
        (98, 8, 0xC868FF),
        (134, 10, 0xFF7030),
    ):
        _branch(e, x, 76, size, -pi / 2, hue, 4)
    for x, size, hue in ((10, 9, 0xA050E0), (84, 7, 0x30D0A0), (150, 9, 0xFF60A8)):
        e.disc(x, 79, size, hue)
        for radius in (0.35, 0.7):
            e.line(oval(x, 79, size * radius, size * radius), 0xFFFFFF, 1, 0.45)
    for x, tall in ((44, 12), (49, 18), (54, 10), (113, 13), (118, 9)):
        e.box(x - 2, 78 - tall, 4, tall, 0x8838C8 if x < 80 else 0xF03048)
        e.oval(x, 78 - tall, 2.5, 1.4, 0xFFC0F0)
    star = [polar(62, 75, 2 if n % 2 else 5.5, n * tau / 10 - 1.3) for n in range(10)]
    e.polygon(star, 0xF03828)
    _turtle(e, 108, 20)
    _fish(e, 42, 32, 12, 0xFF7010, 0xFFFFFF)
    _fish(e, 82, 45, -8, 0xFFE020, 0x182060)
    _fish(e, 134, 39, -6, 0xFF4898, 0xFFE860)
    for x, y in ((58, 8), (68, 13), (76, 6), (70, 22), (60, 17)):
        _fish(e, x, y, 3, 0x1838A8, 0x1838A8)
    for x, y, size in ((22, 9, 6), (144, 9, 4.5)):
        for leg in (-0.6, 0, 0.6):
            e.line([(x + leg * size + sin(n), y + n * size / 4) for n in range(9)], 0xFFD0F8, 0.9)
        e.polygon(oval(x, y + 1, size, size)[24:], 0xFF88D8)


def _branch(e: Easel, x: float, y: float, size: float, angle: float, hue: int, forks: int) -> None:
    tip = polar(x, y, size, angle)
    e.line([(x, y), tip], mix(hue, 0xFFFFFF, 0.4 - forks / 10), 1.2 + forks * 0.5)
    for side in (-1, 1) if forks else ():
        _branch(e, *tip, size * 0.72, angle + side * e.any(0.35, 0.65), hue, forks - 1)


def _fish(e: Easel, x: float, y: float, size: float, skin: int, stripe: int) -> None:
    """A negative size faces left."""
    fins = mix(skin, 0x802000, 0.25)
    e.polygon(placed([(-0.7, 0), (-1.5, -0.55), (-1.35, 0), (-1.5, 0.55)], x, y, size), fins)
    e.polygon(placed([(0.5, 0), (-0.1, -0.85), (-0.7, -0.6), (-0.4, 0.8)], x, y, size), fins)
    body = oval(x, y, size, size * 0.58)
    with e.inside(body):
        e.polygon(body, skin)
        for along in (-0.72, -0.2, 0.36):
            e.oval(x + along * size, y, size * 0.11, size, stripe)
    e.disc(x + size * 0.68, y - abs(size) * 0.12, abs(size) * 0.11, 0x101020)


def _turtle(e: Easel, x: float, y: float) -> None:
    for u, v, wide, tall, turn in ((-8, 9, 9, 2.6, 1), (14, 6, 5, 2, 0.6), (-17, 0, 5.5, 3.6, 0.2)):
        e.polygon(oval(x + u, y + v, wide, tall, turn), 0x98D860)
    e.disc(x - 19, y - 1, 1, 0x102018)
    e.oval(x, y + 2, 14, 4, 0xF8E8A0)
    shell = [*oval(x, y + 2.5, 15, 12)[24:], (x + 15, y + 2.5)]
    with e.inside(shell):
        e.polygon(shell, 0x583818)
        for u, v in ((-11, 0), (-4, 0), (3, 0), (10, 0), (-7, -6), (0, -6), (7, -6)):
            e.oval(x + u, y + v, 3, 2.5, 0xD89030)
