"""Contacts and joints, from the broad phase to the solver, with the arrays that those stages work in."""

import numpy as np

from goo.physics.collision.broad_phase import find_pairs, forecast
from goo.physics.collision.manifolds import Manifold
from goo.physics.collision.narrow_phase import narrow_phase
from goo.physics.collision.sweep_and_prune import new_sweep
from goo.physics.collision.tree import room_for
from goo.physics.geometry.convex import join, terrain_colliders
from goo.physics.solver.constraints import (
    Constraint,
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


class ContactPipeline:
    """In each tick: `begin`, then `broad_phase` as often as needed and `solve` in each substep, then `finish`."""

    def __init__(self, terrain: Terrain) -> None:
        self.terrain, self._terrain_colliders = terrain.arrays, terrain_colliders(terrain.edges)
        self._shapes = self._movers = self._springs = object()  # what the arrays were made for...
        self._ties = -1  # ...and for how many hinges and joints
        self._keys, self._handed_on = np.zeros(0, int), Contacts()

    def begin(self, state: SolverState) -> None:
        world = self._world = state.world
        self._settings, self._last_h, self._first = state.settings, state.settings.h, True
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
        if not self._first:  # impulses are handed on unscaled, so that finding the pairs anew changes not one bit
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
        self.constraints, self._island_count = self._room[:count], 0
        create_constraints(self.constraints, keys, features, terrain.edges, earlier, scale, self._settings)
        return seconds

    def solve(self, accelerations: Vectors, h: float) -> None:
        """Change the velocities so that a drift of h seconds keeps every contact and joint."""
        constraints, features = self.constraints, self.features
        if len(constraints):
            if narrow_phase(constraints, self._manifolds, features, self.terrain, h):
                self._island_count = find_islands(self._islands, constraints, features.movers, features.ground)
            solve_islands(
                self._islands, self._island_count, constraints, features.movers, features.ground, self._direct,
                self._saved, accelerations, self._settings, h, self._last_h, self._first,
            )  # fmt: skip
        self._last_h, self._first = h, False

    def finish(self) -> None:
        """Keep the forces in the world, to warm start the next tick."""
        contacts, movers = self._world.contacts, self.features.movers
        contacts.resize(note_touches(self.constraints, movers, self.features.ground))
        store_contacts(self.constraints, movers, contacts.rows, 1 / self._last_h)

    def _reserve(self, constraints: int) -> None:
        """The direct solve borrows `sets` and `labels`, which are free once the islands are found."""
        movers, bodies = len(self.features.movers), len(self._world.bodies)
        self._keys, self._room = np.zeros(constraints, int), Constraint.array(constraints)
        self._handed_on.resize(constraints)
        self._manifolds, self._saved = Manifold.array(constraints), SavedVelocity.array(movers)
        order, members = np.zeros(constraints, np.uint32), np.zeros(movers, np.uint32)
        sets, labels = np.zeros((2, movers), int)
        self._islands = Islands(Island.array(movers), order, members, sets, labels)
        blocks, rows = MoverBlock.array(movers if bodies else 0), ActiveRow.array(constraints if bodies else 0)
        self._direct = Direct(blocks, rows, labels, sets)
