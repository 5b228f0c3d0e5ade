"""Repairs a photo whose pixels are all there, but whose metadata or ending Pillow refuses.

A repair only removes data that is not pixels. It never invents pixels that are missing.
"""

import re
import zlib
from collections.abc import Callable
from io import BytesIO
from itertools import product

from PIL import Image

_JPEG_MARKER = re.compile(rb"\xff[^\0\xd0-\xd7\xff]")
"""Matches the start of a JPEG segment, but not the restart markers inside a scan's data."""
_JPEG_END = b"\xff\xd9"
_START_OF_SCAN, _PROGRESSIVE_FRAME, _COMMENT = 0xDA, 0xC2, 0xFE
_FRAMES = (0xC0, 0xC1, _PROGRESSIVE_FRAME)
_APPLICATION_DATA = range(0xE0, 0xF0)
_USEFUL_JPEG_METADATA = re.compile(rb"Exif\0|ICC_PROFILE\0...|JFIF\0.{9}|Adobe.{7}", re.DOTALL)
"""Matches the metadata that gives orientation or colour space, if long enough to be read."""
_NOISE = bytes(number * 89 % 251 for number in range(1, 1000))
_EXTRA_SCAN_DATA = _NOISE + b"".join(bytes((0xFF, 0xD0 + n)) + _NOISE for n in range(8))
"""Bytes that `_last_scan_is_whole` appends to a JPEG. They are valid in any scan."""

_PNG_PIXEL_CHUNKS = (b"IHDR", b"PLTE", b"tRNS", b"IDAT", b"acTL", b"fcTL", b"fdAT", b"IEND")
_USEFUL_PNG_METADATA = (b"eXIf", b"iCCP")

_METADATA_ITEM = re.compile(rb"(infe(?:\x02.{7}|\x03.{9}))(?:Exif|mime)", re.DOTALL)
"""The entry that lists EXIF or XMP data in an AVIF or HEIF file, up to the item's type."""


def repaired(data: bytes, kind: str) -> bytes | None:
    """A copy of a file that is worth decoding again, or None if there is nothing to repair."""
    copy = _REPAIRS[kind](data) if kind in _REPAIRS else None
    return None if copy == data else copy


def _jpeg(data: bytes) -> bytes | None:
    """End the file properly after its last scan, and leave out metadata that is of no use."""
    parts, position = [data[:2]], 2
    missing: set[tuple[int, int]] = set()
    """What the JPEG's scans have yet to supply, as pairs of colour channel and DCT coefficient."""
    is_progressive = False
    while marker := _JPEG_MARKER.search(data, position):
        start, code = marker.start(), marker[0][1]
        position = start + 2 + int.from_bytes(data[start + 2 : start + 4])
        body = data[start + 4 : position]
        if marker[0] == _JPEG_END or position > len(data):
            break
        if code in _FRAMES:
            missing = set(product(body[6::3], range(64)))
            is_progressive = code == _PROGRESSIVE_FRAME
        elif code == _START_OF_SCAN:
            missing -= _completed_by_scan(body, is_progressive)
            next_marker = _JPEG_MARKER.search(data, position)
            position = next_marker.start() if next_marker else len(data)
        is_metadata = code in _APPLICATION_DATA or code == _COMMENT
        if not is_metadata or _USEFUL_JPEG_METADATA.match(body):
            parts.append(data[start:position])
        if code == _START_OF_SCAN and not missing:
            scans = _without_padding(b"".join(parts))
            return scans + _JPEG_END if _last_scan_is_whole(scans, is_progressive) else None
    return None


def _completed_by_scan(header: bytes, is_progressive: bool) -> set[tuple[int, int]]:
    first, last, precision = header[-3:] if is_progressive else (0, 63, 0)
    if precision & 15:  # This scan lacks the lowest bits, which a later scan supplies.
        return set()
    return set(product(header[1:-3:2], range(first, last + 1)))


def _without_padding(scans: bytes) -> bytes:
    """Strip the zeros that may pad a broken download, since they would be decoded as data."""
    if scans.endswith(bytes(64)):
        scans = scans.rstrip(b"\0") + bytes(2)
    return scans.rstrip(b"\xff")


def _last_scan_is_whole(scans: bytes, is_progressive: bool) -> bool:
    """Whether a JPEG's last scan is complete: if it is, appended data does not change the image."""

    def checksum(data: bytes) -> int:
        image = Image.open(BytesIO(data + _JPEG_END), formats=["JPEG"])
        # Decode a progressive JPEG at full size, since a reduced image ignores its last scan.
        if not is_progressive:
            image.draft(None, (1, 1))
        return zlib.crc32(image.tobytes())

    return checksum(scans) == checksum(scans + _EXTRA_SCAN_DATA)


def _png(data: bytes) -> bytes:
    """Leave out metadata that is damaged or of no use."""
    parts, start = [data[:8]], 8
    while start < len(data):
        end = start + 12 + int.from_bytes(data[start : start + 4])
        chunk, start = data[start:end], end
        name = chunk[4:8]
        is_intact = zlib.crc32(chunk[4:-4]).to_bytes(4) == chunk[-4:]
        if name in _PNG_PIXEL_CHUNKS or (name in _USEFUL_PNG_METADATA and is_intact):
            parts.append(chunk)
        elif not name.isalpha():  # The rest of the file is not in PNG's chunk format.
            break
    return b"".join(parts)


def _webp(data: bytes) -> bytes | None:
    """End the file after its last whole chunk, if only metadata can be missing."""
    start, has_all_pixels = 12, False
    while len(head := data[start : start + 8]) == 8:
        name, size = head[:4], int.from_bytes(head[4:], "little")
        # These chunks come after all the pixels, even in an animation.
        has_all_pixels |= name in (b"EXIF", b"XMP ")
        if start + 8 + size > len(data):
            break
        has_all_pixels |= name in (b"VP8 ", b"VP8L")
        start += 8 + size + size % 2
    body = data[8:start].ljust(start - 8, b"\0")
    return b"RIFF" + len(body).to_bytes(4, "little") + body if has_all_pixels else None


def _heif(data: bytes) -> bytes:
    """Hide the metadata by giving it an unknown type. The orientation is stored elsewhere."""
    return _METADATA_ITEM.sub(rb"\1skip", data)


_REPAIRS: dict[str, Callable[[bytes], bytes | None]] = {
    "JPEG": _jpeg,
    "PNG": _png,
    "WEBP": _webp,
    "AVIF": _heif,
    "HEIF": _heif,
}
