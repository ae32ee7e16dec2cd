"""How terrain looks, worked out from its outline alone: its edge, its turf, its light and its depth."""

import functools
import math
from dataclasses import dataclass

import numpy as np

from goo.level.model import Circle, Rectangle, Shape
from goo.level.shapes import outlines
from goo.physics.table import Floats
from goo.render import gl
from goo.render.baking import NOISE_SIZE, as_bytes, noise
from goo.render.fields import Field, Grid, Plane, blurred, cover
from goo.render.theme import Surface

FAR = 1e4  # metres that terrain seems to run on past the bounds
TOUCHING = 0.06  # terrain this near the bounds has reached them
TURF_REACH = 0.6
LIGHT = (-0.5, 0.866)  # as in view.glsl


@dataclass(frozen=True)
class Landform:
    grid: Grid
    reach: float  # of the distances in the first channel
    pixels: gl.Pixels  # depth inside the edge, distance from the turf, light, darkness
    patches: Floats  # rectangles that cover all of it
    lawn: Floats  # a row (x, y, angle, length) for each short piece of ground that faces the sky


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


@functools.lru_cache(maxsize=48)  # an editor makes a new stage after every edit, and most leave the terrain alone
def landform(
    shapes: tuple[Shape, ...], bounds: Rectangle | None, grid: Grid, surface: Surface, globe: Circle | None
) -> Landform:
    field = Field(run_on(shapes, bounds), grid)
    reach = max(0.24, 2.5 / grid.density)
    depth = field.depth(reach + 2 * surface.rough)
    lumps = _lumps(grid)
    # Thin walls must not wear away, so an edge strays outward only.
    edge = depth + 0.012 + surface.rough * lumps + max(0.7 / grid.density - 0.06, 0.0)

    upward = np.ones(len(field.normals)) if globe else field.normals[:, 1]
    turfed = field.exposed & (upward > 0.3)
    turf = field.distance(turfed, TURF_REACH, handicap=0.3 * (1 - upward) ** 2)
    turf = np.where(field.solid, turf * (1.25 - 0.5 * lumps), turf + depth.clip(-0.14, 0))

    light, darkness = _globe_light(grid, globe) if globe else _bevel_light(field)
    pixels = as_bytes(0.5 + edge / (2 * reach), turf / TURF_REACH, 0.5 + light / 2, darkness * surface.darkens)
    level = field.exposed & (upward > 0.8)
    normals, middles = field.normals[level], grid.to_world(field.starts[level] + field.steps[level] / 2)
    angles, lengths = np.arctan2(-normals[:, 0], normals[:, 1]), np.hypot(*field.steps[level].T) / grid.density
    patches = _patches(edge > -1.4 * surface.blades - 1.5 / grid.density, grid)
    return Landform(grid, reach, pixels, patches, np.column_stack([middles, angles, lengths]))


def _lumps(grid: Grid) -> Plane:
    """Smooth noise from 0 to 1 that is fixed to the world, and not to the grid."""
    plane = noise()[3]
    x, y = grid.centres()
    for axis, places in ((1, x.ravel() * 16), (0, y.ravel() * 16)):
        whole = np.floor(places).astype(int)
        share = np.expand_dims(places - whole, 1 - axis).astype(np.float32)
        plane = plane.take(whole % NOISE_SIZE, axis) * (1 - share) + plane.take((whole + 1) % NOISE_SIZE, axis) * share
    return plane


def _bevel_light(field: Field) -> tuple[Plane, Plane]:
    """As if the terrain were a cushion, which is brighter on the side of the sun and darker at its heart."""
    solid, density = field.solid.astype(np.float32), field.grid.density
    up, across = np.gradient(blurred(solid, 0.3 * density))
    light = -(across * LIGHT[0] + up * LIGHT[1]) * (0.3 * density + 0.5) * 1.7
    heart = np.clip(2 * blurred(solid, 1.5 * density) - 1, 0, 1)
    return light, heart


def _globe_light(grid: Grid, globe: Circle) -> tuple[Plane, Plane]:
    x, y = ((along - centre) / globe.radius for along, centre in zip(grid.centres(), globe.at, strict=True))
    toward = np.sqrt(np.clip(1 - x * x - y * y, 0, 1))
    sun = (0.8 * (x * LIGHT[0] + y * LIGHT[1]) + 0.5 * toward).astype(np.float32)
    return sun * 0.8 - 0.1, np.clip(0.45 - sun * 0.9, 0, 1)


def _patches(wanted: np.ndarray, grid: Grid) -> Floats:
    """Past the grid's sides a texture repeats its last texels, so patches that reach a side go on for ever."""
    texels = cover(wanted, 4)
    patches = grid.to_world(texels.reshape(-1, 2) - 0.5).reshape(-1, 4)
    at_side = texels == (0, 0, grid.columns, grid.rows)
    return np.where(at_side, np.array([-1, -1, 1, 1]) * math.ldexp(1, 60), patches)
