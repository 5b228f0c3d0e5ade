"""Pictures that are worked out more than painted."""

from itertools import pairwise
from math import pi, sin, tau

from easel import HEIGHT, WIDTH, Easel, Point, mix, oval, placed, polar, ramp

LEAD = 0x181428


def peacock(e: Easel) -> None:
    e.wash(lambda x, y: ramp((0xFFD060, 0xFF7850, 0xD82888, 0x581888), (x + y / 2) / 170))
    _butterfly(e, 14, 11, 0.4, 0x2070F0)
    _butterfly(e, 147, 10, -0.5, 0xFFB020)
    e.box(0, 70, WIDTH, 11, 0x064038)
    heart = (80, 74)
    sheen = (0xA0D028, 0x30B048, 0x08A080, 0x0888B8, 0x4850D0)
    for reach, feathers, size in ((74, 15, 9), (57, 12, 8), (41, 9, 7), (26, 7, 5.5)):
        for feather in sorted(range(feathers), key=lambda n: -abs(2 * n + 1 - feathers)):
            along = feather / (feathers - 1)
            angle = pi * (0.98 + 1.04 * along)
            x, y = polar(0, 0, reach, angle)
            eye = heart[0] + x * 1.06, heart[1] + y * 0.9
            _feather(
                e, heart, eye, size, angle, mix(ramp(sheen, along), 0x043028, 0.5 - reach / 150)
            )
    e.oval(80, 74, 13.5, 17.5, 0x081040)
    e.oval(80, 74, 12, 16, 0x1038C8)
    neck = [(79 - 3 * sin((y - 34) / 8), y) for y in range(36, 70)]
    for grow, colours in ((1.4, (0x081040, 0x081040)), (0, (0x18A0FF, 0x1860F0, 0x1038C8))):
        e.oval(81, 35, 6 + grow, 4.6 + grow, colours[0])
        for x, y in neck[: 20 if grow else None]:
            e.disc(x, y, 3.4 + (y - 36) / 7 + grow, ramp(colours, (y - 36) / 32))
    for x, y in ((76, 64), (82, 66), (73, 71), (79, 72), (85, 73), (76, 78), (82, 79)):
        e.line(oval(x, y, 2.4, 2)[:25], 0x40C8FF, 0.9)
    e.polygon([(86, 33), (94, 37), (86, 38)], 0xFFD878)
    e.oval(83, 34.5, 2.8, 1.7, 0xFFFFFF)
    e.disc(83, 34.5, 1.1, 0x081020)
    for tip in ((73, 25), (78, 22), (83, 24)):
        e.line([(79, 31), tip], 0x081040, 0.8)
        e.disc(*tip, 1.6, 0xC0F8FF)


def _butterfly(e: Easel, x: float, y: float, turn: float, colour: int) -> None:
    for grow, ink in ((0.9, LEAD), (0, colour), (-1.7, 0xFFFFFF)):
        for side in (-1, 1):
            upper = oval(4.6 * side, -2.4, 4.6 + 1.6 * grow, 3 + grow, -0.6 * side)
            lower = oval(3 * side, 3.4, 3 + grow, 2.2 + grow, 0.8 * side)
            for wing in (upper, lower):
                e.polygon(placed(wing, x, y, 1, turn), ink)
    e.polygon(placed(oval(0, 0, 1, 5), x, y, 1, turn), LEAD)


def _feather(e: Easel, root: Point, eye: Point, size: float, angle: float, colour: int) -> None:
    sides = [polar(*eye, size * 0.85, angle + turn) for turn in (-pi / 2, pi / 2)]
    e.polygon(oval(*eye, size * 1.15 + 1, size * 0.85 + 1, angle), 0x043030, 0.8)
    e.polygon([root, *sides], mix(colour, 0x043028, 0.25))
    e.polygon(oval(*eye, size * 1.15, size * 0.85, angle), colour)
    e.line([root, eye], 0xE8F0A0, 0.6, 0.7)
    for share, ring in ((0.72, 0xFFC030), (0.5, 0x28E8E0), (0.3, 0x181878)):
        middle = polar(*eye, size * (share - 0.6) * 0.5, angle)
        e.polygon(oval(*middle, size * share * 1.1, size * share * 0.85, angle), ring)


def window(e: Easel) -> None:
    """Stained glass: a sun over hills and waves, with a bird and a border of flowers."""
    sun = (80, 46)
    radii = (0, 14, 24, 37, 52, 70, 100)
    hues = (0xFFF8B0, 0xFFD020, 0xFF8018, 0xE82858, 0x9030C0, 0x2850D8)
    for ring, (inner, outer) in enumerate(pairwise(radii)):
        panes = (1, 14, 18, 22, 28, 34)[ring]
        for pane in range(panes):
            angles = [tau * (pane + ring / 2 + n / 24) / panes for n in range(25)]
            edge = [polar(*sun, outer, angle) for angle in angles]
            edge += [polar(*sun, inner, angle) for angle in reversed(angles) if inner]
            lean = 0x18C8D8 if edge[0][0] < 80 else 0xFF58A0
            _pane(e, edge, mix(hues[ring], lean, ring * e.any(0, 0.1)))
    for level, swell, wide, hues_across in (
        (44, 9, 20, (0x187848, 0x68C030, 0x18A890, 0x7848C0, 0x4838A0)),
        (58, 3, 23, (0x1848C0, 0x18A8E0, 0xFFE070, 0x18C8C0, 0x1868D0)),
        (69, 3, 18, (0x182888, 0x1878E0, 0x88E8F8, 0x1888C0, 0x5030B0)),
    ):
        for left in range(-wide, WIDTH + wide, wide):
            xs = range(left, left + wide + 1)
            top = [(x, level + swell * sin(x / (swell * 2.2) + level - 8.9)) for x in xs]
            foot = [(left + wide - 9, HEIGHT + 2), (left - 9, HEIGHT + 2)]
            _pane(e, [*top, *foot], ramp(hues_across, (left + wide / 2) / WIDTH))
    for points, colour in (
        ([(36, 22), (22, 21), (24, 30)], 0xC8E8FF),
        ([(40, 19), (44, 6), (52, 3), (47, 19)], 0xC8E8FF),
        (oval(42, 21, 10, 4, -0.2), 0xFFFFFF),
        ([(44, 20), (38, 7), (25, 4), (33, 19)], 0xFFFFFF),
        ([(54, 15), (60, 18), (54, 20)], 0xFFB020),
        (oval(52, 17, 3.6, 3.6), 0xFFFFFF),
    ):
        _pane(e, points, colour)
    for x, y, size, hue in (
        (12, 62, 12, 0xF02848),
        (146, 58, 13, 0xFFF0F8),
        (142, 14, 9, 0xFFD020),
    ):
        for petal in range(6):
            angle = petal * tau / 6
            _pane(e, oval(*polar(x, y, size * 0.6, angle), size * 0.48, size * 0.33, angle), hue)
        _pane(e, oval(x, y, size * 0.28, size * 0.28), 0xFF9818)


def _pane(e: Easel, edge: list[Point], colour: int) -> None:
    e.polygon(edge, mix(colour, e.dice.choice((0xFFFFFF, 0x000030)), e.any(0, 0.2)))
    e.line([*edge, *edge[:2]], LEAD, 1.1)
