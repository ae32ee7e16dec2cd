"""The tick."""

from collections.abc import Sequence
from dataclasses import replace

from goo.physics.contact_pipeline import ContactPipeline
from goo.physics.diagnosis import Unstable
from goo.physics.energy import Energy, measure_energy
from goo.physics.fields import Fields
from goo.physics.monitor import StabilityMonitor, safe_quickest
from goo.physics.motion import Fluid, SubstepForce, WorldMotion
from goo.physics.settings import StepSettings
from goo.physics.solver_state import SolverState
from goo.physics.steppers import STEPPERS
from goo.physics.terrain import Terrain
from goo.physics.world import World
from goo.variables import Variables

__all__ = ["Engine", "Unstable"]


class Engine:
    """Moves worlds through one terrain. What a tick does depends on the world and the variables alone."""

    def __init__(self, terrain: Terrain, fields: Fields | None = None) -> None:
        self.terrain = terrain
        self._fields = fields if fields and len(fields.planets) + len(fields.pools) + len(fields.forces) else None
        self._state, self._contacts = SolverState(), ContactPipeline(terrain)
        self._variables: Variables | None = None

    def tick(
        self, world: World, variables: Variables, fluid: Fluid | None = None, forces: Sequence[SubstepForce] = ()
    ) -> None:
        """Advance the world by 1/60 s, or raise Unstable and leave it as it was."""
        if fluid and variables.substeps < fluid.fewest_substeps:
            variables = replace(variables, substeps=fluid.fewest_substeps)
        self.step(world, variables, variables.substeps, monitored=True, fluid=fluid, forces=forces)

    def step(
        self,
        world: World,
        variables: Variables,
        substeps: int,
        monitored: bool,
        fluid: Fluid | None = None,
        forces: Sequence[SubstepForce] = (),
    ) -> None:
        """Advance by so many substeps. Unless it is monitored, a blow-up runs on until its numbers overflow."""
        state, step = self._load(world, variables), STEPPERS[variables.stepper].step
        monitor = StabilityMonitor(state, variables) if monitored and state.quickest > self._safe else None
        motion, h = WorldMotion(state, self._contacts, self._fields, monitor, fluid, forces), state.settings.h
        if fluid:
            fluid.begin(state, variables)
        for _ in range(substeps):
            step(motion, h)
        motion.finish()
        if fluid:
            fluid.finish()

    def energy(self, world: World, variables: Variables) -> Energy:
        return measure_energy(self._load(world, variables), self._fields)

    def _load(self, world: World, variables: Variables) -> SolverState:
        if variables is not self._variables:
            self._variables = variables
            self._settings, self._safe = StepSettings.of(variables), safe_quickest(variables)
        self._state.load(world, self._settings)
        return self._state
