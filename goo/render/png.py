"""PNG files, written and read with no imaging library."""

import functools
import struct
import zlib
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from pyglet.extlibs import png

from goo.files import Stamp, stamp

_Reader: Any = png.Reader  # which has no annotations

LARGEST_FILE = 16 * 2**20
LONGEST_SIDE = 2048


def png_bytes(pixels: NDArray[np.uint8]) -> bytes:
    """A (height, width, 3 or 4) array, top row first, as a PNG file."""
    height, width, channels = pixels.shape
    rows = pixels.reshape(height, -1)
    # Filter 2 stores each row as its difference from the one above, which suits skies.
    filtered = np.hstack([np.full((height, 1), 2, np.uint8), np.diff(rows, axis=0, prepend=np.uint8(0))])
    header = struct.pack(">IIBBBBB", width, height, 8, 6 if channels == 4 else 2, 0, 0, 0)
    chunks = (b"IHDR" + header, b"IDAT" + zlib.compress(filtered.tobytes()), b"IEND")
    framed = (struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk)) for chunk in chunks)
    return b"\x89PNG\r\n\x1a\n" + b"".join(framed)


def read_png(file: Path) -> NDArray[np.uint8] | None:
    """Premultiplied RGBA, top row first. None for a file that is unreadable, damaged or too large."""
    return _read(file, stamp(file))


def is_readable(file: Path) -> bool:
    """Whether `read_png` would give pixels. The answer is kept for far more files than their pixels are."""
    return _is_readable(file, stamp(file))


@functools.lru_cache(maxsize=4096)
def _is_readable(file: Path, version: Stamp | None) -> bool:
    return _read(file, version) is not None


@functools.lru_cache(maxsize=8)
def _read(file: Path, version: Stamp | None) -> NDArray[np.uint8] | None:
    try:
        return _decode(file.read_bytes()) if file.is_file() and file.stat().st_size <= LARGEST_FILE else None
    except OSError:
        return None


def _decode(data: bytes) -> NDArray[np.uint8] | None:
    try:
        width, height = struct.unpack(">II", data[16:24])
        packed = b"".join(chunk for name, chunk in _Reader(bytes=data).chunks() if name == b"IDAT")
        # A small file can unpack to gigabytes, whatever size it claims.
        most = 9 * (width + 8) * (height + 8)
        if max(width, height) > LONGEST_SIDE or len(zlib.decompressobj().decompress(packed, most)) >= most:
            return None
        _, _, rows, info = _Reader(bytes=data).asRGBA()
        straight = np.array([np.asarray(row) for row in rows]).reshape(height, width, 4) / (2 ** info["bitdepth"] - 1)
    except (png.Error, zlib.error, struct.error, ValueError, IndexError, EOFError):
        return None
    straight[..., :3] *= straight[..., 3:]
    return (straight * 255 + 0.5).astype(np.uint8)
