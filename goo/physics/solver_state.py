"""The working copy of a world that a tick moves. It is filled anew each time, and its arrays grow to fit."""

import numpy as np

from goo.physics.joints import count_springs, drive
from goo.physics.movers import load_movers, new_movers
from goo.physics.relaxation import Relaxation, RelaxedBall, RelaxedSpring, is_within_budget, load_relaxation
from goo.physics.settings import StepSettings
from goo.physics.shapes import shapes_of
from goo.physics.springs import load_springs, new_springs
from goo.physics.world import Balls, Strands, World


class SolverState:
    """The movers, and the springs between them. What touches what is the business of `ContactPipeline`."""

    relaxation: Relaxation

    def __init__(self) -> None:
        self._sizes = -1, -1, -1  # of balls, bodies and strands
        self._bodies = self._corners = object()

    def load(self, world: World, settings: StepSettings) -> None:
        self.world, self.settings = world, settings
        balls, strands, bodies = world.balls.rows_as(Balls), world.strands.rows_as(Strands), world.bodies.rows
        # A body's shape never changes, and adding one replaces the rows.
        if bodies is not self._bodies or world.corners.rows is not self._corners:
            self.shapes, self._bodies, self._corners = shapes_of(world), bodies, world.corners.rows
        if (sizes := (len(balls), len(bodies), len(strands))) != self._sizes:
            self._resize(*sizes)
        self.has_pending = load_movers(self.movers, balls, bodies, self.shapes.arrays.outlines, settings.gravity)
        self.joints, self.drives = world.joints.rows, world.drives.rows
        self.has_drives = len(self.drives) > 0
        if self.has_drives:
            drive(self.drives, self.movers, self.ground, 0.0)
        self.has_body_springs = len(self.joints) > 0 and count_springs(self.joints, self.movers, self.ground) > 0
        rods, self.quickest = load_springs(self.springs, self.movers, strands, settings)
        count = 0
        if rods or not is_within_budget(self.quickest, settings):
            count = load_relaxation(self._room, self.springs, self.movers, strands, settings)
        if count != len(self.relaxation.strands):
            self.relaxation = self._room._replace(strands=self._room.strands[:count])

    def _resize(self, balls: int, bodies: int, strands: int) -> None:
        if self._sizes[:2] != (balls, bodies):
            self.movers, self.ground = new_movers(balls + 1 + bodies), balls
        self._sizes, self.springs = (balls, bodies, strands), new_springs(strands)
        self.relaxation = self._room = Relaxation(
            RelaxedSpring.array(strands), RelaxedBall.array(balls), np.zeros(balls, int)
        )
