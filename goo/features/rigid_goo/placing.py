"""Finding room for a block, so that one that is set down never starts inside something."""

import cmath

import numpy as np

from goo.compiled import Array, Rows, kernel, routine
from goo.game.rules.forces import felt_gravity
from goo.game.rules.scene import Scene
from goo.physics.collision.queries import BodyArrays, TerrainArrays, body_blocks, terrain_blocks
from goo.physics.fields import Fields
from goo.physics.world import Bodies
from goo.vectors import normalized, scaled

FIT = 0.99  # a block this much smaller is tried, since one that rests on another touches it

# The ways in which it may be moved, in half sides, nearest first: a little to either side, or up to four blocks up.
_GRID = (np.arange(-6, 7)[:, None] + 1j * np.arange(81)).ravel() / 10
NUDGES = _GRID[np.argsort(1.5 * np.abs(_GRID.real) + _GRID.imag, kind="stable")]


def half_size(scene: Scene, ball: int) -> complex:
    """From the centre of a ball's box to its upper right corner."""
    aspect = scene.kinds.aspect[scene.state.balls.kind[ball]]
    return complex(max(aspect, 1), max(1 / aspect, 1)) * float(scene.state.balls.radius[ball])


def room_for(scene: Scene, ball: int) -> tuple[complex, float] | None:
    """The nearest free place for a ball's box, and the angle at which it stands upright there."""
    balls, gravity = scene.state.balls, (scene.fields, scene.variables.gravity)
    at, half = complex(balls.rows["position"][ball]), half_size(scene, ball)
    found, place, level = _search(
        scene.terrain.arrays, scene.shapes, scene.state.bodies.rows, *gravity, at, half, NUDGES
    )
    return (place, cmath.phase(level)) if found else None


@kernel
def _search(
    terrain: TerrainArrays,
    shapes: BodyArrays,
    bodies: Rows[Bodies],
    fields: Fields,
    gravity: float,
    at: complex,
    half: complex,
    nudges: Array[complex],
) -> tuple[bool, complex, complex]:
    level = 1j * normalized(felt_gravity(fields, gravity, at))
    for nudge in nudges:
        place = at + complex(nudge.real * min(half.real, half.imag), nudge.imag * half.imag) * level
        if _is_free(terrain, shapes, bodies, place, scaled(half, FIT), level) and not terrain_blocks(
            terrain, at, place, 0.0
        ):
            return True, place, level
    return False, at, level


@routine
def _is_free(
    terrain: TerrainArrays, shapes: BodyArrays, bodies: Rows[Bodies], at: complex, half: complex, level: complex
) -> bool:
    """By its sides, and by the lines from its corners to its centre."""
    corners = half, -half.conjugate(), -half, half.conjugate()
    for nth in range(4):
        start = at + corners[nth] * level
        for end in at + corners[nth - 1] * level, at:
            if terrain_blocks(terrain, start, end, 0.0) or body_blocks(shapes, bodies, start, end, 0.0):
                return False
    return True
