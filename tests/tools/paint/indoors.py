"""Still lifes."""

from math import hypot, pi, sin, tau

from easel import WIDTH, Easel, mix, oval, placed, polar, ramp, rect, star


def fruit(e: Easel) -> None:
    e.wash(
        lambda x, y: mix(ramp((0x38B0B0, 0x185878), x / WIDTH), 0xFFFFFF, 0.14 * (x % 12 < 6)), 3
    )
    with e.inside(rect(6, 4, 40, 36)):
        e.wash(lambda x, y: ramp((0x3890F8, 0xC8F0FF), y / 34))
        e.disc(16, 13, 5, 0xFFE848)
        e.cloud(36, 16, 4, 0xFFFFFF, 0xC8E0F8)
        e.hill(lambda x: 31 + 3 * sin(x / 7), 0x68C040)
        e.tree(36, 36, 5, 0x208838)
    for bar in ([*rect(6, 4, 40, 36), (6, 4), (46, 4)], [(26, 4), (26, 40)], [(6, 22), (46, 22)]):
        e.line(bar, 0xFFF8E8, 1.8)

    def cloth(x: float, y: float) -> int:
        stripes = ((x - 80) / (y - 10) * 5 % 1 < 0.5) + (400 / (y - 10) % 1 < 0.5)
        return (0xFFF8F0, 0xF89890, 0xD83038)[stripes]

    with e.inside(rect(0, 54, WIDTH, 26)):
        e.wash(lambda x, y: cloth(x, max(y, 50)), 3)
    for x, y, hue in (
        (124, 12, 0xFFD020),
        (150, 10, 0xFF5890),
        (137, 19, 0xFFFFFF),
        (153, 26, 0xFF8820),
        (121, 28, 0xB878FF),
    ):
        e.line([(x, y), (138, 42)], 0x48B040, 1)
        e.flower(x, y, 8, 9, hue, 0x804010)
    e.ball(138, 54, 11, 13, 0x2858D8)
    e.box(133, 37, 10, 7, 0x2858D8)
    e.line([(128 + n, 54 + 2 * sin(n)) for n in range(21)], 0xFFFFFF, 1.2)
    _bowl_and_fruit(e)


def _bowl_and_fruit(e: Easel) -> None:
    for turn in range(7):
        e.leaf(84, 20, 19, -pi / 2 + (turn - 3) * 0.32, 0x48C048)
    with e.inside(oval(84, 32, 11, 15)):
        e.ball(84, 32, 11, 15, 0xF8B020)
        for x in range(50, 120, 5):
            for lean in (-30, 30):
                e.line([(x, 15), (x + lean, 50)], 0x985010, 0.7)
    for x, y, size, hue in ((66, 41, 9, 0xE82028), (102, 41, 9, 0x88D028), (81, 46, 8.5, 0xFF8810)):
        e.ball(x, y, size, size, hue)
        e.leaf(x, y - size + 1, 7, -0.7, 0x38A838)
    e.oval(84, 72, 26, 4, 0x401020, 0.5)
    with e.inside(oval(82, 49, 34, 23)[:25]):
        e.ball(82, 52, 36, 26, 0xFFF0D0)
        for x in range(54, 114, 8):
            e.polygon(star(x, 57, 3.6, 1.6, 4), 0x2060C8)
    for row in range(6):
        for grape in range(5 - row * 3 // 4):
            e.ball(103 + grape * 4 + row * 1.7, 48 + row * 3.6, 2.7, 2.7, 0x9040C8)
    _loose_fruit(e)


def _loose_fruit(e: Easel) -> None:
    for size, hue in ((20, 0x187830), (18, 0xE8F8C0), (16, 0xF83850)):
        e.polygon(placed(oval(0, 0, size, size)[:25], 24, 56, 1, 0.15), hue)
    for seed in range(7):
        e.oval(*polar(24, 56, 8 + seed % 2 * 4, 0.5 + seed * 0.4), 0.9, 1.3, 0x301018)
    e.ball(148, 73, 8, 5.4, 0xFFE020)
    for x in (124, 131):
        e.line([(x, 74), (129, 66)], 0x387820, 0.7)
        e.ball(x, 75, 3, 3, 0xB00828)


def library(e: Easel) -> None:
    e.wash(
        lambda x, y: ramp(
            (0x885028, 0x281420), hypot(x - 80, y - 40) / 90 + e.noise(x / 2, y / 20) / 4
        ),
        2,
    )
    spines = (0xD83030, 0xF89020, 0xF0D040, 0x40B058, 0x18A8B8, 0x3060D8, 0x9848C8, 0xF068A0)
    for shelf, runs in enumerate(
        (((2, 34), (62, 116), (140, 158)), ((2, 50), (112, 134)), ((26, 84), (112, 158)))
    ):
        foot = 24 + shelf * 26.5
        for left, right in runs:
            x: float = left
            while x < right - 2:
                wide, tall = e.any(3.4, 6), e.any(14, 22)
                hue = ramp(spines, (x / 170 + shelf / 3 + e.any(0, 0.22)) % 1)
                e.box(x, foot - tall, wide - 0.4, tall, hue)
                e.box(x + wide * 0.65, foot - tall, wide * 0.3, tall, 0x200820, 0.3)
                for band in (e.any(1.5, 3), tall - 3):
                    e.box(x, foot - band, wide - 0.4, 1, 0xFFE8A0)
                e.box(
                    x + 0.9,
                    foot - tall * 0.68,
                    wide - 2.2,
                    e.any(2, 6),
                    e.dice.choice((0xFFF8E0, 0x282030)),
                )
                x += wide
        e.box(0, foot, WIDTH, 3, 0xB87838)
        e.box(0, foot, WIDTH, 0.9, 0xF0B868)
    with e.inside(oval(49, 11, 9, 9)):
        e.wash(lambda x, y: 0x70C848 if e.noise(x / 4, y / 4) > 0.52 else 0x2888E8, 3)
    e.line(
        [*oval(49, 11, 10.4, 10.4)[:16], (49, 21), (49, 23), (44, 23.4), (54, 23.4)], 0xFFD050, 1.2
    )
    e.ball(129, 14, 9.6, 9.6, 0xE8A828)
    e.disc(129, 14, 7.4, 0xFFFCF0)
    e.line([(125, 11), (129, 14), (133, 9)], 0x282030, 1.1)
    for turn in range(9):
        e.leaf(148, 41, e.any(11, 15), -pi / 2 + (turn - 4) * 0.4, 0x50C848)
    e.polygon([(141, 41), (155, 41), (153, 50.5), (143, 50.5)], 0xE86838)
    e.ball(13, 67, 10, 10, 0x68C8F0)
    e.shapes(13, 68, 1, (oval(0, 0, 4, 2.6), 0xFF7010), ([(3, 0), (7, -3), (7, 3)], 0xFF7010))
    e.glow(99, 63, 8, 0xFFB040)
    e.box(96.5, 65, 5, 11, 0xFFF0D0)
    e.oval(99, 61, 1.7, 3.6, 0xFFE860)
    e.oval(99, 76, 7, 1.4, 0xE8A828)
    fur, stripe = 0xFF9830, 0xB85010
    e.line([(102, 46), (108, 50), (108, 57), (104, 61), (106, 67)], fur, 4)
    with e.inside([*oval(87, 46, 20, 15)[24:], (106, 50.5), (68, 50.5)]):
        e.ball(87, 46, 22, 17, fur)
        for x in range(80, 106, 6):
            e.oval(x, 34, 1.4, 10, stripe)
    for side in (-1, 1):
        e.polygon([(67 + 10 * side, 38), (67 + 10 * side, 27), (67 + 2 * side, 33)], fur)
    e.ball(67, 40, 11, 9, fur)
    e.oval(67, 44.5, 5, 3.4, 0xFFF8E8)
    for side in (-1, 1):
        e.oval(67 + 4.6 * side, 39, 2.5, 2.2, 0xA8F060)
        e.oval(67 + 4.6 * side, 39, 0.8, 2, 0x101018)
        e.oval(67 + 6 * side, 49.4, 4, 2, 0xFFF8E8)
    e.polygon([(65.4, 42), (68.6, 42), (67, 44)], 0xF05878)


def clockwork(e: Easel) -> None:
    plate = (0x401858, 0x183878, 0x086868)
    e.wash(lambda x, y: mix(ramp(plate, (x + y) / 240), 0x000010, 0.6 * e.noise(x / 4, y / 4)), 2)
    for x in range(0, 176, 20):
        for y in range(0, 96, 20):
            hue = mix(ramp(plate, (x + y) / 240), 0xFFFFFF, 0.25)
            _gear(e, x + e.any(-4, 4), y + e.any(-4, 4), e.any(8, 12), hue, 4)
    for x, y, size, hue, spokes in (
        (20, 20, 21, 0xF0B030, 6),
        (16, 60, 16, 0xE06838, 5),
        (44, 66, 12, 0x48C8A8, 3),
        (49, 8, 10, 0xC8D0E8, 4),
        (48, 40, 12, 0xE04870, 5),
        (140, 58, 22, 0xD8D8E8, 8),
        (146, 18, 16, 0x58A8F8, 3),
        (119, 10, 11, 0xF88828, 5),
        (108, 72, 11, 0xB070F0, 4),
        (116, 36, 10, 0x98D848, 6),
        (70, 76, 10, 0xF0D048, 5),
    ):
        e.disc(x + 1.5, y + 2, size, 0x000010, 0.35)
        _gear(e, x, y, size, hue, spokes)
    e.ball(82, 36, 27, 27, 0xF0B030)
    for hour in range(12):
        wedge = [(82, 36), *(polar(82, 36, 23, (hour + n / 6) * tau / 12) for n in range(7))]
        e.polygon(wedge, ramp((0xFFF0C0, 0xFFB8A0, 0xB8B0F8, 0xA8F0E0, 0xFFF0C0), hour / 12))
    for hour in range(12):
        marks = [polar(82, 36, reach, hour * tau / 12) for reach in (19 if hour % 3 else 16, 22)]
        e.line(marks, 0x282040, 1 if hour % 3 else 2)
    e.disc(82, 36, 10, 0x203078)
    e.polygon(star(82, 36, 9, 4, 8), 0xFFD848)
    for turn, reach in ((-0.55, 21), (-2.55, 15)):
        e.polygon(placed([(-4, 0), (0, -2), (reach, 0), (0, 2)], 82, 36, 1, turn), 0x181020)
    e.ball(82, 36, 2.4, 2.4, 0xF02848)


def _gear(e: Easel, x: float, y: float, size: float, hue: int, spokes: int) -> None:
    teeth, turn = round(size * 0.9), e.any(0, tau)
    rim = [
        polar(x, y, size - 1.2 + 2.4 * (n % 4 < 2), n * tau / teeth / 4) for n in range(4 * teeth)
    ]
    hole = oval(x, y, size * 0.66, size * 0.66)
    e.polygon([*rim, rim[0], hole[0], *hole[::-1]], hue)
    e.line([*hole, hole[0]], mix(hue, 0x200820, 0.45), 0.8)
    e.line(oval(x, y, size * 0.8, size * 0.8)[22:38], mix(hue, 0xFFFFFF, 0.6), 0.8)
    for spoke in range(spokes):
        e.line([(x, y), polar(x, y, size * 0.72, turn + spoke * tau / spokes)], hue, size / 7)
    e.ball(x, y, size / 4, size / 4, hue)
