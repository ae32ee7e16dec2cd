"""The arrays that a tick works in. They are filled anew from the world each time, and grow to fit it."""

import numpy as np

from goo.physics.collision.manifolds import Manifold
from goo.physics.collision.tree import room_for
from goo.physics.geometry.convex import Colliders, join
from goo.physics.movers import load_movers, new_movers
from goo.physics.relaxation import Hub, Relaxation, Restraint, load_restraints
from goo.physics.settings import StepSettings
from goo.physics.shapes import Shapes, shapes_of
from goo.physics.solver.constraints import Constraint, Features, Joint
from goo.physics.solver.contact_solver import Saved
from goo.physics.solver.direct import ActiveRow, Direct, MoverBlock
from goo.physics.solver.islands import Island, Islands
from goo.physics.springs import Spring, Springs, load_springs
from goo.physics.world import Balls, Contacts, Strands, World


class SolverState:
    springs: Springs
    relaxation: Relaxation
    islands: Islands
    direct: Direct

    def __init__(self, terrain: Colliders) -> None:
        self._terrain = terrain
        self._sizes: tuple[int, ...] = ()
        self.shapes = Shapes([])
        self.colliders, self.part_tree = terrain, room_for(0)
        self.scratch_contacts = Contacts()
        self.reserve(0)

    def load(self, world: World, settings: StepSettings) -> None:
        balls, strands, shapes = world.balls.rows_as(Balls), world.strands.rows_as(Strands), shapes_of(world)
        if shapes is not self.shapes:
            self.shapes, self.colliders, self._sizes = shapes, join([self._terrain, shapes.colliders]), ()
            self.part_tree = room_for(len(shapes.colliders.parts))
        if (sizes := (len(balls), len(world.bodies), len(strands), len(world.hinges))) != self._sizes:
            self._resize(*sizes)
        self.has_pending = load_movers(self.movers, balls, world.bodies.rows, shapes.arrays.outlines, settings.gravity)
        restrained, self.quickest = load_springs(self.springs, self.movers, strands, settings)
        self.restrained = restrained > 0
        if restrained != len(self.relaxation.restraints):
            self.relaxation = Relaxation(Restraint.array(restrained), self.relaxation.hubs)
        if restrained:
            load_restraints(self.relaxation, self.springs, self.movers, strands, settings, self.islands.sets)

    def reserve(self, constraints: int) -> None:
        """Have room for so many, and half as many again."""
        room = constraints * 3 // 2 + 64
        self.keys, self.constraints = np.zeros(room, int), Constraint.array(room)
        self.manifolds = Manifold.array(room)
        self._order, self._rows = np.zeros(room, np.uint32), ActiveRow.array(room)
        self.scratch_contacts.resize(room)
        if self._sizes:
            self.islands, self.direct = self.islands._replace(order=self._order), self.direct._replace(rows=self._rows)

    def _resize(self, balls: int, bodies: int, strands: int, hinges: int) -> None:
        count = balls + 1 + bodies
        if self._sizes[:2] != (balls, bodies):
            self.movers, self.saved, self.ball_tree = new_movers(count), Saved.array(count), room_for(balls)
            sets, labels, members = np.zeros(count, int), np.zeros(count, int), np.zeros(count, np.uint32)
            self.islands = Islands(Island.array(count), self._order, members, sets, labels)
            self.direct = Direct(MoverBlock.array(count if bodies else 0), self._rows, labels, sets)
            self.relaxation = Relaxation(Restraint.array(0), Hub.array(balls))
        self._sizes, self.springs = (balls, bodies, strands, hinges), Spring.array(strands)
        joints = Joint.array(hinges + balls if bodies else 0)
        self.features = Features(self.movers, balls, self.springs, joints, self.colliders)
