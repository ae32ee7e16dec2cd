"""The world in the middle of a tick: what a stepper kicks and drifts."""

from collections.abc import Callable, Sequence
from typing import Protocol

import numpy as np

from goo.physics.contact_pipeline import ContactPipeline
from goo.physics.diagnosis import Diagnosis, Unstable
from goo.physics.fields import Fields
from goo.physics.integrate import (
    accelerate,
    add_fields,
    apply_implicit_drag,
    begin_drift,
    integrate_velocities,
)
from goo.physics.joints import add_body_springs, drive, measure_joints
from goo.physics.monitor import StabilityMonitor
from goo.physics.movers import Movers, apply_pending_velocities, store_movers
from goo.physics.relaxation import relax, store_strands
from goo.physics.settings import StepSettings
from goo.physics.solver_state import SolverState
from goo.physics.springs import measure_springs
from goo.physics.world import Balls, Strands
from goo.variables import TICK, Variables
from goo.vectors import Vectors

COMPLEX = np.dtype(np.complex128)

# A force from outside the engine that is too stiff to be held for a whole tick. It adds to the movers' accelerations.
SubstepForce = Callable[[Movers, StepSettings, Vectors], None]


class Fluid(Protocol):
    """Matter that is moved in step with the world, and pushes on it."""

    fewest_substeps: int

    def begin(self, state: SolverState, variables: Variables) -> None: ...

    def push(self, load: Vectors, h: float) -> None:
        """Before a drift: add to an array of accelerations what it does to the movers."""

    def flow(self, h: float) -> None:
        """After the movers have drifted, do likewise."""

    def finish(self) -> None: ...


class WorldMotion:
    """The `Motion` of a real world. It works on copies, so the world is as it was until `finish`."""

    def __init__(
        self,
        state: SolverState,
        contacts: ContactPipeline,
        fields: Fields | None,
        monitor: StabilityMonitor | None,
        fluid: Fluid | None,
        forces: Sequence[SubstepForce],
    ) -> None:
        self._state, self._contacts, self._fields, self._monitor = state, contacts, fields, monitor
        world, self._settings, self._movers = state.world, state.settings, state.movers
        self._fluid, self._forces, self._drag = fluid, forces, state.settings.drag
        self._has_more_forces = state.has_body_springs or fields or forces
        self._has_more_kicks = (
            fluid or len(state.relaxation.strands) or state.settings.implicit_drag or state.has_drives
        )
        contacts.begin(state)
        self._size = len(state.movers) + len(world.bodies)  # of an array of accelerations
        self._last: Vectors | None = None
        self._unmeasured = 0.0  # seconds of drift since the springs were measured
        self._kicked = False  # since the last drift
        self._deferred = 0.0  # seconds of a kick by `_last`, put off so that it shares a pass with the next drift
        self._time = self._paired_at = self._pairs_last = 0.0  # seconds: now, the last broad phase, and its reach
        if state.has_pending:
            self.accelerations()
            apply_pending_velocities(self._movers, world.balls.rows_as(Balls), world.bodies.rows)
            self._kicked = True

    def accelerations(self) -> Vectors:
        if self._deferred:
            self._apply_deferred_kick()
        self._last = result = np.zeros(self._size, COMPLEX)
        accelerate(self._movers, self._state.springs, self._drag, self._unmeasured, self._kicked, result)
        if self._has_more_forces:
            self._add_more_forces(result)
        self._unmeasured = 0.0
        return result

    @property
    def last_accelerations(self) -> Vectors:
        return self.accelerations() if self._last is None else self._last

    def kick(self, accelerations: Vectors, h: float) -> None:
        if accelerations is self._last:
            self._deferred += h
        else:  # a stepper's own arithmetic, whose shape and type a kernel would not check
            checked = np.ascontiguousarray(np.broadcast_to(accelerations, self._size), COMPLEX)
            integrate_velocities(self._movers, checked, h)
        self._kicked = True

    def drift(self, h: float) -> None:
        accelerations = self.accelerations() if self._last is None else self._last
        if self._unmeasured:
            measure_springs(self._state.springs, self._movers, self._unmeasured)
        if self._has_more_kicks:
            accelerations = self._kick_further(accelerations, h)
        age, window = self._time - self._paired_at, self._pairs_last
        runaway, strayed = begin_drift(self._movers, self._state.ground, accelerations, self._deferred, age, window, h)
        if self._monitor:
            self._monitor.check(runaway)
        if runaway:
            raise Unstable(Diagnosis())
        if strayed or age + h > window + 1e-9:
            self._pairs_last = self._contacts.broad_phase(h, max(TICK - self._time, h))
            self._paired_at, age = self._time, 0.0
        self._contacts.substep(accelerations, age, h)
        if self._fluid:
            self._fluid.flow(h)
        self._time += h
        self._unmeasured, self._deferred, self._kicked = h, 0.0, False

    def finish(self) -> None:
        """Write the tick's outcome into the world."""
        world, state = self._state.world, self._state
        self._apply_deferred_kick()
        if self._unmeasured:
            measure_springs(state.springs, self._movers, self._unmeasured)
        store_strands(state.relaxation.strands, state.springs, self._movers, world.strands.rows_as(Strands))
        self._contacts.finish()
        if len(state.joints):
            measure_joints(state.joints, self._movers, state.ground)
        store_movers(self._movers, world.balls.rows_as(Balls), world.bodies.rows)

    def _add_more_forces(self, accelerations: Vectors) -> None:
        state, movers, settings = self._state, self._movers, self._settings
        if state.has_body_springs:
            add_body_springs(state.joints, movers, state.ground, settings.h, accelerations)
        if self._fields:
            add_fields(movers, self._fields, state.shapes.arrays, settings, accelerations)
        for force in self._forces:
            force(movers, settings, accelerations)

    def _kick_further(self, accelerations: Vectors, h: float) -> Vectors:
        """By what depends on the length of the drift. Returns the accelerations, with the fluid's."""
        state, movers, settings = self._state, self._movers, self._settings
        if self._fluid:
            accelerations = accelerations + self._kick_by_fluid(self._fluid, h)
        if len(state.relaxation.strands):
            relax(state.relaxation, state.springs, movers, settings, h)
        if settings.implicit_drag:
            self._apply_deferred_kick()
            apply_implicit_drag(movers, 1 / (1 + settings.implicit_drag * h))
        if state.has_drives:
            drive(state.drives, movers, state.ground, self._time + h / 2)
        return accelerations

    def _kick_by_fluid(self, fluid: Fluid, h: float) -> Vectors:
        """Whatever the stepper, this is a leapfrog kick, as the fluid's own is."""
        self._apply_deferred_kick()
        load = np.zeros(self._size, COMPLEX)
        fluid.push(load, h)
        integrate_velocities(self._movers, load, h)
        return load

    def _apply_deferred_kick(self) -> None:
        if self._deferred and self._last is not None:
            integrate_velocities(self._movers, self._last, self._deferred)
            self._deferred = 0.0
