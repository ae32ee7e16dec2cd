"""Changes to one shape."""

import math

import numpy as np

from goo.errors import GooError
from goo.geometry import Point, tidy_point
from goo.level import limits
from goo.level.shapes import Circle, Polygon, Shape, Tiles, outlines
from goo.screens.common.tools.shapes import simplified
from goo.vectors import as_points, as_vectors, norm


def as_polygon(shape: Shape) -> Polygon:
    """The same outline with corners that can be pulled."""
    loop, *others = outlines(shape)
    if others:
        raise GooError("These tiles have holes or separate parts, and a polygon has one outline.")
    return Polygon(tuple(map(tidy_point, loop[:: len(loop) // 12 if isinstance(shape, Circle) else 1])))


def rounded(polygon: Polygon) -> Polygon:
    """Cut the corners off, as Chaikin does, but by at most half a metre, so that long flats stay flat."""
    loop = as_vectors(outlines(polygon)[0])
    along = np.roll(loop, -1) - loop
    cut = along * np.minimum(0.25, 0.5 / np.maximum(norm(along), 1e-9))
    return Polygon(simplified(as_points(np.column_stack([loop + cut, loop + along - cut])).tolist(), 0.005))


def tile_at(tiles: Tiles, at: Point) -> tuple[int, int]:
    return math.floor((at[0] - tiles.at[0]) / tiles.size[0]), math.floor((at[1] - tiles.at[1]) / tiles.size[1])


def solid_tiles(tiles: Tiles) -> set[tuple[int, int]]:
    return {(x, y) for y, row in enumerate(reversed(tiles.rows)) for x, tile in enumerate(row) if tile == "#"}


def with_tiles(tiles: Tiles, solid: set[tuple[int, int]]) -> Tiles | None:
    """A map on the same grid, just large enough for some solid tiles. None if there are none."""
    if not solid:
        return None
    xs, ys = (range(min(axis), max(axis) + 1) for axis in zip(*solid, strict=True))
    if len(xs) * len(ys) > limits.TILES:
        raise GooError(f"A map has at most {limits.TILES:,} tiles.")
    rows = tuple("".join("#" if (x, y) in solid else "." for x in xs) for y in reversed(ys))
    return Tiles(tidy_point(np.add(tiles.at, np.multiply((xs[0], ys[0]), tiles.size))), tiles.size, rows)
