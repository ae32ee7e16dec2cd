"""How terrain looks, worked out from its outline alone: its edge, its turf, its light and its depth."""

import functools
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from goo.arrays import Bools, Floats
from goo.geometry import Rectangle
from goo.graphics import gl
from goo.graphics.baking import NOISE_SIZE, as_bytes, noise
from goo.graphics.distance_fields import OutlineField, Plane, TexelGrid, blurred, pooled, rectangles, slopes
from goo.level.shapes import Circle, Shape, outlines
from goo.render.caves import back_walls
from goo.render.theme import TerrainStyle
from goo.vectors import as_vectors, norm

FAR = 1e4  # metres that terrain seems to run on past the bounds
TOUCHING = 0.06  # terrain this near the bounds has reached them
TURF_REACH = 0.55
FINEST = 22.0  # texels to the metre
CELL = 8  # texels
ENDLESS = 1e9
LIGHT = (-0.5, 0.866)  # as in view.glsl


class Floor(NamedTuple):
    """For each cell across some terrain, the height below which nothing behind it shows."""

    heights: Floats
    left: float = 0.0
    density: float = 0.0  # cells to the metre


NO_FLOOR = Floor(np.array([-ENDLESS]))


class Land(NamedTuple):
    """Some terrain of one look."""

    shapes: tuple[Shape, ...]
    bounds: Rectangle | None  # what reaches them seems to run on
    surface: TerrainStyle
    globe: Circle | None = None
    waters: tuple[Rectangle, ...] = ()  # in which no turf grows


class Relief(NamedTuple):
    """What can be told of terrain from close by. Its masks have a value for each cell."""

    grid: TexelGrid
    reach: float
    pixels: gl.Pixels
    shallow: Bools  # outside, or near the surface
    inked: Bools  # something is drawn there
    airy: Bools  # it is not all rock
    rim: Floats

    def inset(self, texels: int) -> "Relief":
        """Without a border, which is a whole number of cells."""
        grid, cells, side = self.grid, texels // CELL, texels / self.grid.density
        grid = TexelGrid(
            grid.left + side, grid.bottom + side, grid.columns - 2 * texels, grid.rows - 2 * texels, grid.density
        )
        shallow, inked, airy = (mask[cells:-cells, cells:-cells] for mask in (self.shallow, self.inked, self.airy))
        inside = ((self.rim[:, :2] >= grid.region[:2]) & (self.rim[:, :2] < grid.region[2:])).all(axis=1)
        pixels = self.pixels[texels:-texels, texels:-texels].copy()
        return Relief(grid, self.reach, pixels, shallow, inked, airy, self.rim[inside])


@dataclass(frozen=True)
class Landform:
    grid: TexelGrid
    reach: float  # of the distances in the first channel
    pixels: gl.Pixels  # depth inside the edge, distance below the turf's top, light, darkness
    border: Floats  # rectangles that cover its edge...
    interior: Floats  # ...and the rest, which a cheaper shader can draw
    cave_pixels: gl.Pixels  # how much of a back wall there is, and the shadow on it
    caves: Floats
    hides: Bools  # the cells through which nothing behind it shows
    rim: Floats  # a row (x, y, the angle from upright, length) for each short piece of its surface


@functools.lru_cache(maxsize=256)
def run_on(shapes: tuple[Shape, ...], bounds: Rectangle | None) -> tuple[Floats, ...]:
    """The outlines of shapes, with more that carry on far past the bounds whatever reaches them."""
    loops = [loop for shape in shapes for loop in outlines(shape)]
    if bounds is not None:
        for axis in (0, 1):
            loops += [more for loop in loops for way in (-1, 1) for more in _beyond(loop, axis, way, bounds)]
    return tuple(loops)


def _beyond(loop: Floats, axis: int, way: int, bounds: Rectangle) -> list[Floats]:
    limit = bounds[axis + 1 + way] * way - TOUCHING
    following = np.roll(loop, -1, axis=0)
    outward = (following - loop)[:, 1 - axis] * way * (1 - 2 * axis) > 0
    reached = (loop[:, axis] * way >= limit) & (following[:, axis] * way >= limit)
    away = np.eye(2)[axis] * way * FAR
    edges = zip(loop[outward & reached], following[outward & reached], strict=True)
    return [np.array([start, start + away, end + away, end]) for start, end in edges]


def landform(land: Land, grid: TexelGrid) -> Landform:
    """Cached, since an editor makes a new renderer after every edit and most edits leave the terrain alone."""
    return (_recent_small if grid.rows * grid.columns < 40_000 else _recent_large)(land, grid)


def _work_out(land: Land, grid: TexelGrid) -> Landform:
    field = OutlineField(run_on(land.shapes, land.bounds), grid)
    caves = back_walls(pooled(field.solid & land.surface.caves, CELL // 2), grid.density * 2 / CELL)
    return with_caves(relief(field, land, gloom(field.solid.astype(np.float32), grid.density)), caves, endless=True)


def gloom(solid: Plane, density: float) -> Plane:
    """As if the terrain were a cushion, which is darker at its interior."""
    return np.clip(2 * blurred(solid, 1.7 * density) - 1, 0, 1)


def relief(field: OutlineField, land: Land, darkness: Plane) -> Relief:
    grid, surface, globe = field.grid, land.surface, land.globe
    solid, reach = field.solid.astype(np.float32), max(0.3, 2.5 / grid.density)
    if not len(field.starts) and not (globe and field.solid.any()):
        return _featureless(grid, reach, bool(field.solid.any()), darkness * surface.darkens)
    swollen = max(0.7 / grid.density - 0.06, 0.0)  # so that what is thinner than a texel still shows
    depth = field.depth(sought := max(reach + swollen + 2 * surface.rough, TURF_REACH) + 0.02)
    # The way into the terrain: of length about one at its surface, and fading with distance from that.
    softness = max(round(0.22 * grid.density), 1)
    inward_x, inward_y = slopes(blurred(solid, softness), 2 * softness + 1)
    upward = np.ones_like(solid) if globe else -inward_y / (np.hypot(inward_x, inward_y) + 0.01)
    bare = np.clip((0.85 - upward) / 0.75, 0, 1)

    # Walls are craggier than floors. Thin ones must not wear away, so an edge strays outward only.
    broad, fine = _lumps(grid, 9), _lumps(grid, 26)
    crags = np.minimum(np.abs(fine - 0.5) * 2.6, 0.6) + np.clip(broad * 2 - 0.6, 0, 1) * 0.7
    edge = depth + 0.015 + surface.rough * crags * (0.45 + bare) + swollen
    turf = np.maximum(depth, 0) * (1.35 - 0.7 * broad) + 0.45 * bare**2 + TURF_REACH * _submerged(grid, land.waters)

    if globe:
        light, darkness = _globe_light(grid, globe)
    else:  # brighter on the side of the sun
        light = np.float32(-0.9) * (inward_x * LIGHT[0] + inward_y * LIGHT[1]).astype(np.float32)
    crag_x, crag_y = slopes(crags, surface.rough * grid.density)
    light -= (crag_x * LIGHT[0] + crag_y * LIGHT[1]) * np.clip(1.3 - depth * 2.2, 0, 1)
    pixels = as_bytes(0.5 + edge / (2 * reach), turf / TURF_REACH, 0.5 + light / 2, darkness * surface.darkens)

    shallow = pooled((edge < 0.2) | (turf < 1.5 * (surface.depth + surface.drips)), CELL)
    inked = (edge > -1.25 * surface.blades * (bare < 0.7) - 1.5 / grid.density) & (depth > 0.01 - sought)
    starts, steps, normals = (part[field.exposed] for part in (field.starts, field.steps, field.normals))
    angles, lengths = np.angle(-1j * as_vectors(normals)), norm(as_vectors(steps)) / grid.density
    rim = np.column_stack([grid.to_world(starts + steps / 2), angles, lengths])
    return Relief(grid, reach, pixels, shallow, pooled(inked, CELL), pooled(edge < 0.05, CELL), rim)


def _featureless(grid: TexelGrid, reach: float, solid: bool, darkness: Plane) -> Relief:
    """All rock or all air, as most tiles of a large level are."""
    pixels = np.empty((grid.rows, grid.columns, 4), np.uint8)
    pixels[:], pixels[..., 3] = (255 * solid, 255, 128, 0), darkness * 255 + 0.5
    rock = np.full((grid.rows // CELL, grid.columns // CELL), solid)
    return Relief(grid, reach, pixels, ~rock, rock, ~rock, np.empty((0, 4)))


def with_caves(relief: Relief, cave_pixels: gl.Pixels, endless: bool) -> Landform:
    """`endless` for a field that is clamped to its edge, so that what reaches the edge has no end."""
    grid, reach, pixels, shallow, inked, airy, rim = relief
    walled = pooled(cave_pixels[..., 0] > 2, 2) & airy
    hides = ~airy | (~pooled(cave_pixels[..., 0] < 250, 2) & walled)
    border, interior, caves = (
        _patches(each, grid.coarser(CELL), endless) for each in (shallow & inked, ~shallow, walled)
    )
    return Landform(grid, reach, pixels, border, interior, cave_pixels, caves, hides, rim)


def floor_of(hides: Bools, cells: TexelGrid) -> Floor:
    """Only the corner and the density of the grid count."""
    covered = np.logical_and.accumulate(hides, axis=0).sum(axis=0)
    return Floor(np.where(covered > 0, cells.bottom + covered / cells.density, -ENDLESS), cells.left, cells.density)


_recent_small, _recent_large = (functools.lru_cache(maxsize=count)(_work_out) for count in (64, 6))


@functools.cache
def _smooth_noise() -> Plane:
    return blurred(noise()[3], 1)


def _lumps(grid: TexelGrid, frequency: float) -> Plane:
    """Smooth noise from 0 to 1 that is fixed to the world, and not to the grid."""
    plane = _smooth_noise()
    x, y = grid.centres()
    for axis, places in ((1, x.ravel() * frequency), (0, y.ravel() * frequency)):
        whole = np.floor(places).astype(int)
        share = np.expand_dims(places - whole, 1 - axis).astype(np.float32)
        plane = plane.take(whole % NOISE_SIZE, axis) * (1 - share) + plane.take((whole + 1) % NOISE_SIZE, axis) * share
    return plane


def _submerged(grid: TexelGrid, waters: tuple[Rectangle, ...]) -> Plane:
    x, y = (along.astype(np.float32) for along in grid.centres())
    wet = np.zeros((grid.rows, grid.columns), np.float32)
    for left, bottom, right, top in waters:
        across = np.clip(np.minimum(x - left, right - x) * 2 + 1.5, 0, 1)
        np.maximum(wet, across * np.clip(np.minimum((y - bottom) * 2 + 2.5, (top - y) * 2 - 0.5), 0, 1), out=wet)
    return wet


def _globe_light(grid: TexelGrid, globe: Circle) -> tuple[Plane, Plane]:
    x, y = ((along - centre) / globe.radius for along, centre in zip(grid.centres(), globe.at, strict=True))
    toward = np.sqrt(np.clip(1 - x * x - y * y, 0, 1))
    sun = (0.8 * (x * LIGHT[0] + y * LIGHT[1]) + 0.5 * toward).astype(np.float32)
    return sun * 0.8 - 0.1, np.clip(0.45 - sun * 0.9, 0, 1)


def _patches(wanted: Bools, cells: TexelGrid, endless: bool) -> Floats:
    """Rectangles that cover some cells."""
    corners = np.array([[0, 0, cells.columns, cells.rows]], float) if wanted.all() else rectangles(wanted)
    patches = cells.to_world(corners.reshape(-1, 2) - 0.5).reshape(-1, 4)
    at_side = (corners == (0, 0, cells.columns, cells.rows)) & endless
    return np.where(at_side, np.array([-1, -1, 1, 1]) * ENDLESS, patches)


def flooded(area: Rectangle, bounds: Rectangle | None) -> Rectangle:
    """Water that reaches the sides or the foot of the level runs on past them, as terrain does."""
    left, bottom, right, top = area
    if bounds is None:
        return area
    return (
        left - FAR * (left <= bounds[0] + TOUCHING),
        bottom - FAR * (bottom <= bounds[1] + TOUCHING),
        right + FAR * (right >= bounds[2] - TOUCHING),
        top,
    )
