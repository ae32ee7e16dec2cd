"""From a level to the state in which it starts."""

import math
from collections.abc import Iterator

import numpy as np

from goo.arrays import Floats, Ints
from goo.game.actions import PLAYERS
from goo.game.rules.environment import SOLID_TO, Environment, solid_of
from goo.game.rules.traits import Kinds
from goo.game.state import Mode, State
from goo.level.model import Level
from goo.level.shapes import centre
from goo.level.solids import Hinge
from goo.physics.bodies import add_body, add_hinge, nearest_body, to_local
from goo.physics.table import NONE
from goo.physics.terrain import Terrain
from goo.vectors import Vectors, as_points, as_vectors, norm, normalized

STRONG_MOTOR = 1e5  # N·m
ON_PLANET = 1.0  # metres above its surface
HEAP_SPACING = 2.04  # radii; a hair over touching


def first_state(level: Level, kinds: Kinds, environment: Environment, terrain: Terrain) -> State:
    state = State()
    state.hands.add(PLAYERS)
    state.goals.add(len(level.goals))
    state.pieces.add(len(environment.solids))
    _add_bodies(state, level)
    _add_balls(state, level, kinds, environment, terrain)
    _add_level_strands(state, level, kinds)
    return state


def add_strands(state: State, kinds: Kinds, ends: Ints, kind: Ints | int, rest: Floats, target: Floats) -> None:
    """Join pairs of balls, which makes nodes of them all."""
    state.strands.add(
        len(ends),
        ends=ends,
        kind=kind,
        rest=rest,
        target=target,
        born=state.tick,
        stiffness=kinds.stiffness[kind],
        rope=kinds.rope[kind],
        rigid=kinds.rigid[kind],
    )
    state.set_mode(ends[state.balls.mode[ends] != Mode.ATTACHED], Mode.ATTACHED)


def _add_bodies(state: State, level: Level) -> None:
    for body in level.bodies:
        index = add_body(state, solid_of(body.shape, body.friction, body.bounce), body.mass)
        state.bodies.solid_to[index] = SOLID_TO[body.solid]
        state.bodies.velocity[index] = body.velocity
        state.bodies.spin[index] = math.radians(body.spin)
    for index, body in enumerate(level.bodies):
        for hinge in body.hinges:
            torque = (STRONG_MOTOR if hinge.speed else 0.0) if hinge.torque is None else hinge.torque
            other = NONE if hinge.to is None else level.body_rows[hinge.to]
            add_hinge(state, index, np.array(hinge.at), other, math.radians(hinge.speed), torque)


def _add_balls(state: State, level: Level, kinds: Kinds, environment: Environment, terrain: Terrain) -> None:
    if not (entries := level.balls):
        return
    counts = np.array([ball.count for ball in entries])
    firsts = np.cumsum(counts) - counts
    kind = [kinds.index(ball.kind) for ball in entries]
    columns = {
        "kind": kind,
        "position": [ball.at for ball in entries],
        "velocity": [(0.0, 0.0) if ball.pinned else ball.velocity for ball in entries],
        "mass": [ball.mass or kinds[index].mass for ball, index in zip(entries, kind, strict=True)],
        "radius": [ball.radius or kinds[index].radius for ball, index in zip(entries, kind, strict=True)],
        "pinned": [ball.pinned for ball in entries],
        "anchor": [NONE if ball.body is None else level.body_rows[ball.body] for ball in entries],
        "mode": [Mode.ASLEEP if ball.asleep or ball.when else Mode.LOOSE for ball in entries],
    }
    balls = state.balls
    repeated = {name: np.repeat(np.array(values), counts, axis=0) for name, values in columns.items()}
    balls.add(int(counts.sum()), collides=True, **repeated)
    for first, count in zip(firsts[counts > 1], counts[counts > 1], strict=True):
        foot = complex(*balls.position[first])
        heap = _heap(state, terrain, foot, _upward(environment, foot), balls.radius[first], count)
        balls.position[first : first + count] = heap
    if len(fixed := np.flatnonzero(balls.anchor != NONE)):
        balls.anchor_at[fixed] = to_local(state.bodies, balls.anchor[fixed], balls.position[fixed])
    state.names = {ball.id: int(first) for ball, first in zip(entries, firsts, strict=True) if ball.id is not None}


def _upward(environment: Environment, at: complex) -> complex:
    """Away from the planet that a place is on, or else straight up."""
    for planet, _ in environment.planets.values():
        outward = at - complex(*planet.at)
        if 0 < norm(outward) < planet.radius + ON_PLANET:
            return normalized(outward)
    return 1j


def clear_of(terrain: Terrain, at: complex, radius: float, within: float) -> complex:
    """The place of a ball, moved out of any terrain that it overlaps."""
    (depth,), (outward,) = terrain.nearest(as_points(at), within)
    return at + complex(*outward) * (radius - depth) if depth < radius else at


def _heap(state: State, terrain: Terrain, foot: complex, up: complex, radius: float, count: int) -> Floats:
    """Places for a mound of balls that stands on `foot`, moulded to the terrain and bodies around it."""
    foot = clear_of(terrain, foot, radius, 2 * radius)
    for spare in 2, 8, 32:
        places = as_points(foot + _mound(count * spare) * (-1j * up) * radius * HEAP_SPACING)
        free = (terrain.nearest(places, radius)[0] > 0.99 * radius) & ~terrain.contains(places)
        if len(state.bodies):
            free &= nearest_body(state, places)[0] > 0.99 * radius
        free[free] = ~terrain.blocks(as_points(foot), places[free])
        if free.sum() >= count:
            return places[free][:count]
    # Too many for the room that there is: the engine eases the rest out of whatever they overlap.
    return np.concatenate([places[free], places[~free]])[:count]


def _mound(count: int) -> Vectors:
    """The points of a unit hexagonal lattice above the origin, nearest first by a measure that makes a low dome."""
    side = math.isqrt(count) + 2
    across, row = (axis.ravel() for axis in np.meshgrid(np.arange(-side, side + 1), np.arange(side)))
    x, y = across + row % 2 / 2, row * math.sqrt(3) / 2
    return (x + 1j * y)[np.argsort(norm(x + 1.6j * y), kind="stable")[:count]]


def _add_level_strands(state: State, level: Level, kinds: Kinds) -> None:
    if not level.strands:
        return
    balls = state.balls
    ends = np.array([(state.names[strand.ends[0]], state.names[strand.ends[1]]) for strand in level.strands])
    first_kind, second_kind = balls.kind[ends].T
    stated_kind = np.array([kinds.index(strand.kind) for strand in level.strands])
    # A balloon hangs on its own rope whichever end it was written at.
    kind = np.where(stated_kind != NONE, stated_kind, np.where(kinds.terminal[first_kind], first_kind, second_kind))
    stated_length = np.array([strand.length or 0.0 for strand in level.strands])
    first, second = as_vectors(balls.position)[ends.T]
    rest = np.where(stated_length > 0, stated_length, norm(second - first))
    add_strands(state, kinds, ends, kind, rest, rest)


def waiting_motors(state: State, level: Level) -> Iterator[tuple[int, Hinge]]:
    """The level's hinges that have a `when` and still hold, each with its row."""
    hinges = state.hinges
    for index, body in enumerate(level.bodies):
        for hinge in (hinge for hinge in body.hinges if hinge.when):
            # Rows are renumbered when a body is destroyed, so it is known by its place on the body.
            here = np.abs(hinges.rows["at"] - complex(*hinge.at) + complex(*centre(body.shape))) < 1e-6
            for row in np.flatnonzero((hinges.body == index) & here).tolist():
                yield row, hinge
