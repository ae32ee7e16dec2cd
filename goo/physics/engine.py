"""The tick."""

import numpy as np

from goo.physics.collisions import Collisions
from goo.physics.motion import WorldMotion
from goo.physics.search import Search
from goo.physics.slots import Slots
from goo.physics.springs import Springs
from goo.physics.steppers import STEPPERS
from goo.physics.terrain import Terrain
from goo.physics.watch import Unstable
from goo.physics.world import World
from goo.variables import TICK, Variables

__all__ = ["Engine", "Unstable"]

# glibc returns freed memory to the system, and faults it in again, unless it has seen a larger block come and go.
# With 10,000 nodes that would be an eighth of every tick.
np.empty(16 * 2**20, np.uint8)


class Engine:
    """Moves worlds through one terrain. What a tick does depends on the world and the variables alone."""

    def __init__(self, terrain: Terrain) -> None:
        self.terrain = terrain
        self._search = Search(terrain)

    def tick(self, world: World, variables: Variables) -> None:
        """Advance the world by 1/60 s, or raise Unstable and leave it as it was."""
        stepper, h = STEPPERS[variables.stepper], TICK / variables.substeps
        with np.errstate(all="ignore"):  # a blow-up overflows, and the watch is there to see it
            slots = Slots(world)
            springs = Springs(world.strands, slots, variables, h, stepper.relaxes) if len(world.strands) else None
            motion = WorldMotion(world, variables, slots, springs, Collisions(self._search, world, slots, variables), h)
            for _ in range(variables.substeps):
                stepper.step(motion, h)
            motion.finish()
