"""Many pictures on a few textures, so that they can be drawn together. They are packed in shelves, tallest first."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from goo.geometry import Rectangle
from goo.graphics import gl

PAGE = 2560
DEEPEST_MIPMAP = 4
GUTTER = 2**DEEPEST_MIPMAP  # each picture's edge is repeated so far, and no neighbour bleeds into it


class Region(NamedTuple):
    page: int
    window: Rectangle  # in texture coordinates


class Atlas(gl.Owner):
    def __init__(self, pictures: Sequence[gl.Pixels]) -> None:
        """The first row of each is at the bottom of its window."""
        cells = [tuple(-(-side // GUTTER) * GUTTER + 2 * GUTTER for side in each.shape[1::-1]) for each in pictures]
        corners, sizes = _shelved(cells)
        self.pages = [self.own(gl.Texture(size)) for size in sizes]
        self.regions = []
        for pixels, (across, up), (page, x, y) in zip(pictures, cells, corners, strict=True):
            height, width, _ = pixels.shape
            gutters = (GUTTER, up - height - GUTTER), (GUTTER, across - width - GUTTER), (0, 0)
            self.pages[page].write(np.pad(pixels, gutters, "edge"), (x, y))
            window = np.array([x, y, x + width, y + height], float) + GUTTER
            self.regions.append(Region(page, tuple((window / (sizes[page] * 2)).tolist())))
        for texture in self.pages:
            texture.make_mipmaps(blended=False)


def _shelved(cells: Sequence[tuple[int, ...]]) -> tuple[list[tuple[int, int, int]], list[tuple[int, int]]]:
    """The page and the corner of each cell, and the size of each page."""
    corners, sizes = [(0, 0, 0)] * len(cells), [(0, 0)] * bool(cells)
    x = y = 0
    for index in sorted(range(len(cells)), key=lambda index: -cells[index][1]):
        width, height = cells[index]
        if x + width > PAGE:
            x, y = 0, sizes[-1][1]
        if y + height > PAGE:
            x = y = 0
            sizes.append((0, 0))
        corners[index] = len(sizes) - 1, x, y
        x += width
        sizes[-1] = max(sizes[-1][0], x), max(sizes[-1][1], y + height)
    return corners, sizes
