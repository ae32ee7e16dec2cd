"""How far it is to a place, round terrain and hazards: Dijkstra's algorithm on a grid, each cell with 16 neighbours."""

import heapq
import math
from collections.abc import Iterable

import numpy as np

from goo.arrays import Bools, Floats, Ints
from goo.game.rules.aims import Aim
from goo.game.rules.hazard_shapes import Hazards
from goo.game.rules.scene import Scene
from goo.level.extent import extent
from goo.vectors import Vectors, as_points, dot, norm, segment_distances, unit

FINEST_CELL = 0.3
MOST_CELLS = 16_000
STRIDES = (1, 1j, 1 + 1j, 1 - 1j, 2 + 1j, 2 - 1j, 1 + 2j, 1 - 2j)  # and their opposites
# Factors on the length of a stride.
THROUGH_TERRAIN = 30.0  # not endless, since a door may open or a wall be blown up
THROUGH_HAZARD = 8.0
NEAR_TERRAIN = 1.0
HAZARD_BERTH = 0.9  # metres


def hazard_gaps(sorts: Iterable[Hazards], points: Vectors) -> Floats:
    """From each point to the nearest hazard that is on. One that moves counts all along its track."""
    gaps = np.full(len(points), np.inf)
    for hazards in sorts:
        for start, end, size, period, on, _ in hazards.each[:].tolist():
            if on:
                reach = size if period else size / 2
                shift = 0 if period else 1j * reach * (end - start) / max(abs(end - start), 1e-9)
                track = np.array([start + shift]), np.array([end + shift])
                gaps = np.minimum(gaps, segment_distances(points, *track) - reach)
    return gaps


def nearest_within(aim: Aim, points: Vectors) -> Vectors:
    return points.real.clip(aim.low.real, aim.high.real) + 1j * points.imag.clip(aim.low.imag, aim.high.imag)


class Grid:
    """The level's terrain as it stands, and the cost of each stride across it. It keeps `berth` metres from terrain."""

    def __init__(self, scene: Scene, berth: float) -> None:
        left, bottom, right, top = extent(scene.level)
        self.cell = max(FINEST_CELL, math.sqrt((right - left) * (top - bottom) / MOST_CELLS))
        # Half a cell within the bounds, or a way would lead round the outside of a wall that reaches them.
        self.corner = complex(left + self.cell / 2, bottom + self.cell / 2)
        self.columns, self.rows = (min(max(int(s / self.cell), 2), MOST_CELLS) for s in (right - left, top - bottom))
        row, column = np.divmod(np.arange(self.rows * self.columns), self.columns)
        self.points: Vectors = self.corner + self.cell * (column + 1j * row)
        self.terrain = terrain = scene.terrain

        gap = terrain.nearest(as_points(self.points), berth)[0]
        danger = hazard_gaps(scene.hazards.values(), self.points)
        slowness = 1 + NEAR_TERRAIN * (1 - gap / berth).clip(0, 1)
        slowness += THROUGH_HAZARD * (1 - danger / HAZARD_BERTH).clip(0, 1) ** 2
        self.strides: list[list[tuple[int, float, bool]]] = [[] for _ in self.points]
        for stride in map(complex, STRIDES):
            to_row, to_column = row + int(stride.imag), column + int(stride.real)
            here = np.flatnonzero((to_row >= 0) & (to_row < self.rows) & (to_column < self.columns))
            there = (to_row * self.columns + to_column)[here]
            shut = (gap[here] < 0) | terrain.blocks(as_points(self.points[here]), as_points(self.points[there]))
            costs = abs(stride) * self.cell * np.where(shut, THROUGH_TERRAIN, (slowness[here] + slowness[there]) / 2)
            for first, second, cost, walled in zip(
                *(each.tolist() for each in (here, there, costs, shut)), strict=True
            ):
                self.strides[first].append((second, cost, walled))
                self.strides[second].append((first, cost, walled))

    def corners(self, points: Vectors) -> Ints:
        """The four grid points round each point."""
        place = (points - self.corner) / self.cell
        column = np.minimum(np.maximum(place.real, 0), self.columns - 2).astype(int)
        row = np.minimum(np.maximum(place.imag, 0), self.rows - 2).astype(int)
        return (row * self.columns + column)[:, None] + (0, 1, self.columns, self.columns + 1)


class DistanceField:
    """From everywhere to the nearest point of an aim's rectangle."""

    def __init__(self, grid: Grid, aim: Aim) -> None:
        self._grid = grid
        ends = nearest_within(aim, grid.points)
        direct = norm(ends - grid.points)
        sources = np.flatnonzero(direct <= direct.min() + 1.5 * grid.cell)
        in_sight = ~grid.terrain.blocks(as_points(grid.points[sources]), as_points(ends[sources]))
        in_sight &= ~grid.terrain.contains(as_points(grid.points[sources]))
        sources = sources[in_sight] if in_sight.any() else sources

        count = len(direct)
        distance, onward, walled = [math.inf] * count, list(range(count)), [False] * count
        frontier = sorted(zip(direct[sources].tolist(), sources.tolist(), strict=True))
        for so_far, here in frontier:
            distance[here] = so_far
        while frontier:
            so_far, here = heapq.heappop(frontier)
            if so_far > distance[here]:
                continue
            for there, cost, shut in grid.strides[here]:
                if so_far + cost < distance[there]:
                    distance[there], onward[there], walled[there] = so_far + cost, here, shut or walled[here]
                    heapq.heappush(frontier, (so_far + cost, there))

        self._distance, self._walled, following = np.array(distance), np.array(walled), np.array(onward)
        ahead = following[following[following]]
        self._heading = unit(np.where(ahead == following[ahead], ends[ahead], grid.points[ahead]) - grid.points)

    def _cells(self, points: Vectors) -> Ints:
        corners = self._grid.corners(points)
        rating = self._distance[corners] + 2 * np.abs(self._grid.points[corners] - points[:, None])
        return corners[np.arange(len(points)), rating.argmin(axis=1)]

    def distances(self, points: Vectors) -> Floats:
        cells = self._cells(points)
        return self._distance[cells] + dot(self._grid.points[cells] - points, self._heading[cells])

    def headings(self, points: Vectors) -> Vectors:
        """The way to go, as unit vectors."""
        return self._heading[self._cells(points)]

    def walled_off(self, points: Vectors) -> Bools:
        return self._walled[self._cells(points)]


class Atlas:
    """Makes each field once for each state of the terrain."""

    MOST_GRIDS = 8

    def __init__(self) -> None:
        self._grids: dict[object, tuple[Grid, dict[object, DistanceField]]] = {}

    def field(self, scene: Scene, aim: Aim, berth: float) -> DistanceField:
        # What has been deposited in play changes too often to be worth a new grid.
        ground = berth, scene.state.pieces.standing.tobytes(), *map(scene.is_on, scene.environment.awaited)
        if ground not in self._grids:
            if len(self._grids) == self.MOST_GRIDS:
                del self._grids[next(iter(self._grids))]
            self._grids[ground] = Grid(scene, berth), {}
        grid, fields = self._grids[ground]
        if (place := (aim.low, aim.high)) not in fields:
            fields[place] = DistanceField(grid, aim)
        return fields[place]
