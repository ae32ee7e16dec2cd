"""Forces that depend on position: planets, pools and force fields. Held for a whole tick, they would pump energy."""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from goo.compiled import Array, Record, routine
from goo.physics.collision.queries import BodyArrays
from goo.physics.collision.tree import Tree, box_around, boxes, query, tree_of
from goo.physics.movers import Mover
from goo.physics.settings import StepSettings
from goo.vectors import TINY, clamp, dot, is_in_box, norm, rotation, scaled

WATER_DRAG = 3.0  # 1/s, when wholly under
SEEPAGE = 0.005  # a pool reaches this far into its walls, so that what touches one is not pressed against it
CORE = 0.1  # metres from a radial field's centre within which its pull fades, so that a thing can rest there
DISC_SIDES = 32  # of the polygon that stands in for a disc at a pool's side


class Planet(Record):
    centre: complex
    radius: float
    gravity: float  # at its surface


class Pool(Record):
    low: complex
    high: complex
    density: float
    overhead: float  # kg/m of the water that lies on its top


class ForceField(Record):
    """An acceleration within a rectangle or, with a radius, within a disc."""

    low: complex
    high: complex
    push: complex
    centre: complex
    radius: float
    pull: float  # toward the centre, there...
    rim_pull: float  # ...and at the rim; linear between
    damping: float  # 1/s
    weightless: bool  # it cancels the `gravity` variable
    goo_only: bool
    is_gravity: bool  # goo takes its direction for down


class Fields(NamedTuple):
    planets: Array[Planet]
    pools: Array[Pool]
    pool_tree: Tree
    forces: Array[ForceField]


def fields_of(
    planets: Sequence[Sequence[complex]] = (),
    pools: Sequence[Sequence[float]] = (),
    forces: Sequence[Array[ForceField]] = (),
) -> Fields:
    """From each planet's centre, radius and gravity, and each pool's left, bottom, right, top and density."""
    pieces = np.array(_disjoint(np.array(pools, float).reshape(-1, 5)), Pool.dtype)
    tree = tree_of(boxes(pieces["low"], pieces["high"], 0.0))
    joined = np.concatenate([ForceField.array(0)[:], *(each[:] for each in forces)])
    return Fields(np.array([tuple(planet) for planet in planets], Planet.dtype), pieces, tree, joined)


def _disjoint(pools: np.ndarray) -> list[tuple[complex, complex, float, float]]:
    """Rectangles that cover the pools without overlap. Where two pools overlap, the denser fills the space."""
    pools = pools[pools[:, 4].argsort(kind="stable")] + (-SEEPAGE, 0, SEEPAGE, 0, 0)
    pieces: list[tuple[complex, complex, float, float]] = []
    began: dict[tuple[float, float, float, float], float] = {}  # the left sides of those that are still widening
    for left, right in pairwise([*np.unique(pools[:, [0, 2]]).tolist(), math.inf]):
        here = pools[(pools[:, 0] <= left) & (pools[:, 2] >= right)]
        levels = np.unique(here[:, [1, 3]])
        density = np.zeros(len(levels))
        for (bottom, top), own in zip(levels.searchsorted(here[:, [1, 3]]).tolist(), here[:, 4].tolist(), strict=True):
            density[bottom:top] = max(own, TINY)  # with none, it still drags
        changes = np.flatnonzero(np.diff(density, prepend=0))
        layers, overhead = [], 0.0
        for (bottom, own), (top, _) in reversed([*pairwise(zip(levels[changes], density[changes], strict=True))]):
            layers += [(bottom, top, own, overhead)] if own else []
            overhead = overhead + own * (top - bottom) if own else 0.0
        ended, began = began, {layer: began.pop(layer, left) for layer in layers}
        pieces += [(complex(x, low), complex(left, high), own, over) for (low, high, own, over), x in ended.items()]
    return pieces


@routine
def planet_pull(planets: Array[Planet], at: complex) -> complex:
    pull = 0j
    for planet in planets:
        distance = max(norm(planet.centre - at), planet.radius)
        pull += scaled(planet.centre - at, planet.gravity * planet.radius**2 / distance**3)
    return pull


@routine
def _is_within(field: ForceField, at: complex) -> bool:
    in_box = is_in_box(at, field.low, field.high)
    return in_box and (field.radius == 0 or norm(at - field.centre) < field.radius)


@routine
def _push_at(field: ForceField, at: complex) -> complex:
    if field.radius == 0:
        return field.push
    distance = norm(field.centre - at)
    pull = field.pull + (field.rim_pull - field.pull) * distance / field.radius
    return scaled(field.centre - at, pull / max(distance, CORE))


@routine
def field_gravity(forces: Array[ForceField], at: complex) -> complex:
    """The sum of those that count as gravity."""
    total = 0j
    for field in forces:
        if field.is_gravity and _is_within(field, at):
            total += _push_at(field, at)
    return total


@routine
def field_acceleration(
    forces: Array[ForceField], at: complex, is_body: bool, gravity: float, h: float
) -> tuple[complex, float]:
    """The acceleration at a place, and the rate of damping for a step of h seconds."""
    total, damping, weightless = 0j, 0.0, False
    for field in forces:
        if not (is_body and field.goo_only) and _is_within(field, at):
            total, damping, weightless = (
                total + _push_at(field, at),
                damping + field.damping,
                weightless | field.weightless,
            )
    # An explicit step at this rate decays by exactly exp(-damping·h), so no damping is too strong for it.
    return total + complex(0, gravity * weightless), -math.expm1(-damping * h) / h if damping else 0.0


@routine
def field_potential(forces: Array[ForceField], at: complex, is_body: bool, gravity: float) -> float:
    """For each kilogram. A push or a loss of weight that ends at an edge has none: like a fountain, it does work."""
    total, weightless = 0.0, False
    for field in forces:
        if is_body and field.goo_only:
            continue
        if field.radius > 0:
            distance, slope = min(norm(at - field.centre), field.radius), (field.rim_pull - field.pull) / field.radius
            core = min(CORE, field.radius)
            outer, inner = max(distance, core), min(distance, core)
            total -= field.pull * (field.radius - outer) + slope * (field.radius**2 - outer**2) / 2
            total -= (field.pull * (core**2 - inner**2) / 2 + slope * (core**3 - inner**3) / 3) / CORE
        elif field.high.real == math.inf:
            total, weightless = total - dot(field.push, at), weightless | field.weightless
    return total - gravity * at.imag * weightless


@routine
def extent_of(mover: Mover, body: int, shapes: BodyArrays) -> float:
    return mover.radius if body < 0 else shapes.outlines[body].extent


@routine
def water_acceleration(
    mover: Mover, body: int, fields: Fields, shapes: BodyArrays, settings: StepSettings
) -> tuple[complex, float]:
    """Linear and angular: Archimedes' lift on the part that is in each pool, and a thick drag."""
    extent, area = extent_of(mover, body, shapes), math.pi * mover.radius**2 if body < 0 else mover.area
    low, high = box_around(mover.position, mover.position, extent)
    linear, angular = 0j, 0.0
    for index in query(fields.pool_tree, low, high):
        pool = fields.pools[index]
        wet, thrust, moment, _ = immersion(mover, body, pool, shapes)
        # Water is a spring, and to a thing as light as foam it would be too stiff for a substep.
        softening = max(abs(settings.gravity) * pool.density * 2 * extent * mover.inverse_mass * settings.h**2, 1.0)
        lift, drag = settings.gravity * pool.density / softening, WATER_DRAG * wet / area
        linear += scaled(scaled(thrust, lift) - scaled(mover.velocity, drag * mover.own_mass), mover.inverse_mass)
        angular += lift * moment * mover.inverse_inertia - drag * mover.spin
    return linear, angular


@routine
def immersion(mover: Mover, body: int, pool: Pool, shapes: BodyArrays) -> tuple[float, complex, float, float]:
    """The area in a pool and, for each unit of density·gravity, the force, the torque and the potential energy."""
    low, high, radius = pool.low - mover.position, pool.high - mover.position, mover.radius
    if radius > 0 and low.real < -radius and high.real > radius:
        (wet, work), (beneath, work_beneath) = _disc_below(radius, high.imag), _disc_below(radius, low.imag)
        return wet - beneath, complex(0, wet - beneath), 0.0, work - work_beneath
    wet, push, moment, work = 0.0, 0.0, 0.0, 0.0
    first, stop = (0, DISC_SIDES) if radius > 0 else (shapes.outlines[body].first, shapes.outlines[body].stop)
    step = 2 * math.pi / DISC_SIDES
    for side in range(first, stop):
        if radius > 0:
            start = scaled(rotation(side * step), radius * math.sqrt(step / math.sin(step)))  # for the same area
            end = start * rotation(step)
        else:
            start, end = shapes.edges[side].start * mover.turn, shapes.edges[side].end * mover.turn
        if max(start.real, end.real) > low.real and min(start.real, end.real) < high.real:
            start, end = _within_sides(start, end, low.real, high.real), _within_sides(end, start, low.real, high.real)
            for level, sign in (high.imag, 1.0), (low.imag, -1.0):
                area, across, down = _trapezium(start, end, level)
                wet, moment, work = wet + sign * area, moment + sign * across, work + sign * down
            # Sideways pressure cancels round a whole outline. Across an open side it does not, and without it a
            # wheel there would turn for ever.
            for y, sign in (start.imag, 1.0), (end.imag, -1.0):
                depth, head = high.imag - clamp(y, low.imag, high.imag), pool.overhead / pool.density
                force = depth * (head + depth / 2)
                push -= sign * force
                moment += sign * (high.imag * force - depth * depth * (head / 2 + depth / 3))
    return wet, complex(push, wet), 0.0 if radius > 0 else moment, work


@routine
def _disc_below(radius: float, level: float) -> tuple[float, float]:
    """The area below a level, and its moment about that level."""
    height = clamp(level / radius, -1.0, 1.0)
    half_chord = math.sqrt(1 - height * height)
    area = radius * radius * (math.acos(-height) + height * half_chord)
    return area, area * level + 2 / 3 * (radius * half_chord) ** 3


@routine
def _within_sides(point: complex, toward: complex, left: float, right: float) -> complex:
    x = clamp(point.real, left, right)
    return point if x == point.real else point + scaled(toward - point, (x - point.real) / (toward - point).real)


@routine
def _trapezium(start: complex, end: complex, level: float) -> tuple[float, float, float]:
    """The area between a side and a level above it, with its moments about x = 0 and about the level.

    Lower sides add theirs, and upper ones subtract.
    """
    x0, x1, depth0, depth1 = start.real, end.real, level - start.imag, level - end.imag
    crossing = x0 + (x1 - x0) * depth0 / (depth0 - depth1) if abs(depth0 - depth1) > TINY else x0
    x0, x1 = crossing if depth0 < 0 else x0, crossing if depth1 < 0 else x1
    depth0, depth1 = max(depth0, 0.0), max(depth1, 0.0)
    across, down = depth0 * (2 * x0 + x1) + depth1 * (x0 + 2 * x1), depth0 * (depth0 + depth1) + depth1 * depth1
    return (x1 - x0) * (depth0 + depth1) / 2, (x1 - x0) * across / 6, (x1 - x0) * down / 6
