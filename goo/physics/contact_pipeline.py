"""Contacts and joints, from the broad phase to integration, with the arrays that those stages work in."""

from typing import NamedTuple

import numpy as np

from goo.compiled import Array, Rows, kernel
from goo.physics.collision.broad_phase import find_pairs, forecast
from goo.physics.collision.manifolds import Manifold
from goo.physics.collision.narrow_phase import narrow_phase
from goo.physics.collision.queries import TerrainArrays
from goo.physics.collision.sweep_and_prune import new_sweep
from goo.physics.collision.tree import room_for
from goo.physics.geometry.convex import join, terrain_colliders
from goo.physics.integrate import integrate_positions
from goo.physics.settings import StepSettings
from goo.physics.solver.constraints import (
    Constraint,
    Constraints,
    Features,
    Joint,
    create_constraints,
    load_joints,
    note_touches,
    store_contacts,
)
from goo.physics.solver.contact_solver import SavedVelocity, solve_islands
from goo.physics.solver.direct import ActiveRow, Direct, MoverBlock
from goo.physics.solver.islands import Island, Islands, find_islands
from goo.physics.solver_state import SolverState
from goo.physics.terrain import Terrain
from goo.physics.world import Balls, Contacts
from goo.vectors import Vectors


class Workspace(NamedTuple):
    """It is made anew only when it is too small."""

    manifolds: Array[Manifold]
    islands: Islands
    direct: Direct
    saved: Array[SavedVelocity]


class Stages(NamedTuple):
    """All that the stages after a broad phase work on."""

    constraints: Constraints
    features: Features
    terrain: TerrainArrays
    settings: StepSettings
    workspace: Workspace


@kernel
def _substep(
    stages: Stages, island_count: int, accelerations: Array[complex], elapsed: float, h: float, last_h: float
) -> int:
    """Returns the number of islands. `last_h` is zero in a tick's first substep, which alone corrects positions."""
    constraints, features, terrain, settings, (manifolds, islands, direct, saved) = stages
    movers, ground = features.movers, features.ground
    if narrow_phase(constraints, manifolds, features, terrain, h):
        island_count = find_islands(islands, constraints, movers, ground)
    solve_islands(
        islands, island_count, constraints, movers, ground, direct, saved, accelerations, settings,
        h, last_h if last_h else settings.h, last_h == 0,
    )  # fmt: skip
    integrate_positions(movers, ground, constraints, terrain, settings, elapsed, h)
    return island_count


class ContactPipeline:
    """In each tick: `begin`, then `broad_phase` as often as needed and each `substep`, then `finish`."""

    _stages: Stages
    _island_count: int

    def __init__(self, terrain: Terrain) -> None:
        self.terrain, self._terrain_colliders = terrain.arrays, terrain_colliders(terrain.edges)
        self._shapes = self._movers = self._springs = object()  # what the arrays were made for...
        self._ties = -1  # ...and for how many hinges and joints
        self._keys, self._handed_on = np.zeros(0, int), Contacts()

    def begin(self, state: SolverState) -> None:
        world = self._world = state.world
        self._settings, self._last_h = state.settings, 0.0
        resized = state.shapes is not self._shapes or state.movers is not self._movers
        if state.shapes is not self._shapes:
            self._colliders = join([self._terrain_colliders, state.shapes.colliders])
            self._part_tree = room_for(len(state.shapes.colliders.parts))
        if resized or state.springs is not self._springs or len(world.hinges) + len(world.joints) != self._ties:
            self._springs, self._ties = state.springs, len(world.hinges) + len(world.joints)
            joints = Joint.array(self._ties + state.ground if len(world.bodies) else 0)
            self.features = Features(state.movers, state.ground, state.springs.ends, joints, self._colliders)
        if resized:
            self._shapes, self._movers, self._sweep = state.shapes, state.movers, new_sweep(state.ground)
            self._reserve(len(self._keys))
        self.constraints = self._room[:0]

    def broad_phase(self, h: float, longest: float) -> float:
        """Make a constraint for each pair that could touch. Returns the seconds, h to `longest`, that they hold for."""
        world, features, terrain, sweep = self._world, self.features, self.terrain, self._sweep
        earlier, scale = world.contacts.rows, self._settings.h
        if self._last_h:  # impulses are handed on unscaled, so that finding the pairs anew changes not one bit
            earlier, scale = self._handed_on.rows, 1.0
            earlier = earlier[: store_contacts(self.constraints, features.movers, earlier, scale)]
        seconds, balls = forecast(features, len(terrain.edges), sweep, self._part_tree, h, longest)
        from_left = sweep.lefts[:balls].argsort()
        while True:
            tables = world.joints.rows, world.hinges.rows, world.balls.rows_as(Balls), world.bodies.rows
            count = load_joints(features, *tables, self._keys)
            count = find_pairs(features, terrain, self._part_tree, sweep, from_left, seconds, self._keys, count)
            if count <= len(self._keys):
                break
            self._reserve(count * 3 // 2)
        keys = self._keys[:count]
        keys.sort()  # so the order of solving does not depend on the order of finding
        self._take_up(keys, earlier, scale)
        return seconds

    def substep(self, accelerations: Vectors, elapsed: float, h: float) -> None:
        """Drift for h seconds, as far as contacts and joints allow. The broad phase ran `elapsed` seconds ago."""
        self._island_count = _substep(self._stages, self._island_count, accelerations, elapsed, h, self._last_h)
        self._last_h = h

    def finish(self) -> None:
        """Keep the forces in the world, to warm start the next tick."""
        contacts, movers = self._world.contacts, self.features.movers
        contacts.resize(note_touches(self.constraints, movers, self.features.ground))
        store_contacts(self.constraints, movers, contacts.rows, 1 / (self._last_h or self._settings.h))

    def _take_up(self, keys: Array[int], earlier: Rows[Contacts], scale: float) -> None:
        features, terrain, settings = self.features, self.terrain, self._settings
        self.constraints, self._island_count = self._room[: len(keys)], 0
        create_constraints(self.constraints, keys, features, terrain.edges, earlier, scale, settings)
        self._stages = Stages(self.constraints, features, terrain, settings, self._workspace)

    def _reserve(self, constraints: int) -> None:
        """The direct solve borrows `sets` and `labels`, which are free once the islands are found."""
        movers, bodies = len(self.features.movers), len(self._world.bodies)
        self._keys, self._room = np.zeros(constraints, int), Constraint.array(constraints)
        self._handed_on.resize(constraints)
        order, members = np.zeros(constraints, np.uint32), np.zeros(movers, np.uint32)
        sets, labels = np.zeros((2, movers), int)
        islands = Islands(Island.array(movers), order, members, sets, labels)
        blocks, rows = MoverBlock.array(movers if bodies else 0), ActiveRow.array(constraints if bodies else 0)
        direct = Direct(blocks, rows, labels, sets)
        self._workspace = Workspace(Manifold.array(constraints), islands, direct, SavedVelocity.array(movers))
