"""Arrays of pixels as PNG files."""

import io

import numpy as np
from numpy.typing import NDArray
from PIL import Image


def png_bytes(pixels: NDArray[np.uint8]) -> bytes:
    """A (height, width, 3 or 4) array, top row first, as a PNG file."""
    Image.fromarray(pixels).save(file := io.BytesIO(), "PNG")
    return file.getvalue()
