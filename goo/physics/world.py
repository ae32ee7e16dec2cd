"""Everything that moves, as flat arrays. What a tick does depends on nothing else but the terrain and the variables."""

import copy
from dataclasses import dataclass, field
from typing import Self

from goo.arrays import Bools, Floats, Ints
from goo.physics.table import NONE, POSITIVE, Code, Table, column

UNSTATED = -1.0  # as a friction or a bounce: follow the variable


class SolidTo(Code):
    """A collision filter."""

    EVERYTHING = 0
    GOO = 1  # balls and strands, but not bodies or terrain
    NOTHING = 2


class Balls(Table):
    """Particles with a radius. Rows are never removed, so an index names a ball for a whole game."""

    row_count = "growing"
    position: Floats = column(float, width=2)
    velocity: Floats = column(float, width=2)
    mass: Floats = column(float, 1.0, least=POSITIVE)
    radius: Floats = column(float, 0.15, least=POSITIVE)
    carried_mass: Floats = column(float, least=-1e-9)  # of what rides on it, which adds to its weight and inertia
    force: Floats = column(float, width=2)  # newtons from outside the engine, constant through a tick
    active: Bools = column(bool, True)  # the engine neither moves nor feels a ball that is not
    pinned: Bools = column(bool)
    collides: Bools = column(bool)  # with the other balls that have this set; all meet terrain and bodies
    anchor: Ints = column(int, NONE, refers="bodies")  # the body that it is fixed to
    anchor_at: Floats = column(float, width=2)  # where, in that body's frame

    # What the last tick found.
    normal: Floats = column(float, width=2)  # out of the terrain or body that it touched; zero if none
    touched_body: Ints = column(int, NONE, refers="bodies")
    impact: Floats = column(float)  # the greatest speed at which it ran into terrain or a body...
    impact_at: Floats = column(float, width=2)  # ...and where it then was
    pending_velocity: Floats = column(float, width=2)  # a stepper's last kick, which the solver has not yet seen


class Strands(Table):
    """Springs, ropes and rods between active balls."""

    ends: Ints = column(int, width=2, refers="balls")
    rest: Floats = column(float, 1.0, least=POSITIVE)
    stiffness: Floats = column(float, 1.0, least=0.0)  # a factor on springk and springkf
    rope: Bools = column(bool)  # pulls and never pushes
    rigid: Bools = column(bool)  # keeps its rest length under every stepper

    force: Floats = column(float)  # what the last tick found, positive in tension
    energy: Floats = column(float)  # its elastic energy after the last tick
    lagged_friction: Floats = column(float)  # the force of whatever friction it has beyond what a substep can carry


class Bodies(Table):
    """Rigid bodies. Rows are never removed. Angles are in radians, counter-clockwise, and start at zero."""

    row_count = "growing"
    position: Floats = column(float, width=2)  # of the centre of mass
    angle: Floats = column(float)
    velocity: Floats = column(float, width=2)
    spin: Floats = column(float)
    mass: Floats = column(float, 1.0, least=POSITIVE)
    inertia: Floats = column(float, 1.0, least=POSITIVE)
    area: Floats = column(float, 1.0, least=POSITIVE)
    radius: Floats = column(float, least=0.0)  # above zero for a disc, which has no corners
    friction: Floats = column(float, UNSTATED)
    bounce: Floats = column(float, UNSTATED)
    force: Floats = column(float, width=2)  # from outside the engine, constant through a tick
    torque: Floats = column(float)
    active: Bools = column(bool, True)
    solid_to: Ints = column(int, SolidTo.EVERYTHING, refers=SolidTo)
    ball: Ints = column(int, NONE, refers="balls")  # that it stands in for. To filters and fields it is then goo

    pending_velocity: Floats = column(float, width=2)  # as for balls
    pending_spin: Floats = column(float)


class Corners(Table):
    """The outlines of bodies, each in its body's frame and counter-clockwise. A body may have several."""

    body: Ints = column(int, refers="bodies")
    outline: Ints = column(int)  # consecutive rows with one number make one outline
    at: Floats = column(float, width=2)


class Hinges(Table):
    """Pins through two bodies, or through one body and the backdrop."""

    body: Ints = column(int, refers="bodies")
    other: Ints = column(int, NONE, refers="bodies")
    at: Floats = column(float, width=2)  # in the body's frame
    other_at: Floats = column(float, width=2)  # in the other's frame, or in the world's
    speed: Floats = column(float)  # the spin, relative to the other, that the motor strives for
    torque: Floats = column(float, least=0.0)  # the most that the motor gives; zero for a free hinge


class JointType(Code):
    PIN = 0  # a hinge or an anchor, as the solver takes it
    SLIDER = 1  # the body's centre stays on a line, and it does not turn. The two do not collide
    SWING = 2  # limits on an angle
    ROPE = 3  # an upper limit on a distance
    SPRING = 4


class Joints(Table):
    """Ties other than pins, from a body to another or to the backdrop. Each has one coordinate: its `travel`."""

    row_count = "fixed"
    type: Ints = column(int, refers=JointType)
    body: Ints = column(int, refers="bodies")
    other: Ints = column(int, NONE, refers="bodies")
    at: Floats = column(float, width=2)  # as for hinges
    other_at: Floats = column(float, width=2)
    axis: Floats = column(float, width=2)  # a slider's unit vector, in the other's frame
    low: Floats = column(float)  # the limits of its travel
    high: Floats = column(float)
    speed: Floats = column(float)  # that a slider's motor strives for...
    force: Floats = column(float, least=0.0)  # ...with at most this
    rest: Floats = column(float, least=0.0)  # a spring's length
    stiffness: Floats = column(float, least=0.0)
    damping: Floats = column(float, least=0.0)

    # What the last tick found.
    travel: Floats = column(float)
    rate: Floats = column(float)
    impact: Floats = column(float)  # the rate at which it ran into a limit, or a spring through its rest length


class Drives(Table):
    """Kinematic bodies, which move as they are told through the next tick, whatever pushes them."""

    row_count = "fixed"
    body: Ints = column(int, refers="bodies")
    velocity: Floats = column(float, width=2)  # at its start
    acceleration: Floats = column(float, width=2)
    spin: Floats = column(float)


class Contacts(Table):
    """The force in each contact and joint at the end of the last tick, which warm starts the next."""

    key: Ints = column(int)  # names the two things that meet; ascending. It is only ever compared
    force: Floats = column(float, width=2)  # along the normal, and across it
    at: Floats = column(float, width=2)
    normal: Floats = column(float, width=2)
    is_impact: Bools = column(bool)  # it had an impact in the last substep


@dataclass(eq=False)
class World:
    """Tables only, so that copying and hashing need to know none of them by name."""

    balls: Balls = field(default_factory=Balls)
    strands: Strands = field(default_factory=Strands)
    bodies: Bodies = field(default_factory=Bodies)
    corners: Corners = field(default_factory=Corners)
    hinges: Hinges = field(default_factory=Hinges)
    joints: Joints = field(default_factory=Joints)
    drives: Drives = field(default_factory=Drives)
    contacts: Contacts = field(default_factory=Contacts)

    def tables(self) -> dict[str, Table]:
        return {name: value for name, value in vars(self).items() if isinstance(value, Table)}

    def copy(self) -> Self:
        twin = copy.copy(self)
        vars(twin).update({name: table.copy() for name, table in self.tables().items()})
        return twin
