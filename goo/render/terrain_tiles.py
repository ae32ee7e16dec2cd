"""Terrain that is too large for one distance field, cut into square tiles that are baked as the camera nears them.

The tiles in view lie in one texture that wraps round, as in a clipmap. So scrolling writes only those that come into
view, and a shader reads the texture as it would a whole field.
"""

import functools
import math
from collections.abc import Callable, Iterator
from itertools import product
from typing import NamedTuple

import numpy as np

from goo.arrays import Floats
from goo.geometry import Rectangle, grown
from goo.graphics import gl
from goo.graphics.baking import as_bytes
from goo.graphics.distance_fields import OutlineField, Plane, TexelGrid, resampled
from goo.graphics.view import View
from goo.level.shapes import bounding_box
from goo.render.caves import back_walls
from goo.render.landform import CELL, FINEST, Floor, Land, Landform, floor_of, gloom, relief, run_on, with_caves

TILE = 128  # texels a side
APRON = 24  # texels that are baked round a tile and thrown away, so that it agrees with its neighbours
CAVE_TEXEL = CELL // 2  # texels of the field
MOST_IN_VIEW, LONGEST_VIEW = 1_300_000, 3500  # texels; a wider view takes tiles of half the density, and so on
MOST_SURVEYED = 200_000  # texels
KEPT_TILES = 512  # 70 KB each
OVERHANG = 1.5  # metres: what grows on terrain so far outside the view may reach into it


class Tile(NamedTuple):
    density: float
    column: int
    row: int

    def grid(self, apron: int = 0) -> TexelGrid:
        left, bottom = ((index * TILE - apron) / self.density for index in (self.column, self.row))
        return TexelGrid(left, bottom, TILE + 2 * apron, TILE + 2 * apron, self.density)


class Survey:
    """A coarse field of the whole, for what no tile can tell by itself: where the caves are, and how deep it lies."""

    def __init__(self, land: Land, area: Rectangle) -> None:
        self.land, self.loops = land, run_on(land.shapes, land.bounds)
        self.boxes = np.array([bounding_box(loop) for loop in self.loops])
        metres = max(area[2] - area[0], 1.0) * max(area[3] - area[1], 1.0)
        density = min(FINEST / CAVE_TEXEL, math.sqrt(MOST_SURVEYED / metres))
        self.grid = TexelGrid.over(area, density)
        solid = OutlineField(self.loops, self.grid).solid
        self.darkness = gloom(solid.astype(np.float32), density)
        caves = back_walls(solid & land.surface.caves, density)
        self.walls, self.shadows = ((caves[..., channel] / 255).astype(np.float32) for channel in (0, 1))

    def on(self, plane: Plane, grid: TexelGrid) -> Plane:
        return resampled(plane, self.grid, grid)


survey = functools.lru_cache(maxsize=8)(Survey)


@functools.lru_cache(maxsize=KEPT_TILES)
def baked(whole: Survey, tile: Tile) -> Landform:
    grid, boxes = tile.grid(APRON), whole.boxes
    near = ((boxes[:, :2] <= grid.region[2:]) & (boxes[:, 2:] >= grid.region[:2])).all(axis=1)
    field = OutlineField([whole.loops[index] for index in np.flatnonzero(near)], grid)
    coarse = tile.grid().coarser(CAVE_TEXEL)
    walls = whole.on(whole.walls, coarse)
    caves = as_bytes(walls, whole.on(whole.shadows, coarse), walls, walls)
    return with_caves(relief(field, whole.land, whole.on(whole.darkness, grid)).inset(APRON), caves, endless=False)


class _Window(NamedTuple):
    density: float
    columns: range
    rows: range

    @classmethod
    def of(cls, view: View) -> "_Window":
        width, height = (side / view.scale * FINEST for side in view.size)
        excess = max(math.sqrt(width * height / MOST_IN_VIEW), max(width, height) / LONGEST_VIEW, 1.0)
        density = FINEST / 2 ** math.ceil(math.log2(excess))
        area = grown(view.visible, max(OVERHANG, CELL / density))
        left, bottom, right, top = (math.floor(side * density / TILE) for side in area)
        return cls(density, range(left, right + 1), range(bottom, top + 1))

    def tiles(self, ring: int = 0) -> Iterator[Tile]:
        columns, rows = (range(each.start - ring, each.stop + ring) for each in (self.columns, self.rows))
        return (Tile(self.density, column, row) for row, column in product(rows, columns))


class Mosaic(NamedTuple):
    """The tiles in view, put together. Its parts mean what a `Landform`'s do."""

    reach: float
    border: Floats
    interior: Floats
    caves: Floats
    floor: Floor
    litter: gl.Rows


class Clipmap(gl.Owner):
    def __init__(self, whole: Survey, scatter: Callable[[Landform, Tile], gl.Rows]) -> None:
        """`scatter` paints what grows on a tile."""
        self._whole, self._scatter = whole, scatter
        self._window: _Window | None = None
        self._slots = 0, 0  # columns and rows of tiles that the textures hold
        self._held: dict[Tile, tuple[Landform, gl.Rows]] = {}
        self._ahead: list[Tile] = []  # round the view, the likeliest to be needed last
        self._centre = 0j
        self.uniforms: dict[str, object] = {}

    def update(self, view: View) -> Mosaic | None:
        """Returns None if the same tiles are in view as before. Such a frame bakes some of those round them."""
        window, centre = _Window.of(view), complex(*view.centre)
        heading, self._centre = centre - self._centre, centre
        if window == self._window:
            self._bake_ahead(window, heading)
            return None
        self._window, (columns, rows) = window, self._slots
        if (
            len(window.columns) > columns
            or len(window.rows) > rows
            or columns * rows > 4 * len(window.columns) * len(window.rows)
        ):
            self._make_textures(len(window.columns) + 1, len(window.rows) + 1)
        self._held = {tile: self._held.get(tile) or self._write(tile) for tile in window.tiles()}
        self._ahead = [tile for tile in window.tiles(ring=1) if tile not in self._held]
        size = TILE / window.density
        self.uniforms["region"] = 0.0, 0.0, 1 / (self._slots[0] * size), 1 / (self._slots[1] * size)
        return self._mosaic(window)

    def _bake_ahead(self, window: _Window, heading: complex) -> None:
        if self._ahead:
            middle = complex(window.columns[0] + window.columns[-1], window.rows[0] + window.rows[-1]) / 2
            across, up = heading.real / len(window.columns), heading.imag / len(window.rows)
            self._ahead.sort(key=lambda tile: (tile.column - middle.real) * across + (tile.row - middle.imag) * up)
        spent = 0
        while self._ahead and spent < 2:  # one tile with an edge, or two without, and any that are baked already
            misses = baked.cache_info().misses
            has_edge = len(baked(self._whole, self._ahead.pop()).rim) > 0
            spent += (baked.cache_info().misses - misses) * (1 + has_edge)

    def _make_textures(self, columns: int, rows: int) -> None:
        self.release()
        self._slots, self._held = (columns, rows), {}
        self._field, self._caves = (
            self.own(gl.Texture((columns * side, rows * side), repeat=(True, True)))
            for side in (TILE, TILE // CAVE_TEXEL)
        )
        self.uniforms |= {"field": self._field, "cave": self._caves}

    def _write(self, tile: Tile) -> tuple[Landform, gl.Rows]:
        land, column, row = baked(self._whole, tile), tile.column % self._slots[0], tile.row % self._slots[1]
        for texture, pixels in ((self._field, land.pixels), (self._caves, land.cave_pixels)):
            texture.write(pixels, (column * len(pixels), row * len(pixels)))
        return land, self._scatter(land, tile)

    def _mosaic(self, window: _Window) -> Mosaic:
        lands, litter = zip(*self._held.values(), strict=True)
        across = len(window.columns)
        hides = np.vstack(
            [np.hstack([land.hides for land in lands[at : at + across]]) for at in range(0, len(lands), across)]
        )
        border, interior, caves = (
            np.concatenate([getattr(land, part) for land in lands]) for part in ("border", "interior", "caves")
        )
        floor = floor_of(hides, lands[0].grid.coarser(CELL))
        return Mosaic(lands[0].reach, border, interior, caves, floor, np.concatenate(litter))
