"""Contacts, hinges, anchors and motors in one form: a row says how a relative velocity follows from a few slots."""

from typing import NamedTuple

import numpy as np

from goo.physics.slots import Slots
from goo.physics.table import NONE, Floats, Ints
from goo.physics.terrain import Terrain
from goo.physics.touches import Kind, Scene, StrandTouches, Touches, keys
from goo.physics.vectors import Vectors, as_vectors
from goo.physics.world import World
from goo.variables import Variables


class Rows(NamedTuple):
    """Pins (hinges and anchors) come first, then motors, then contacts.

    A row's relative velocity is Σ lever·velocity[slot], in a frame whose real axis is the normal. A ball has one slot;
    a body adds its angle, with the lever i·arm; a point on a strand adds the strand's other end. If no row needs them,
    the two extra slots are left out. A motor's row has only an imaginary part: it is friction with a fixed limit.
    """

    slots: Ints  # (2 or 4, rows)
    levers: Vectors
    touches: Touches
    friction: Floats
    bounce: Floats
    misfit: Vectors  # for each pin, how far apart its two points are
    speed: Floats  # for each motor
    torque: Floats

    @property
    def pins(self) -> int:
        return len(self.misfit)

    @property
    def joints(self) -> int:
        return len(self.misfit) + len(self.speed)


def relative(values: Vectors, slots: Ints, levers: Vectors) -> Vectors:
    """What the slots' velocities, or moves, amount to in each row."""
    terms = values[slots]
    terms *= levers
    if len(terms) == 4:
        terms = terms[:2] + terms[2:]
    return terms[0] + terms[1]


class Joints:
    """The hinges and anchors that are in force through one tick."""

    def __init__(self, world: World, slots: Slots) -> None:
        hinges, balls, active = world.hinges, world.balls, world.bodies.active
        hinge = (active[hinges.body] & ((hinges.other == NONE) | active[hinges.other])).nonzero()[0]
        ball = ((balls.anchor != NONE) & balls.active & active[balls.anchor]).nonzero()[0]
        motor = hinge[hinges.torque[hinge] > 0]
        self.pins, self.speed, self.torque = len(hinge) + len(ball), hinges.speed[motor], hinges.torque[motor]
        if not self.pins:
            return
        body, other = (
            hinges.body + slots.balls,
            np.where(hinges.other == NONE, slots.ground, hinges.other + slots.balls),
        )
        self._first = np.concatenate([body[hinge], ball, body[motor]])
        self._second = np.concatenate([other[hinge], balls.anchor[ball] + slots.balls, other[motor]])
        centres = np.zeros(len(ball)), np.zeros(len(motor))
        self._first_at = np.concatenate([as_vectors(hinges.at)[hinge], *centres])
        self._second_at = np.concatenate(
            [as_vectors(hinges.other_at)[hinge], as_vectors(balls.anchor_at)[ball], centres[1]]
        )
        self._key = np.concatenate([keys(Kind.HINGE, hinge), keys(Kind.ANCHOR, ball), keys(Kind.MOTOR, motor)])
        self._by_first = (self._second == slots.ground) | (np.abs(self._first_at) > np.abs(self._second_at))

    def touches(self, scene: Scene) -> tuple[Touches, Vectors]:
        """The joints as touches, and for each pin the way from the second's point to the first's."""
        assert scene.turn is not None
        first_arm, second_arm = self._first_at * scene.turn[self._first], self._second_at * scene.turn[self._second]
        point = scene.position[self._first] + first_arm
        misfit = point - scene.position[self._second] - second_arm
        # Along an arm and across it, a pin's two halves do not disturb each other.
        arm = np.where(self._by_first, first_arm, second_arm)
        normal, count = np.exp(1j * np.angle(arm * (np.abs(arm) > 1e-6) + 0.0)), len(point)
        touches = Touches(self._first, self._second, point, normal, np.zeros(count), np.full(count, NONE), self._key)
        return touches, (misfit * normal.conj())[: self.pins]


class Surfaces:
    """Friction and bounce. What a surface states wins over the variable; two frictions give their geometric mean."""

    def __init__(self, terrain: Terrain, world: World, slots: Slots, variables: Variables) -> None:
        self._terrain, self._bodies, self._slots, self._variables = terrain, world.bodies, slots, variables

    def of_terrain(self, edge: Ints) -> tuple[Floats, Floats]:
        return self._or_variables(self._terrain.friction[edge], self._terrain.bounce[edge])

    def between(self, touches: Touches, with_bodies: bool) -> tuple[Floats, Floats]:
        edge = touches.terrain_edge
        if not with_bodies:
            return self.of_terrain(edge)
        frictions, bounces = self._slots.of_bodies(self._bodies.friction), self._slots.of_bodies(self._bodies.bounce)
        one, other = frictions[touches.first], np.maximum(frictions[touches.second], self._terrain.friction[edge])
        friction = np.where(np.minimum(one, other) >= 0, np.sqrt(np.abs(one * other)), np.maximum(one, other))
        bounce = np.maximum(np.maximum(bounces[touches.first], bounces[touches.second]), self._terrain.bounce[edge])
        return self._or_variables(friction, bounce)

    def _or_variables(self, friction: Floats, bounce: Floats) -> tuple[Floats, Floats]:
        variables = self._variables
        return np.where(friction < 0, variables.friction, friction), np.where(bounce < 0, variables.bounce, bounce)


def assemble(
    found: list[Touches],
    on_strands: StrandTouches | None,
    joints: Joints | None,
    scene: Scene,
    slots: Slots,
    surfaces: Surfaces,
) -> Rows | None:
    misfit, speed, torque = np.empty(0, complex), np.empty(0), np.empty(0)
    if joints is not None:
        pinned, misfit = joints.touches(scene)
        found, speed, torque = [pinned, *found], joints.speed, joints.torque
    if on_strands is not None:
        found = [*found, on_strands.touches]
    if not found:
        return None
    touches = found[0] if len(found) == 1 else Touches(*map(np.concatenate, zip(*found, strict=True)))

    sides, back = np.array([touches.first, touches.second]), touches.normal.conj()
    levers = np.array([back, -back])
    with_bodies = bool(slots.bodies and np.count_nonzero(slots.is_body(sides)))
    if with_bodies or on_strands is not None:
        arms = touches.point - scene.position[sides]
        arms[1, : len(misfit)] -= misfit * touches.normal[: len(misfit)]
        sides = np.concatenate([sides, slots.angle_of(sides)])
        levers = np.concatenate([levers, 1j * arms * levers])
    if len(speed):
        levers[:, len(misfit) : len(misfit) + len(speed)] = np.array([[0], [0], [1j], [-1j]])
    if on_strands is not None:
        last = slice(-len(on_strands.share), None)
        sides[2, last], levers[2, last] = on_strands.other_end, back[last] * on_strands.share
        levers[0, last] -= levers[2, last]
    friction, bounce = surfaces.between(touches, with_bodies)
    friction[: len(misfit) + len(speed)] = 0
    return Rows(sides, levers, touches, friction, bounce, misfit, speed, torque)
