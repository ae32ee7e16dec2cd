"""Outlines as grids of distances, from which shaders draw smooth edges, bevels and turf at any zoom."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from goo.arrays import Bools, Floats
from goo.geometry import Rectangle
from goo.vectors import as_points, as_vectors, norm, unit

Plane = NDArray[np.float32]

PIECE = 4.0  # texels: edges are cut this short, so that each is near only a small square of the grid
PIECES_AT_ONCE = 2000


@dataclass(frozen=True)
class TexelGrid:
    """Square texels in rows from the bottom up."""

    left: float
    bottom: float
    columns: int
    rows: int
    density: float  # texels to the metre

    @classmethod
    def over(cls, region: Rectangle, density: float) -> "TexelGrid":
        left, bottom, right, top = region
        columns, rows = (max(math.ceil(span * density / 8), 1) * 8 for span in (right - left, top - bottom))
        return cls(left, bottom, columns, rows, density)

    @property
    def region(self) -> Rectangle:
        return self.left, self.bottom, self.left + self.columns / self.density, self.bottom + self.rows / self.density

    def to_texels(self, points: Floats) -> Floats:
        """The centres of texels are at whole numbers."""
        return (points - (self.left, self.bottom)) * self.density - 0.5

    def to_world(self, texels: Floats) -> Floats:
        return (texels + 0.5) / self.density + (self.left, self.bottom)

    def coarser(self, factor: int) -> "TexelGrid":
        return TexelGrid(self.left, self.bottom, self.columns // factor, self.rows // factor, self.density / factor)

    def centres(self) -> tuple[Floats, Floats]:
        """x as a row and y as a column, which broadcast to the grid."""
        x = self.left + (np.arange(self.columns) + 0.5) / self.density
        return x[None, :], self.bottom + (np.arange(self.rows)[:, None] + 0.5) / self.density


class OutlineField:
    """The union of some closed outlines, each with its solid on the left, on a grid."""

    def __init__(self, outlines: Sequence[Floats], grid: TexelGrid) -> None:
        self.grid = grid
        none = np.empty((0, 2))
        starts = grid.to_texels(np.concatenate([none, *outlines]))
        ends = grid.to_texels(np.concatenate([none, *(np.roll(outline, -1, axis=0) for outline in outlines)]))
        self.solid = _filled(starts, ends, grid)
        self.starts, self.steps = _pieces(starts, ends, grid)
        self.normals = as_points(-1j * unit(as_vectors(self.steps)))
        # Where two solids meet or overlap, their edges are no part of the surface.
        column, row = np.rint(self.starts + self.steps / 2 + 0.9 * self.normals).astype(int).T
        self.exposed: Bools = ~self.solid[row.clip(0, grid.rows - 1), column.clip(0, grid.columns - 1)]

    def depth(self, reach: float) -> Plane:
        """Metres inside the surface, and negative outside it, up to a reach."""
        to_surface = self._distance(self.exposed, reach)
        return np.where(self.solid, to_surface, -np.minimum(to_surface, self._distance(~self.exposed, reach)))

    def _distance(self, chosen: Bools, reach: float) -> Plane:
        grid = self.grid
        side = math.ceil(reach * grid.density + PIECE / 2)
        offsets = np.arange(-side, side + 1)
        nearest = np.full(grid.rows * grid.columns, reach, np.float32)
        every = np.flatnonzero(chosen)
        for first in range(0, len(every), PIECES_AT_ONCE):
            batch = every[first : first + PIECES_AT_ONCE]
            start, step = (part[batch].T.astype(np.float32)[:, :, None, None] for part in (self.starts, self.steps))
            middle = np.rint(start + step / 2).astype(int)
            column = (middle[0] + offsets).clip(0, grid.columns - 1)
            row = (middle[1] + offsets[:, None]).clip(0, grid.rows - 1)
            x, y = column.astype(np.float32) - start[0], row.astype(np.float32) - start[1]
            share = ((x * step[0] + y * step[1]) / (step[0] ** 2 + step[1] ** 2)).clip(0, 1)
            far = np.sqrt((x - share * step[0]) ** 2 + (y - share * step[1]) ** 2) / np.float32(grid.density)
            np.minimum.at(nearest, (row * grid.columns + column).ravel(), far.ravel())
        return nearest.reshape(grid.rows, grid.columns)


def _runs(counts: NDArray[np.int64]) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
    """For runs of these lengths laid end to end: each item's run, and its place in that run."""
    run = np.repeat(np.arange(len(counts)), counts)
    return run, np.arange(len(run)) - (np.cumsum(counts) - counts)[run]


def _filled(starts: Floats, ends: Floats, grid: TexelGrid) -> Bools:
    """Texels with a winding number above zero, counted along each row."""
    low, high = (
        np.ceil(pick(starts[:, 1], ends[:, 1])).clip(0, grid.rows).astype(int) for pick in (np.minimum, np.maximum)
    )
    edge, above = _runs(high - low)
    row, start, step = low[edge] + above, starts[edge], (ends - starts)[edge]
    column = np.ceil(start[:, 0] + (row - start[:, 1]) * step[:, 0] / step[:, 1]).clip(0, grid.columns).astype(int)
    crossings = np.zeros((grid.rows, grid.columns + 1), np.int16)
    np.add.at(crossings, (row, column), np.where(step[:, 1] < 0, 1, -1).astype(np.int16))
    return np.cumsum(crossings[:, :-1], axis=1, dtype=np.int16) > 0


def _pieces(starts: Floats, ends: Floats, grid: TexelGrid) -> tuple[Floats, Floats]:
    """The parts of edges that are on the grid, cut short, as starts and steps."""
    steps = ends - starts
    safe = np.where(np.abs(steps) < 1e-9, 1e-9, steps)
    enters, leaves = (-1 - starts) / safe, ((grid.columns, grid.rows) - starts) / safe
    first = np.minimum(enters, leaves).max(axis=1).clip(0, 1)
    share = (np.maximum(enters, leaves).min(axis=1).clip(0, 1) - first).clip(0, 1)
    counts = np.ceil(norm(as_vectors(steps)) * share / PIECE - 1e-4).astype(int)
    edge, place = _runs(counts)
    short = steps[edge] * (share[edge] / counts[edge])[:, None]
    return starts[edge] + steps[edge] * first[edge, None] + short * place[:, None], short


def blurred(plane: Plane, radius: float) -> Plane:
    """Two box blurs along each axis, which are close to a Gaussian one."""
    side = max(round(radius), 1)
    for _ in range(4):
        sums = np.cumsum(np.pad(plane, ((0, 0), (side + 1, side)), mode="edge"), axis=1)
        plane = ((sums[:, 2 * side + 1 :] - sums[:, : -2 * side - 1]) / (2 * side + 1)).T
    return plane


def resampled(plane: Plane, source: TexelGrid, target: TexelGrid) -> Plane:
    """Bilinear interpolation from one grid to another. Past the source's edge, it is clamped."""
    x, y = (along.ravel() for along in target.centres())
    across = ((x - source.left) * source.density - 0.5).clip(0, source.columns - 1)
    up = ((y - source.bottom) * source.density - 0.5).clip(0, source.rows - 1)
    first = int(across[0])
    plane, across = plane[:, first : int(across[-1]) + 2], across - first
    for axis, places in ((0, up), (1, across)):
        whole = places.astype(int)
        share = np.expand_dims(places - whole, 1 - axis).astype(np.float32)
        low, high = (
            plane[(slice(None),) * axis + (np.minimum(at, plane.shape[axis] - 1),)] for at in (whole, whole + 1)
        )
        plane = low + (high - low) * share
    return plane


def pooled(mask: Bools, cell: int) -> Bools:
    """Whether any texel is set, in each square of so many."""
    rows, columns = mask.shape
    bands = np.asarray(mask.reshape(rows // cell, cell, columns).any(axis=1))
    return np.asarray(bands.reshape(rows // cell, columns // cell, cell).any(axis=2))


def slopes(plane: Plane, factor: float = 1.0) -> tuple[Plane, Plane]:
    """The change across and upward from one texel to the next, times a factor."""
    up, across = np.array(np.gradient(plane)) * np.float32(factor)
    return across, up


def rectangles(cells: Bools) -> Floats:
    """Few rectangles (left, bottom, right, top) that cover exactly some cells. Software draws large ones faster."""
    left_over, found = cells.copy(), []
    for row in np.flatnonzero(cells.any(axis=1)).tolist():
        sides = np.flatnonzero(np.diff(left_over[row], prepend=False, append=False)).tolist()
        for left, right in zip(sides[::2], sides[1::2], strict=True):
            # Take the largest rectangle that has its corner at the start of what is left of the run.
            while left < right:
                tall = np.logical_and.accumulate(left_over[row:, left:right], axis=0).sum(axis=0)
                lowest = np.minimum.accumulate(tall)
                width = int((lowest * np.arange(1, len(tall) + 1)).argmax()) + 1
                found.append((left, row, left + width, row + lowest[width - 1]))
                left_over[row : row + lowest[width - 1], left : left + width] = False
                left += width
    return np.array(found, float).reshape(-1, 4)
