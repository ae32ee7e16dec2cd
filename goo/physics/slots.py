"""Balls and bodies in one array, so that one solver serves whatever meets whatever."""

import numpy as np

from goo.physics.table import Bools, Floats, Ints
from goo.physics.vectors import Vectors, as_points, as_vectors
from goo.physics.world import UNSTATED, World


class Slots:
    """A working copy of all that moves. Its slots are the balls, the bodies' centres, their angles, and the ground.

    An angle or a spin is the real part of its slot. What cannot move has no inverse mass and no velocity.
    """

    def __init__(self, world: World) -> None:
        balls, bodies = world.balls, world.bodies
        self.balls, self.bodies = len(balls), len(bodies)
        self.ground = self.balls + 2 * self.bodies
        self.centres = slice(self.balls, self.balls + self.bodies)
        self.angles = slice(self.balls + self.bodies, self.ground)

        self.free = self.gather(balls.active & ~balls.pinned, bodies.active, bodies.active, False)
        self.mass: Floats = self.gather(balls.mass + balls.burden, bodies.mass, bodies.inertia, 1.0)
        self.inverse_mass: Floats = self.free / self.mass
        self.position = self.vectors(balls.position, bodies.position, bodies.angle)
        self.velocity = self.vectors(balls.velocity, bodies.velocity, bodies.spin) * self.free
        self.rebound: Floats = np.ones(self.ground + 1)  # a factor on its bounce, which strands lower a little

    @staticmethod
    def gather(balls: np.ndarray, centres: np.ndarray, angles: np.ndarray, ground: float) -> np.ndarray:
        return np.concatenate((balls, centres, angles, [ground]))

    def vectors(self, balls: Floats, centres: Floats, angles: Floats) -> Vectors:
        return self.gather(as_vectors(balls), as_vectors(centres), angles, 0.0)

    def of_bodies(self, values: Floats) -> Floats:
        """A friction or a bounce for each slot, which only bodies state."""
        spread = np.full(self.ground + 1, UNSTATED)
        spread[self.centres] = values
        return spread

    def is_body(self, slot: Ints) -> Bools:
        return (slot >= self.balls) & (slot < self.ground)

    def angle_of(self, slot: Ints) -> Ints:
        """The slot that holds a body's angle. Balls and terrain do not turn, so theirs is the ground."""
        return np.where(self.is_body(slot), slot + self.bodies, self.ground)

    def turns(self) -> Vectors:
        """For each slot, the unit vector that turns its own frame into the world's."""
        turn = np.ones(self.ground + 1, complex)
        turn[self.centres] = np.exp(1j * self.position[self.angles].real)
        return turn

    def scatter(self, values: Vectors, balls: Floats, centres: Floats, angles: Floats) -> None:
        """The reverse of `vectors`, in place."""
        balls[:] = as_points(values[: self.balls])
        if self.bodies:
            centres[:], angles[:] = as_points(values[self.centres]), values[self.angles].real
