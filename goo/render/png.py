"""PNG files as arrays of pixels."""

import functools
import io
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image
from PIL.PngImagePlugin import PngImageFile

from goo.files import Stamp, stamp

LARGEST_FILE = 16 * 2**20
LONGEST_SIDE = 2048


def png_bytes(pixels: NDArray[np.uint8]) -> bytes:
    """A (height, width, 3 or 4) array, top row first, as a PNG file."""
    Image.fromarray(pixels).save(file := io.BytesIO(), "PNG")
    return file.getvalue()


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
        if not file.is_file() or file.stat().st_size > LARGEST_FILE:
            return None
        with PngImageFile(file) as image:  # only its header is read so far
            if max(image.size) > LONGEST_SIDE:
                return None
            image.verify()
        with PngImageFile(file) as image:
            # Pillow would clip 16-bit grey to white.
            eight_bit = image.point(lambda grey: grey / 257) if image.mode.startswith("I") else image
            return np.array(eight_bit.convert("RGBA").convert("RGBa"))
    except (OSError, SyntaxError, ValueError, IndexError):
        return None
