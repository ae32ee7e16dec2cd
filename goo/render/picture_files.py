"""A level's PNG and JPEG files, as pixels. One that cannot be had is no reason to refuse the level."""

import functools
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageOps
from PIL.JpegImagePlugin import JpegImageFile
from PIL.PngImagePlugin import PngImageFile

from goo.files import Stamp, stamp
from goo.level.model import Level
from goo.level.named_files import find_file

LARGEST_FILE = 16 * 2**20
LONGEST_SIDE = 2048
READABLE = f"a whole PNG or JPEG of at most {LONGEST_SIDE} pixels a side"


class StoredPicture(NamedTuple):
    """One version of a readable file, and so a key for whatever is made from it."""

    file: Path
    version: Stamp | None
    size: tuple[int, int]

    def pixels(self, size: tuple[int, int] | None = None) -> NDArray[np.uint8]:
        """Premultiplied RGBA, bottom row first as in a texture. Clear, if the file has gone meanwhile."""
        pixels, (width, height) = _read(self.file, self.version), size or self.size
        if pixels is None:
            return np.zeros((height, width, 4), np.uint8)
        image = Image.frombytes("RGBa", pixels.shape[1::-1], pixels.tobytes())
        return np.array(image.resize((width, height), Image.Resampling.HAMMING))[::-1]


def find_picture(level: Level, name: str | None) -> StoredPicture | None:
    file = find_file(level, name) if name else None
    return stored_picture(file) if file else None


def stored_picture(file: Path) -> StoredPicture | None:
    """None for a file that is unreadable, damaged or too large."""
    return _stored(file, stamp(file))


def read_picture(file: Path) -> NDArray[np.uint8] | None:
    """Premultiplied RGBA, top row first. None for a file that is unreadable, damaged or too large."""
    return _read(file, stamp(file))


@functools.lru_cache(maxsize=4096)  # far more files than their pixels are kept for
def _stored(file: Path, version: Stamp | None) -> StoredPicture | None:
    pixels = _read(file, version)
    return None if pixels is None else StoredPicture(file, version, (pixels.shape[1], pixels.shape[0]))


@functools.lru_cache(maxsize=8)
def _read(file: Path, version: Stamp | None) -> NDArray[np.uint8] | None:
    try:
        if not file.is_file() or file.stat().st_size > LARGEST_FILE:
            return None
        with file.open("rb") as stream:  # by its content, since people rename one sort as the other
            decoder = JpegImageFile if stream.read(2) == b"\xff\xd8" else PngImageFile
        with decoder(file) as image:  # only its header is read so far
            if max(image.size) > LONGEST_SIDE:
                return None
            image.verify()
        with decoder(file) as image:
            upright = ImageOps.exif_transpose(image) if decoder is JpegImageFile else image
            # Pillow would clip 16-bit grey to white.
            eight_bit = upright.point(lambda grey: grey / 257) if upright.mode.startswith("I") else upright
            return np.array(eight_bit.convert("RGBA").convert("RGBa"))
    except (OSError, SyntaxError, ValueError, IndexError):
        return None
