"""Shaped lines as distance fields, so that the canvas inks them as it does the game's own letters, at any size.

A line is cut into tiles, each made when it is first seen. A very long line then costs only what shows of it.
"""

import math
from collections import OrderedDict
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from goo.graphics import gl
from goo.graphics.lettering import REACH, TEXELS_PER_UNIT, field_texels
from goo.graphics.pen import bitmap_field
from goo.graphics.shaping import ABOVE, ShapedLine

TILE = 384  # units wide
OVERHANG = 10  # how far ink and its outline may stick out of a line's ends
SAMPLES = 2  # pixels that are painted for a texel, each way
MOST_TEXELS = 12_000_000


@dataclass(frozen=True)
class Tile:
    box: tuple[float, ...]  # as in Glyph.box
    field: gl.Texture
    colors: gl.Texture | None  # of its emoji

    @property
    def textures(self) -> list[gl.Texture]:
        return [self.field, self.colors] if self.colors else [self.field]


class LineTextures:
    def __init__(self) -> None:
        self._tiles: OrderedDict[tuple[ShapedLine, int], Tile | None] = OrderedDict()  # the last seen is last
        self._texels = 0

    def tiles(self, line: ShapedLine, left: float, right: float) -> Iterator[Tile]:
        """Those with ink between two places along the line."""
        last = min(right, line.width + OVERHANG) + OVERHANG
        for index in range(max(math.floor((left + OVERHANG) / TILE), 0), math.ceil(last / TILE)):
            if (line, index) not in self._tiles:
                self._tiles[line, index] = tile = _bake(line, index)
                self._texels += _cost(tile)
            self._tiles.move_to_end((line, index))
            if tile := self._tiles[line, index]:
                yield tile

    def trim(self) -> None:
        """Between frames, when no tile is waiting to be drawn."""
        while self._texels > MOST_TEXELS:
            self._drop_oldest()

    def release(self) -> None:
        while self._tiles:
            self._drop_oldest()

    def _drop_oldest(self) -> None:
        _, tile = self._tiles.popitem(last=False)
        self._texels -= _cost(tile)
        for texture in tile.textures if tile else ():
            texture.release()


def _cost(tile: Tile | None) -> int:
    return 1000 + sum(math.prod(texture.size) for texture in (tile.textures if tile else ()))


def _bake(line: ShapedLine, index: int) -> Tile | None:
    left = index * TILE - OVERHANG
    width = min(TILE, math.ceil(line.width + OVERHANG - left))
    # The field near a tile's edge depends on ink beyond it, so more is painted than is shown.
    scale = round(TEXELS_PER_UNIT * SAMPLES)
    pixels = line.picture(left - REACH, width + 2 * REACH, scale)
    inked = np.flatnonzero(pixels[..., 3].any(axis=1)) // scale
    if not len(inked):
        return None
    top = max(int(inked[0] - REACH), 0)
    pixels = pixels[top * scale : int(inked[-1] + 1 + REACH) * scale]
    field = bitmap_field((pixels[..., 3] / 255).astype(np.float32), round(REACH * scale)) / scale
    field = field.reshape(len(field) // SAMPLES, SAMPLES, -1, SAMPLES).mean(axis=(1, 3))
    height, margin = len(pixels) / scale, REACH / (width + 2 * REACH)
    box = left + width / 2, ABOVE - top - height / 2, width / 2, height / 2, margin, 0.0, 1 - margin, 1.0
    colors = None
    if (colored := pixels[..., :3].max(axis=2, keepdims=True) > 0).any():
        colors = gl.Texture.of(pixels * colored)
        colors.make_mipmaps()
    return Tile(box, gl.Texture.of(field_texels(field)), colors)
