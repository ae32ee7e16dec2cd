"""A jelly's skin is a ring of small balls, its beads, which the engine collides like any others.

Three forces act between them in every substep, and none changes the jelly's momentum or its spin:
- pressure, along the gradient of the ring's area, keeps that area;
- springs between near neighbours keep the skin smooth and closed;
- shape matching (Müller and others, 2005) draws each bead to its place on a circle that turns with the jelly.
Stiffnesses are given as angular frequencies, and are lowered where a long substep could not carry them.
"""

import math
from typing import Any

import numpy as np

from goo.arrays import Bools, Ints
from goo.compiled import Array, Rows, kernel, routine
from goo.game.rules.forces import felt_gravity, rolling_drive
from goo.game.state import FeatureTable, GooBalls, GooStrands, Hands, Mode
from goo.physics.collision.tree import box_around, query
from goo.physics.fields import Fields, Pool
from goo.physics.movers import Mover, Movers
from goo.physics.settings import StepSettings
from goo.physics.table import column
from goo.vectors import TINY, Vectors, clamp, cross, dot, nearest_share, norm, normalized, scaled

BEADS = 20
BEAD_RADIUS = 1 / 9  # as a share of the jelly's. It leaves a gap of a quarter of a bead between neighbours
RING_RADIUS = 1 - BEAD_RADIUS
CIRCLE = 1j * np.exp(2j * math.pi * np.arange(BEADS) / BEADS)  # the first bead is at the top
RING_AREA = BEADS / 2 * math.sin(2 * math.pi / BEADS) * RING_RADIUS**2  # of a jelly of radius one
ENCLOSED = math.pi * (1 - BEADS * BEAD_RADIUS**2) / RING_AREA  # its area less the beads', over the ring's

BULK = 240.0  # rad/s at which it would breathe. Its bulk modulus is mass·BULK²/4π
SKIN = 36.0  # rad/s of one bead on one spring
SKIN_DAMPING = 8.0  # 1/s
FIRMEST, SOFTEST = 18.0, 3.5  # rad/s at which one of radius 1 m wobbles
WOBBLE_DAMPING = 1.8  # 1/s
LONGEST_STEP = 0.5  # radians of any of these vibrations in one substep
STRAND_RADIUS = 0.04


class Jellies(FeatureTable):
    name = "jellies"
    ball: Ints = column(int, refers="balls")  # it has the jelly's kind, mass and radius, and follows its centre
    beads: Ints = column(int, width=BEADS, refers="balls")  # counter-clockwise
    on_blade: Bools = column(bool)  # it has not yet left the saw that made it


def area_of(ring: Vectors) -> Any:
    """By the shoelace formula, along the last axis."""
    ring = ring - ring[..., :1]
    return cross(ring, np.roll(ring, -1, axis=-1)).sum(axis=-1) / 2


@routine
def mean_motion(beads: Any, points: Any) -> tuple[complex, complex, float]:
    """The centre, velocity and spin of some balls or movers."""
    centre, velocity, momentum, inertia = 0j, 0j, 0.0, TINY
    for bead in beads:
        centre += scaled(points[bead].position, 1 / BEADS)
        velocity += scaled(points[bead].velocity, 1 / BEADS)
    for bead in beads:
        arm = points[bead].position - centre
        momentum, inertia = momentum + cross(arm, points[bead].velocity - velocity), inertia + dot(arm, arm)
    return centre, velocity, momentum / inertia


@kernel
def add_jelly_forces(
    jellies: Rows[Jellies],
    balls: Rows[GooBalls],
    strands: Rows[GooStrands],
    softness: Array[float],
    fields: Fields,
    movers: Movers,
    settings: StepSettings,
    accelerations: Array[complex],
) -> None:
    quickest = LONGEST_STEP / settings.h
    for jelly in jellies:
        beads, ball = jelly.beads, balls[jelly.ball]
        wobble = FIRMEST * (SOFTEST / FIRMEST) ** softness[ball.kind] / math.sqrt(ball.radius)
        _keep_area(beads, movers, RING_AREA * ball.radius**2, min(BULK, quickest), accelerations)
        _keep_skin(beads, movers, RING_RADIUS * ball.radius, min(SKIN, quickest / 3), settings.h, accelerations)
        _keep_shape(beads, movers, RING_RADIUS * ball.radius, min(wobble, quickest / 2), settings.h, accelerations)
        for pool in query(fields.pool_tree, *box_around(ball.position, ball.position, 2 * ball.radius)):
            _float(beads, movers, fields.pools[pool], ball.radius, settings, accelerations)
        for strand in strands:
            a, b = strand.ends[0], strand.ends[1]
            span = movers[b].position - movers[a].position
            if norm(movers[a].position + scaled(span, 0.5) - ball.position) < norm(span) / 2 + 2 * ball.radius:
                for bead in beads:
                    _rest_on_strand(bead, a, b, movers, min(BULK, quickest), settings.friction, accelerations)


@routine
def _area_gradient(beads: Any, movers: Movers, nth: int) -> complex:
    return -0.5j * (movers[beads[(nth + 1) % BEADS]].position - movers[beads[nth - 1]].position)


@routine
def _keep_area(beads: Any, movers: Movers, rest: float, frequency: float, accelerations: Array[complex]) -> None:
    area, rate, weight = 0.0, 0.0, TINY
    for nth in range(BEADS):
        bead, gradient = movers[beads[nth]], _area_gradient(beads, movers, nth)
        area += dot(gradient, bead.position - movers[beads[0]].position) / 2
        rate, weight = rate + dot(gradient, bead.velocity), weight + dot(gradient, gradient)
    pressure = frequency * (frequency * clamp(rest - area, -rest / 10, rest / 10) - 1.2 * rate) / weight
    for nth in range(BEADS):
        accelerations[beads[nth]] += scaled(_area_gradient(beads, movers, nth), pressure)


@routine
def _keep_skin(
    beads: Any, movers: Movers, radius: float, frequency: float, h: float, accelerations: Array[complex]
) -> None:
    damping = min(SKIN_DAMPING, frequency / 4) + h * frequency**2  # forward Euler undoes the last term
    for apart in range(1, 3):
        rest = radius * norm(CIRCLE[apart] - CIRCLE[0])
        for nth in range(BEADS):
            a, b = beads[nth - apart], beads[nth]
            span = movers[b].position - movers[a].position
            rate = dot(movers[b].velocity - movers[a].velocity, normalized(span))
            pull = scaled(normalized(span), frequency**2 * (norm(span) - rest) + damping * rate)
            accelerations[a] += pull
            accelerations[b] -= pull


@routine
def _keep_shape(
    beads: Any, movers: Movers, radius: float, frequency: float, h: float, accelerations: Array[complex]
) -> None:
    centre, velocity, spin = mean_motion(beads, movers)
    turn, damping = 0j, WOBBLE_DAMPING + h * frequency**2
    for nth in range(BEADS):
        turn += (movers[beads[nth]].position - centre) * CIRCLE[nth].conjugate()
    turn = scaled(normalized(turn), radius)
    for nth in range(BEADS):
        bead = movers[beads[nth]]
        arm = bead.position - centre
        wobbling = bead.velocity - velocity - scaled(1j * arm, spin)
        accelerations[beads[nth]] += scaled(CIRCLE[nth] * turn - arm, frequency**2) - scaled(wobbling, damping)


@routine
def _float(
    beads: Any, movers: Movers, pool: Pool, radius: float, settings: StepSettings, accelerations: Array[complex]
) -> None:
    """The engine lifts the beads. This is Archimedes' lift on what they enclose, shared among those that are wet."""
    area, wet = 0.0, 0
    for nth in range(BEADS):
        at = movers[beads[nth]].position
        area += cross(_within(pool, movers[beads[nth - 1]].position), _within(pool, at)) / 2
        wet += _within(pool, at) == at - pool.low
    lift = settings.gravity * pool.density * ENCLOSED * movers[beads[0]].inverse_mass / max(wet, 1)
    lift /= max(abs(lift) * 8 * radius * settings.h**2, 1.0)  # or it would be too stiff for a jelly as light as foam
    for bead in beads:
        if _within(pool, movers[bead].position) == movers[bead].position - pool.low:
            accelerations[bead] += complex(0, lift * area)


@routine
def _within(pool: Pool, at: complex) -> complex:
    """The nearest place in a pool, from its lower left corner."""
    return (
        complex(clamp(at.real, pool.low.real, pool.high.real), clamp(at.imag, pool.low.imag, pool.high.imag)) - pool.low
    )


@routine
def _rest_on_strand(
    index: int, a: int, b: int, movers: Movers, frequency: float, friction: float, accelerations: Array[complex]
) -> None:
    """A penalty contact with Coulomb friction, since the engine lets balls pass through strands."""
    bead: Mover = movers[index]
    start, end = movers[a], movers[b]
    along = nearest_share(bead.position, start.position, end.position)
    offset = bead.position - start.position - scaled(end.position - start.position, along)
    depth = bead.radius + STRAND_RADIUS - norm(offset)
    if depth <= 0 or index in (a, b):
        return
    # Several beads may press on one node, and several strands on one bead, so each contact gets a share of their mass.
    mass = 1 / max(2 * bead.inverse_mass + 4 * ((1 - along) * start.inverse_mass + along * end.inverse_mass), TINY)
    normal = normalized(offset)
    velocity = bead.velocity - scaled(start.velocity, 1 - along) - scaled(end.velocity, along)
    push = mass * frequency * max(frequency * depth - dot(velocity, normal), 0.0)
    rub = clamp(mass * frequency * cross(normal, velocity), -friction * push, friction * push)
    force = normal * complex(push, -rub)
    accelerations[index] += scaled(force, bead.inverse_mass)
    accelerations[a] -= scaled(force, (1 - along) * start.inverse_mass)
    accelerations[b] -= scaled(force, along * end.inverse_mass)


@kernel
def roll_to_whistles(
    jellies: Rows[Jellies], balls: Rows[GooBalls], hands: Rows[Hands], fields: Fields, gravity: float
) -> None:
    for jelly in jellies:
        centre, _, spin = mean_motion(jelly.beads, balls)
        radius = balls[jelly.ball].radius
        drive = rolling_drive(hands, centre, felt_gravity(fields, gravity, centre), spin * radius)
        if drive and balls[jelly.ball].mode == Mode.LOOSE:
            for bead in jelly.beads:
                arm = balls[bead].position - centre
                balls[bead].force += scaled(1j * arm, balls[bead].mass * drive / (radius * RING_RADIUS**2))
