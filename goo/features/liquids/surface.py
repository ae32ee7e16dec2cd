"""The picture of some drops: a coarse field of them in two textures, and the tiles of it that are worth shading."""

import math
from typing import Any

import numpy as np

from goo.arrays import Bools
from goo.compiled import Array
from goo.features.liquids.drops import Drops
from goo.features.liquids.kernels import (
    FARTHEST_REACH,
    TILE,
    Cell,
    Grid,
    Look,
    Texel,
    join_streams,
    measure_exposure,
    shade,
    splat,
    submerge,
)
from goo.game.rules.scene import Scene
from goo.graphics import gl
from goo.graphics.view import View
from goo.physics.liquid.particles import SPACING
from goo.vectors import Vectors

CELL_PIXELS = 2.6  # about so many to the side of a cell...
MOST_ROWS = 280  # ...or more, in a view that would have more rows than this
FINEST = 0.025  # metres: the field has no detail below this
TEXTURE_STEP = 128  # textures grow by so many texels, so that they are seldom made again


class Surface:
    def __init__(self, looks: Array[Look]) -> None:
        self._looks = looks
        self._tiles = gl.Quads(4)
        self._textures: list[gl.Texture] = []
        self._uniforms: dict[str, Any] = {}

    def build(self, drops: Drops, grid: Grid, ago: float = 0.0, scene: Scene | None = None) -> None:
        """With a scene, its balls and bodies are seen through the liquid."""
        count = grid.width * grid.height
        cells, colours, shapes = Cell.array(count), Texel.array(count), Texel.array(count)
        tiles = np.zeros((grid.height // TILE, grid.width // TILE), bool)
        exposure = _exposure(drops, grid)
        splat(drops.rows, exposure, ago, grid, cells)
        join_streams(drops.rows, exposure, ago, grid, cells)
        if scene is not None:
            submerge(scene.state.balls.rows, scene.state.bodies.rows, scene.shapes, grid, cells)
        shade(cells, grid, self._looks, np.ones(grid.width), colours, shapes, tiles.ravel())

        self._make_room(grid)
        for texture, texels in zip(self._textures, (colours, shapes), strict=True):
            texture.write(texels[:].view(np.uint8).reshape(grid.height, grid.width, 4))
        corner, (width, height) = grid.origin - grid.step * (0.5 + 0.5j), self._textures[0].size
        self._tiles.upload(_runs(tiles) * (TILE * grid.step) + (corner.real, corner.imag) * 2)
        extent = corner.real, corner.imag, 1 / (width * grid.step), 1 / (height * grid.step)
        self._uniforms = {"colours": self._textures[0], "shapes": self._textures[1], "extent": extent}

    def draw(self, view: View, *defines: str, **uniforms: Any) -> None:
        view.use("liquid", *defines, **self._uniforms, **uniforms)
        self._tiles.draw()

    def _make_room(self, grid: Grid) -> None:
        had = self._textures[0].size if self._textures else (0, 0)
        needed = (math.ceil(side / TEXTURE_STEP) * TEXTURE_STEP for side in (grid.width, grid.height))
        width, height = map(max, had, needed)
        if (width, height) != had:
            for texture in self._textures:
                texture.release()
            self._textures = [gl.Texture((width, height)) for _ in range(2)]

    def release(self) -> None:
        self._tiles.release()
        for texture in self._textures:
            texture.release()


def grid_over(places: Vectors, view: View) -> Grid | None:
    """One that holds what is in view of some drops. It is fixed to the world, so nothing crawls as the camera pans."""
    left, bottom, right, top = view.visible
    low = complex(max(places.real.min() - FARTHEST_REACH, left), max(places.imag.min() - FARTHEST_REACH, bottom))
    high = complex(min(places.real.max() + FARTHEST_REACH, right), min(places.imag.max() + FARTHEST_REACH, top))
    if not (low.real < high.real and low.imag < high.imag):
        return None
    wanted = max(CELL_PIXELS, view.size[1] / MOST_ROWS) / view.scale
    step = FINEST * math.sqrt(2) ** max(round(2 * math.log2(wanted / FINEST)), 0)
    low, high = (low - step * (3 + 3j)) / (TILE * step), (high + step * (3 + 3j)) / (TILE * step)
    first, last = np.floor([low.real, low.imag]), np.ceil([high.real, high.imag])
    width, height = ((last - first) * TILE).astype(int).tolist()
    return Grid(complex(*first) * TILE * step, step, width, height)


def _exposure(drops: Drops, grid: Grid) -> Array[float]:
    """A first, coarser splat tells which drops have few neighbours, and must be drawn tighter to be seen."""
    step = max(SPACING, grid.step)
    first = grid.origin / step
    width, height = (math.ceil(side * grid.step / step) + 2 for side in (grid.width, grid.height))
    coarse = Grid(complex(math.floor(first.real), math.floor(first.imag)) * step, step, width, height)
    cells, exposure = Cell.array(width * height), np.zeros(len(drops))
    splat(drops.rows, exposure, 0.0, coarse, cells)
    measure_exposure(drops.rows, coarse, cells, exposure)
    return exposure


def _runs(tiles: Bools) -> Any:
    """Each row's unbroken runs, as left, bottom, right and top."""
    rows, ends = np.diff(tiles, axis=1, prepend=False, append=False).nonzero()
    return np.column_stack([ends[::2], rows[::2], ends[1::2], rows[::2] + 1])
