"""The world in the middle of a tick: what a stepper kicks and drifts."""

import numpy as np

from goo.physics.collisions import Collisions
from goo.physics.slots import Slots
from goo.physics.springs import DRAG_BUDGET, Shape, Springs
from goo.physics.table import Floats
from goo.physics.vectors import Vectors
from goo.physics.watch import Watch
from goo.physics.world import World
from goo.variables import Variables


class WorldMotion:
    """Works on copies, so the world is as it was until `finish`."""

    def __init__(
        self,
        world: World,
        variables: Variables,
        slots: Slots,
        springs: Springs | None,
        collisions: Collisions,
        h: float,
    ) -> None:
        balls, bodies = world.balls, world.bodies
        self._world, self._slots, self._springs, self._collisions = world, slots, springs, collisions
        self._inverse_mass = slots.inverse_mass.astype(complex)
        self._steady = slots.vectors(balls.force, bodies.force, bodies.torque) * self._inverse_mass
        falling = slice(slots.balls + slots.bodies)
        self._steady.imag[falling] -= variables.gravity * slots.free[falling]
        self._drag = variables.drag if variables.drag * h <= DRAG_BUDGET else 0.0
        self._implicit_drag = variables.drag - self._drag

        self._shape = None if springs is None else springs.shape(slots.position, slots.velocity)
        self._watch = Watch(world, variables, slots, springs, self._shape)
        self._coasted = 0.0  # seconds of drift since that shape was taken
        self._kicked = False  # since that shape was taken, or since the drift that followed
        self._restraint: Floats | float = 0.0
        self._last: Vectors | None = None
        self._drifted = slots.velocity  # as the last drift left it. Kicks make a new array, so this one stays
        owed = slots.vectors(balls.owed, bodies.owed, bodies.owed_spin)
        if np.count_nonzero(owed):
            self._last = self.accelerations()
            self.kick(owed * slots.free, 1.0)

    def _present_shape(self) -> Shape:
        """The strands as they are, lengthening as they did in the last drift."""
        assert self._springs is not None and self._shape is not None
        if self._coasted:
            # The old arrays go first, so that the new ones take their place in the processor's cache.
            length, self._shape = self._shape.length, None
            self._shape = self._springs.shape_after(self._slots.position, length, self._coasted)
            self._coasted = 0.0
        return self._shape

    def accelerations(self) -> Vectors:
        slots, springs = self._slots, self._springs
        total = self._steady - self._drag * slots.velocity if self._drag else self._steady
        if springs is not None:
            shape = self._present_shape()
            if self._kicked:
                shape = shape._replace(rate=springs.rates(slots.velocity, shape.span, shape.length))
            pulled = springs.pull(shape, springs.tension(shape))
            pulled *= self._inverse_mass
            pulled += total
            total = pulled
        self._last = total
        return total

    @property
    def last_accelerations(self) -> Vectors:
        return self.accelerations() if self._last is None else self._last

    def kick(self, accelerations: Vectors, h: float) -> None:
        velocity = accelerations * h
        velocity += self._slots.velocity
        self._slots.velocity, self._kicked = velocity, True

    def drift(self, h: float) -> None:
        slots, springs = self._slots, self._springs
        acceleration = self._steady if self._last is None else self._last
        if springs is not None and springs.restrains:
            shape = self._present_shape()
            self._restraint = springs.restraint(shape)
            restrained = springs.pull(shape, self._restraint) * self._inverse_mass
            self.kick(restrained, h)
            acceleration = acceleration + restrained
        if self._implicit_drag:
            slots.velocity /= 1 + self._implicit_drag * h
        self._watch.before_move(self._present_shape)
        slots.position += self._collisions.resolve(h, acceleration)
        self._drifted, self._kicked = slots.velocity, False
        self._coasted += h

    def finish(self) -> None:
        """Write the tick's outcome into the world."""
        slots, springs = self._slots, self._springs
        balls, bodies, strands = self._world.balls, self._world.bodies, self._world.strands
        held = self._collisions.finish()
        if springs is not None:
            springs.record(strands, self._present_shape(), self._restraint)
            if springs.restrains:
                held[springs.ends[:, self._restraint != 0]] = True

        # Supports answer a kick only in the drift that follows it. Shown now, the last kick of the tick would make
        # whatever is at rest on something seem to sink, so it is kept aside until the next.
        owed = np.where(held, slots.velocity - self._drifted, 0)
        velocity = np.where(held, self._drifted, slots.velocity)
        waiting = ~slots.gather(balls.active, bodies.active, bodies.active, True)
        if np.count_nonzero(waiting):
            velocity[waiting] = slots.vectors(balls.velocity, bodies.velocity, bodies.spin)[waiting]
        slots.scatter(slots.position, balls.position, bodies.position, bodies.angle)
        slots.scatter(velocity, balls.velocity, bodies.velocity, bodies.spin)
        slots.scatter(owed, balls.owed, bodies.owed, bodies.owed_spin)
