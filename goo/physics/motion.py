"""The world in the middle of a tick: what a stepper kicks and drifts. `drift` is the whole pipeline."""

import numpy as np

from goo.physics.collision import broad_phase
from goo.physics.collision.narrow_phase import narrow_phase
from goo.physics.collision.queries import TerrainArrays
from goo.physics.collision.tree import build_tree
from goo.physics.diagnosis import Diagnosis, Unstable
from goo.physics.fields import Fields
from goo.physics.integrate import (
    accelerate,
    add_fields,
    apply_implicit_drag,
    begin_drift,
    integrate_positions,
    integrate_velocities,
)
from goo.physics.monitor import StabilityMonitor
from goo.physics.movers import apply_pending_velocities, store_movers
from goo.physics.relaxation import restrain, store_strands
from goo.physics.settings import StepSettings
from goo.physics.solver.constraints import create_constraints, load_joints, note_touches, store_contacts
from goo.physics.solver.contact_solver import solve_islands
from goo.physics.solver.islands import find_islands
from goo.physics.solver_state import SolverState
from goo.physics.springs import measure_springs
from goo.physics.vectors import Vectors
from goo.physics.world import Balls, Strands, World
from goo.variables import TICK

COMPLEX = np.dtype(np.complex128)


class WorldMotion:
    """It works on copies, so the world is as it was until `finish`."""

    def __init__(
        self,
        world: World,
        state: SolverState,
        terrain: TerrainArrays,
        fields: Fields | None,
        settings: StepSettings,
        monitor: StabilityMonitor | None,
    ) -> None:
        self._world, self._state, self._terrain, self._fields = world, state, terrain, fields
        self._settings, self._monitor = settings, monitor
        self._movers, self._ground = state.movers, state.features.ground
        self._shape = (len(state.movers) + len(world.bodies),)
        self._last: Vectors | None = None
        self._coasted = 0.0  # seconds of drift since the springs were measured
        self._kicked = False  # since the last drift
        self._pending = 0.0  # seconds of a kick by `_last`, put off so that it shares a pass with the next drift
        self._time = self._paired_at = self._window = 0.0
        self._constraints, self._islands, self._last_h = state.constraints[:0], 0, settings.h
        if state.has_pending:
            self.accelerations()
            apply_pending_velocities(self._movers, world.balls.rows_as(Balls), world.bodies.rows)
            self._kicked = True

    def accelerations(self) -> Vectors:
        if self._pending:
            self._catch_up()
        self._last = result = np.zeros(self._shape, COMPLEX)
        accelerate(self._movers, self._state.springs, self._settings.drag, self._coasted, self._kicked, result)
        if self._fields:
            add_fields(self._movers, self._fields, self._state.shapes.arrays, self._settings, result)
        self._coasted = 0.0
        return result

    @property
    def last_accelerations(self) -> Vectors:
        return self.accelerations() if self._last is None else self._last

    def kick(self, accelerations: Vectors, h: float) -> None:
        if accelerations is self._last:
            self._pending += h
        else:  # a stepper's own arithmetic, which a kernel may not take on trust
            checked = np.ascontiguousarray(np.broadcast_to(accelerations, self._shape), COMPLEX)
            integrate_velocities(self._movers, checked, h)
        self._kicked = True

    def drift(self, h: float) -> None:
        state, movers, ground, settings = self._state, self._movers, self._ground, self._settings
        accelerations = self.accelerations() if self._last is None else self._last
        if self._coasted:
            self._measure_springs()
        if state.restrained:
            restrain(state.relaxation, state.springs, movers, settings, h)
        if settings.implicit_drag:
            self._catch_up()
            apply_implicit_drag(movers, 1 / (1 + settings.implicit_drag * h))
        elapsed = self._time - self._paired_at
        runaway, strayed = begin_drift(movers, ground, accelerations, self._pending, elapsed, self._window, h)
        self._pending = 0.0
        if self._monitor:
            self._monitor.check(runaway)
        if runaway:
            raise Unstable(Diagnosis())

        first = self._time == 0
        if strayed or elapsed + h > self._window + 1e-9:
            self._broad_phase(h, first)
        constraints = self._constraints
        if len(constraints):
            if narrow_phase(constraints, state.manifolds, state.features, self._terrain, h):
                self._islands = find_islands(state.islands, constraints, movers, ground)
            solve_islands(
                state.islands, self._islands, constraints, movers, ground, state.direct, state.saved, accelerations,
                settings, h, self._last_h, first,
            )  # fmt: skip
        integrate_positions(movers, ground, constraints, self._terrain, settings, h)
        self._time, self._coasted, self._kicked, self._last_h = self._time + h, h, False, h

    def finish(self) -> None:
        """Write the tick's outcome into the world."""
        world, state = self._world, self._state
        self._catch_up()
        self._measure_springs()
        store_strands(state.relaxation.restraints, state.springs, self._movers, world.strands.rows_as(Strands))
        note_touches(self._constraints, self._movers, self._ground)
        count = store_contacts(self._constraints, self._movers, state.scratch_contacts.rows, 1 / self._last_h)
        world.contacts.resize(count)
        world.contacts.memory[:] = state.scratch_contacts.memory[:count]
        store_movers(self._movers, world.balls.rows_as(Balls), world.bodies.rows)

    def _catch_up(self) -> None:
        if self._pending and self._last is not None:
            integrate_velocities(self._movers, self._last, self._pending)
            self._pending = 0.0

    def _measure_springs(self) -> None:
        if self._coasted:
            measure_springs(self._state.springs, self._movers, self._coasted)
            self._coasted = 0.0

    def _broad_phase(self, h: float, first: bool) -> None:
        world, state, terrain, features = self._world, self._state, self._terrain, self._state.features
        earlier, scale = world.contacts.rows, self._settings.h
        if not first:  # impulses are handed on as they are, so that finding the pairs anew changes not one bit
            earlier, scale = state.scratch_contacts.rows, 1.0
            earlier = earlier[: store_contacts(self._constraints, self._movers, earlier, scale)]
        seconds, balls, parts = broad_phase.forecast(
            features, len(terrain.edges), state.ball_tree, state.part_tree, h, max(TICK - self._time, h)
        )
        if balls > 1:
            build_tree(state.ball_tree, balls)
        if parts:
            build_tree(state.part_tree, parts)
        while True:
            keys = state.keys
            count = load_joints(features, world.hinges.rows, world.balls.rows_as(Balls), world.bodies.rows, keys)
            if len(terrain.edges):
                count = broad_phase.find_buried(features, terrain, keys, count)
                count = broad_phase.pair_with_parts(features, terrain.edge_tree, seconds, keys, count)
            if parts:
                count = broad_phase.pair_with_parts(features, state.part_tree, seconds, keys, count)
                count = broad_phase.pair_parts(features, state.part_tree, terrain.edge_tree, seconds, keys, count)
            if balls > 1:
                count = broad_phase.pair_balls(self._movers, state.ball_tree, seconds, keys, count)
            if count <= len(keys):
                break
            state.reserve(count)
        keys[:count].sort()  # so the order of solving does not depend on the shapes of the trees
        self._constraints, self._islands = state.constraints[:count], 0
        create_constraints(self._constraints, keys, features, terrain.edges, earlier, scale, self._settings)
        self._paired_at, self._window = self._time, seconds
