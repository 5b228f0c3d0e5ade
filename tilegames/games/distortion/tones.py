"""Arithmetic on colours, each 0xRRGGBB."""


def tone(colour: int) -> int:
    """Brightness, from 0 to 255 * 256."""
    return 77 * (colour >> 16) + 150 * (colour >> 8 & 255) + 29 * (colour & 255)


def vivid(colour: int, boost: float) -> int:
    grey = tone(colour) / 256
    channels = (round(grey + (channel - grey) * boost) for channel in colour.to_bytes(3))
    return int.from_bytes(bytes(min(255, max(0, channel)) for channel in channels))


def lighter(colour: int) -> int:
    """A quarter of the way to white."""
    return colour + ((colour ^ 0xFFFFFF) >> 2 & 0x3F3F3F)


def between(one: int, other: int) -> int:
    return (one & other) + ((one ^ other) >> 1 & 0x7F7F7F)
